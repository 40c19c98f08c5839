"""Declining the parts of personal names, by the dictionary where it lists them and else by the lexicon's paradigms."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from mlasie.lexical.analyses import CASES, NAME_PARTS
from mlasie.lexical.morphology import Morphology
from mlasie.lexical.normalise import REMEMBERED

GENDERS = ("Masc", "Fem")
LISTED_COST = 0.2  # and more as the dictionary thinks the analysis less likely
PARADIGM_COST = 1.6  # less this much for each letter of the ending that it explains:
PER_LETTER = 0.3
PER_ROW = 0.05  # later rows are rarer
LONGEST_PARTICLE = 4


class Reading(NamedTuple):
    nominative: str
    case: str
    gender: str
    cost: float


class Paradigm(NamedTuple):
    gender: str
    rank: int
    stem: re.Pattern[str]
    endings: dict[str, str]  # by case


class Declension:
    def __init__(self, morphology: Morphology, table: Mapping[str, Sequence[Sequence[str]]]) -> None:
        self.morphology = morphology
        self.paradigms = [
            Paradigm(gender, rank, re.compile(f"(?i).+(?:{stem})"), dict(zip(CASES, endings, strict=True)))
            for gender, rows in table.items()
            for rank, (stem, *endings) in enumerate(rows)
        ]
        self.readings = lru_cache(REMEMBERED // 5)(self.readings_of)

    def readings_of(self, form: str) -> dict[tuple[str, str], list[Reading]]:
        """What a form is in the nominative, for each case and gender that it can have."""
        found: dict[tuple[str, str], list[Reading]] = {}
        listed = list(self.listed(form))
        first, _, last = form.rpartition("-")
        if first and last and not listed:
            return self.of_two_parts(first, last)
        # A listed name may still be someone else's: "Жана" is a man's genitive, and a foreign woman's nominative.
        for reading in (*listed, *(r._replace(cost=r.cost + bool(listed)) for r in self.guessed(form))):
            found.setdefault((reading.case, reading.gender), []).append(reading)
        return found

    def of_two_parts(self, first: str, last: str) -> dict[tuple[str, str], list[Reading]]:
        """A first part declines too if it is long enough to be a name: "Лебедева-Кумача", not "аль-Хатиба"."""
        before = self.readings(first) if len(first) > LONGEST_PARTICLE and "-" not in first else {}
        found = {}
        for key, readings in self.readings(last).items():
            own = min(before[key], key=lambda reading: reading.cost).nominative if key in before else first
            found[key] = [reading._replace(nominative=f"{own}-{reading.nominative}") for reading in readings]
        return found

    def listed(self, form: str) -> Iterator[Reading]:
        for analysis in self.morphology.analyses(form):
            features = analysis.tags.features
            if analysis.known and features.get("Number") == "Sing" and not analysis.tags.lexical.isdisjoint(NAME_PARTS):
                cost = LISTED_COST * (1 - math.log(max(analysis.parse.score, 0.01)))
                for gender in [features["Gender"]] if "Gender" in features else GENDERS:
                    yield Reading(analysis.in_case(form), features["Case"], gender, cost)

    def guessed(self, form: str) -> Iterator[Reading]:
        for gender, rank, stem, endings in self.paradigms:
            for case, ending in endings.items():
                if form.endswith(ending) and stem.fullmatch(base := form.removesuffix(ending)):
                    cost = PARADIGM_COST - PER_LETTER * min(len(ending), 3) + PER_ROW * rank
                    yield Reading(base + endings["Nom"], case, gender, cost)

    def in_case(self, nominative: str, case: str, gender: str) -> str:
        for analysis in self.morphology.analyses(nominative):
            features = analysis.tags.features
            fits = features.get("Case") == "Nom" and features.get("Gender", gender) == gender
            if fits and analysis.known and not analysis.tags.lexical.isdisjoint(NAME_PARTS):
                return analysis.in_case(nominative, case)
        first, _, last = nominative.rpartition("-")
        if len(first) > LONGEST_PARTICLE and last:
            return f"{self.in_case(first, case, gender)}-{self.in_case(last, case, gender)}"
        for own, _, stem, endings in self.paradigms:
            base = nominative.removesuffix(endings["Nom"])
            if own == gender and nominative.endswith(endings["Nom"]) and stem.fullmatch(base):
                return base + endings[case]
        return nominative
