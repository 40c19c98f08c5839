"""Mistakes in the data files, each with its place, its cause and a way to mend it."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from mlasie.errors import KnowledgeError, MlasieError


class Problem(NamedTuple):
    file: str
    line: int
    cause: str
    suggestion: str
    severity: str = "error"  # a "warning" does not stop a pack from loading

    def __str__(self) -> str:
        advice = self.suggestion.replace("\n", "\n    ")
        return f"{self.file}:{self.line}: {self.severity}: {self.cause}\n    {advice}"


class Faults(KnowledgeError):
    """What a reader found wrong in a file."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


@contextmanager
def blaming_packs(packs: Sequence[Path]) -> Iterator[None]:
    """The last resort, for what no check foresaw, such as a damaged model. Without a pack the fault is ours."""
    try:
        yield
    except Exception as error:
        if not packs or isinstance(error, MlasieError):
            raise
        cause = f"something in this pack cannot be used ({type(error).__name__}: {error})"
        raise Faults(Problem(str(packs[-1]), 1, cause, "compare your last edit with the reference in docs/")) from error


def nearest(word: str, known: Iterable[str], otherwise: str) -> str:
    """A suggestion: the known word that this one is a misspelling of, if there is one."""
    spellings = {name.lower(): name for name in sorted(known)}
    close = difflib.get_close_matches(word.lower(), spellings, 1, 0.75)
    return f"did you mean `{spellings[close[0]]}`? If not, {otherwise}" if close else otherwise


def one_of(word: str, known: Iterable[str]) -> str:
    choices = sorted(known)
    return nearest(word, choices, f"use one of {', '.join(choices)}")


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        cause = f"the file cannot be read: {error.strerror}"
        raise Faults(Problem(str(path), 1, cause, "make it a plain file that you may read, or remove it")) from None


def not_unicode(path: Path, offset: int) -> Faults:
    line = read_bytes(path)[:offset].count(b"\n") + 1
    return Faults(Problem(str(path), line, "the file is not UTF-8 text", "save it as UTF-8"))


class Source:
    """A grammar's or an ontology's text. Lark and rdflib keep no positions, so lines are found by searching it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self.text = re.sub(r"\r\n?", "\n", read_bytes(path).decode("utf-8-sig"))
        except UnicodeDecodeError as error:
            raise not_unicode(path, error.start) from None
        if "\0" in self.text:  # UTF-16 without its mark
            raise not_unicode(path, 0)

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def line_of(self, pattern: str, start: int = 1) -> int:
        """The first line from `start` on that has the pattern, or else `start`. Comment lines do not count."""
        lines = enumerate(self.text.split("\n")[max(start, 1) - 1 :], max(start, 1))
        search = re.compile(pattern).search
        return next((n for n, line in lines if search(line) and not line.lstrip().startswith(("#", "//"))), start)

    def statement(self, name: str, verb: str = r"a\s|[\w-]*:\w") -> int:
        """The line of the first Turtle statement about a name."""
        written = re.search(rf"^[ \t]*:{re.escape(name)}\s+(?:{verb})", self.text, re.MULTILINE)
        return self.line_at(written.start()) if written else self.line_of(rf"[:#/]{re.escape(name)}(?![\w-])")

    def problem(self, line: int, cause: str, suggestion: str, severity: str = "error") -> Problem:
        return Problem(str(self.path), max(line, 1), cause, suggestion, severity)
