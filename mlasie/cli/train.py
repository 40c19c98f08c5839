"""mlasie train."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import mlasie
from mlasie.cli.options import Lang, Packs


def train(
    paths: Annotated[list[str], Argument(metavar="CORPUS...", help="Labelled files or folders.")],
    output: Annotated[Path, Option("-o", "--output", metavar="PACK", help="The pack to write the model into.")],
    partial: Annotated[
        list[str] | None, Option(metavar="CORPUS", help="A further corpus that labels only some kinds of entity.")
    ] = None,
    afresh: Annotated[bool, Option("--afresh", help="Start from nothing, not from the shipped ranker.")] = False,
    epochs: Annotated[int, Option(min=1, help="Passes over the corpus.")] = 8,
    lang: Lang = None,
    packs: Packs = None,
) -> None:
    """Retrain the coreference ranker on a labelled corpus."""
    from mlasie.scoring.keys import read_keys
    from mlasie.training.retrain import retrain

    pipeline = mlasie.load(lang, packs=packs or (), resolver="focus" if afresh else "ranked")
    stories = [(story, False) for story in read_keys(paths)] + [(story, True) for story in read_keys(partial or ())]
    model = retrain(pipeline, stories, output, epochs, afresh)
    print(f"mlasie: wrote {model}; use it with --pack {output}", file=sys.stderr)
