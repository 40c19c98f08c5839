"""The check that stands before every use of a pack. Its verdict is cached, so it costs only after an edit."""

from pathlib import Path
from typing import Any

from mlasie.knowledge.cache import COMPILERS, compiled
from mlasie.knowledge.folders import KINDS, MANIFEST, Folders
from mlasie.knowledge.problems import Faults, Problem


def data_files(folders: Folders) -> list[Path]:
    patterns = {"grammars": ("markers.yaml", "*/*.lark"), "lexicons": ("**/*.yaml",), "ontology": ("*.ttl",)}
    manifests = [pack / MANIFEST for pack in folders.packs if (pack / MANIFEST).exists()]
    return [*manifests, *(path for kind in KINDS for path in folders.files(kind, *patterns[kind]))]


def admit(folders: Folders) -> None:
    """Raises the packs' errors, if they have any."""

    def errors() -> Any:
        from mlasie.packs.validation import validate

        return [problem for problem in validate(folders) if problem.severity == "error"]

    if found := compiled("check", data_files(folders), errors, (*COMPILERS, "packs/*.py")):
        raise Faults(*(Problem(*problem) for problem in found))
