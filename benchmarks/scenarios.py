"""Acquisitions and quotations, scored against the keys in benchmarks/keys by the rules of their README.

python benchmarks/scenarios.py SHARED [acquisition|quotation]... [--batch NAME] [--errors]

SHARED holds data/raw, from which the keys get their texts. --errors lists what is wrong or missed, in the read batches.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from accuracy import own_keys

import mlasie
from mlasie.lexical.normalise import fold, one_line

FURTHER_SLOTS = {"acquisition": ("seller", "price", "status"), "quotation": ("organization",)}
ARTICLES = ("the", "a", "an", "le", "la", "les", "l", "un", "une")
OPEN_BATCHES = {"acquisition": "ab", "quotation": "a"}


def plain(text: str) -> list[str]:
    words = re.findall(r"\w+", fold(one_line(text)))
    return words[1:] if words[1:] and words[0] in ARTICLES else words


def agrees(value: str | None, accepted: list[str] | str | None) -> bool:
    """Word for word, but for case, accents, punctuation and a first article. An unstated slot must be left empty."""
    forms = [accepted] if isinstance(accepted, str) else accepted or []
    return plain(value) in map(plain, forms) if value else not forms


def is_right(template: str, record: dict, key: dict) -> bool:
    if template == "acquisition":
        return agrees(record["buyer"], key["buyer"]) and agrees(record["target"], key["target"])
    overlap = min(record["end"], key["end"]) - max(record["start"], key["start"])
    longer = max(record["end"] - record["start"], key["end"] - key["start"])
    return 2 * overlap >= longer and agrees(record["speaker"], key["speaker"])


def compare(template: str, records: list[dict], keys: list[dict], counts: Counter) -> Iterator[tuple[str, dict]]:
    """Counts one story, and yields its errors. Each key record answers for one record, the required ones first."""
    left = sorted(keys, key=lambda key: key.get("optional", False))
    for record in records:
        key = next((key for key in left if is_right(template, record, key)), None)
        if key is None:
            counts["wrong"] += 1
            yield "wrong", record
            continue
        left.remove(key)
        if not key.get("optional"):
            counts["right"] += 1
            counts.update(slot for slot in FURTHER_SLOTS[template] if agrees(record[slot], key[slot]))
    for key in left:
        if not key.get("optional"):
            counts["missed"] += 1
            yield "missed", key


def figures(template: str, counts: Counter) -> str:
    right, wrong, missed = counts["right"], counts["wrong"], counts["missed"]
    shares = {
        "precision": (right, right + wrong),
        "recall": (right, right + missed),
        "F1": (2 * right, 2 * right + wrong + missed),
        **{slot: (counts[slot], right) for slot in FURTHER_SLOTS[template]},
    }
    scores = "  ".join(f"{name} {100 * part / whole:.1f}" for name, (part, whole) in shares.items() if whole)
    return f"{counts['stories']} stories, {right} right, {wrong} wrong, {missed} missed  {scores}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("templates", nargs="*", default=list(FURTHER_SLOTS))
    parser.add_argument("--batch", action="append")
    parser.add_argument("--errors", action="store_true")
    args = parser.parse_args()
    pipeline = mlasie.load()
    for template in args.templates:
        for name, stories in own_keys(args.shared / "data", template):
            lang, batch = name.split(".")
            if args.batch and batch not in args.batch:
                continue
            counts: Counter[str] = Counter(stories=len(stories))
            for story in stories:
                found = pipeline(story["text"], lang=lang).templates[template]
                judged = [record for record in found if record.get("direct", True)]
                for fault, record in compare(template, judged, story["records"], counts):
                    if args.errors and batch in OPEN_BATCHES[template]:
                        print(f"  {story['id']} {fault}: {json.dumps(record, ensure_ascii=False)}")
            print(f"{template} {name}: {figures(template, counts)}", flush=True)


if __name__ == "__main__":
    main()
