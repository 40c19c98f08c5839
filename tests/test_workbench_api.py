import asyncio
import contextlib
import gzip
import http.client
import json
import select
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
from serving import PATIENCE, PROGRAM, STORY, client_of, serving
from starlette.datastructures import Headers

from mlasie.coreference.resolution import RESOLVERS
from mlasie.workbench import pool
from mlasie.workbench.guard import Guard
from mlasie.workbench.settings import Limits, Service

FRENCH = "Le groupe Sotrelec a nommé Sophie Varnelle présidente. Elle succède à Paul Kerdrain, qui prend sa retraite."


@pytest.fixture(scope="module")
def api(server):
    with client_of(server) as client:
        yield client


def ask(api, sparql):
    return api.post("/api/query", json={"text": STORY, "sparql": sparql})


def test_extract_gives_the_line_that_the_command_writes(api):
    text = "Halvex Corp. named Ada Renwald president yesterday. 🎉 \ud800"
    line = json.dumps({"id": 7, "text": text, "date": "2026-03-04", "desk": {"city": "Leeds"}, "rank": float("nan")})
    written = subprocess.run([*PROGRAM, "extract", "-", "--format", "jsonl"], input=line.encode(), capture_output=True)
    answer = api.post("/api/extract", content=line)
    assert answer.content == written.stdout
    [record] = answer.json()["templates"]["succession"]
    assert (record["person"], record["post"], record["announced"]) == ("Ada Renwald", "president", "2026-03-03")


def test_a_request_chooses_the_language_and_the_resolver(api, load):
    assert api.post("/api/extract", json={"text": FRENCH}).json()["lang"] == "fr"
    answer = api.post("/api/extract?lang=en&resolver=merge", json={"text": STORY, "lang": "fr"})
    assert answer.json() == load("en", "merge")(STORY).to_json()


