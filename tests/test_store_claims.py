"""Facts and events merged over documents, their sources, and careers."""

import itertools
from pathlib import Path

import pytest
from storing import store_of

import mlasie
from mlasie.store.copies import families

ROOT = Path(__file__).parent.parent
APPOINTMENTS = [
    "Halvex Corp. named Ada Renwald chief executive officer.",
    "Ada Renwald has been appointed CEO of Halvex Corp.",
    "Halvex a nommé Ada Renwald directrice générale.",
    "Halvex heeft Ada Renwald benoemd tot bestuursvoorzitter.",
    "Компания «Халвекс» назначила Аду Ренвальд генеральным директором.",
]
WIRE = (
    "Halvex Corp. named Ada Renwald president. The pump maker has struggled with rising costs since a flood closed its "
    "main plant last spring. Its shares have lost a third of their value, and two investors have called for a sale. "
    "Analysts said the choice would calm them for a while, but that new orders were needed before the winter."
)


def test_twenty_reports_of_one_appointment_are_one_event(tmp_path, auto):
    stories = itertools.product(APPOINTMENTS, ["2026-03-02", "2026-03-03", "2026-03-04", "2026-03-09"])
    (event,) = store_of(tmp_path, auto, *stories).events("succession")
    assert (str(event.slots["person"]), str(event.slots["organization"])) == ("Ada Renwald", "Halvex Corp.")
    assert (event.documents, len(event.sources), event.independent) == (20, 20, 5)
    assert {source.document.lang for source in event.sources} == {"en", "fr", "nl", "ru"}
    assert "Халвекс" in {source.values.get("organization") for source in event.sources}


def test_copies_of_a_wire_story_are_one_source(tmp_path, en):
    edited = "New chief at pump maker\n\n" + WIRE.replace("a third", "one third") + " It was reported from Leeds."
    store = store_of(tmp_path, en, WIRE, edited, "On Monday Ada Renwald was appointed president of Halvex Corp.")
    (event,) = store.events("succession")
    stories = {source.document.id: source.story for source in event.sources}
    assert (event.documents, event.independent, store.independent([event, *store.facts()])) == (3, 2, 2)
    assert stories["d1"] == stories["d2"] != stories["d3"]


def test_a_copy_of_a_copy_is_a_copy():
    assert families([["a"], ["b"], ["c"], ["b", "d"], ["d", "a"]]) == [0, 0, 2, 0, 0]


@pytest.mark.parametrize(
    "texts",
    [
        ["Halvex Corp. named Ada Renwald president.", "Halvex Corp. named Ada Renwald chairman."],
        ["Halvex Corp. named Ada Renwald president.", "Brannock Inc. named Ada Renwald president."],
        ["Halvex Corp. named Ada Renwald president.", "Ada Renwald resigned as president of Halvex Corp."],
        [f"Halvex Corp. named Ada Renwald president on 3 May {year}." for year in (2011, 2024)],
    ],
)
def test_different_moves_stay_apart(tmp_path, en, texts):
    assert [event.documents for event in store_of(tmp_path, en, *texts).events("succession")] == [1, 1]


def test_a_fact_has_its_most_exact_value_and_each_source_its_own(tmp_path, en):
    texts = ["Ada Renwald joined Halvex Corp. She was born on 3 May 1968.", "Ada Renwald was born in 1968."]
    (fact,) = store_of(tmp_path, en, *texts).facts("date_of_birth", subject="renwald")
    first, second = sorted(fact.sources, key=lambda source: source.document.id)
    assert (fact.subject.name, fact.object, second.values["object"]) == ("Ada Renwald", "1968-05-03", "1968")
    assert (first.by_coreference, second.by_coreference, first.written["object"]) == (True, False, "3 May 1968")
    assert first.sentence == texts[0][first.start : first.end] == "She was born on 3 May 1968."


def test_an_age_is_one_fact_whatever_the_day_of_each_story(tmp_path, en):
    stories = (("Tom Orlick, 66, resigned.", day) for day in ("2026-03-03", "2026-03-09"))
    assert [(fact.object, fact.documents) for fact in store_of(tmp_path, en, *stories).facts("age")] == [(66, 2)]


def test_a_deal_has_its_latest_status(tmp_path, en):
    agreed = [(f"Halvex Corp. agreed {when} to buy Brannock Inc.", "2026-01-05") for when in ("today", "on Monday")]
    store = store_of(tmp_path, en, ("Halvex Corp. completed its purchase of Brannock Inc.", "2026-06-01"), *agreed)
    (deal,) = store.events("acquisition", buyer="Halvex")
    assert (deal.slots["status"], deal.documents) == ("COMPLETED", 3)


def test_a_packs_template_is_stored_and_merged(tmp_path):
    pipeline = mlasie.load("en", packs=[ROOT / "examples/outbreaks"])
    store = store_of(
        tmp_path, pipeline, "An outbreak of cholera in Leeds is over.", "They reported an outbreak of cholera in Leeds."
    )
    (event,) = store.events("outbreaks", place="Leeds", disease="cholera")
    assert event.documents == 2


@pytest.fixture(scope="module")
def halvex(tmp_path_factory, auto):
    return store_of(
        tmp_path_factory.mktemp("halvex"),
        auto,
        "Halvex Corp. named Tom Orlick president on 2 February 2009.",
        "Tom Orlick resigned as president of Halvex Corp. on 4 May 2015.",
        "Halvex Corp. named Ada Renwald president on 4 May 2015.",
        "Ada Renwald resigned as president of Halvex Corp. on 1 March 2020.",
        "Halvex Corp. named Tom Orlick president on 1 March 2020.",
        ("Ada Renwald, chairman of Brannock Inc., won the Norbury Prize in 2021.", "2022-01-10"),
        "Priya Sandhurst, vice president of Halvex Corp., declined to comment.",
    )


def test_the_holders_of_a_post_in_order(halvex):
    assert [(t.person.name, t.start, t.end) for t in halvex.holders("halvex", "президент")] == [
        ("Tom Orlick", "2009-02-02", "2015-05-04"),
        ("Ada Renwald", "2015-05-04", "2020-03-01"),
        ("Tom Orlick", "2020-03-01", None),
    ]


def test_a_career_has_moves_and_positions(halvex):
    president, chairman = halvex.career(halvex.find("Ada Renwald")[0])
    assert (president.post, president.has_left, {s.document.id for s in president.sources}) == (
        "president",
        True,
        {"d3", "d4"},
    )
    assert (chairman.organization.name, chairman.start, chairman.first_reported) == (
        "Brannock Inc.",
        None,
        "2022-01-10",
    )


@pytest.mark.parametrize(
    ("relation", "slots", "subjects"),
    [
        ("position", {"object": "voorzitter"}, {"Ada Renwald"}),
        ("position", {"object": "vice-président", "organization": "Halvex"}, {"Priya Sandhurst"}),
        ("position", {"object": "chairman", "organization": "Halvex"}, set()),
        ("award", {"object": "norbury prize", "year": "2021"}, {"Ada Renwald"}),
        ("award", {"object": "norbury prize", "year": "2020"}, set()),
        (None, {"object": "Brannock"}, {"Ada Renwald"}),
    ],
)
def test_facts_are_found_from_any_slot(halvex, relation, slots, subjects):
    assert {str(fact.subject) for fact in halvex.facts(relation, **slots)} == subjects
