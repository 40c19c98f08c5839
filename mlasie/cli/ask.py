"""mlasie ask."""

import sys
from typing import Annotated

import typer
from typer import Argument, Option

from mlasie.cli.options import Encoding, Lang, Output, Packs, StorePath
from mlasie.errors import UsageError

FORMATS = ("table", "jsonl")
Questions = Annotated[
    str | None,
    Option(
        metavar="FILE", help='Many questions: {"id", "lang", "question"} lines, or one a line. - is standard input.'
    ),
]


def ask(
    store: StorePath,
    question: Annotated[list[str] | None, Argument(metavar="QUESTION", help="With or without quotes.")] = None,
    questions: Questions = None,
    format: Annotated[str, Option(help=", ".join(FORMATS))] = "table",
    lang: Lang = None,
    output: Output = None,
    packs: Packs = None,
    encoding: Encoding = None,
) -> None:
    """Answer questions from a store, with the sentences that say so."""
    if format not in FORMATS:
        raise UsageError(f"there is no format '{format}'; choose from {', '.join(FORMATS)}")
    if bool(question) == bool(questions):
        raise UsageError("give either a question or --questions FILE")
    import mlasie
    from mlasie.cli.output import opened, refuse_input
    from mlasie.cli.running import ending_quietly
    from mlasie.corpus.story import Failure, Story
    from mlasie.questions import Asker
    from mlasie.questions.batch import questions_in, replies
    from mlasie.questions.writing import WRITERS
    from mlasie.store import Store

    if output and questions:
        refuse_input(output, [questions])
    asked = (
        questions_in(questions, encoding) if questions else [Story("question", " ".join(question or ()), "question")]
    )
    failed = False
    with ending_quietly(), Store(store) as knowledge:
        asker = Asker(mlasie.load(lang, packs=packs or ()))
        with opened(output) as file:
            for id, reply in replies(asker, knowledge, asked):
                if isinstance(reply, Failure):
                    failed = True
                    print(f"mlasie: {reply}", file=sys.stderr)
                file.write(WRITERS[format](id, reply))
                file.flush()
    raise typer.Exit(int(failed))
