"""In a text, [1 words] marks a mention by its head word. Those with one number corefer, and no others do."""

import re

import pytest

MARK = re.compile(r"\[(\d) ([^\]]+)\]")


def check(pipeline, marked):
    text = MARK.sub(r"\2", marked)
    entities = pipeline(text).entities
    found = {}
    for mark in MARK.finditer(marked):
        end = len(MARK.sub(r"\2", marked[: mark.end()]))
        start = end - len(mark[2])
        heads = [
            (m["end"] - m["start"], e["id"]) for e in entities for m in e["mentions"] if start <= m["head"][0] < end
        ]
        found.setdefault(mark[1], []).append(min(heads)[1] if heads else f"no mention at {start}")
    assert all(len(set(ids)) == 1 for ids in found.values()), found
    assert len({ids[0] for ids in found.values()}) == len(found), found


# The phenomena of the M-LaSIE paper, which every resolver must get right.
PAPER = [
    ("en", "[1 Halvex Corporation] is a large producer of glue. The [1 company] operates nine plants."),
    ("fr", "[1 Sotrelec SA] est un grand fabricant de colle. La [1 Société] exploite neuf usines."),
    ("en", "[1 Tom Orlick] met [2 Ada Renwald]. Mr. [1 Orlick] thanked Ms. [2 Renwald]."),
    ("en", "[1 United Glue Industries Ltd.] grew. Shares of [1 UGI] rose, and [1 United Glue] hired staff."),
    ("en", "[1 He] cut [1 himself] with [1 his] knife."),
    ("en", "[1 Ada Renwald], the [1 chairman], spoke to the [2 treasurer]."),
    ("en", "[1 Ada Renwald] is the [1 mayor] of Norbury. [2 Tom Orlick] might be [3 governor]."),
    ("en", "Every [1 student] discovered [1 their] grades."),
    ("en", "Output of [1 steel] has dropped because of competition in the [1 steel] industry."),
    ("en", "[1 Growers] fear a frost. [1 Growers] have seen prices fall and [1 they] are now planting less."),
    ("en", "The [1 profit] was [1 $4 million]."),
    ("en", "[2 Halvex Corp] reported [2 its] quarterly [1 profit]. [1 It] was [1 $4 million]."),
    ("en", "The [1 White House] held a briefing. The embattled [1 administration] announced a new tax."),
    (
        "en",
        "The promotion of Ms. [1 Varnelle] shows how [2 Orvanis] rewards effort. [1 She] has led [1 her] team well.",
    ),
    (
        "fr",
        "L'arrivée de Mme [1 Varnelle] montre que [2 Orvanis] récompense l'effort. [1 Elle] a prouvé [1 sa] valeur.",
    ),
    ("en", '"[1 We] believe the firm will benefit," said [2 Tom Orlick], chairman of [1 Halvex Corp.]'),
    ("en", "At [1 its] annual meeting, held in Ohio, the [1 board] of [2 Halvex Corporation] appointed a treasurer."),
    ("fr", "Avant de [1 se] joindre à Sotrelec, M. [1 Kerdrain] a travaillé chez Orvanis Inc."),
    ("fr", "La [2 promotion] de Mme [1 Varnelle] est un exemple de réussite. [1 Elle] a démontré [1 sa] valeur."),
    ("fr", "La [1 recherche] coûte cher. Mme Varnelle a été directrice de la [2 recherche] chez Orvanis."),
    ("fr", "M. [1 Kerdrain] rejoint [2 Sotrelec Inc.] en mai. [1 Il] restera vice-président."),
]
# What users of other tools report.
REPORTED = [
    ("en", "The [1 bank] cut rates. [2 It] is unclear why sales fell."),
    ("fr", "Le [1 conseil] s'est réuni. [2 Il] faut attendre."),
    ("en", '[1 Ada Renwald] met [2 Tom Orlick].\n\n"[1 I] am leaving," she said.\n\n"[2 I] will stay," he said.'),
    (
        "en",
        '"[1 I] am leaving the firm in May," said [1 Ada Renwald]. "The job is done.\n\n"[1 My] family needs [1 me]."',
    ),
    ("en", '"[1 Tom], could [1 you] call the bank?" asked [2 Ada Renwald].'),
    ("fr", '"[1 Je] quitte [1 mes] fonctions", a déclaré [1 Sophie Varnelle].'),
    ("en", "Although [1 she] was ill, [1 Ada Renwald] chaired the meeting."),
    (
        "en",
        "[1 Tom Orlick] and [2 Jane Orlick] own the farm. Mrs. [2 Orlick] runs it, and Mr. [1 Orlick] sells the milk.",
    ),
    ("en", "Ms. [1 Quorvane] met Mr. [2 Belzuth]. [2 He] thanked [1 her]."),
    ("en", "The [1 nurse] arrived late. [1 He] apologised."),
    ("en", "The [1 engineer] arrived late. [1 She] apologised."),
    ("en", "[1 Tom Orlick] resigned in May. [1 He] was ill. [2 Victor Lemmery] was hired in June. [2 He] starts soon."),
]


