from datetime import date
from pathlib import Path

import pytest

import mlasie

SAMPLES = Path(__file__).parent.parent / "samples"


def records(pipeline, text, *slots):
    slots = slots or ("direction", "person", "post", "organization")
    return sorted(" | ".join(str(record[slot]) for slot in slots) for record in pipeline(text).templates["succession"])


ADA_IN, TOM_OUT = "in | Ada Renwald | chairman | Halvex Corp", "out | Tom Orlick | chairman | Halvex Corp"
SOPHIE_IN, PAUL_OUT = "in | Sophie Varnelle | présidente | Sotrelec SA", "out | Paul Kerdrain | président | Sotrelec SA"


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "Halvex Corp named Ada Renwald chairman.", [ADA_IN]),
        ("en", "Ada Renwald was elected chairman of Halvex Corp on Monday.", [ADA_IN]),
        ("en", "Halvex Corp announced the appointment of Ada Renwald as chairman.", [ADA_IN]),
        ("en", "Halvex Corp said Ada Renwald will become its chairman.", [ADA_IN]),
        (
            "en",
            "Halvex Corp said it named Ada Renwald to the post of chairman, succeeding Tom Orlick.",
            [ADA_IN, TOM_OUT],
        ),
        (
            "en",
            "Halvex Corp said chairman Tom Orlick has resigned. He will be replaced by Ada Renwald.",
            [ADA_IN, TOM_OUT],
        ),
        (
            "en",
            "Tom Orlick stepped down as chairman of Halvex Corp today. Ada Renwald will assume his duties.",
            [ADA_IN, TOM_OUT],
        ),
        ("en", "Ada Renwald becomes the successor of Tom Orlick as chairman of Halvex Corp today.", [ADA_IN, TOM_OUT]),
        (
            "nl",
            "Ada Renwald wordt de opvolger van Tom Orlick als voorzitter van Halvex.",
            ["in | Ada Renwald | voorzitter | Halvex", "out | Tom Orlick | voorzitter | Halvex"],
        ),
        (
            "en",
            "Orlick's International Inc said it named Ada Renwald chairman.",
            ["in | Ada Renwald | chairman | Orlick's International Inc"],
        ),
        ("en", "Brannock's Halvex Corp named Ada Renwald chairman.", [ADA_IN]),
        ("en", "Halvex Corp has fired its chairman, Tom Orlick.", [TOM_OUT]),
        ("en", "Halvex Corp said Ada Renwald was elected to the post of chairman.", [ADA_IN]),
        ("en", "Halvex Corp said Tom Orlick has elected to retire as chairman.", [TOM_OUT]),
        ("en", "Halvex Corp said Ada Renwald was named to be its chairman.", [ADA_IN]),
        ("en", "Halvex Corp made Ada Renwald its chairman on Monday.", [ADA_IN]),
        ("en", "Halvex Corp said Ada Renwald will add the title of chairman.", [ADA_IN]),
        ("en", "Halvex Corp has parted ways with chairman Tom Orlick.", [TOM_OUT]),
        ("en", "Halvex Corp said Tom Orlick is no longer its chairman.", [TOM_OUT]),
        ("en", "The board of Halvex Corp has ousted chairman Tom Orlick.", [TOM_OUT]),
        ("en", "Halvex Corp said Tom Orlick gave up the title of chairman to Ada Renwald.", [ADA_IN, TOM_OUT]),
        ("en", "Replacing Tom Orlick as chairman of Halvex Corp is Ada Renwald.", [ADA_IN, TOM_OUT]),
        (
            "en",
            "Halvex Corp named Ada Renwald chairman, filling the vacancy created by the death of Tom Orlick.",
            [ADA_IN, TOM_OUT],
        ),
        (
            "en",
            "Halvex Corp said it elected Ada Renwald as chairman of the board and chief executive officer.",
            [ADA_IN, "in | Ada Renwald | chief executive officer | Halvex Corp"],
        ),
        ("fr", "Sotrelec SA a annoncé lundi le départ de son président, Paul Kerdrain.", [PAUL_OUT]),
        ("fr", "Sophie Varnelle prend la tête de Sotrelec.", ["in | Sophie Varnelle | tête | Sotrelec"]),
        (
            "en",
            "Halvex Corp said it named Ada Renwald chairman and chief executive officer.",
            [ADA_IN, "in | Ada Renwald | chief executive officer | Halvex Corp"],
        ),
        (
            "en",
            "Halvex Corp said it named Ada Renwald chairman and Tom Orlick treasurer.",
            [ADA_IN, "in | Tom Orlick | treasurer | Halvex Corp"],
        ),
        ("en", "Halvex Corp hired Ada Renwald as head of sales.", ["in | Ada Renwald | head of sales | Halvex Corp"]),
        ("en", "Finance Minister Tom Orlick resigned on Monday.", ["out | Tom Orlick | Finance Minister | None"]),
        ("fr", "Sophie Varnelle a été nommée présidente de Sotrelec SA.", [SOPHIE_IN]),
        ("fr", "Sotrelec SA annonce la nomination de Sophie Varnelle au poste de présidente.", [SOPHIE_IN]),
        ("fr", "Le président de Sotrelec SA, Paul Kerdrain, a présenté sa démission.", [PAUL_OUT]),
        ("fr", "Paul Kerdrain quitte ses fonctions de président de Sotrelec SA.", [PAUL_OUT]),
        (
            "fr",
            "Sophie Varnelle devient présidente de Sotrelec SA. Elle succède à Paul Kerdrain.",
            [SOPHIE_IN, PAUL_OUT],
        ),
    ],
)
def test_records(load, lang, text, expected):
    assert records(load(lang), text) == expected


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "Halvex Corp chairman Tom Orlick denied that he would resign."),
        ("en", "Tom Orlick may step down as chairman of Halvex Corp."),
        ("en", "Unions demanded the resignation of Halvex Corp chairman Tom Orlick."),
        ("en", "Tom Orlick remains chairman of Halvex Corp."),
        ("en", "Tom Orlick became chairman of Halvex Corp in 1979."),
        ("en", "Halvex Corp named a new chairman."),
        ("en", "Halvex Corp chairman Tom Orlick left the meeting early."),
        ("fr", "Paul Kerdrain, président de Sotrelec SA, n'a pas démissionné."),
        ("fr", "Sophie Varnelle pourrait être nommée présidente de Sotrelec SA."),
    ],
)
def test_what_is_no_succession(load, lang, text):
    assert records(load(lang), text) == []


