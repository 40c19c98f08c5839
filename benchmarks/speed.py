"""The whole job against a spaCy pipeline that merely parses: the same texts, one run, one core each.

python benchmarks/speed.py LANG SPACY_MODEL NEWS.jsonl.gz [--stories N] [--resolver NAME] [--without PART]
"""

import argparse
import gzip
import json
import os
import resource
import subprocess
import sys
import time

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")  # before numpy is imported

ROUNDS = 4


def seconds(work) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def first_result(lang: str, text: str) -> tuple[float, float]:
    """Seconds and megabytes for a new process to answer for one story, once the cache is warm."""
    command = [sys.executable, "-m", "mlasie", "extract", "-", "--lang", lang]
    subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    start = time.perf_counter()
    subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    return time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lang")
    parser.add_argument("model")
    parser.add_argument("news")
    parser.add_argument("--stories", type=int, default=400)
    parser.add_argument("--resolver")
    parser.add_argument("--without", action="append", default=[], help="a part of spaCy's pipeline to leave out")
    args = parser.parse_args()
    with gzip.open(args.news, "rt", encoding="utf-8") as file:
        texts = [json.loads(line)["text"] for line in file][-args.stories :]
    start_up, memory = first_result(args.lang, texts[0])  # before this process grows, which a child would count

    import spacy

    import mlasie

    nlp, pipeline = spacy.load(args.model, exclude=args.without), mlasie.load(args.lang, resolver=args.resolver)
    ours = theirs = 0.0
    for part in (texts[n::ROUNDS] for n in range(ROUNDS)):  # in turns, so that both meet the same machine
        theirs += seconds(lambda part=part: [len(doc) for doc in nlp.pipe(part)])
        ours += seconds(lambda part=part: [len(doc.to_json()) for doc in pipeline.pipe(part)])
    words = sum(len(text.split()) for text in texts)
    print(f"{args.lang}: {words:,} words; mlasie {words / ours:,.0f} words/s, spaCy {words / theirs:,.0f} words/s")
    print(f"ratio {theirs / ours:.2f}; first result in {start_up:.2f} s, with {memory:.0f} MB")


if __name__ == "__main__":
    main()
