"""`mlasie train`: a pack with a ranker that has learned from the user's corpus."""

import shutil
from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from mlasie.coreference.ranker import Ranker
from mlasie.corpus.story import Story
from mlasie.errors import InputError, UsageError
from mlasie.packs.starting import add_manifest
from mlasie.pipeline import Pipeline
from mlasie.training.links import Example, example


def read_examples(pipeline: Pipeline, stories: Iterable[tuple[Story, bool]]) -> tuple[str, list[Example]]:
    """The corpus's one language, and its examples. Each story comes with whether its key is partial."""
    corpus_lang, examples = None, []
    for story, partial in stories:
        lang, sentences = pipeline.parse(story.text, story.lang, story.given)
        if corpus_lang not in (None, lang):
            raise InputError(f"{story.origin}: this story is in '{lang}' and others in '{corpus_lang}'; give --lang")
        corpus_lang, language = lang, pipeline.language(lang)
        if found := example(story, language.interpret(sentences), language, partial):
            examples.append(found)
    if corpus_lang is None or not any(found.right.any() for found in examples):
        raise InputError("the corpus has no coreference links to learn from")
    return corpus_lang, examples


def borrowed(pipeline: Pipeline, lang: str) -> Ranker:
    """Another language's ranker, less what reads that language's tagger. Most features know no language."""
    models = pipeline.folders.files("lexicons", f"{lang}/model/ranker.npz") if lang in pipeline.supported else []
    if not models:
        raise UsageError(f"there is no ranker for '{lang}' to start from")
    ranker = Ranker.load(models[-1])
    del ranker.weights["states"]
    return ranker


def retrain(
    pipeline: Pipeline,
    stories: Sequence[tuple[Story, bool]],
    pack: Path,
    epochs: int,
    afresh: bool,
    like: str | None = None,
) -> Path:
    """Go on from the pipeline's ranker, unless `afresh`, and return the new model's path."""
    if not find_spec("torch"):
        raise UsageError("training needs torch: install mlasie with the `train` extra")
    from mlasie.training.ranker import FOLDS, train

    console = Console(stderr=True)
    with Progress(console=console, disable=not console.is_terminal) as progress:
        lang, examples = read_examples(pipeline, progress.track(stories, description="reading"))
        start = None if afresh else pipeline.language(lang).resolve.ranker
        if like:
            start = borrowed(pipeline, like)
        if start is None and len(examples) < FOLDS:
            raise InputError(f"a new ranker needs at least {FOLDS} stories")
        task = progress.add_task("training", total=(FOLDS + 1) * epochs)
        ranker = train(examples, start, epochs, lambda: progress.advance(task))

    add_manifest(pack)
    folder = pack / "lexicons" / lang / "model"
    folder.mkdir(parents=True, exist_ok=True)
    # The ranker reads this tagger's vectors, so the pack keeps it, and outlives a release with another tagger.
    for name in ("tagger.onnx", "tagger.json.gz"):
        source = pipeline.folders.files("lexicons", f"{lang}/model/{name}")[-1]
        if source.resolve() != (folder / name).resolve():
            shutil.copyfile(source, folder / name)
    ranker.save(folder / "ranker.new.npz")
    return (folder / "ranker.new.npz").replace(folder / "ranker.npz")
