import pytest

from mlasie.results.resolved import resolved_text


@pytest.fixture(scope="module")
def nl(load):
    return load("nl")


def roles(document):
    """Each lsubj and lobj, as the verb's predicate, the role and the argument's head word."""
    indices = (index for sentence in document.sentences for index in sentence.indices)
    return {
        (i.predicate, role, other.head.form) for i in indices for role, other in i.links if role in ("lsubj", "lobj")
    }


def moves(document):
    return {
        (r["direction"], r["person"], r["post"].lower(), r["organization"]) for r in document.templates["succession"]
    }


def chain_of(document, phrase):
    """The mentions of the entity that the last occurrence of `phrase` refers to."""
    start = document.text.rindex(phrase)
    chains = (entity["mentions"] for entity in document.entities)
    chain = next((chain for chain in chains if any(m["start"] == start for m in chain)), [])
    return [document.text[m["start"] : m["end"]] for m in chain]


def test_the_language_is_detected(auto):
    assert auto("De directeur van het museum heeft zijn vertrek aangekondigd.").lang == "nl"


@pytest.mark.parametrize(
    "marked",
    [
        "Talvera|-|topman| oud-|minister| N-VA|-|voorzitter| secretaris-generaal",
        "De| auto's| van| de| D66'er| staan| er| 's| avonds|.",
        ",,|Nee|''|,| zei| prof.| dr.| T.| Orlick| o.a.| om| 17.55| uur|.",
    ],
)
def test_tokens(nl, marked):
    [sentence] = nl(marked.replace("|", "")).sentences
    assert [token.form for token in sentence.tokens] == [token.strip() for token in marked.split("|")]


@pytest.mark.parametrize(
    "text",
    [
        "De raad ontslaat de directeur.",
        "Morgen ontslaat de raad de directeur.",
        "De raad heeft de directeur gisteren ontslagen.",
        "Zij zegt dat de raad de directeur ontslaat.",
        "Zij zegt dat de raad de directeur zal moeten ontslaan.",
        "De directeur is door de raad ontslagen.",
        "Zij zegt dat de directeur door de raad ontslagen werd.",
        "De door de raad ontslagen directeur zwijgt.",
        "De raad besloot de directeur te ontslaan.",
        "Zij zegt dat de raad de directeur wil ontslaan.",
        "Zij belde de raad op, die de directeur had ontslagen.",
    ],
)
def test_every_word_order_gives_the_same_roles(nl, text):
    assert roles(nl(text)) >= {("ontslaan", "lsubj", "raad"), ("ontslaan", "lobj", "directeur")}


@pytest.mark.parametrize(
    "text",
    [
        "Zij volgt hem in mei op.",
        "Zij volgde hem op.",
        "Zij heeft hem opgevolgd.",
        "Zij hoopt hem op te volgen.",
        "Het is zeker dat zij hem opvolgt.",
    ],
)
def test_a_separable_verb_is_one_predicate(nl, text):
    assert ("opvolgen", "lobj", "hem") in roles(nl(text))


@pytest.mark.parametrize(
    ("text", "name", "kind"),
    [
        ("Gisteren sprak Ada van der Renwald met de pers.", "Ada van der Renwald", "person"),
        ("Volgens mevrouw De Orlick klopt dat niet.", "De Orlick", "person"),
        ("Dat zei Van den Brannock gisteren.", "Van den Brannock", "person"),
        ("De omzet van Talvera NV steeg.", "Talvera NV", "organization"),
        ("Hij speelt bij FC Norburg.", "FC Norburg", "organization"),
        ("Zij woont in Den Haag.", "Den Haag", "location"),
        ("Het kost 4,5 miljoen euro.", "4,5 miljoen euro", "money"),
        ("Zij begint op maandag 3 mei 2021.", "maandag 3 mei 2021", "date"),
    ],
)
def test_names(nl, text, name, kind):
    assert (name, kind) in [(text[n["start"] : n["end"]], n["type"]) for n in nl(text).to_json()["names"]]


def test_a_compound_is_taken_up_by_its_head(nl):
    document = nl("Een baggerbedrijf heeft de haven gekocht. De stad is blij. Het bedrijf wil uitbreiden.")
    assert chain_of(document, "Het bedrijf") == ["Een baggerbedrijf", "Het bedrijf"]


