"""mlasie suggest."""

import json
from typing import Annotated

from typer import Option

from mlasie.cli.options import Jobs, Lang, Output, Packs, Paths, reads_stories
from mlasie.corpus.job import Job
from mlasie.corpus.settings import Settings
from mlasie.corpus.story import Failure
from mlasie.errors import UsageError


@reads_stories
def suggest(
    paths: Paths,
    top: Annotated[int, Option(min=1, metavar="N", help="How many words to list.")] = 40,
    format: Annotated[str, Option(help="yaml, jsonl")] = "yaml",
    lang: Lang = None,
    output: Output = None,
    packs: Packs = None,
    jobs: Jobs = None,
    *,
    reading: Settings,
) -> None:
    """List a corpus's commonest words that map to no concept, with a concept for each, as a lexicon file."""
    from mlasie.cli.output import opened, refuse_input
    from mlasie.cli.running import Run, ending_quietly

    with ending_quietly():
        if output and output.is_file() and output.suffix == ".yaml" and output.stat().st_size:
            raise UsageError(f"-o {output} would overwrite a lexicon; choose a new file")
        if output:
            refuse_input(output, paths)
        batch = Run(Job("suggest", format, lang, tuple(packs or ())), paths, reading, jobs)
        from mlasie.formats.jsonl import json_line
        from mlasie.packs.suggestions import Tally, as_lexicon

        tally = Tally()
        with batch.results() as results:
            for result in results:
                tally.add(() if isinstance(result, Failure) else json.loads(result))
        found = list(tally.suggestions(top))
        with opened(output) as out:
            if format == "jsonl":
                out.writelines(json_line(suggestion._asdict()) for suggestion in found)
            else:
                out.writelines(f"{line}\n" for line in list(as_lexicon(found)) or ["# Every word maps to a concept."])
    raise batch.exit()
