"""ISO dates from the parts that the name grammar marked, and the story's own date."""

import re
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from mlasie.lexical.normalise import fold

ISO = re.compile(r"\d{4}-\d\d-\d\d")
DIGITS = re.compile(r"\d+")


class Calendar:
    def __init__(self, words: Mapping[str, Mapping[str, str]]) -> None:
        self.words = {kind: sorted(table.items(), key=lambda pair: -len(pair[0])) for kind, table in words.items()}

    def meaning(self, kind: str, word: Any) -> str | None:
        """A table lists the start of each word, which covers its abbreviations and inflections."""
        plain = fold(str(word or ""))
        return next((value for start, value in self.words.get(kind, ()) if plain.startswith(fold(start))), None)

    def number(self, kind: str, word: Any) -> int | None:
        digits = DIGITS.match(str(word or ""))
        value = digits[0] if digits else self.meaning(kind, word)
        return None if value is None else int(value)

    def iso(self, parts: Mapping[str, Any], today: date | None, tense: str | None) -> str | None:
        """As precise as the text: 2016, 2016-05 or 2016-05-03. None where it takes a story date that is unknown."""
        try:
            return self.resolve(parts, today, {"past": -1, "future": 1}.get(tense or "", 0))
        except (ValueError, OverflowError):  # 31 February
            return None

    def resolve(self, parts: Mapping[str, Any], today: date | None, lean: int) -> str | None:
        if ISO.fullmatch(str(parts.get("year"))):
            return date.fromisoformat(parts["year"]).isoformat()
        year, month, day, weekday, shift = (
            self.number(f"{part}s", parts.get(part)) if part in parts else None
            for part in ("year", "month", "day", "weekday", "shift")
        )
        if year is None and today is None:
            return None
        if year is None and today is not None:
            if month is None:
                return self.from_today(today, weekday, shift, self.meaning("units", parts.get("unit")), lean)
            ahead = (month - today.month, day - today.day if day else 0)
            direction = shift or (lean if abs(ahead[0]) > 1 else 0)
            if direction:
                year = today.year + (direction if (ahead <= (0, 0) if direction > 0 else ahead >= (0, 0)) else 0)
            else:  # the nearest
                year = today.year + (ahead[0] < -6) - (ahead[0] > 6)
        assert year is not None
        return date(year, month or 1, day or 1).isoformat()[: 4 if month is None else 7 if day is None else 10]

    def from_today(
        self, today: date, weekday: int | None, shift: int | None, unit: str | None, lean: int
    ) -> str | None:
        if weekday is not None:
            direction = shift or lean or -1  # news tells of the days just gone
            days = (direction * (weekday - today.weekday())) % 7
            return (today + timedelta(direction * (days or 7 * bool(shift or lean > 0)))).isoformat()
        if shift is None:
            return None
        if unit == "year":
            return f"{today.year + shift:04}"
        if unit == "month":
            year, month = divmod(today.year * 12 + today.month - 1 + shift, 12)
            return f"{year:04}-{month + 1:02}"
        if unit == "week":
            return "{:04}-W{:02}".format(*(today + timedelta(weeks=shift)).isocalendar())
        return (today + timedelta(shift)).isoformat()
