"""Every accuracy figure of docs/figures.md, by the scorer that comes with the data.

python benchmarks/accuracy.py SHARED [TASK[:KEY]]... [--resolver NAME]... [--without-frames]

SHARED holds data/ and tools/score.py. A task is succession, roles, names, coref, gap or cases; KEY is
the start of a key file's name. The keys in benchmarks/keys are joined to their texts in data/raw by id.
"""

import argparse
import gzip
import importlib.util
import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import mlasie
from mlasie.document import name_records
from mlasie.formats.parses import sentence_record

KEYS = {
    "succession": "succession/*.dev.*",
    "roles": "treebank/*.dev.*",
    "names": "names/*.dev.*",
    "coref": "coref/*.dev.jsonl.gz",
    "gap": "coref/*gap.dev.*",
    "cases": "cases/*.dev.*",
}
SENTENCE = re.compile(r"# sent_id = (.*)\n(?:#.*\n)*?# text = (.*)")


def load_scorer(shared: Path):
    spec = importlib.util.spec_from_file_location("score", shared / "tools" / "score.py")
    scorer = sys.modules["score"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(scorer)
    return scorer


@cache
def texts_of(data: Path, lang: str) -> dict[str, str]:
    """Stories, and the sentences of the Dutch Wikipedia treebank, by their ids."""
    texts = {}
    for raw in data.glob(f"raw/{lang}-*"):
        with gzip.open(raw, "rt", encoding="utf-8") as file:
            texts |= {record["id"]: record["text"] for record in map(json.loads, file)}
    for path in data.glob(f"treebank/{lang}-lassysmall.train.*"):
        texts |= dict(SENTENCE.findall(gzip.decompress(path.read_bytes()).decode()))
    return texts


def text_of(key: dict, texts: dict[str, str]) -> str:
    """A key names a story, a stretch of one, or a run of sentences."""
    if "sentences" in key:
        return "".join(texts[id] + (" " if texts[id][-1] in ".!?" else "\n\n") for id in key["sentences"]).strip()
    return texts[key["source"]][key["start"] : key["end"]] if "source" in key else texts[key["id"]]


def own_keys(data: Path, task: str) -> Iterator[tuple[str, list[dict]]]:
    """The project's keys for a task, with their texts, by language and batch."""
    batches = defaultdict(list)
    for path in sorted(Path(__file__).with_name("keys").glob(f"{task}.*")):
        for key in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            if "text" not in key:
                lang = path.suffixes[0][1:]
                key |= {"lang": lang, "text": text_of(key, texts_of(data, lang))}
            batches[f"{key['lang']}.{key['batch']}"].append(key)
    yield from sorted(batches.items())


def answer(pipeline, task: str, story: dict) -> dict:
    if task not in ("roles", "names"):
        return pipeline(story["text"], lang=story["lang"]).to_json()
    sentences = pipeline.parse(story["text"], story["lang"])[1]
    return {"names": name_records(sentences), "sentences": [sentence_record(s) for s in sentences if task == "roles"]}


def brief(scores: dict) -> str:
    return "  ".join(
        f"{name} {value.get('f', value) if isinstance(value, dict) else value}"
        for name, value in scores.items()
        if name != "failed"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("tasks", nargs="*", default=list(KEYS))
    parser.add_argument("--resolver", action="append")
    parser.add_argument("--without-frames", action="store_true", help="to measure what verb frames add")
    args = parser.parse_args()
    scorer, data = load_scorer(args.shared), args.shared / "data"
    for resolver in args.resolver or [None]:
        pipeline = mlasie.load(resolver=resolver)
        for lang in pipeline.supported if args.without_frames else ():
            pipeline.language(lang).interpret.frames = False
        for task, _, wanted in (task.partition(":") for task in args.tasks):
            keys = [(p.name.split(".jsonl")[0], p) for p in sorted(data.glob(KEYS[task])) if p.name.startswith(wanted)]
            sets = [(name, scorer.read_key(path)) for name, path in keys]
            sets += [pair for pair in own_keys(data, task) if pair[0].startswith(wanted)]
            for name, stories in sets:
                pairs = [(s, answer(pipeline, task, s)) for s in stories if s["lang"] in pipeline.supported]
                news = [pair for pair in pairs if pair[0].get("genre") in ("news", "bio")]
                for label, chosen in ((name, pairs), (f"{name} news,bio", news if len(news) < len(pairs) else [])):
                    if chosen:
                        print(f"{pipeline.resolver} {task} {label}: {brief(scorer.SCORERS[task](chosen))}", flush=True)


if __name__ == "__main__":
    main()
