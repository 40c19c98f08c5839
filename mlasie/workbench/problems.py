"""A pack's problems, each with the lines around it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mlasie.packs import Problem, check

AROUND = 2  # lines before and after
WIDEST = 200  # characters of a line
MOST = 100  # problems


def excerpt(problem: Problem) -> list[tuple[int, str]]:
    path = Path(problem.file)
    try:
        lines = path.read_text(encoding="utf-8-sig", errors="replace").split("\n") if path.is_file() else []
    except OSError:
        return []
    return [(number, line[:WIDEST]) for number, line in enumerate(lines, 1) if abs(number - problem.line) <= AROUND]


def problems_of(packs: Sequence[Path]) -> list[dict[str, Any]]:
    """Errors first. Each pack is checked over those before it."""
    found = dict.fromkeys(problem for n, pack in enumerate(packs) for problem in check(pack, over=packs[:n]))
    ordered = sorted(found, key=lambda problem: problem.severity != "error")
    return [problem._asdict() | {"excerpt": excerpt(problem)} for problem in ordered[:MOST]]
