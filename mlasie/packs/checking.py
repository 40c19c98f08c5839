"""mlasie check: validate the files and, if they are sound, run the examples."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from mlasie.knowledge.folders import Folders, built_in, pack_folders
from mlasie.knowledge.problems import Faults, Problem
from mlasie.packs.examples import Examples
from mlasie.packs.layout import EXAMPLES
from mlasie.packs.validation import has_errors, validate
from mlasie.pipeline import Pipeline


class Report(NamedTuple):
    problems: list[Problem]
    examples: int = 0  # that were run
    passed: int = 0


def report(pack: str | Path | None = None, over: Iterable[str | Path] = ()) -> Report:
    folders = Folders(pack_folders([*over, *([] if pack is None else [pack])]))
    problems = validate(folders)
    path = (built_in("ontology") if pack is None else Path(pack)) / EXAMPLES
    if has_errors(problems):
        return Report(problems)
    pipeline = Pipeline(None, folders)
    try:
        for lang in pipeline.supported:
            if any(next(folder.glob(f"*/{lang}/*"), None) for folder in folders.packs):
                pipeline.language(lang)
    except Faults as faults:
        return Report(problems + faults.problems)
    if not path.exists():
        return Report(problems)
    examples = Examples(path)
    passed = examples.run(pipeline)
    return Report(problems + examples.problems, len(examples.cases), passed)
