"""The check that stands before every use of a pack. Its verdict is cached, so it costs only after an edit."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from mlasie.knowledge.cache import COMPILERS, compiled
from mlasie.knowledge.folders import KINDS, MANIFEST, Folders, pack_folders
from mlasie.knowledge.problems import Faults, Problem


def data_files(folders: Folders) -> list[Path]:
    patterns = {"grammars": ("markers.yaml", "*/*.lark"), "lexicons": ("**/*.yaml",), "ontology": ("*.ttl",)}
    manifests = [pack / MANIFEST for pack in folders.packs if (pack / MANIFEST).exists()]
    return [*manifests, *(path for kind in KINDS for path in folders.files(kind, *patterns[kind]))]


def admitted(packs: Iterable[str | Path]) -> Folders:
    """Packs that have passed their checks, so that no stage has to mistrust its data. Raises their errors."""
    folders = Folders(pack_folders(packs))

    def errors() -> Any:
        from mlasie.packs.validation import validate

        return [problem for problem in validate(folders) if problem.severity == "error"]

    if folders.packs and (found := compiled("check", data_files(folders), errors, (*COMPILERS, "packs/*.py"))):
        raise Faults(*(Problem(*problem) for problem in found))
    return folders