def test_setup_lists_what_the_pipeline_has(api, auto):
    setup = api.get("/api/setup").json()
    assert (setup["languages"], setup["resolvers"]) == (auto.supported, list(RESOLVERS))
    assert {"tessaline.en", "tessaline.fr", "halvex"} <= {sample["id"] for sample in setup["samples"]}


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("extract", b"", 400, "not JSON"),
        ("extract", b'{"text": "caf\xe9"}', 400, "not UTF-8"),
        ("extract", b"[" * 100_000, 400, "nested deeper"),
        ("extract", b'["Ada left."]', 422, "one record"),
        ("extract", b'{"articles": [{"text": "a"}, {"text": "b"}]}', 422, "several records"),
        ("extract", b'{"text": 3}', 422, "holds no text"),
        ("extract", b'{"words": "Ada left."}', 422, "no field 'text'"),
        ("extract", b'{"text": "Ada left.", "lang": "xx"}', 422, "'xx' is not supported"),
        ("extract?resolver=best", b'{"text": "Ada left."}', 422, "no resolver 'best'"),
        ("view", b'{"text": "%s"}' % (b"a " * 50_001), 413, "100,000 characters"),
        ("query", b'{"text": "Ada left."}', 422, "needs a field 'sparql'"),
        ("read?name=a.pdf", b"no PDF", 422, "damaged or of another kind"),
        ("read", b"", 422, "empty"),
        ("nothing", b"{}", 404, "/docs"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_is_told_why(api, path, body, status, cause):
    answer = api.post(f"/api/{path}", content=body)
    assert (answer.status_code, cause in answer.json()["error"]) == (status, True), answer.text


def test_a_failed_story_keeps_its_id(api):
    assert api.post("/api/extract", json={"id": "a1", "text": "Ada left.", "lang": "xx"}).json()["id"] == "a1"


@pytest.mark.parametrize(
    "text", ["", " \n", "...", "\0 Ada \ud800 left.", "Ada saw " + "the friend of " * 300 + "Tom."]
)
def test_any_text_has_a_view(api, text):
    assert api.post("/api/view?lang=en", content=json.dumps({"text": text})).json()["text"] == text


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "news.example"},
        {"Host": "localhost.news.example"},
        {"Host": "news.example@localhost"},
        {"Origin": "http://news.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_foreign_hosts_and_origins_are_refused(api, headers):
    assert api.get("/", headers=headers).status_code == 403
    assert api.post("/api/extract", json={"text": STORY}, headers=headers).status_code == 403


def test_its_own_host_and_origin_are_heard(api, server):
    assert server.url.startswith("http://127.0.0.1:")
    host = f"localhost:{urlsplit(server.url).port}"
    answer = api.get("/", headers={"Host": host, "Origin": f"http://{host}"})
    assert answer.status_code == 200
    policy = answer.headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';") and "unsafe" not in policy


def test_a_public_server_hears_addresses_and_the_names_allowed():
    def hears(host, listening):
        return Guard(None, listening, ["Desk.example"]).objection(Headers({"host": host})) is None

    hosts = ["192.0.2.7:8000", "desk.example:8000", "[::1]:8000", "news.example"]
    assert [hears(host, "0.0.0.0") for host in hosts] == [True, True, True, False]
    assert [hears(host, "127.0.0.1") for host in hosts] == [False, True, True, False]


def test_a_large_body_is_refused_whether_or_not_it_states_its_length(api):
    body = b" " * (Limits().body + 1)
    for content in (body, iter([body])):
        answer = api.post("/api/extract", content=content)
        assert (answer.status_code, answer.json()) == (413, {"error": "the request is larger than the limit of 20 MB"})


def test_only_the_pages_own_files_are_served(api):
    assert api.get("/static/main.js").headers["content-type"].startswith("text/javascript")
    assert api.get("/static/%2e%2e/server.py").status_code == 404


def test_a_file_becomes_input_records(api):
    table = "id;title;text;date\nb1;Départ;Paul Kerdrain a démissionné hier.;2026-03-04\n".encode("cp1252")
    answer = api.post("/api/read", params={"name": "C:\\news\\wire.csv.gz"}, content=gzip.compress(table)).json()
    text = "Départ\n\nPaul Kerdrain a démissionné hier."
    assert answer == {
        "stories": [{"id": "b1", "text": text, "headline": "Départ", "date": "2026-03-04"}],
        "more": False,
    }
    many = api.post("/api/read?name=a.jsonl", content='{"text": "Ada left."}\n' * 201).json()
    assert (len(many["stories"]), many["more"]) == (200, True)


def test_a_query_gives_rows(api):
    answer = ask(api, "SELECT ?name WHERE { ?x a :person ; :mentions ?n ; :name ?name }")
    assert answer.json() == {"columns": ["name"], "rows": [["Ada Renwald"], ["Tom Orlick"]], "count": 2}
    assert ask(api, 'SELECT ("NaN"^^xsd:double AS ?x) {}').json()["rows"] == [["nan"]]
    many = ask(api, "SELECT * { ?a a ?b . VALUES ?c { 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 } }").json()
    assert len(many["rows"]) == 1000 < many["count"]


@pytest.mark.parametrize(
    ("sparql", "cause"),
    [
        ("DELETE WHERE { ?s ?p ?o }", "not SPARQL"),
        ("LOAD <{own}>", "not SPARQL"),
        ("SELECT * FROM <{own}> { ?s ?p ?o }", "FROM or SERVICE"),
        ("SELECT * { SERVICE <{own}> { ?s ?p ?o } }", "FROM or SERVICE"),
        ("ASK { FILTER EXISTS { SERVICE <{own}> { ?s ?p ?o } } }", "FROM or SERVICE"),
        ('SELECT * { ?s :name ?n FILTER REGEX(?n, "(") }', "the query failed"),
    ],
)
def test_a_query_only_reads(api, server, sparql, cause):
    answer = ask(api, sparql.replace("{own}", f"{server.url}nothing"))
    assert (answer.status_code, cause in answer.json()["error"]) == (422, True), answer.text


def test_an_endless_query_is_stopped(api):
    answer = ask(api, "ASK { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l FILTER (STR(?c) = CONCAT(?f, ?i, ?l, '!')) }")
    assert (answer.status_code, answer.json()) == (
        422,
        {"error": "the work was stopped at the time limit of 5 seconds"},
    )
    assert [ask(api, "ASK { ?x a :person }").json()["rows"] for _ in range(2)] == [[[True]]] * 2


@pytest.mark.skipif(sys.platform != "linux", reason="the memory limit is Linux's")
def test_a_query_cannot_fill_the_memory(en):
    from mlasie.errors import UsageError
    from mlasie.formats.answers import AnswerWriter
    from mlasie.workbench.querying import answer

    tenfold = " ".join(f"BIND(CONCAT({', '.join([f'?v{n}'] * 10)}) AS ?v{n + 1})" for n in range(7))
    query = AnswerWriter(en, f'SELECT (STRLEN(?v7) AS ?n) {{ BIND("{"a" * 20}" AS ?v0) {tenfold} }}')
    with pytest.raises(UsageError, match="more than the limit of 100 MB"):
        answer(query, en(STORY), Limits(query_memory=100_000_000))


def test_concepts_are_found_by_a_word_of_any_language(api):
    assert api.get("/api/concepts?q=societe").json()["matches"][0] == {
        "concept": "company",
        "word": "société",
        "lang": "fr",
    }
    bank = api.get("/api/concepts/bank").json()["concepts"]["bank"]
    assert {"name": "collective", "value": "yes", "from": "group"} in bank["attributes"]
    assert "lender" in bank["words"]["en"]["first"] and "banque" in bank["words"]["fr"]["first"]
    assert api.get("/api/concepts/no_such_thing").status_code == 404
    assert api.get("/api/concepts").json() == {"error": "q: field required"}


def test_clients_at_once_get_what_one_gets(api):
    requests = [(f"/api/{route}", text) for route in ("extract", "view") for text in (STORY, FRENCH)]

    def answer(request):
        return api.post(request[0], json={"text": request[1]}).raise_for_status().content

    alone = list(map(answer, requests))
    with ThreadPoolExecutor(20) as clients:
        assert list(clients.map(answer, requests * 5)) == alone * 5


def test_a_short_story_overtakes_a_long_one(api, server):
    for _ in range(2):  # each worker has the language loaded
        api.post("/api/extract", json={"text": STORY})
    with contextlib.closing(http.client.HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE)) as long:
        long.request("POST", "/api/extract", json.dumps({"text": "Prices rose, and the rain fell on Leeds. " * 800}))
        assert [api.post("/api/extract", json={"text": STORY}).status_code for _ in range(2)] == [200, 200]
        assert select.select([long.sock], [], [], 0)[0] == []
        assert long.getresponse().status == 200


