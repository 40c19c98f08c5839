from pathlib import Path

import pytest
from rdflib import Literal

import mlasie
from mlasie.discourse.compile_query import compile_query
from mlasie.discourse.frames import fill_frames
from mlasie.discourse.graph import ML
from mlasie.discourse.matcher import compile_search
from mlasie.discourse.model import Node
from mlasie.discourse.sparql import prepare

SAMPLES = Path(__file__).parent.parent / "samples"


def node(document, word):
    return next(n for n in document.discourse.nodes if n.index and n.index.head.form == word)


def test_attributes_and_frames_are_inherited(en):
    ontology = en.ontology
    assert ontology["bank"].is_a("organization")
    assert ontology["bank"].attributes["animate"] == "no"
    assert ontology["bank"].excludes(ontology["minister"])
    assert {slot.role for slot in ontology["promote"].frames} >= {"holder", "job"}
    assert (ontology["bank"].distance(ontology["organization"]), ontology["bank"].distance(ontology["party"])) == (
        2,
        None,
    )


def test_every_lexeme_maps_to_a_concept(auto):
    for lang in auto.supported:
        lexemes = auto.language(lang).lexicon.lexemes
        assert len(lexemes["nouns"]) > 3000
        assert len(lexemes["verbs"]) > 500
        assert {concept for table in lexemes.values() for concept in table.values()} <= auto.ontology.declared.keys()


@pytest.mark.parametrize(
    ("english", "french", "concept"),
    [
        (("The company met.", "company"), ("La société a fermé.", "société"), "company"),
        (("The nurse spoke.", "nurse"), ("Une infirmière a parlé.", "infirmière"), "person"),
        (("Her resignation was sudden.", "resignation"), ("Sa démission a surpris.", "démission"), "resign"),
        (("He stepped down.", "stepped"), ("Il a jeté l'éponge.", "jeté"), "leave_office"),
    ],
)
def test_both_languages_reach_one_concept(en, fr, english, french, concept):
    for pipeline, (text, word) in ((en, english), (fr, french)):
        assert node(pipeline(text), word).concept.is_a(concept)


@pytest.mark.parametrize(
    ("lang", "text", "word", "status"),
    [
        ("en", "She said that he would resign.", "resign", "asserted"),
        ("en", "She denied that he would resign.", "resign", "denied"),
        ("en", "He did not resign.", "resign", "denied"),
        ("en", "He might resign.", "resign", "possible"),
        ("en", "Unions called for his resignation.", "resignation", "possible"),
        ("en", "He will resign if sales fall.", "resign", "possible"),
        ("en", "The banker, who resigned in May, may return.", "resigned", "asserted"),
        ("fr", "Il a refusé de démissionner.", "démissionner", "denied"),
        ("fr", "Il pourrait démissionner.", "démissionner", "possible"),
        ("fr", "Il va démissionner.", "démissionner", "asserted"),
    ],
)
def test_negation_and_modality(load, lang, text, word, status):
    assert node(load(lang)(text), word).attributes["status"] == status


def test_a_frame_glues_a_phrase_that_the_parse_left_apart(en):
    document = en("Halvex named Ada Renwald as treasurer.")
    event, post = node(document, "named"), node(document, "treasurer")
    for each in document.discourse.by_sentence[0]:  # cut the post off, as a partial parse would
        each.links = {name: nodes for name, nodes in each.links.items() if post not in nodes}
    post.backlinks = {}
    fill_frames(document.discourse, document.discourse.by_sentence[0])
    assert event.links["job"] == [post]
    assert document.discourse.inferences[-1].rule == "glue"


def test_the_graph_holds_the_text_object_and_merged_entities(en):
    graph = en("Ada Renwald spoke.\n\nShe left.").graph
    query = """SELECT ?name (COUNT(DISTINCT ?section) AS ?n) WHERE {
        ?text a :text ; :section ?section . ?x a :person ; :name ?name ; :mention/:sentence/:section ?section }
        GROUP BY ?name"""
    assert [(str(name), n.value) for name, n in graph.query(prepare(query))] == [("Ada Renwald", 2)]


@pytest.mark.parametrize(
    "pattern",
    [
        "?a a :appoint ; :holder/:refers_to/:name ?b",
        "?a a :post ; :parent+ ?b . ?b a :event",
        "?a a :person ; ^:lsubj|^:lobj ?b . FILTER NOT EXISTS { ?b a :say }",
        '?a a :event ; :status ?c . FILTER (?c != "asserted") OPTIONAL { ?a :lsubj ?b }',
        "{ ?a a :date } UNION { ?a a :company ; :name ?c } OPTIONAL { ?a :iso ?d } BIND (COALESCE(?d, ?c) AS ?b)",
        "?a a :post_move ; :event/:job/(:coord?) ?b ; :position ?c . ?b :position ?d . FILTER (?c < ?d || ?c = 0)",
    ],
)
def test_the_matcher_agrees_with_rdflib(en, pattern):
    document = en((SAMPLES / "halvex.txt").read_text())
    sparql = f"SELECT ?a ?b WHERE {{ {pattern} }}"

    def plain(value):
        return (
            value.id
            if isinstance(value, Node)
            else value.value
            if isinstance(value, Literal)
            else value and str(value).split("#")[-1]
        )

    ours = {
        (plain(r.get("a")), plain(r.get("b")))
        for r in compile_search(compile_query(sparql)["where"])(document.discourse, {})
    }
    assert ours
    assert ours == {(plain(a), plain(b)) for a, b in document.graph.query(sparql, initNs={"": ML})}


@pytest.mark.parametrize(
    "clause", ["FROM <file:///nowhere> WHERE { ?a ?b ?c }", "{ SERVICE <urn:nowhere> { ?a ?b ?c } }"]
)
def test_a_query_opens_nothing(clause):
    with pytest.raises(mlasie.UsageError, match="FROM or SERVICE"):
        prepare(f"SELECT * {clause}")
