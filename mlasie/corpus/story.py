"""What every reader yields."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from mlasie.lexical.given import Given


@dataclass(frozen=True)
class Story:
    id: str
    text: str
    origin: str  # the file, and the line if it holds several stories
    lang: str | None = None
    date: datetime.date | None = None
    meta: Mapping[str, Any] = field(default_factory=dict)
    given: Given | None = None  # the file's own sentences and tokens
    key: Mapping[str, Any] | None = None  # its annotations, shaped as `--format jsonl` shapes them


@dataclass(frozen=True)
class Failure:
    """A story that could not be read or processed."""

    id: str
    origin: str
    error: str

    def __str__(self) -> str:
        return f"{self.origin}: {self.error}"
