"""A story's date, from the many ways in which files write it. The day is the publisher's own: no time zone moves it."""

import logging
import re
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Any

from mlasie.knowledge.folders import Folders

log = logging.getLogger("mlasie")
YEAR_FIRST = re.compile(r"(\d{4})([-/.])(\d\d?)\2(\d\d?)(?!\d)|(\d{4})(\d\d)(\d\d)(?:T.*|\d{6})?$")
YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)")
NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
CLOCK = re.compile(r"\d\d?:\d\d\S*(?: ?[+-]\d{4})?")
UP_TO_YEAR = re.compile(r".*?[^\W\d].*?\d{4}")  # "January 1, 1989, Sunday, Home Edition"
SPREADSHEET_EPOCH, UNIX_EPOCH = date(1899, 12, 30), date(1970, 1, 1)
SERIALS = range(10_000, 80_000)  # days: 1927 to 2119
SECONDS = range(10**8, 10**10)
CENTURY_TURNS = 69  # as in POSIX: 68 is 2068, and 69 is 1969


class Timestamps:
    """The dates of one file. 14/03/2024 in one record shows how to read 01/02/2024 in another."""

    def __init__(self, order: str | None) -> None:
        self.stated = order
        self.seen: set[str] = set()
        self.warned: set[str] = set()

    def learn(self, value: Any) -> None:
        if (match := YEAR_LAST.match(spelling(value))) and (int(match[1]) > 12) != (int(match[3]) > 12):
            self.seen.add("dmy" if int(match[1]) > 12 else "mdy")

    def is_ambiguous(self, value: Any) -> bool:
        match = YEAR_LAST.match(spelling(value))
        return match is not None and self.order(match, None) is None

    def order(self, match: re.Match[str], usual: str | None) -> str | None:
        first, second = int(match[1]), int(match[3])
        if self.stated:
            return self.stated
        if first > 12 or second > 12 or first == second:
            return "mdy" if second > 12 else "dmy"
        if len(self.seen) == 1:
            return min(self.seen)
        return usual or ("dmy" if match[2] == "." else None)  # no country puts the month first with dots

    def read(self, value: Any, origin: str, usual: str | None = None) -> date | None:
        """A story whose date is unclear is still read, with a warning, as one that has none."""
        text = spelling(value)
        try:
            if not (match := YEAR_LAST.match(text)):
                return unambiguous(text)
            if order := self.order(match, usual):
                day, month = (match[1], match[3]) if order == "dmy" else (match[3], match[1])
                return date(full_year(match[4]), int(month), int(day))
            problem = "may have the day or the month first; say which with --date-order dmy or mdy"
        except (ValueError, OverflowError):
            problem = "is not a day that can be read; write it as YYYY-MM-DD"
        if problem not in self.warned:
            self.warned.add(problem)
            log.warning("%s: the date '%s' %s. Stories with such a date are read without it.", origin, text, problem)
        return None


def spelling(value: Any) -> str:
    return " ".join(str(value)[:80].split()) if value is not None else ""


def full_year(digits: str) -> int:
    year = int(digits)
    return year if len(digits) == 4 else year + (2000 if year < CENTURY_TURNS else 1900)


def unambiguous(text: str) -> date:
    if match := YEAR_FIRST.match(text):
        return date(*map(int, match.group(1, 3, 4) if match[1] else match.group(5, 6, 7)))
    if NUMBER.fullmatch(text):
        number = int(float(text.replace(",", ".")))
        if number in SERIALS:
            return SPREADSHEET_EPOCH + timedelta(days=number)
        for seconds in (number, number // 1000):
            if seconds in SECONDS:
                return UNIX_EPOCH + timedelta(seconds=seconds)
        raise ValueError(text)
    day = CLOCK.sub("", text)
    return in_words(match[0] if (match := UP_TO_YEAR.match(day)) else day)


@lru_cache(maxsize=4096)
def in_words(text: str) -> date:
    import dateparser

    # Strict and absolute, or "March 2024" and "yesterday" would be completed from this machine's clock.
    settings: Any = {"STRICT_PARSING": True, "PARSERS": ["absolute-time"]}
    found: datetime | None = dateparser.parse(text, languages=languages(), settings=settings)
    if found is None:
        raise ValueError(text)
    return found.date()


@lru_cache
def languages() -> list[str]:
    """Trying all two hundred of dateparser's takes seconds."""
    return Folders().languages()