def test_a_genitive_is_the_same_name(nl):
    document = nl("Tom Orlick vertrekt in mei. De raad zoekt Orlicks opvolger.")
    assert chain_of(document, "Orlicks") == ["Tom Orlick", "Orlicks"]


@pytest.mark.parametrize(("verb", "antecedent"), [("was", "Ada Renwald"), ("waren", "de leden")])
def test_the_verb_tells_she_from_they(nl, verb, antecedent):
    assert chain_of(nl(f"Ada Renwald sprak met de leden. Ze {verb} tevreden."), "Ze") == [antecedent, "Ze"]


def test_het_agrees_with_a_het_word(nl):
    document = nl("Het museum kocht de fabriek. Het heeft nu meer ruimte.")
    assert "de fabriek" not in chain_of(document, "Het")


@pytest.mark.parametrize("text", ["Het regent.", "Het is duidelijk dat de omzet daalt."])
def test_an_empty_het_refers_to_nothing(nl, text):
    assert chain_of(nl(f"Het bedrijf sluit een fabriek. {text}"), "Het") == []


def test_a_name_stops_before_its_employer(nl):
    document = nl("Topman Tom Orlick van Talvera stapt per direct op.")
    assert moves(document) == {("out", "Tom Orlick", "topman", "Talvera")}


def test_a_present_with_a_date_is_a_future(nl):
    [record] = nl("Ada Renwald wordt per 1 mei 2031 directeur van Talvera NV.").templates["succession"]
    assert (record["on_the_job"], record["effective"]) == ("NO", "2031-05-01")


def test_ships_are_no_aldermen(nl):
    [sentence] = nl("De schepen van de marine liggen voor de kust.").sentences
    assert sentence.tokens[1].lemma == "schip"


def test_an_acquisition(nl):
    [record] = nl("Talvera NV heeft Brannock BV overgenomen voor 12 miljoen euro.").templates["acquisition"]
    assert (record["buyer"], record["target"], record["status"]) == ("Talvera NV", "Brannock BV", "COMPLETED")


def test_resolved_text(nl):
    document = nl("Ada Renwald leidt de club. Zij zegt dat haar contract afloopt.")
    entities = document.chains.entities()
    assert resolved_text(document.text, document.sentences, entities, nl.language("nl").lexicon) == (
        "Ada Renwald leidt de club. Ada Renwald zegt dat het contract van Ada Renwald afloopt."
    )


def test_aldus_names_the_speaker(nl):
    document = nl('Tom Orlick vertrekt. "Ik ben daar erg blij mee", aldus Ada Renwald.')
    assert chain_of(document, "Ik") == ["Ik", "Ada Renwald"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Talvera NV heeft Ada Renwald benoemd tot financieel directeur. Zij volgt Tom Orlick op, die vertrekt.",
            [
                ("in", "Ada Renwald", "financieel directeur", "Talvera NV"),
                ("out", "Tom Orlick", "financieel directeur", "Talvera NV"),
            ],
        ),
        ("Tom Orlick stopt als trainer van FC Norburg.", [("out", "Tom Orlick", "trainer", "FC Norburg")]),
        ("Talvera-topman Tom Orlick stapt op.", [("out", "Tom Orlick", "topman", "Talvera")]),
        ("Ada Renwald wordt de nieuwe burgemeester van Zwolle.", [("in", "Ada Renwald", "burgemeester", "Zwolle")]),
        ("Aalst - Schepen Tom Orlick neemt ontslag.", [("out", "Tom Orlick", "schepen", "Aalst")]),
        (
            "Minister van Financiën Ada Renwald is gisteren afgetreden.",
            [("out", "Ada Renwald", "minister van financiën", None)],
        ),
        ("Tom Orlick is niet langer trainer van FC Norburg.", [("out", "Tom Orlick", "trainer", "FC Norburg")]),
        ("Ada Renwald wordt geen burgemeester van Zwolle.", []),
        ("Tom Orlick stapt niet op als voorzitter van Talvera NV.", []),
        ("De leden eisen dat voorzitter Tom Orlick opstapt.", []),
        ("Als Ada Renwald voorzitter wordt, verandert er veel.", []),
        ("Tom Orlick blijft voorzitter van Talvera NV.", []),
    ],
)
def test_succession(nl, text, expected):
    assert moves(nl(text)) == set(expected)
