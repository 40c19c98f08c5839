"""ISO dates from the parts that the name grammar marked, and the story's own date."""

import re
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from mlasie.lexical.normalise import fold

ISO = re.compile(r"\d{4}-\d\d-\d\d")
DIGITS = re.compile(r"\d{1,9}")
LEAN = {"past": -1, "future": 1}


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
        """As precise as the text: 2016, 2016-05 or 2016-05-03. None where it takes a story date that is unknown.

        `tense` is that of the date's clause, or "effective" for the day that something takes effect.
        """
        try:
            return self.resolve(parts, today, tense)
        except (ValueError, OverflowError):  # 31 February
            return None

    def resolve(self, parts: Mapping[str, Any], today: date | None, tense: str | None) -> str | None:
        if ISO.fullmatch(str(parts.get("year"))):
            return date.fromisoformat(parts["year"]).isoformat()
        year, month, day, weekday, shift = (
            self.number(f"{part}s", parts.get(part)) if part in parts else None
            for part in ("year", "month", "day", "weekday", "shift")
        )
        if year is None:
            if today is None:
                return None
            if month is None and weekday is not None:
                return day_of_week(today, weekday, shift, tense).isoformat()
            if month is None:
                return None if shift is None else shifted(today, shift, self.meaning("units", parts.get("unit")))
            year = year_of(today, month, day, shift, tense)
        return date(year, month or 1, day or 1).isoformat()[: 4 if month is None else 7 if day is None else 10]


def year_of(today: date, month: int, day: int | None, shift: int | None, tense: str | None) -> int:
    """The year of a month that is given without one."""
    if shift == 0:  # this May
        return today.year
    months = month - today.month
    # Near the story's date the tense says little: "said it hired her from April", in March.
    if direction := shift or (LEAN.get(tense or "", 0) if abs(months) > 1 else 0):
        ahead = (months, day - today.day if day else 0)
        return today.year + (direction if (ahead <= (0, 0) if direction > 0 else ahead >= (0, 0)) else 0)
    # The nearest. A change is announced further in advance than in arrears.
    earliest, latest = (-3, 8) if tense == "effective" else (-6, 6)
    return today.year + (months < earliest) - (months > latest)


def day_of_week(today: date, weekday: int, shift: int | None, tense: str | None) -> date:
    if tense == "effective" and not shift:  # yesterday at the earliest
        return today + timedelta((weekday - today.weekday() + 1) % 7 - 1)
    direction = shift or LEAN.get(tense or "", -1)  # news tells of the days just gone
    days = (direction * (weekday - today.weekday())) % 7
    return today + timedelta(direction * (days or 7 * bool(shift or tense == "future")))


def shifted(today: date, shift: int, unit: str | None) -> str:
    if unit == "year":
        return date(today.year + shift, 1, 1).isoformat()[:4]
    if unit == "month":
        year, month = divmod(today.year * 12 + today.month - 1 + shift, 12)
        return date(year, month + 1, 1).isoformat()[:7]
    if unit == "week":
        return "{:04}-W{:02}".format(*(today + timedelta(weeks=shift)).isocalendar())
    return (today + timedelta(shift)).isoformat()
