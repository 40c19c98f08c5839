"""The texts that are timed: news from data/raw, and in Dutch, which has little, other prose too."""

import gc
import json
from argparse import Namespace
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import cycle, islice
from pathlib import Path

import mlasie
from mlasie.corpus.reading import read
from mlasie.corpus.story import Story

NEWS = {
    "en": ("en-open-wikinews-2010", "en-open-wikinews-geovirus"),
    "fr": ("fr-open-wikinews-2005",),
    "nl": ("nl-ntrex", "nl-wikipedia-elections", "nl-open-rijksoverheid"),
    "ru": ("ru-open-meduza-golunov",),
}
SHORT = 150  # words


def words_in(stories: Iterable[Story]) -> int:
    return sum(len(story.text.split()) for story in stories)


class Inputs:
    """`sizes` has the lists of stories: "one", "sample", "all" and "long". They repeat if the files have too few."""

    def __init__(self, options: Namespace, folder: Path) -> None:
        self.options, self.folder, self.lang = options, folder, options.lang
        self.raw = options.shared / "data" / "raw"
        texts = list(islice(self.texts(self.lang), options.stories))
        short = min(texts, key=lambda text: abs(len(text.split()) - SHORT))
        long = "\n\n".join(self.texts_up_to(self.lang, options.words))
        self.sizes = {
            size: [Story(f"s{n}", text, "", self.lang) for n, text in enumerate(own)]
            for size, own in {"one": [short], "sample": texts[: options.sample], "all": texts, "long": [long]}.items()
        }

    def in_language(self, lang: str) -> "Inputs":
        return Inputs(Namespace(**vars(self.options) | {"lang": lang}), self.folder / lang)

    def texts(self, lang: str) -> Iterator[str]:
        stories = read(self.raw / f"{name}.jsonl.gz" for name in NEWS[lang])
        return cycle(story.text for story in stories if isinstance(story, Story))

    def texts_up_to(self, lang: str, words: int) -> Iterator[str]:
        for text in self.texts(lang):
            if words <= 0:
                return
            words -= len(text.split())
            yield text

    def file(self, size: str) -> str:
        path = self.folder / f"{size}.jsonl"
        if not path.exists():
            with path.open("w") as file:
                records = ({"id": story.id, "lang": story.lang, "text": story.text} for story in self.sizes[size])
                file.writelines(json.dumps(record) + "\n" for record in records)
        return str(path)

    @cached_property
    def pipeline(self):
        return mlasie.load(self.lang)

    @cached_property
    def documents(self) -> dict[str, list]:
        """Read once, for the parts that time what comes after."""
        sizes = ("one", "sample", "long")
        found = {size: [self.pipeline(story.text, id=story.id) for story in self.sizes[size]] for size in sizes}
        gc.freeze()  # or some row would pay for the collector's walk over them
        return found
