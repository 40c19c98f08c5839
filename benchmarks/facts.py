"""Facts: precision, recall and F1 on each key, and how many more right facts coreference gives.

python benchmarks/facts.py SHARED [KEY]... [--relations]

A KEY is the start of a name such as en-redocred or fr.c.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from accuracy import load_scorer, own_keys

import mlasie

# Where the part of a shared key starts that was not read while the rules were written.
UNREAD_FROM = {"en-redocred": 350, "en-knowledgenet": 700, "ru-nerel": 300}


def key_sets(data: Path, scorer) -> Iterator[tuple[str, list[dict]]]:
    for path in sorted(data.glob("facts/*.dev.jsonl.gz")):
        name, stories = path.name.split(".")[0], scorer.read_key(path)
        first = UNREAD_FROM.get(name, len(stories))
        yield f"{name} read", stories[:first]
        if stories[first:]:
            yield f"{name} unread", stories[first:]
    yield from own_keys(data, "facts")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("keys", nargs="*", default=[""])
    parser.add_argument("--relations", action="store_true", help="also the F1 of each relation")
    args = parser.parse_args()
    scorer, pipeline = load_scorer(args.shared), mlasie.load(templates=["facts"])
    for name, stories in key_sets(args.shared / "data", scorer):
        if not name.startswith(tuple(args.keys)):
            continue
        found = [(story, pipeline(story["text"], lang=story["lang"]).facts) for story in stories]
        scores = scorer.score_facts([(story, {"facts": facts}) for story, facts in found])
        direct = [(story, {"facts": [f for f in facts if not f["by_coreference"]]}) for story, facts in found]
        whole, without = scores.pop("facts"), scorer.score_facts(direct)["facts"]
        gain = whole["r"] / without["r"] - 1
        print(
            f"{name}: F1 {whole['f']:.1f}  precision {whole['p']:.1f}  recall {whole['r']:.1f}  of {whole['key']};"
            f" coreference gives {gain:.1%} more right facts (precision {without['p']:.1f} without)",
            flush=True,
        )
        if args.relations:
            print("   ", "  ".join(f"{name} {tally['f']:.0f}" for name, tally in scores.items() if "f" in tally))


if __name__ == "__main__":
    main()
