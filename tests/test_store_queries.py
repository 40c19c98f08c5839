"""SPARQL, the listings, and N-Quads."""

import csv
import gzip
import http.server
import io
import json
import re
import threading
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyoxigraph import Quad, RdfFormat, parse
from pyoxigraph import Store as Graphs
from storing import exported, mlasie, store_of

from mlasie import UsageError
from mlasie.store import Store, StoreWriter
from mlasie.store.exchange import import_quads
from mlasie.store.linking import Linker
from mlasie.store.validation import fault_in

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def folder(tmp_path_factory, auto):
    folder = tmp_path_factory.mktemp("queried")
    samples = [path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("samples/*.txt"))]
    store_of(
        folder, auto, *samples, "=SUM(A1) was the code. Ada Renwald was born on 3 May 1968.", "+ Tom Orlick, 66, died."
    )
    return folder


@pytest.fixture(scope="module")
def store(folder):
    return Store(folder)


def test_every_query_in_the_manual_finds_something(store):
    queries = re.findall(r"```sparql\n(.*?)```", (ROOT / "docs/store.md").read_text(encoding="utf-8"), re.DOTALL)
    assert len(queries) > 2
    assert [query for query in queries if not list(store.query(query))] == []


def test_values_are_typed(store):
    query = """SELECT ?name ?born ?age { ?p schema:name ?name ; schema:birthDate ?born FILTER (YEAR(?born) < 1970)
               OPTIONAL { ?p :inhabitants ?age } }"""
    assert list(store.query(query)) == [["Ada Renwald", "1968-05-03", None]]
    assert list(store.query('SELECT ?age { [] schema:name "Nora Valcourt" ; :age ?age }')) == [[47]]


@pytest.fixture(scope="module")
def endpoint():
    """The address of a server of our own, and the requests that it has had."""
    requests = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def handle(self):
            requests.append(self.rfile.readline())

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/", requests
        server.shutdown()


@pytest.mark.parametrize(
    "query",
    [
        "SELECT * { SERVICE <URL> { ?s ?p ?o } }",
        "ASK { sErViCe SILENT<URL>{ ?s ?p ?o } }",
        "ASK { # a comment\rSERVICE #\n <URL> { ?s ?p ?o } }",
        "PREFIX a: <URL> ASK { ?s ?p ?o .SERVICEa: { ?s ?p ?o } }",
        "ASK { VALUES ?u { <URL> } FILTER EXISTS { SERVICE ?u { ?s ?p ?o } } }",
        "ASK { BIND('#' AS ?x) SERVICE <URL> { ?s ?p ?o } }",
        r"ASK { \u0053ERVICE <URL> { ?s ?p ?o } }",
        "LOAD <URL>",
        "INSERT DATA { <URL> <URL> 1 }",
    ],
)
def test_a_query_that_would_open_an_address_or_write_is_refused(store, endpoint, query):
    url, requests = endpoint
    with pytest.raises(UsageError, match=r"SERVICE|not a SPARQL SELECT"):
        list(store.query(query.replace("URL", url)))
    assert requests == []


def test_without_the_guard_the_server_would_have_heard(store, endpoint):
    url, requests = endpoint
    with pytest.raises((OSError, RuntimeError)):
        list(store.db.query(f"SELECT * {{ SERVICE <{url}> {{ ?s ?p ?o }} }}"))
    assert requests.pop().startswith(b"POST")


def test_from_names_a_graph_and_service_may_be_a_word(store, endpoint, tmp_path):
    url, requests = endpoint
    (tmp_path / "own.nt").write_text("<urn:a> <urn:b> <urn:c> .\n")
    assert list(store.query(f"SELECT * FROM <{url}> FROM <{(tmp_path / 'own.nt').as_uri()}> {{ ?s ?p ?o }}")) == []
    query = (
        "SELECT ?service { BIND('Secret Service <x> {}' AS ?service) OPTIONAL { ?s schema:serviceType 1 } } # SERVICE"
    )
    assert (list(store.query(query)), requests) == ([["Secret Service <x> {}"]], [])


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("ASK { FILTER (" + "1+" * 9000 + "1) }", "limit"),
        ("SELECT * " + "{" * 5000 + "}" * 5000, "limit"),
        ("SELECT", "1:7"),
        ("ASK { ?s nope:p ?o }", "not a SPARQL"),
    ],
    ids=["long", "deep", "cut short", "prefix"],
)
def test_a_bad_query_is_explained(store, query, message):
    with pytest.raises(UsageError, match=message):
        store.query(query)


