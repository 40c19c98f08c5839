"""`mlasie serve` on loopback, by the clock; and whether 20 clients at once get what one gets."""

import contextlib
import http.client
import json
import re
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.timing.inputs import Inputs
from benchmarks.timing.measures import MLASIE, Measure, row, show
from mlasie.workbench.samples import samples

TARGET = 150  # milliseconds
REQUESTS, CLIENTS = 40, 20
WARM_UP = 8  # requests: enough to reach every worker
STORY = Path(__file__).with_name("story.txt").read_text("utf-8")
LONG = "\n\n".join(STORY.split("\n\n")[5:6] * 300)


@contextlib.contextmanager
def server(*options: str) -> Iterator[int]:
    """The port of a server of our own."""
    command = [*MLASIE, "serve", "--port", "0", "--no-open", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            found = next(filter(None, (re.search(r"http://127\.0\.0\.1:(\d+)", line) for line in process.stderr)), None)
            if not found:
                sys.exit("the server did not start")
            threading.Thread(target=sys.stderr.writelines, args=(process.stderr,), daemon=True).start()
            yield int(found[1])
        finally:
            process.terminate()


def post(port: int, route: str, text: str) -> tuple[float, bytes]:
    """Milliseconds, from connecting to the answer's last byte, and the answer."""
    start = time.perf_counter()
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        connection.request("POST", f"/api/{route}", json.dumps({"text": text}))
        response = connection.getresponse()
        answer = response.read()
    if response.status != 200:
        sys.exit(f"/api/{route} answered {response.status}: {answer.decode()}")
    return 1000 * (time.perf_counter() - start), answer


def timed(port: int, route: str, label: str, requests: int) -> float:
    """No two requests have the same text, so that nothing can be answered from memory."""
    times = sorted(post(port, route, STORY.replace("400 jobs", f"{n + 401} jobs"))[0] for n in range(requests))
    median = statistics.median(times)
    show(label, f"median {median:4.0f} ms, 95th percentile {times[int(0.95 * (requests - 1))]:4.0f} ms")
    return median


def count_differing(port: int, clients: int) -> int:
    """Each client asks for every story, starting from another one, so that the languages are mixed."""
    texts = [STORY, *(sample["text"] for sample in samples())]
    asked = [(route, text) for route in ("extract", "view") for text in texts]
    alone = {request: post(port, *request)[1] for request in asked}

    def client(number: int) -> int:
        turn = number % len(asked)
        return sum(post(port, *request)[1] != alone[request] for request in asked[turn:] + asked[:turn])

    start = time.perf_counter()
    with ThreadPoolExecutor(clients) as threads:
        differing = sum(threads.map(client, range(clients)))
    total, seconds = clients * len(asked), time.perf_counter() - start
    show(
        f"{clients} clients at once",
        f"{differing} of {total} answers differ; {total / seconds:.0f}/s",
    )
    return differing


def run(inputs: Inputs) -> list[str]:
    with server() as port:
        for _ in range(WARM_UP):
            post(port, "view", STORY)
        median = timed(port, "extract", f"/api/extract, {len(STORY.split())} words", REQUESTS)
        timed(port, "view", "/api/view", REQUESTS)
        with ThreadPoolExecutor(1) as thread:
            long = thread.submit(post, port, "extract", LONG)
            timed(port, "extract", "/api/extract beside a long one", REQUESTS // 4)
            long.result()
        differing = count_differing(port, CLIENTS)

        def in_turn(size: str) -> Measure:
            return Measure(sum(post(port, "extract", story.text)[0] for story in inputs.sizes[size]) / 1000)

        row(inputs, "/api/extract", in_turn)
    return [f"a story over HTTP within {TARGET} ms"] * (median > TARGET) + ["equal answers"] * bool(differing)