@pytest.mark.parametrize("resolver", ["merge", "focus", "ranked"])
@pytest.mark.parametrize(("lang", "marked"), PAPER)
def test_the_papers_phenomena(load, resolver, lang, marked):
    check(load(lang, resolver), marked)


@pytest.mark.parametrize(("lang", "marked"), REPORTED)
def test_reported_faults(load, lang, marked):
    check(load(lang), marked)


def test_focus_prefers_the_actor_where_the_base_merge_takes_the_nearest(load):
    text = "[1 Tom Orlick] sold a farm to [2 Victor Lemmery]. [{} He] moved abroad."
    check(load("en", "focus"), text.format(1))
    check(load("en", "merge"), text.format(2))


@pytest.mark.parametrize("resolver", ["focus", "ranked"])
def test_a_plural_pronoun_takes_a_conjoined_phrase(load, resolver):
    text = "Ada Renwald and Tom Orlick met in Leeds. They signed a deal."
    chains = [[text[m["start"] : m["end"]] for m in e["mentions"]] for e in load("en", resolver)(text).entities]
    assert ["Ada Renwald and Tom Orlick", "They"] in chains


def test_a_plural_pronoun_takes_split_antecedents(en):
    text = "Ada Renwald met Tom Orlick in Leeds. They signed a deal."
    entities = {entity["id"]: entity for entity in en(text).entities}
    [they] = [entity for entity in entities.values() if "members" in entity]
    assert [entities[member]["name"] for member in they["members"]] == ["Ada Renwald", "Tom Orlick"]


def test_one_chain_through_a_long_text(en):
    filler = "Sales of glue fell in the north, and two plants were closed after a long strike. " * 150
    document = en(f"Ada Renwald runs the firm. {filler}Renwald spoke. {filler}Ms. Renwald said that she would stay.")
    [ada] = [entity for entity in document.entities if entity["name"] and "Renwald" in entity["name"]]
    assert len(ada["mentions"]) == 4


@pytest.mark.parametrize(
    "marked",
    [
        "The [1 pump] failed twice. It was Ada Renwald who mended [1 it].",
        "The [1 mayor] of Leeds met the [2 mayor] of Bristol. The [2 mayor] of Bristol spoke.",
    ],
)
def test_empty_pronouns_and_contrasts(load, marked):
    check(load("en"), marked)


@pytest.mark.parametrize("text", ["The tax makes it harder to sell shares.", "It is unlikely that the board knew."])
def test_an_extraposed_clause_leaves_no_mention(load, text):
    mentions = [m["kind"] for entity in load("en")(text).entities for m in entity["mentions"]]
    assert mentions
    assert "pronoun" not in mentions
