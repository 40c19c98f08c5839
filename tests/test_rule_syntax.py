import pytest
from rdflib.plugins.sparql.parser import parseQuery

from mlasie.discourse.compile_query import compile_query
from mlasie.discourse.plans import written


@pytest.mark.parametrize(
    ("pattern", "steps"),
    [
        ("?x :a [ :b ?y ] ; ; :c 1, -2.5e0, TRUE .", "?x :a [] . [] :b ?y . ?x :c 1 . ?x :c -2.5 . ?x :c true"),
        ("$x rdf:type m:b.?x <urn:mlasie:ontology#c> :d", "?x a :b . ?x :c :d"),
        (r"""?x :n "a\"\u00e9", '#b'@en, "5"^^xsd:integer # so""", r'?x :n "a\"é" . ?x :n "#b" . ?x :n 5'),
        ("?x ^(:a/:b)*/(:c|(:d|:e))/:f? ?y", "?x ^(:a/:b)*/(:c|:d|:e)/:f? ?y"),
        (
            "filter(?x<?y&&!bound(?z)) ?x :a ?y . ?y :b ?w",
            "?x :a ?y . FILTER (?x < ?y && !(BOUND(?z))) . ?y :b ?w",
        ),
    ],
)
def test_what_rdflib_reads_a_rule_may_say(pattern, steps):
    query = f"PREFIX m: <urn:mlasie:ontology#> select distinct ?x {{ {pattern}\n}}"
    assert parseQuery(query)
    assert " . ".join(map(written, compile_query(query)["where"])) == steps


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("SELECT ?x { ?x :a ?y MINUS { ?x :b ?y } }", "cannot use MINUS"),
        ("SELECT ?x { ?x :a ?y } ORDER BY ?x", "cannot use ORDER"),
        ("SELECT ?x { ?x :a ?y FILTER (?y + 1 > 2) }", r"cannot use `\+`"),
        ("SELECT ?x { ?x ?p ?y }", "cannot use a variable"),
        ("SELECT ?x { ?x a/:b ?y }", "cannot use `a`"),
        ("SELECT ?x { ?x other:b ?y }", "`other:` is not declared"),
        ("CONSTRUCT { ?x :a/:b ?y } WHERE { ?x :a ?y }", "cannot use a path"),
    ],
)
def test_other_sparql_is_refused_by_name(query, message):
    with pytest.raises(ValueError, match=message):
        compile_query(query)


def test_every_built_in_rule_is_read_without_rdflibs_parser(auto, monkeypatch):
    monkeypatch.delattr("rdflib.plugins.sparql.parser.parseQuery")
    for query in auto.ontology.queries:
        assert compile_query(query["sparql"])["where"] == query["where"]
