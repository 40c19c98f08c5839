"""`mlasie train --resolver NAME` for the papers' resolvers."""

from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path

from rich.console import Console
from rich.progress import track

import mlasie
from mlasie.coreference.papers.storage import save_model
from mlasie.corpus.reading import read
from mlasie.corpus.story import Failure, Story
from mlasie.errors import InputError, UsageError
from mlasie.packs.starting import add_manifest
from mlasie.scoring.keys import read_keys
from mlasie.training.papers.corpus import Corpus
from mlasie.training.papers.forest import train_forest
from mlasie.training.papers.mining import mine
from mlasie.training.papers.pairwise import train_classifiers

# The model that each resolver reads, and the library that learns it.
MODELS = {"memory": "memory", "ripper": "ripper", "salience": "salience", "forest": "forest", "hybrid": "forest"}
LIBRARIES = {"memory": "sklearn", "ripper": "wittgenstein", "forest": "sklearn"}


def train_resolver(
    resolver: str,
    paths: Sequence[str],
    partial: Sequence[str],
    pack: Path,
    lang: str | None = None,
    packs: Sequence[Path] = (),
) -> Path:
    """Learn from nothing but these corpora, write the model into a pack, and return its path."""
    if (model := MODELS.get(resolver)) is None:
        raise UsageError(f"'{resolver}' is no resolver that learns; choose from ranked, {', '.join(MODELS)}")
    if model in LIBRARIES and not find_spec(LIBRARIES[model]):
        raise UsageError(f"training '{resolver}' needs {LIBRARIES[model]}: install mlasie with the `train` extra")
    reader = read_texts if model == "salience" else read_keys
    stories = (
        (story, is_partial) for is_partial, given in ((False, paths), (True, partial)) for story in reader(given)
    )
    console = Console(stderr=True)
    shown = track(stories, "reading", console=console, disable=not console.is_terminal)
    corpus = Corpus(mlasie.load(lang, packs=packs, resolver="merge"), shown)
    if model in ("memory", "ripper"):
        stored = train_classifiers(corpus, model)
    else:
        stored = mine(corpus) if model == "salience" else train_forest(corpus)
    add_manifest(pack)
    return save_model(model, corpus.lang, pack, stored)


def read_texts(paths: Sequence[str]) -> Iterator[Story]:
    for story in read(paths):
        if isinstance(story, Failure):
            raise InputError(str(story))
        yield story