def test_long_work_never_gets_the_last_worker(monkeypatch):
    monkeypatch.setattr(pool, "Worker", lambda engine, service: object())
    order = []

    async def request(workers, name, done):
        async with workers.worker(long=name != "short"):
            order.append(name)
            await done.wait() if name != "short" else done.set()

    async def three():
        workers, done = pool.Pool(None, Service(), 2), asyncio.Event()
        await asyncio.wait_for(asyncio.gather(*(request(workers, n, done) for n in ("a", "b", "short"))), PATIENCE)

    asyncio.run(three())
    assert order == ["a", "short", "b"]


def test_a_wrong_call_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        for options, cause in (([], "choose another --port"), (["--resolver", "best"], "no resolver 'best'")):
            done = subprocess.run([*PROGRAM, "serve", "--port", port, *options], capture_output=True, text=True)
            assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (2, True, False)


def test_it_starts_on_a_faulty_pack_and_stops_quietly(tmp_path):
    (tmp_path / "pack/lexicons/en").mkdir(parents=True)
    (tmp_path / "pack/lexicons/en/mine.yaml").write_text("nouns:\n  compnay: [zorbifier]\n")
    with serving(tmp_path, "--pack", "pack", "--jobs", 1) as server:
        with client_of(server) as api:
            assert api.post("/api/extract", json={"text": STORY}).status_code == 409
            problem = api.get("/api/packs/problems").json()["problems"][0]
        assert (problem["line"], problem["excerpt"][1]) == (2, [2, "  compnay: [zorbifier]"])
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
    assert "Traceback" not in server.log.read_text()


def test_only_serve_imports_the_web_framework():
    program = (
        "import sys, mlasie.cli, mlasie.formats.html; print({'fastapi', 'starlette', 'uvicorn'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "set()\n"
