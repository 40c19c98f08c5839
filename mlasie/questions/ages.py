"""Whole years between two ISO dates, either of which may lack its day or month."""

import re
from typing import NamedTuple

DATE = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d))?)?")


class Span(NamedTuple):
    years: int
    may_be_less: bool  # by one, if the anniversary had not yet come


def years_between(start: str, end: str) -> Span | None:
    matches = DATE.fullmatch(start), DATE.fullmatch(end)
    if not (matches[0] and matches[1]):
        return None
    first, last = ([int(part) for part in match.groups() if part] for match in matches if match)
    known = min(len(first), len(last))
    if last[:known] < first[:known]:
        return None
    years = last[0] - first[0] - (last[1:known] < first[1:known])
    return Span(years, known < 3 and last[1:known] == first[1:known] and years > 0)
