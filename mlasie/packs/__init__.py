"""Packs: a user's own grammars, lexicons and ontology, and the tools for writing one. See docs/packs.md."""

from pathlib import Path
from typing import TYPE_CHECKING

from mlasie.knowledge.problems import Problem

if TYPE_CHECKING:
    from collections.abc import Iterable

    from mlasie.document import Document
    from mlasie.packs.suggestions import Suggestion

__all__ = ["Problem", "check", "unmapped"]

# Every run with a pack imports this package, so each tool is imported only when it is called.


def check(path: str | Path | None = None, *, over: "Iterable[str | Path]" = ()) -> list[Problem]:
    """A pack's mistakes and failing examples; with no path, the built-in data's. `over` is the packs under it."""
    from mlasie.packs.checking import report

    return report(path, over).problems


def unmapped(document: "Document") -> "list[Suggestion]":
    """A document's words that map to no concept, commonest first, each with a concept and the YAML that says so."""
    from mlasie.packs.suggestions import unmapped

    return unmapped(document)