def test_the_english_sample_fills_every_slot(en):
    slots = ("direction", "post", "on_the_job", "reason", "other_organization", "announced", "effective")
    assert records(en, (SAMPLES / "halvex.txt").read_text(), *slots) == [
        "in | chief executive officer | NO | DEPART_WORKFORCE | Brannock Holdings Inc. | 2026-03-03 | 2026-06-01",
        "in | president | NO | DEPART_WORKFORCE | Brannock Holdings Inc. | 2026-03-03 | 2026-06-01",
        "out | chief executive officer | YES | DEPART_WORKFORCE | None | 2026-03-03 | 2026-06-01",
        "out | president | YES | DEPART_WORKFORCE | None | 2026-03-03 | 2026-06-01",
    ]


def test_the_french_sample_fills_every_slot(fr):
    found = fr((SAMPLES / "sotrelec.txt").read_text(), date=date(2026, 3, 3)).templates["succession"]
    slots = ("person", "organization", "on_the_job", "reason", "other_organization", "announced", "effective")
    assert [[record[slot] for slot in slots] for record in found] == [
        ["Sophie Varnelle", "Sotrelec", "NO", "DEPART_WORKFORCE", "Orvanis", "2026-03-02", "2026-06-01"],
        ["Paul Kerdrain", "Sotrelec", "YES", "DEPART_WORKFORCE", None, "2026-03-02", "2026-06-01"],
    ]


def test_acting_and_new_posts(en):
    text = "Halvex Corp named Ada Renwald acting treasurer. It named Tom Orlick to the new post of vice chairman."
    assert records(en, text, "post", "acting", "reason") == [
        "treasurer | True | OTH_UNK",
        "vice chairman | False | NEW_POST_CREATED",
    ]


def test_a_record_points_to_its_evidence_and_entities(en):
    text = "Sales fell. Halvex Corp named Ada Renwald chairman. She is 50."
    document = en(text)
    [record] = document.templates["succession"]
    names = {entity["id"]: entity["name"] for entity in document.entities}
    assert text[record["start"] : record["end"]] == "Halvex Corp named Ada Renwald chairman."
    assert [names[record["entities"][slot]] for slot in ("person", "organization")] == ["Ada Renwald", "Halvex Corp"]


def test_unconfirmed_moves_are_reported_on_request(en):
    text = (
        "Halvex Corp named Ada Renwald treasurer. Halvex denied that Tom Orlick would resign as chairman. "
        "Victor Lemmery may become president of Halvex, according to Brannock Bank."
    )
    assert records(en, text, "person") == ["Ada Renwald"]
    assert records(mlasie.load("en", unconfirmed=True), text, "person", "direction", "status", "source") == [
        "Ada Renwald | in | confirmed | None",
        "Tom Orlick | out | denied | Halvex Corp",
        "Victor Lemmery | in | rumoured | Brannock Bank",
    ]


