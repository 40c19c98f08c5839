"""What a pack can change, and that it outranks the learned scores."""

import json
from importlib import resources
from pathlib import Path

import jsonschema
import pytest
from packing import PREFIXES, write_pack
from rdflib import OWL

import mlasie
from mlasie.discourse.ontology import Ontology
from mlasie.packs import check, unmapped
from mlasie.packs.changes import changes
from mlasie.packs.gate import admitted
from mlasie.packs.notation import terms_in_words
from mlasie.packs.starting import start_pack
from mlasie.packs.suggestions import as_lexicon

EXAMPLES = Path(__file__).parent.parent / "examples"
LEI = "HALVEX00000000000103"
FILES = {
    "grammars/en/phrases.lark": """
        %extend vp: head{"trade"} lobj{np} instead{swap}
        swap: case{"for"} head{np}
        %extend np: head{"portrait"} prep{by_painter}
        by_painter: case{"with"} head{np}
    """,
    "grammars/markers.yaml": "instead: {relation: instead_of}",
    "lexicons/en/words.yaml": f"""
        nouns:
          weapon: [chairman]
        names:
          airline:
            - {{name: Halvex, aliases: [Blue Heron], ids: {{wikidata: Q4115189, lei: {LEI}}}}}
          illness: [Brannock fever]
          person:
            - {{name: Tom Orlick, sex: female}}
          team: [Take Heart]
        forms:
          - {{words: [eyes], after: [firm], tag: VERB_FIN, lemma: eye, features: {{Tense: Pres}}}}
          - {{words: [octopi], lemma: octopus, features: {{Number: Plur, Gender: Fem}}}}
        segmentation:
          words: ["C++"]
    """,
    "ontology/more.ttl": PREFIXES
    + """
        :airline rdfs:subClassOf :company .
        :illness rdfs:subClassOf :condition .
        :weapon rdfs:subClassOf :artifact .
        :coach :overrides rdfs:subClassOf ; rdfs:subClassOf :vehicle .
        :entrust :overrides :frame ; :frame [ :role :trustee ; :from ( :to ) ] .
        :hire :frame [ :role :wage ; :from ( :for ) ; :type :money ] .
        :listed a :Template ; :sparql "SELECT ?company ?lei WHERE { ?company :lei ?lei }" .
    """,
}


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    return mlasie.load("en", packs=[write_pack(tmp_path_factory.mktemp("pack"), FILES)])


@pytest.fixture(scope="module")
def spanish():
    return mlasie.load(packs=[EXAMPLES / "spanish"])


def terms(document):
    return {term for sentence in document.sentences for term in terms_in_words(sentence)}


def test_a_rule_wins_against_the_models_arcs(en, packed):
    text = "She painted a portrait with a brush."
    assert "with(paint,brush)" in terms(en(text))
    assert {"with(portrait,brush)", "lobj(paint,portrait)"} <= terms(packed(text))
    assert packed(text).sentences[0].is_whole


def test_a_rule_of_several_parts_and_a_marker_of_ones_own(packed):
    found = terms(packed("The club traded its striker for a goalkeeper on Monday."))
    assert {"lsubj(trade,club)", "lobj(trade,striker)", "instead_of(trade,goalkeeper)"} <= found


@pytest.mark.parametrize("text", ["The club traded well for a year.", "The board met in Leeds with a banker."])
def test_a_rule_that_does_not_match_changes_nothing(en, packed, text):
    assert terms(packed(text)) == terms(en(text))


def test_a_corrected_tag_gets_the_parse_that_it_needs(packed):
    assert {"lsubj(eye,firm)", "lobj(eye,stake)"} <= terms(packed("Norbury firm eyes Brannock stake"))
    assert packed("Her eyes closed.").sentences[0].tokens[1].tag.name == "NOUN"


def test_lemmas_gender_and_tokens_are_corrected(packed):
    document = packed("The octopi wrote C++ badly.")
    assert {"gender(octopus,feminine)", "number(octopus,plural)"} <= terms(document)
    assert [token.form for token in document.sentences[0].tokens] == ["The", "octopi", "wrote", "C++", "badly", "."]


def test_entries_outrank_the_tagger_and_the_built_in_lexicon(packed):
    document = packed("Take Heart won the cup. Tom Orlick said that she had Brannock fever. The chairman broke.")
    assert [(document.text[n["start"] : n["end"]], n["type"]) for n in document.names] == [
        ("Take Heart", "organization"),
        ("Tom Orlick", "person"),
        ("Brannock fever", "other"),
    ]
    assert "lsubj(win,Take Heart)" in terms(document)
    concepts = {entity["concept"]: len(entity["mentions"]) for entity in document.entities}
    assert concepts.items() >= {"team": 1, "person": 2, "illness": 1, "weapon": 1}.items()


