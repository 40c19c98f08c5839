"""The SPARQL endpoint, against the W3C SPARQL 1.1 Protocol and rdflib's client."""

import contextlib
import io
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rdflib import RDF, Graph, Literal, Namespace, URIRef
from rdflib.plugins.stores.sparqlstore import SPARQLStore
from rdflib.query import Result
from serving import PATIENCE, client_of, serving

from mlasie.workbench.endpoint import Endpoint, Operation
from mlasie.workbench.pool import Pool
from mlasie.workbench.refusal import Refusal
from mlasie.workbench.settings import Limits, Service

FORM = {"Content-Type": "application/x-www-form-urlencoded"}
DIRECT = {"Content-Type": "application/sparql-query"}
FOUNDER = "SELECT ?name { ?company schema:founder/schema:name ?name }"
FOUNDERS = "CONSTRUCT { ?company schema:founder ?name } { ?company schema:founder/schema:name ?name }"
ENDLESS = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }"
SD = Namespace("http://www.w3.org/ns/sparql-service-description#")


@pytest.fixture(scope="module")
def api(store_server):
    with client_of(store_server) as client:
        yield client


def send(api, way, query, **dataset):
    dataset = {name.replace("_", "-") + "-uri": graphs for name, graphs in dataset.items()}
    if way == "get":
        return api.get("/sparql", params={"query": query, **dataset})
    if way == "form":
        return api.post("/sparql", data={"query": query, **dataset})
    return api.post("/sparql", params=dataset, content=query, headers=DIRECT)


def column(answer):
    return sorted(
        cell["value"] for row in answer.raise_for_status().json()["results"]["bindings"] for cell in row.values()
    )


@pytest.mark.parametrize("way", ["get", "form", "direct"])
def test_the_requests_dataset_outranks_the_querys(api, way):
    life, move, vie = (
        column(send(api, way, f"SELECT ?g {{ GRAPH ?g {{ ?g schema:identifier '{id}' }} }}"))[0]
        for id in ("life", "move", "vie")
    )
    default, named = "{ ?d a schema:Article ; schema:identifier ?id }", "{ GRAPH ?d { ?d schema:identifier ?id } }"
    assert column(send(api, way, f"SELECT ?id {default}", default_graph=[life, move])) == ["life", "move"]
    assert column(send(api, way, f"SELECT ?id {named}", named_graph=[life, move])) == ["life", "move"]
    assert column(send(api, way, f"SELECT ?id FROM <{vie}> {default}")) == ["vie"]
    both = f"SELECT ?id FROM <{vie}> FROM NAMED <{vie}> {{ {default} UNION {named} }}"
    assert column(send(api, way, both, default_graph=life)) == ["life"]
    assert column(send(api, way, both, named_graph=move)) == ["move"]
    assert column(send(api, way, FOUNDER, default_graph="")) == ["Ada Renwald"]


@settings(max_examples=20)
@given(st.text(max_size=20), st.sampled_from(["get", "form", "direct"]))
def test_any_text_comes_back_as_it_was_sent(api, text, way):
    assert column(send(api, way, f"SELECT ?x {{ VALUES ?x {{ {Literal(text).n3()} }} }}")) == [text]


@pytest.mark.parametrize(
    ("accept", "media_type"),
    [
        ("", "application/sparql-results+json"),
        ("application/json", "application/sparql-results+json"),
        ("Application/SPARQL-Results+XML", "application/sparql-results+xml"),
        ("text/turtle, text/csv;q=0.5, */*;q=0.1", "text/csv"),
        ("text/*, text/csv;q=0", "text/tab-separated-values"),
    ],
)
def test_results_are_negotiated(api, accept, media_type):
    answer = api.get("/sparql", params={"query": FOUNDER}, headers={"Accept": accept})
    assert (answer.headers["content-type"].partition(";")[0], answer.headers["vary"]) == (media_type, "Accept")
    assert [str(row[0]) for row in Result.parse(io.BytesIO(answer.content), content_type=media_type)] == ["Ada Renwald"]


@pytest.mark.parametrize("accept", ["*/*", "application/n-triples", "application/rdf+xml", "application/ld+json"])
def test_graphs_are_negotiated(api, accept):
    answer = api.get("/sparql", params={"query": FOUNDERS}, headers={"Accept": accept})
    media_type = answer.headers["content-type"].partition(";")[0]
    assert media_type == accept.replace("*/*", "text/turtle")
    assert list(Graph().parse(data=answer.text, format=media_type).objects()) == [Literal("Ada Renwald")]


@pytest.mark.parametrize("method", ["GET", "POST", "POST_FORM"])
@pytest.mark.parametrize("format", ["xml", "json"])
def test_rdflib_is_a_client(store_server, monkeypatch, method, format):
    monkeypatch.setenv("no_proxy", "*")
    store = SPARQLStore(f"{store_server.url}sparql", method=method, returnFormat=format)
    assert [row.name for row in store.query(FOUNDER)] == [Literal("Ada Renwald")]
    assert store.query("ASK { ?x a schema:Person }").askAnswer is True


def test_the_service_describes_itself(api, store_server):
    description = Graph().parse(data=api.get("/sparql").text, format="turtle")
    service = description.value(None, RDF.type, SD.Service)
    assert description.value(service, SD.endpoint) == URIRef(f"{store_server.url}sparql")
    assert list(description.objects(service, SD.supportedLanguage)) == [SD.SPARQL11Query]
    assert URIRef("http://www.w3.org/ns/formats/Turtle") in description.objects(service, SD.resultFormat)


