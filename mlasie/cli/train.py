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
    start_from: Annotated[str | None, Option(metavar="LANG", help="Start from another language's ranker.")] = None,
    epochs: Annotated[int, Option(min=1, help="Passes over the corpus.")] = 8,
    resolver: Annotated[str, Option(metavar="NAME", help="ranked, memory, ripper, salience or forest.")] = "ranked",
    lang: Lang = None,
    packs: Packs = None,
) -> None:
    """Train a coreference resolver on a labelled corpus. For salience, plain text will do."""
    from mlasie.scoring.keys import read_keys
    from mlasie.training.papers import train_resolver
    from mlasie.training.retrain import retrain

    if resolver != "ranked":
        model = train_resolver(resolver, paths, partial or (), output, lang, packs or ())
    else:
        pipeline = mlasie.load(lang, packs=packs or (), resolver="focus" if afresh else "ranked")
        stories = [(story, False) for story in read_keys(paths)] + [(story, True) for story in read_keys(partial or ())]
        model = retrain(pipeline, stories, output, epochs, afresh, start_from)
    print(f"mlasie: wrote {model}; use it with --pack {output}", file=sys.stderr)