MINISTER_OUT = "out | Paul Kerdrain | ministre des Sports | None"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param(
            "Le métallurgiste Paul Kerdrain a été élu secrétaire général de Sotrelec SA.",
            ["in | Paul Kerdrain | secrétaire général | Sotrelec SA"],
            id="an unknown noun before the name",
        ),
        pytest.param(
            "Paul Kerdrain démissionne\n\nLe ministre des Sports a annoncé mardi sa démission.",
            [MINISTER_OUT],
            id="the post apart from the name",
        ),
        pytest.param(
            "Le président de Sotrelec SA, Paul Kerdrain, a jeté l'éponge.", [PAUL_OUT], id="an idiom with an object"
        ),
        pytest.param(
            "Le président de Sotrelec SA, Paul Kerdrain, ne sera pas reconduit.", [PAUL_OUT], id="not renewed"
        ),
        pytest.param("Paul Kerdrain n'est plus président de Sotrelec SA.", [PAUL_OUT], id="no longer"),
        pytest.param(
            "Le président de Sotrelec SA, Paul Kerdrain, a démissionné. C'est Sophie Varnelle qui lui succède.",
            [SOPHIE_IN.replace("présidente", "président"), PAUL_OUT],
            id="a cleft",
        ),
        pytest.param(
            "Le président de Sotrelec SA, Paul Kerdrain, a démissionné. Sophie Varnelle assurera l'intérim.",
            [SOPHIE_IN.replace("présidente", "président"), PAUL_OUT],
            id="standing in",
        ),
        pytest.param(
            "Paul Kerdrain abandonne son poste de président de Sotrelec SA au profit de Sophie Varnelle.",
            [SOPHIE_IN.replace("présidente", "président"), PAUL_OUT],
            id="in favour of",
        ),
        pytest.param(
            "Lyon : une adjointe démissionne\n\nSophie Varnelle, adjointe au maire, a démissionné lundi.",
            ["out | Sophie Varnelle | adjointe | Lyon"],
            id="the town of the story",
        ),
        pytest.param(
            "Sophie Varnelle a été nommée ambassadrice auprès de l'Unesco, a annoncé l'Élysée.",
            ["in | Sophie Varnelle | ambassadrice | Unesco"],
            id="the body of an envoy",
        ),
        pytest.param(
            "Sophie Varnelle a été nommée directrice, a-t-elle dit à l'AFP. Elle a 48 ans, selon l'AFP.",
            ["in | Sophie Varnelle | directrice | None"],
            id="a source is no employer",
        ),
        pytest.param(
            "Sophie Varnelle a été nommée ministre chargée des transports.",
            ["in | Sophie Varnelle | ministre chargée des transports | None"],
            id="a portfolio",
        ),
        pytest.param(
            "Sophie Varnelle nommée patronne de Sotrelec SA\n\nSophie Varnelle a été nommée présidente de Sotrelec SA.",
            [SOPHIE_IN],
            id="the body outranks the headline",
        ),
        pytest.param("Le député Paul Kerdrain quitte le parti.", [], id="leaving a party"),
        pytest.param("Sophie Varnelle a remercié le président de Sotrelec SA, Paul Kerdrain.", [], id="thanks"),
        pytest.param(
            "Le président de Sotrelec SA, Paul Kerdrain, a parlé de son éventuelle démission.", [], id="a supposition"
        ),
        pytest.param(
            "Paul Kerdrain est mort. Il avait 88 ans. En 1961, il entre chez Sotrelec SA. Il devient président.",
            [],
            id="a life told in the present",
        ),
    ],
)
def test_french_news(fr, text, expected):
    assert records(fr, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sophie Varnelle a été nommée directrice de Sotrelec SA.", "UNCLEAR"),
        ("Sophie Varnelle a été nommée ministre des Sports.", "YES"),
        ("Sophie Varnelle a été élue maire de Lyon.", "YES"),
        ("Paul Kerdrain vient de quitter son poste de président de Sotrelec SA.", "NO"),
        ("Paul Kerdrain a dû démissionner de son poste de président de Sotrelec SA.", "NO"),
        ("Paul Kerdrain va quitter son poste de président de Sotrelec SA.", "YES"),
    ],
)
def test_french_timing(fr, text, expected):
    assert records(fr, text, "on_the_job") == [expected]


@pytest.mark.parametrize("room", ["9", "{}"], ids=["repeated", "reworded"])
def test_many_reports_of_one_move_cost_no_more_each(en, room):
    report = f"Halvex Corp named Ada Renwald chairman in room {room}. She succeeds Tom Orlick, who retired. "
    few, many = (en("".join(map(report.format, range(count)))) for count in (30, 90))
    assert [move["person"] for move in many.templates["succession"]] == ["Ada Renwald", "Tom Orlick"]
    assert len(many.discourse.inferences) < 3.5 * len(few.discourse.inferences)