@pytest.mark.parametrize(
    ("method", "address", "headers", "body", "status"),
    [
        ("GET", "query=ASK%7B", {}, None, 400),
        ("GET", "query=ASK{}&query=ASK{}", {}, None, 400),
        ("GET", "querry=ASK{}", {}, None, 400),
        ("GET", "query=ASK{}%FF", {}, None, 400),
        ("GET", "query=ASK{}&default-graph-uri=a%20b", {}, None, 400),
        ("GET", "query=ASK{}", {"Accept": "nonsense"}, None, 400),
        ("GET", "query=ASK{}", {"Accept": "text/turtle"}, None, 406),
        ("GET", "query=" + quote("DESCRIBE <urn:a>"), {"Accept": "text/csv"}, None, 406),
        ("PUT", "query=ASK{}", {}, None, 405),
        ("POST", "query=ASK{}", DIRECT, b"ASK {}", 400),
        ("POST", "", DIRECT, b"", 400),
        ("POST", "", DIRECT, b"ASK {} # caf\xe9", 400),
        ("POST", "", DIRECT, b"ASK " + b"{" * 9_000, 400),
        ("POST", "", DIRECT, b" " * 1_000_001, 413),
        ("POST", "", {}, b"query=ASK{}", 415),
        ("POST", "", {"Content-Type": "text/plain"}, b"ASK {}", 415),
        ("POST", "", {"Content-Type": "application/sparql-query; charset=UTF-16"}, "ASK {}".encode("utf-16"), 415),
        ("POST", "", DIRECT, b"CLEAR ALL", 400),
        ("POST", "", FORM, b"update=CLEAR+ALL", 403),
        ("POST", "", {"Content-Type": "application/sparql-update"}, b"CLEAR ALL", 403),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_request_gets_its_status(api, method, address, headers, body, status):
    answer = api.request(method, f"/sparql?{address}", headers=headers, content=body)
    assert (answer.status_code, list(answer.json())) == (status, ["error"]), answer.text
    assert column(send(api, "get", FOUNDER)) == ["Ada Renwald"]


def test_a_query_opens_no_address_and_no_file(api, store_server, tmp_path):
    for path in ("/sparql", "/api/store/query"):
        query = f"ASK {{ SERVICE <{store_server.url}sparql> {{}} }}"
        assert "uses SERVICE" in api.post(path, content=query, headers=DIRECT).json()["error"]
    (file := tmp_path / "private.nt").write_text("<urn:a> <urn:b> <urn:c> .\n")
    assert column(send(api, "get", f"SELECT * FROM <{file.as_uri()}> {{ ?s ?p ?o }}")) == []
    assert column(send(api, "get", "SELECT * { ?s ?p ?o }", default_graph=file.as_uri())) == []


def test_endless_queries_are_stopped_and_hold_up_no_question(api):
    api.get("/api/store/facts").raise_for_status()
    with ThreadPoolExecutor(2) as clients:
        endless = [clients.submit(send, api, "get", ENDLESS) for _ in range(2)]
        assert api.get("/api/store/ask", params={"question": "Who founded Halvex?"}).json()["status"] == "answered"
        for answer in (future.result() for future in endless):
            assert (answer.status_code, "time limit of 3 seconds" in answer.text) == (500, True)
    assert [column(send(api, "get", FOUNDER)) for _ in range(2)] == [["Ada Renwald"]] * 2


def test_a_query_ends_when_its_client_hangs_up(store_server, tmp_path):
    options = ("--store", store_server.store, "--jobs", 1, "--query-timeout", 3600)
    with serving(tmp_path, *options) as server, client_of(server) as api:
        assert column(send(api, "get", FOUNDER)) == ["Ada Renwald"]
        for method, where in (("GET", "params"), ("POST", "data")):
            with pytest.raises(httpx.ReadTimeout):
                api.request(method, "/sparql", **{where: {"query": ENDLESS}}, timeout=httpx.Timeout(PATIENCE, read=0.5))
            assert column(send(api, "get", FOUNDER)) == ["Ada Renwald"]


@pytest.mark.skipif(sys.platform != "linux", reason="the memory limit is Linux's")
def test_a_query_cannot_fill_the_memory(store_server):
    def doubling(times):
        steps = " ".join(f"BIND(CONCAT(?v{n}, ?v{n}) AS ?v{n + 1})" for n in range(times))
        worker.perform(("open",), PATIENCE)
        query = f"ASK {{ VALUES ?v0 {{ '{'a' * 100}' }} {steps} FILTER (STRLEN(?v{times}) > 0) }}"
        return json.loads(worker.perform(("query", Operation(query), ""), PATIENCE).body)["boolean"]

    service = Service(store=store_server.store, limits=Limits(query_memory=100_000_000))
    with contextlib.closing(Pool(Endpoint, service, 1)) as pool:
        [worker] = pool.workers
        with pytest.raises(Refusal, match="memory"):
            doubling(20)
        assert doubling(10)


def test_an_answer_past_the_limit_is_refused_whole(store_server):
    endpoint = Endpoint(Service(store=store_server.store, limits=Limits(answer=100_000)))
    endpoint.open()
    refusal = endpoint(("query", Operation("SELECT * { ?a ?b ?c . ?d ?e ?f }"), ""))
    assert (refusal.status, "limit of 0.1 MB" in refusal.cause) == (500, True), refusal.cause
    endpoint.store.close()


def test_the_page_gets_the_first_rows_and_the_entities_names(api):
    everything = api.post("/api/store/query", content="SELECT * { ?a ?b ?c . ?d ?e ?f }").json()
    assert (len(everything["rows"]), everything["more"]) == (1000, True)
    answer = api.post("/api/store/query", content="SELECT ?who (0e0/0 AS ?odd) { ?x schema:founder ?who }").json()
    [[who, odd]] = answer["rows"]
    assert (answer["names"], odd, answer["more"]) == ({who: "Ada Renwald"}, "NaN", False)
