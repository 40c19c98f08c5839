"""One node for one thing, in whatever documents and languages, and namesakes apart."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyoxigraph import Store as Graphs
from storing import ids, read, store_of

import mlasie
from mlasie.store.graphs import graph_quads
from mlasie.store.linking import Linker
from mlasie.store.naming import naming_of
from mlasie.store.search import Fit

BORN_1968 = "Ada Renwald was born on 3 May 1968. She is the chairman of Halvex Corp."
BORN_1941 = "Ada Renwald was born on 9 June 1941. She is the president of Brannock Inc."
RUSSIAN = "Компания «Халвекс» назначила Аду Ренвальд президентом."
# A name, the texts, and the documents of each entity that the name finds.
CASES = {
    "script": ("Ada Renwald", [BORN_1968, "Вчера Ада Ренвальд прилетела в Москву."], ["12"]),
    "English vowels": (
        "Mike Dunstall",
        ["Mr. Mike Dunstall resigned.", "Вчера Майк Данстолл ушёл в отставку."],
        ["12"],
    ),
    "another given name": ("Tom Renwald", ["Mr. Tom Renwald resigned.", "Вчера Тим Ренвальд ушёл в отставку."], ["1"]),
    "another spelling": ("Tom Orlick", ["Mr. Tom Orlick resigned.", "Mr. Tom Orlik resigned."], ["1"]),
    "three transcriptions": (
        "Oleg Shuvarin",
        [
            "Mr. Oleg Shuvarin has resigned from the board.",
            "M. Oleg Chouvarine a quitté le conseil hier soir.",
            "De heer Oleg Sjoevarin is gisteren afgetreden.",
            "Вчера Олег Шуварин ушёл в отставку.",
        ],
        ["1234"],
    ),
    "birth dates": ("Ada Renwald", [BORN_1968, BORN_1941, "Ms. Ada Renwald was born in 1968."], ["13", "2"]),
    "no telling which": ("Ada Renwald", [BORN_1968, BORN_1941, "Ms. Ada Renwald sang."], ["1", "2", "3"]),
    "by her employer": (
        "Ada Renwald",
        [BORN_1968, BORN_1941, "Brannock Inc. named Ada Renwald chairman."],
        ["1", "23"],
    ),
    "birthplaces": ("Ada Renwald", [f"Ada Renwald was born in {place}." for place in ("Leeds", "Lyon")], ["1", "2"]),
    "town and country": (
        "Ada Renwald",
        [f"Ada Renwald was born in {place}." for place in ("Leeds", "England")],
        ["12"],
    ),
    "ages": ("Tom Orlick", [(f"Tom Orlick, {age}, resigned.", "2026-03-03") for age in (66, 23, 67)], ["13", "2"]),
    "middle names": ("Tom Orlick", [f"Mr. Tom {name} Orlick resigned." for name in ("J.", "James", "P.")], ["12", "3"]),
    "generations": ("Tom Orlick", ["Mr. Tom Orlick Jr. resigned.", "Mr. Tom Orlick Sr. resigned."], ["1", "2"]),
    "a surname": (
        "Renwald",
        [BORN_1968, *(f"Halvex Corp. named Ms. Renwald {p}." for p in ("president", "chairman"))],
        ["1", "2", "3"],
    ),
    "kinds": ("Tom Orlick", ["Mr. Tom Orlick resigned.", "Tom Orlick Inc. makes pumps."], ["1", "2"]),
    "legal form": ("Halvex", [f"{name} named a chairman." for name in ("Halvex Corp.", "Halvex Corporation")], ["12"]),
    "no legal form": (
        "Halvex",
        ["Halvex Corp. makes pumps.", "The company Halvex named Ada Renwald chairman."],
        ["12"],
    ),
    "legal forms": ("Halvex", ["Halvex Corp. makes pumps.", "Halvex Ltd. makes valves."], ["1", "2"]),
    "acronym": (
        "NPA",
        ["The Norbury Port Authority (NPA) met on Monday.", "The NPA named Ada Renwald chairman."],
        ["12"],
    ),
    "exonyms": (
        "Londres",
        ["She lives in London.", "Elle habite à Londres.", "Zij woont in Londen en werkt er.", "Она живёт в Лондоне."],
        ["1234"],
    ),
    "countries": (
        "Duitsland",
        ["She lives in Germany.", "Elle habite en Allemagne.", "Она живёт в Германии."],
        ["123"],
    ),
    "towns": ("Paris", ["She lives in Paris, Texas.", "She lives in Paris.", "Elle habite à Paris."], ["1", "23"]),
    "a town's own province": ("Atlanta", ["She lives in Atlanta, Georgia.", "She lives in Atlanta."], ["12"]),
    "a list": ("Lyon", ["She has lived in Lyon, Canada, Peru and Chile.", "She lives in Lyon."], ["12"]),
    "unlisted towns": ("Norbury", [f"She lives in Norbury, {land}." for land in ("Canada", "Australia")], ["1", "2"]),
}


@pytest.mark.parametrize(("name", "texts", "expected"), CASES.values(), ids=CASES)
def test_which_documents_mean_one_entity(tmp_path, auto, name, texts, expected):
    store = store_of(tmp_path, auto, *texts)
    assert sorted("".join(ids(store, entity)).replace("d", "") for entity in store.find(name)) == expected


def test_an_entity_is_called_by_the_fullest_form_of_its_commonest_name(tmp_path, en):
    lands = ("Germany", "West Germany", "Germany")
    firms = ("The company Halvex", "Halvex Corp.", "The company Halvex")
    store = store_of(tmp_path, en, *(f"{firm} has a plant in {land}." for firm, land in zip(firms, lands, strict=True)))
    assert sorted(entity.name for entity in store.entities()) == ["Germany", "Halvex Corp."]


def test_a_packs_id_joins_names_and_parts_namesakes(tmp_path):
    names = "[{name: Halvex, ids: {wikidata: Q1}}, {name: Blue Heron, ids: {wikidata: Q1}}, {name: Halvex Group, ids: {wikidata: Q2}}]"  # noqa: E501
    (tmp_path / "pack/lexicons/en").mkdir(parents=True)
    (tmp_path / "pack/lexicons/en/own.yaml").write_text(f"names:\n  company: {names}\n")
    texts = (f"{name} makes pumps." for name in ("Halvex", "Blue Heron", "Halvex Group"))
    store = store_of(tmp_path / "store", mlasie.load("en", packs=[tmp_path / "pack"]), *texts)
    assert {entity.ids: ids(store, entity) for entity in store.find("Halvex")} == {
        ("wikidata:Q1",): ["d1", "d2"],
        ("wikidata:Q2",): ["d3"],
    }
    assert list(store.query("ASK { ?e owl:sameAs <http://www.wikidata.org/entity/Q1> }")) == [[True]]


@pytest.fixture(scope="module")
def named(tmp_path_factory, auto):
    return store_of(
        tmp_path_factory.mktemp("named"),
        auto,
        "Halvex Corp. named Ada Renwald chairman. She succeeds Ross Patterson Orlick.",
        "Ada Renwald was born in The Hague. She joined the Norbury Port Authority.",
        "Mr. Piet van der Sloot and Ms. Ida Renwald work for the United Nations.",
        "Le groupe Sotrélec SA a nommé Hélène Varnelle directrice générale.",
    )


@pytest.mark.parametrize(
    ("typed", "name", "fit"),
    [
        ("ADA RENWALD", "Ada Renwald", Fit.NAME),
        ("renwald", "Ada Renwald", Fit.NAME),
        ("the chairman Ms. Ada Renwald", "Ada Renwald", Fit.NAME),
        ("helene varnelle", "Hélène Varnelle", Fit.NAME),
        ("He\u0301le\u0300ne\xa0Varnelle", "Hélène Varnelle", Fit.NAME),
        ("sotrelec", "Sotrélec SA", Fit.NAME),
        ("the Halvex Corporation", "Halvex Corp.", Fit.NAME),
        ("ross orlick", "Ross Patterson Orlick", Fit.NAME),
        ("Van der Sloot", "Piet van der Sloot", Fit.NAME),
        ("U.N.", "United Nations", Fit.NAME),
        ("Verenigde Naties", "United Nations", Fit.NAME),
        ("La Haye", "Hague", Fit.NAME),
        ("port authority", "Norbury Port Authority", Fit.WORDS),
        ("npa", "Norbury Port Authority", Fit.INITIALS),
        ("Ада Ренвальд", "Ada Renwald", Fit.SOUND),
        ("Халвекс", "Halvex Corp.", Fit.SOUND),
    ],
)
def test_a_name_is_found_as_people_type_it(named, typed, name, fit):
    best = named.matches(typed)[0]
    assert (best.entity.name.removeprefix("The "), best.fit) == (name, fit)


@pytest.mark.parametrize(
    "typed", ["", " ", "the", "Edu Renwald", "Ada Orlick", '"} DROP ALL {', "entity:\0 <", "\ud800"]
)
def test_what_names_nobody_finds_nobody(named, typed):
    assert named.find(typed) == []
    assert named.facts(subject=typed) == []


@pytest.fixture(scope="module")
def graphs(auto):
    stories = [
        story
        for _, texts, _ in CASES.values()
        for story in texts
        if any(n in str(story) for n in ("Ren", "Рен", "Hal"))
    ]
    stories += [RUSSIAN, "Halvex SA a nommé Ada Renwald présidente.", "Halvex named Ada Renwald president in 2011."]
    return [graph_quads(read(auto, text, str(n)), None, naming_of()) for n, text in enumerate(dict.fromkeys(stories))]


@settings(max_examples=150)
@given(steps=st.lists(st.tuples(st.integers(0, 10_000), st.booleans()), min_size=8, max_size=40))
def test_the_graph_depends_only_on_the_documents_that_are_in_it(graphs, steps):
    """Each step adds a document, or removes it if it is there, and may then link."""
    worn, fresh = (Linker(Graphs(), lambda count: None) for _ in range(2))
    kept = set()
    for number, links in steps:
        quads = graphs[number % len(graphs)]
        if number % len(graphs) in kept:
            worn.remove(quads[0].graph_name)
        else:
            worn.add(quads[0].graph_name, quads)
        kept ^= {number % len(graphs)}
        if links:
            worn()
    worn()
    for number in sorted(kept):
        fresh.add(graphs[number][0].graph_name, graphs[number])
    fresh()
    assert set(worn.db) == set(fresh.db)
    assert len(list(worn.db.named_graphs())) == len(kept)