def test_outside_ids_reach_the_entity_the_graph_and_templates(packed):
    document = packed("Halvex Corp. cut its fares. Blue Heron had lost money.")
    entity = document.entities[0]
    assert (entity["concept"], entity["ids"]) == ("airline", {"wikidata": "Q4115189", "lei": LEI})
    assert "Blue Heron" in [document.text[m["start"] : m["end"]] for m in entity["mentions"]]
    assert set(map(str, document.graph.objects(None, OWL.sameAs))) == {
        "http://www.wikidata.org/entity/Q4115189",
        f"urn:lei:{LEI}",
    }
    assert [(r["company"], r["lei"]) for r in document.templates["listed"]] == [(entity["name"], LEI)]
    jsonschema.validate(document.to_json(), json.loads((resources.files("mlasie") / "schema.json").read_text()))


def test_a_concept_is_overridden_only_when_the_pack_says_so(packed):
    ontology = packed.ontology
    assert ontology["coach"].is_a("vehicle") and not ontology["coach"].is_a("person")
    assert [slot.role for slot in ontology["entrust"].frames] == ["trustee"]
    assert {"wage", "holder"} <= {slot.role for slot in ontology["hire"].frames}


def test_an_edit_shows_at_once_and_rereads_only_its_own_file(tmp_path, monkeypatch):
    from mlasie.discourse import compile_turtle

    pack = write_pack(tmp_path, {"ontology/a.ttl": PREFIXES + ":kettle rdfs:subClassOf :product ."})
    assert Ontology(admitted([pack]))["kettle"].is_a("product")
    read, original = [], compile_turtle.compile_turtle
    monkeypatch.setattr(compile_turtle, "compile_turtle", lambda path: read.append(path.name) or original(path))
    write_pack(pack, {"ontology/a.ttl": PREFIXES + ":kettle rdfs:subClassOf :vehicle ."})
    assert Ontology(admitted([pack]))["kettle"].is_a("vehicle")
    assert read == ["a.ttl"]


@pytest.mark.parametrize("name", ["outbreaks", "spanish"])
def test_the_example_packs_pass(name):
    assert check(EXAMPLES / name) == []


def test_a_language_without_a_model_is_detected_and_read(spanish):
    document = spanish("El Banco Norvela destituyó a Jorge Ulbarri como presidente. El consejo eligió a Rosa Brenal.")
    assert document.lang == "es"
    record = document.templates["succession"][0]
    assert (record["person"], record["organization"], record["direction"]) == ("Jorge Ulbarri", "Banco Norvela", "out")


def test_without_a_model_the_earlier_rule_and_the_nearer_head_win(spanish):
    document = spanish("Anunció la dimisión del tesorero de la empresa en Madrid.", lang="es")
    assert {"de(dimisión,tesorero)", "de(tesorero,empresa)", "en(anunciar,Madrid)"} <= terms(document)


@pytest.mark.parametrize(
    "text", ["", "...", "¿ 12 % ?", "la empresa de " * 60 + "Madrid", "ÉL DIMITIÓ COMO PRESIDENTE"]
)
def test_any_text_is_read_without_a_model(spanish, text):
    assert spanish(text, lang="es").templates["succession"] == []


def test_new_never_overwrites(tmp_path):
    (tmp_path / ".git").mkdir()
    start_pack(tmp_path)
    (tmp_path / "pack.yaml").write_text("mine")
    for target in (tmp_path, tmp_path / "pack.yaml"):
        with pytest.raises(mlasie.UsageError):
            start_pack(target)
    assert (tmp_path / "pack.yaml").read_text() == "mine"


def test_suggestions_can_be_pasted(en, tmp_path):
    text = "Ada Renwald, a vlogster and banker, fears a cyberattack. A cyberattack is rare. She blorped that it hurt."
    found = unmapped(en(text))
    assert [(s.word, s.occurrences) for s in found] == [("cyberattack", 2), ("vlogster", 1), ("blorp", 1)]
    assert found[0].concept == en.language("en").lexicon.lexemes["nouns"]["attack"]
    assert en.ontology[found[1].concept].is_a("person")
    assert found[2].yaml == "verbs: {say: [blorp]}"
    pack = write_pack(tmp_path, {"lexicons/en/new.yaml": "\n".join(as_lexicon(found))})
    assert unmapped(mlasie.load("en", packs=[pack])(text)) == []


def test_changes_are_gains_losses_and_changed_slots(en):
    before = en("Halvex Corp. named Ada Renwald president. Tom Orlick resigned as treasurer of Brannock Inc.")
    after = en("Halvex Corp. named Ada Renwald chairman.")
    found = [(c["change"], c["before"]["post"]) for c in changes(before, after) if c["kind"] == "succession"]
    assert found == [("changed", "president"), ("lost", "treasurer")]
    assert {change["change"] for change in changes(None, after)} == {"gained"}
    assert list(changes(after, after, parses=True)) == []
