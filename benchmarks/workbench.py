"""`mlasie serve --store` on loopback, by the clock: questions, pages of facts and entities, and the SPARQL endpoint.

python -m benchmarks.workbench STORE [--requests N]

Run it in the checkout, on a quiet machine; `python -m benchmarks.store SHARED --keep STORE` makes a large store. The
questions are about the store's own facts. "first" includes what a worker works out once for each version of the store.
The exit status is 1 if the 95th percentile of a question or of a page of facts passes 100 ms.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Sequence
from itertools import cycle, islice

import httpx

from benchmarks.timing.measures import show
from benchmarks.timing.serving import WARM_UP, server

TARGET = 100  # milliseconds
PAGE = 50
QUESTIONS = {
    "date_of_birth": "When was {} born?",
    "employer": "Pour qui travaille {} ?",
    "founder": "Wie richtte {} op?",
    "place_of_birth": "Где родился {}?",
    "position": "Who is {}?",
}
SPARQL = "SELECT ?post {{ <urn:mlasie:{}> schema:jobTitle ?post }}"


def timed(client: httpx.Client, label: str, path: str, requests: Sequence[dict]) -> float:
    times = []
    for parameters in requests:
        start = time.perf_counter()
        client.get(path.format(**parameters), params=parameters).raise_for_status()
        times.append(1000 * (time.perf_counter() - start))
    slow = sorted(times)[int(0.95 * (len(times) - 1))]
    show(label, f"first {times[0]:4.0f} ms, median {statistics.median(times):4.0f} ms, 95th percentile {slow:4.0f} ms")
    return slow


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("store")
    parser.add_argument("--requests", type=int, default=100)
    options = parser.parse_args()
    count = options.requests
    with (
        server("--store", options.store) as port,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client,
    ):

        def get(route: str, **parameters: object) -> dict:
            return client.get(f"/api/store{route}", params=parameters).raise_for_status().json()

        for question in [question for question in QUESTIONS.values() for _ in range(WARM_UP)]:
            get("/ask", question=question.format("Ada Renwald"))
        client.get("/sparql")
        held = get("")
        tables = [{table["kind"]: table["name"]} for table in held["tables"]]
        facts = sum(table["count"] for table in held["tables"] if table["kind"] == "relation")
        print(f"{held['documents']:,} documents, {sum(held['entities'].values()):,} entities, {facts:,} facts")

        pages = [{**table, "offset": n // len(tables) * PAGE} for n, table in enumerate(islice(cycle(tables), count))]
        page = timed(client, "a page of facts", "/api/store/facts", [{}, *pages])
        timed(client, "the last page of all facts", "/api/store/facts", [{"offset": max(0, facts - PAGE)}] * WARM_UP)
        timed(client, "a page of entities", "/api/store/entities", [{"offset": n % 10 * PAGE} for n in range(count)])
        entities, rows = get("/entities", limit=count)["entities"], get("/facts", limit=count)["rows"]
        timed(client, "a much named entity", "/api/store/entities/{id}", [{"id": one["id"]} for one in entities])
        timed(client, "its facts, by its name", "/api/store/facts", [{"entity": one["name"]} for one in entities])
        timed(client, "a much cited fact", "/api/store/facts/{id}", [{"id": row["id"]} for row in rows])
        timed(client, "a SPARQL look-up", "/sparql", [{"query": SPARQL.format(one["id"])} for one in entities])
        questions = [
            {"question": question.format(row["slots"]["subject"])}
            for relation, question in QUESTIONS.items()
            for row in get("/facts", relation=relation, limit=max(1, count // len(QUESTIONS)))["rows"]
        ]
        asking = timed(client, "a question", "/api/store/ask", questions)
        show("answered", f"{sum(bool(get('/ask', **one)['answers']) for one in questions)} of {len(questions)}")
    sys.exit(int(max(page, asking) > TARGET))


if __name__ == "__main__":
    main()
