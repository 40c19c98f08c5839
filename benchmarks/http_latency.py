"""Starts `mlasie serve` on loopback, times a 500-word story, and checks that 20 clients get what one gets.

python benchmarks/http_latency.py [--requests N] [--clients N] [--jobs N]

The exit status is 1 if the median passes 150 ms or any answer differs.
"""

import argparse
import contextlib
import http.client
import json
import os
import re
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from mlasie.workbench.samples import samples

TARGET = 150  # milliseconds
WARM_UP = 8  # requests: enough to reach every worker
STORY = """Halvex Corp. names Ada Renwald president as Tom Orlick retires

Halvex Corp. said on Tuesday that its board had named Ada Renwald president and chief executive officer, effective
June 1. She succeeds Tom Orlick, 66, who is retiring after nineteen years at the head of the pump maker.

Ms. Renwald, 51, was previously chief financial officer of Brannock Holdings Inc., where she led the sale of two
shipping units and cut the group's debt by a third. Before that she spent eleven years at Norbury Savings Bank. She
was born in Leeds and studied engineering in Glasgow.

"We looked at many candidates, and Ada stood out from the first meeting," said Priya Sandhurst, chairman of Halvex.
"She knows our customers, and she understands what they will need in ten years." The company denied that Ms. Sandhurst
would resign when her term ends next spring.

Mr. Orlick joined Halvex as a salesman in 1984 and became its president in 2007. Under his leadership the company
opened factories in Poland and Mexico, and its revenue rose from $310 million to $1.2 billion. He will remain a
director until the annual meeting, and he has agreed to advise his successor for a year.

The change comes at a difficult time for the industry. Orders from mines and refineries fell 8 percent last year, and
several rivals have closed plants. Halvex reported a loss of $14 million in the fourth quarter, its first since 2009,
and said that it would cut 400 jobs at its foundry near Sheffield. Unions have asked the government to intervene.

Analysts welcomed the appointment. Daniel Okoru, who follows the sector for Marlowe Securities, said that investors
had wanted an outsider with a record of selling weak businesses. He expects Ms. Renwald to review the valve division,
which has lost money for three years. Its managers have already held talks with two possible buyers, according to
people who were briefed on them.

Halvex also said that it had agreed to acquire Quillon Seals Ltd., a family firm based in Cardiff, for $85 million in
cash. The deal is expected to close in September if regulators approve it. Quillon employs 260 people and supplies
seals to water companies in twelve countries. Its founder, Owen Tregarth, will join the board of Halvex and will
continue to run the business from its present offices.

At Brannock, the directors appointed Lucia Ferrandi acting chief financial officer while they search for a permanent
replacement. Ms. Ferrandi has been the company's treasurer since 2021. A spokesman said that Brannock was sorry to
lose Ms. Renwald and wished her well. He declined to say whether it had tried to keep her.

Shares of Halvex rose 4 percent in London after the announcement, while those of Brannock fell slightly. The company
will publish its results for the first quarter on April 28, when Ms. Renwald is expected to meet its largest
shareholders for the first time. A spokeswoman said that she would visit every factory before the summer.
"""
LONG = "\n\n".join(STORY.split("\n\n")[5:6] * 300)


@contextlib.contextmanager
def server(jobs: int | None) -> Iterator[int]:
    """The port of a server of our own."""
    command = [
        sys.executable,
        "-m",
        "mlasie",
        "serve",
        "--port",
        "0",
        "--no-open",
        *(["--jobs", str(jobs)] * bool(jobs)),
    ]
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
    print(f"{label:40} median {median:4.0f} ms, 95th percentile {times[int(0.95 * (requests - 1))]:4.0f} ms")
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
    print(
        f"{clients} clients at once: {differing} of {total} answers differ from one client's; {total / seconds:.0f}/s"
    )
    return differing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--requests", type=int, default=40)
    parser.add_argument("--clients", type=int, default=20)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    print(f"a story of {len(STORY.split())} words; {os.cpu_count()} cores")
    with server(args.jobs) as port:
        for _ in range(WARM_UP):
            post(port, "view", STORY)
        median = timed(port, "extract", "/api/extract", args.requests)
        timed(port, "view", "/api/view", args.requests)
        with ThreadPoolExecutor(1) as thread:
            long = thread.submit(post, port, "extract", LONG)
            timed(port, "extract", "/api/extract, beside a long document", args.requests // 4 or 1)
            print(f"the long one, of {len(LONG.split()):,} words, took {long.result()[0] / 1000:.1f} s")
        differing = count_differing(port, args.clients)
    sys.exit(int(median > TARGET or differing > 0))


if __name__ == "__main__":
    main()
