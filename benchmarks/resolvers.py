"""Each resolver in its paper's language, and merge, focus and ranked in all four, beside the papers' own figures.

python benchmarks/resolvers.py SHARED [--lang LANG]... [--pack DIR]...

SHARED holds data/ and tools/score.py. The output is Markdown, as docs/figures.md has it.
"""

import argparse
import gc
from functools import partial
from pathlib import Path

from accuracy import load_scorer

import mlasie
from mlasie.coreference.papers.window import WINDOW, WindowResolver
from mlasie.coreference.resolution import Coreference
from mlasie.document import mention_record

EVERYWHERE = ("merge", "focus", "ranked")
RESOLVERS = {
    "nl": ("nearest", "agreement", "memory", "ripper", "salience", *EVERYWHERE),
    "ru": ("nearest", "window", "forest", "hybrid", *EVERYWHERE),
    "en": EVERYWHERE,
    "fr": EVERYWHERE,
}
CORPORA = {
    "nl": ("openboek", "meantime"),
    "ru": ("rucoco", "rucor"),
    "en": ("gum", "meantime"),
    "fr": ("democrat", "litbank"),
}
# What the papers report, on corpora of their own. S1 and S2 are An@phora's two test sets.
REPORTED = {
    ("nl", "nearest"): "MUC 41.7",  # Hoste and Daelemans, tables 4 and 5
    ("nl", "agreement"): "MUC 42.0",
    ("nl", "memory"): "MUC 51.4",
    ("nl", "ripper"): "MUC 50.6",
    ("nl", "salience"): "MUC 54.5; pronouns 49.6",  # Mur, tables 4.23 and 4.7
    ("ru", "nearest"): "pronouns 36.4",  # Ionov and Kutuzov, section 4 and table 4
    ("ru", "window"): "pronouns 53.9; S1 45.8, S2 59.8",
    ("ru", "forest"): "pronouns S1 47.6, S2 53.7",
    ("ru", "hybrid"): "pronouns S1 51.5, S2 59.2",
    ("en", "focus"): "19 pronouns: recall 63, precision 86",  # M-LaSIE; French with its verb patterns
    ("fr", "focus"): "30 pronouns: recall 57, precision 94",
}
WINDOWS = (3, 5, 10, 15, 20, WINDOW, 30, 40, 60)


class Corpus:
    """Parsed once, and resolved as often as wanted."""

    def __init__(self, name: str, stories: list[dict], pipeline, scorer) -> None:
        self.name, self.stories, self.pipeline, self.scorer = name, stories, pipeline, scorer
        self.language = pipeline.language(pipeline.lang)
        self.discourses = [self.language.interpret(pipeline.parse(story["text"])[1]) for story in stories]
        gc.freeze()

    def score(self, resolver: str, window: int | None = None) -> dict:
        resolve = Coreference(self.language.lexicon, resolver, self.pipeline.folders)
        if window:
            _, comma = WindowResolver.knowledge(self.language.lexicon, self.pipeline.folders)
            resolve.policy = partial(WindowResolver, size=window, comma=comma)
        answers = (
            {"chains": [[mention_record(m) for m in e.mentions if not m.hidden] for e in resolve(discourse)[1]]}
            for discourse in self.discourses
        )
        return self.scorer.score_coref(list(zip(self.stories, answers, strict=True)))


def print_table(title: str, header: list, rows: list[list]) -> None:
    print(f"### {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in row), "|")
    print(flush=True)


def compare_resolvers(lang: str, corpora: list[Corpus]) -> dict:
    scores = {resolver: [corpus.score(resolver) for corpus in corpora] for resolver in RESOLVERS[lang]}
    untrained = not corpora[0].pipeline.folders.files("lexicons", f"{lang}/model/ranker.npz")
    rows = [
        [
            f"`{resolver}`" + " (untrained: it runs `focus`)" * (resolver == "ranked" and untrained),
            *(figure for s in found for figure in (s["conll"], s["muc"]["f"], s["pronouns"]["f"])),
            REPORTED.get((lang, resolver), ""),
        ]
        for resolver, found in scores.items()
    ]
    header = [title for corpus in corpora for title in (f"{corpus.name} CoNLL", "MUC", "pronouns")]
    print_table(f"Resolvers, {lang}", ["Resolver", *header, "The paper, on its own corpus"], rows)
    return scores


def window_curve(corpora: list[Corpus]) -> None:
    rows = [[c.name, *(c.score("window", size)["pronouns"]["f"] for size in WINDOWS)] for c in corpora]
    print_table("Pronoun F1 of `window` by its size in words (the paper's peak: 23 to 25)", ["Corpus", *WINDOWS], rows)


def morphology_effect(corpora: list[Corpus], in_context: dict) -> None:
    corpora[0].language.lexicon.morphology.in_context = False
    first = [Corpus(c.name, c.stories, c.pipeline, c.scorer) for c in corpora]
    rows = [
        [
            f"`{resolver}`",
            *(
                s["pronouns"]["f"]
                for c, best in zip(first, in_context[resolver], strict=True)
                for s in (c.score(resolver), best)
            ),
            "45.6 before FreeLing's pronouns were corrected, 53.9 after" * (resolver == "window"),
        ]
        for resolver in ("window", "hybrid", "ranked")
    ]
    header = [title for corpus in corpora for title in (f"{corpus.name}, first analysis", "chosen in context")]
    print_table("Pronoun F1 by the choice of morphological analysis", ["Resolver", *header, "The paper"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--lang", action="append", choices=list(RESOLVERS))
    parser.add_argument("--pack", action="append", default=[])
    args = parser.parse_args()
    scorer = load_scorer(args.shared)
    for lang in args.lang or RESOLVERS:
        pipeline = mlasie.load(lang, packs=args.pack, resolver="merge")
        keys = {name: args.shared / "data" / "coref" / f"{lang}-{name}.dev.jsonl.gz" for name in CORPORA[lang]}
        corpora = [Corpus(name, scorer.read_key(path), pipeline, scorer) for name, path in keys.items()]
        scores = compare_resolvers(lang, corpora)
        if "window" in scores:
            window_curve(corpora)
            morphology_effect(corpora, scores)


if __name__ == "__main__":
    main()