def test_a_query_at_the_limits_runs(store):
    assert list(store.query("SELECT ?x " + "{" * 998 + "BIND (" + "1+" * 2999 + "1 AS ?x)" + "}" * 998)) == [[3000]]


def test_w3c_formats(store):
    results, out = store.query('SELECT ?p { ?p schema:name "Ada Renwald" }'), io.BytesIO()
    results.serialize(results.media_types["application/sparql-results+json"], out)
    assert json.loads(out.getvalue())["results"]["bindings"][0]["p"]["type"] == "uri"
    assert "text/turtle" in store.query("CONSTRUCT WHERE { ?s :age ?o }").media_types
    graph = "urn:mlasie:" + next(document.graph for document in store.documents() if document.lang == "ru")
    assert list(store.query("SELECT ?l { ?d schema:inLanguage ?l }", [graph])) == [["ru"]]


def test_the_commands(folder):
    def run(*arguments):
        result = mlasie(*arguments, "--store", folder)
        assert result.returncode == 0, result.stderr
        return result.stdout

    (fact,) = json.loads(run("facts", "--relation", "place_of_birth", "--entity", "Валькур", "--format", "json"))
    assert (fact["subject"], fact["object"], len(fact["sources"])) == ("Nora Valcourt", "Nantes", 4)
    rows = list(csv.DictReader(io.StringIO(run("facts", "--subject", "Tom Orlick", "--format", "csv"))))
    assert "'+ Tom Orlick, 66, died." in {row["sentence"] for row in rows}
    assert re.search(r"Tom Orlick .*\nAda Renwald ", run("career", "Halvex", "--post", "CEO"))
    assert run("query", "SELECT ('=1' AS ?a) (2 AS ?b) {}", "--format", "csv").split() == ["a,b", "'=1,2"]
    assert run("facts", "--relation", "currency", "--format", "csv").startswith("id,relation,subject,object")
    wrong = mlasie("facts", "--relation", "birthday", "--store", folder)
    assert (wrong.returncode, "date_of_birth" in wrong.stderr) == (2, True)


def imported(target, content, name="kb.nq"):
    (path := target.with_name(name)).write_bytes(content)
    with StoreWriter(target) as writer:
        return [str(error) for error in import_quads(writer, path)], dict(writer.counts)


def test_an_export_comes_back_the_same_in_any_order_of_lines(folder, tmp_path):
    whole = exported(folder)
    lines = b"\xef\xbb\xbf" + b"\r\n".join(sorted(whole.splitlines(), reverse=True))
    assert imported(tmp_path / "kb", gzip.compress(lines), "kb.nq.gz") == ([], {"added": 8})
    assert imported(tmp_path / "kb", whole) == ([], {"unchanged": 8})
    assert exported(tmp_path / "kb") == whole


def test_a_faulty_export_is_refused_by_line_or_by_graph(folder, tmp_path):
    whole = exported(folder)
    (error,), counts = imported(tmp_path / "kb", whole + b"<urn:a> <urn:b>")
    assert (f"line {len(whole.splitlines()) + 1}" in error, counts) == (True, {})
    newer = re.sub(rb'(#format> )"1"', rb'\1"2"', whole, count=1)
    errors, counts = imported(tmp_path / "kb", newer + b"<urn:a> <urn:b> <urn:c> <urn:other> .\n")
    assert (len(errors), "has format 2" in str(errors), counts) == (2, True, {"added": 7})


@pytest.fixture(scope="module")
def lines(folder):
    return [line for line in exported(folder).decode().splitlines() if "document:d1:" in line.split()[-2]]


@settings(max_examples=200)
@given(data=st.data())
def test_a_damaged_graph_is_refused_or_can_be_linked(lines, data):
    quads = list(parse("\n".join(lines), RdfFormat.N_QUADS))
    hit = quads.pop(data.draw(st.integers(0, len(quads) - 1)))
    for other in data.draw(st.lists(st.sampled_from(quads), max_size=1)):
        quads.append(Quad(hit.subject, hit.predicate, other.object, hit.graph_name))
    if fault_in(hit.graph_name, quads) is None:
        linker = Linker(Graphs(), lambda count: None)
        linker.add(hit.graph_name, quads)
        linker()
        assert linker.db.query("ASK { ?fact <http://www.w3.org/ns/prov#wasDerivedFrom> ?source }")
