"""What every reader yields."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from mlasie.lexical.given import Given


@dataclass(frozen=True)
class Story:
    id: Any  # a string, or the number that a JSON record has
    text: str  # the headline, a blank line and the body
    origin: str  # the file, and the line if it holds several stories
    lang: str | None = None
    date: datetime.date | None = None
    meta: Mapping[str, Any] = field(default_factory=dict)  # the record's other fields
    given: Given | None = None  # the file's own sentences and tokens
    key: Mapping[str, Any] | None = None  # its annotations, shaped as `--format jsonl` shapes them
    headline: str | None = None
    source: str | None = None
    # The file's URL and the story's place in it, whatever path named the file. Standard input has none.
    address: str | None = field(default=None, compare=False, repr=False)

    @property
    def about(self) -> dict[str, Any]:
        """The output's `meta`. A field that the record itself has under one of these names stays as it was given."""
        found = {"headline": self.headline, "date": self.date and self.date.isoformat(), "source": self.source}
        return {name: value for name, value in found.items() if value} | dict(self.meta)


@dataclass(frozen=True)
class Failure:
    """A story that could not be read or processed."""

    id: Any
    origin: str
    error: str
    may_pass: bool = field(default=False, compare=False, repr=False)  # the storage failed, and not the file

    def __str__(self) -> str:
        return f"{self.origin}: {self.error}"
