"""Asking and browsing a store over HTTP."""

import json
import shutil
import subprocess

import pytest
from serving import PROGRAM, STORY, SURNAMES, added, client_of

from mlasie.store import StoreWriter
from mlasie.workbench.refusal import Refusal
from mlasie.workbench.versions import Latest


@pytest.fixture(scope="module")
def api(store_server):
    with client_of(store_server) as client:
        yield client


def get(api, path, **parameters):
    return api.get(f"/api/store{path}", params=parameters).raise_for_status().json()


def test_a_question_gets_what_the_command_gives(api, store_server):
    command = [*PROGRAM, "ask", "Qui a fondé Halvex ?", "--store", store_server.store, "--format", "jsonl"]
    written = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    reply = get(api, "/ask", question="Qui a fondé Halvex ?")
    assert (reply["lang"], reply["answers"][0]["answer"]) == ("fr", "Ada Renwald")
    for source in reply["answers"][0]["sources"]:
        assert source.pop("headline") == f"On {source['document']}"
        del source["graph"], source["publisher"], source["written"]
    assert {"id": "question"} | reply == written


def test_pages_hold_each_fact_once_and_the_best_attested_first(api):
    count = sum(table["count"] for table in get(api, "")["tables"] if table["kind"] == "relation")
    pages = [get(api, "/facts", offset=offset, limit=7) for offset in range(0, count + 7, 7)]
    rows = [row for page in pages for row in page["rows"]]
    assert {page["count"] for page in pages} == {count} == {len(rows)} == {len({row["id"] for row in rows})}
    assert count > len(SURNAMES) and rows[0]["independent"] == 2
    merits = [row["independent"] for row in rows]
    assert merits == sorted(merits, reverse=True)


def test_facts_are_filtered_by_relation_and_entity(api):
    page = get(api, "/facts", relation="founder", entity="ms renwald")
    assert [row["slots"] for row in page["rows"]] == [
        {"subject": "Halvex Corp.", "object": "Ada Renwald", "date": "1999"}
    ]
    assert get(api, "/facts", relation="founder", entity=page["entities"][0]["id"]) == page
    assert get(api, "/facts", relation="founder")["rows"] == page["rows"]
    [move] = get(api, "/facts", template="succession", entity="Orlick")["rows"]
    assert (move["template"], move["slots"]["direction"]) == ("succession", "out")
    assert get(api, "/facts", entity="Nobody Known") == {"count": 0, "offset": 0, "rows": [], "entities": []}
    assert get(api, "/facts", relation='x" . ?a ?b ?c } #\\u0022\n')["count"] == 0


def test_a_fact_cites_its_sources(api):
    id = get(api, "/facts", relation="founder")["rows"][0]["id"]
    fact = get(api, f"/facts/{id}")
    sources = {source["document"]: source for source in fact["sources"]}
    assert (fact["count"], fact["independent"], sources["life"]["story"]) == (3, 2, sources["copy"]["story"])
    assert (sources["life"]["sentence"], sources["life"]["by_coreference"]) == (
        "She founded Halvex Corp. in 1999.",
        True,
    )
    assert not sources["vie"]["by_coreference"] and sources["vie"]["confidence"] > sources["life"]["confidence"]
    assert get(api, f"/facts/{id}", offset=2)["sources"] == fact["sources"][2:]


def test_an_entity_has_its_aliases_tables_and_career(api):
    listed = get(api, "/entities", limit=1000)
    assert listed["count"] == len(listed["entities"]) == sum(get(api, "")["entities"].values())
    counts = [entity["documents"] for entity in listed["entities"]]
    assert counts == sorted(counts, reverse=True)
    [halvex] = get(api, "/entities", kind="organization")["entities"]
    assert get(api, "/entities", name="halvex")["entities"] == [halvex]
    entity = get(api, f"/entities/{halvex['id']}")
    assert "Halvex" in entity["aliases"] and len(entity["latest"]) == 4
    assert {"kind": "template", "name": "succession", "count": 2} in entity["tables"]
    career = [(tenure["person"], tenure["has_left"]) for tenure in entity["career"] if tenure["post"] == "president"]
    assert career == [("Tom Orlick", True), ("Ada Renwald", False)]


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("facts?limit=1001", 422, "limit"),
        ("facts?offset=-1", 422, "offset"),
        ("facts?relation=award&template=succession", 422, "not both"),
        ("facts/fact:0", 404, "no fact or event"),
        ("facts/fact:a b>", 404, "no fact or event"),
        ("entities/Ada", 404, "no entity"),
        ("entities?kind=dog", 422, "kind"),
        ("ask", 422, "required"),
        ("ask?question=%3F", 422, "no words"),
        ("ask?question=Who&lang=xx", 422, "'xx'"),
        ("ask?question=" + "a" * 501, 422, "500 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_is_told_why(api, path, status, cause):
    answer = api.get(f"/api/store/{path}")
    assert (answer.status_code, cause in answer.json()["error"]) == (status, True), answer.text


@pytest.mark.parametrize("text", ["", " ", "\0", "%", "entity:", "🎉", "a" * 500])
def test_any_name_can_be_looked_for(api, text):
    assert get(api, "/entities", name=text)["offset"] == get(api, "/facts", entity=text)["offset"] == 0


@pytest.mark.parametrize("path", ["/sparql?query=ASK{}", "/api/store", "/api/store/ask?question=Who"])
@pytest.mark.parametrize(
    "headers", [{"Host": "other.example"}, {"Origin": "http://other.example"}, {"Sec-Fetch-Site": "cross-site"}]
)
def test_other_sites_are_refused(api, path, headers):
    assert (api.get(path, headers=headers).status_code, api.get(path).status_code) == (403, 200)


def test_only_a_server_with_a_store_has_its_routes(api, server):
    paths = set(api.get("/openapi.json").json()["paths"])
    with client_of(server) as plain:
        more = paths - set(plain.get("/openapi.json").json()["paths"])
        assert more == {path for path in paths if path.startswith(("/api/store", "/sparql"))} and len(more) == 9
        assert {plain.get(path).status_code for path in more} == {404}


def test_every_worker_sees_what_a_writer_commits(api, store_server, en):
    def seen():
        query = {"query": "ASK { ?x schema:name 'Mira Koldane' }"}
        return {
            get(api, "/ask", question="When was Mira Koldane born?")["status"] == "answered",
            get(api, "/facts", entity="Koldane")["count"] == 1,
            get(api, "")["documents"] == 7,
            api.get("/sparql", params=query).json()["boolean"],
        }

    before = get(api, "/revision")
    assert seen() | seen() == {False}
    with added(store_server, en("Mira Koldane was born in 1981.", id="new")):
        assert seen() | seen() == {True} and get(api, "/revision") != before
    assert seen() | seen() == {False}


def test_a_store_that_is_deleted_and_made_anew_is_followed(tmp_path, en):
    def make(id):
        shutil.rmtree(latest.path, ignore_errors=True)
        with StoreWriter(latest.path) as writer:
            writer.add(en(STORY, id=id))
        return [document.id for document in latest().documents()]

    latest = Latest(tmp_path / "store")
    assert (make("first"), make("second")) == (["first"], ["second"])
    shutil.rmtree(latest.path)
    with pytest.raises(Refusal, match="cannot read the store"):
        latest()
    assert make("third") == ["third"]


def test_a_folder_that_is_no_store_is_a_wrong_call(tmp_path):
    done = subprocess.run([*PROGRAM, "serve", "--port", "0", "--store", tmp_path], capture_output=True, text=True)
    assert (done.returncode, "there is no store" in done.stderr) == (2, True)
