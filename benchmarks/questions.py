"""Questions: index each key's collection, ask, and score by the scorer that comes with the data.

python benchmarks/questions.py SHARED [KEY]... [--errors] [--keep DIR]
python benchmarks/questions.py SHARED --time STORE

A KEY is the start of a name such as en.dev or fr.b. Failures are counted by their cause: the question was not
understood as the key's relation; the store has the answer under that relation, but it did not come first; the fact
was not extracted; or an answer was given where the key has none. --errors lists them, except in batches c and d, which
stay unread. --time asks every read question of an existing store, such as one of all of data/raw.
"""

import argparse
import gzip
import json
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from accuracy import load_scorer, own_keys

import mlasie
from mlasie.questions import Asker
from mlasie.store import Store, StoreWriter

KEYS = Path(__file__).with_name("keys")
UNREAD = ("en.c", "fr.e", "nl.c", "ru.c")
# The lines of a shared fact key that a batch is asked over.
LINES = {
    "en.dev": ("en-redocred", 0, 150),
    "en.a": ("en-redocred", 150, 250),
    "en.c": ("en-redocred", 350, 499),
    "fr.dev": ("fr-mixed", 0, None),
    "nl.dev": ("nl-mixed", 0, None),
    "ru.a": ("ru-nerel", 0, 60),
    "ru.c": ("ru-nerel", 780, 840),
}
ALSO_ANSWERS = {"employer": "position", "position": "employer", "award": "position"}  # who leads it, what does she lead


def records(path: Path) -> list[dict]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        return list(map(json.loads, file))


def question_sets(data: Path) -> Iterator[tuple[str, list[dict]]]:
    for path in sorted(data.glob("questions/*.dev.jsonl.gz")):
        yield path.name.removesuffix(".jsonl.gz"), records(path)
    for path in sorted(KEYS.glob("questions.*.jsonl")):
        questions = records(path)
        for batch in sorted({question["batch"] for question in questions}):
            yield f"{questions[0]['lang']}.{batch}", [question for question in questions if question["batch"] == batch]


def collection(data: Path, name: str) -> Iterator[tuple[str, str]]:
    if name in LINES:
        key, start, end = LINES[name]
        yield from ((r["id"], r["text"]) for r in records(data / f"facts/{key}.dev.jsonl.gz")[start:end])
        return
    yield from ((key["id"], key["text"]) for key in dict(own_keys(data, "facts"))[name])


def cause(question: dict, reply, store: Store, scorer) -> str:
    relation = question["relation"]
    if not question["answers"]:
        return "false answer"
    if not reply.understood or reply.understood[-1].table not in (relation, ALSO_ANSWERS.get(relation)):
        return "understanding"
    asked = set(scorer.plain(question["question"]))
    for fact in store.facts(relation):
        stated = [{str(s.values[slot]), s.written.get(slot, "")} for s in fact.sources for slot in s.values]
        is_key = [any(form and scorer.names_one_of(form, question["answers"]) for form in forms) for forms in stated]
        others = {word for forms, own in zip(stated, is_key, strict=True) if not own for word in scorer.plain(forms)}
        if any(is_key) and any(len(word) > 2 for word in asked & others):
            return "lookup"
    return "missing fact"


def score(name: str, questions: list[dict], asker: Asker, store: Store, scorer, errors: bool) -> None:
    pairs = [(question, asker(store, question["question"], question["lang"])) for question in questions]
    causes: Counter[str] = Counter()
    for question, reply in pairs:
        if not scorer.score_questions([(question, reply.to_json())])["questions"]["f"]:
            causes[why := cause(question, reply, store, scorer)] += 1
            if errors and not name.endswith(UNREAD):
                given = [answer.text for answer in reply.answers[:3]] or reply.message
                print(f"  {why}: {question['question']} {question['answers'][:3]}")
                print(f"      {' '.join(map(str, reply.understood))} -> {given}")
    right = scorer.score_questions([(question, reply.to_json()) for question, reply in pairs])["questions"]["f"]
    answered = [pair for pair in pairs if pair[1].answers]
    precision = scorer.score_questions([(q, reply.to_json()) for q, reply in answered or pairs])["questions"]["f"]
    print(f"{name}: {right}% of {len(pairs)} right; {precision}% of {len(answered)} answers; failed:", dict(causes))


def timings(sets: list[tuple[str, list[dict]]], asker: Asker, store: Store) -> None:
    questions = [question for name, own in sets if not name.endswith(UNREAD) for question in own]
    for lang in {question["lang"] for question in questions}:
        asker.vocabulary(lang)
    times = []
    for question in questions:
        start = time.process_time()
        asker(store, question["question"]).to_json()
        times.append((1000 * (time.process_time() - start), question["question"]))
    times.sort()
    median, high = statistics.median(ms for ms, _ in times), times[len(times) * 99 // 100][0]
    print(f"{len(times)} questions, CPU ms: median {median:.0f}, 99th percentile {high:.0f}, most {times[-1][0]:.0f}")
    print("the slowest:", times[-1][1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("keys", nargs="*", default=[""])
    parser.add_argument("--errors", action="store_true")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the stores here, and use any that are there")
    parser.add_argument("--time", type=Path, metavar="STORE")
    args = parser.parse_args()
    data, pipeline = args.shared / "data", mlasie.load()
    asker, sets = Asker(pipeline), [pair for pair in question_sets(data) if pair[0].startswith(tuple(args.keys))]
    if args.time:
        return timings(sets, asker, Store(args.time))
    scorer = load_scorer(args.shared)
    with tempfile.TemporaryDirectory() as scratch:
        for name, questions in sets:
            if not (folder := (args.keep or Path(scratch)) / name).exists():
                with StoreWriter(folder) as writer:
                    for id, text in collection(data, name):
                        writer.add(pipeline(text, id=id, lang=name[:2]))
            with Store(folder) as store:
                score(name, questions, asker, store, scorer, args.errors)
    return None


if __name__ == "__main__":
    main()
