"""Translating posts, sums and dates. Every language's summary.yaml files its words under the same keys."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.normalise import fold
from mlasie.results.summary_phrases import agreeing

SUM = re.compile(r"(?P<before>[^\d\s]*) ?(?P<number>\d(?:[\d., ]*\d)?) ?(?P<after>.*)")


class Title(NamedTuple):
    key: str
    qualifiers: tuple[str, ...] = ()  # innermost first


class Sum(NamedTuple):
    whole: str
    fraction: str
    multiplier: str | None
    currency: str
    per_share: bool


def plain(text: str) -> str:
    return " ".join(fold(text).replace("-", " ").split())


def listed(entry: str | list[str]) -> list[str]:
    return [entry] if isinstance(entry, str) else entry


class Glossary:
    """An entry lists the wordings that are understood; the first is the one that is written."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.data: Mapping[str, Any] = lexicon.table("summary")
        self.money: Mapping[str, Any] = self.data.get("money", {})
        self.titles, self.qualifiers = self.keys("titles"), self.keys("qualifiers")
        self.multipliers, self.currencies = self.keys("multipliers"), self.keys("currencies")

    def keys(self, table: str) -> dict[str, str]:
        """The key of each wording, in each of its forms."""
        return {
            plain(form): key
            for key, entry in self.data.get(table, {}).items()
            for wording in listed(entry)
            for form in wording.split("|")
        }

    def word(self, table: str, key: str, form: int) -> str | None:
        entry = self.data.get(table, {}).get(key)
        return agreeing(listed(entry)[0], form) if entry else None

    def read_title(self, words: str) -> Title | None:
        """Only if every word is accounted for: "head of sales" is more than "head"."""
        words = plain(words)
        if found := self.titles.get(words):
            return Title(found)
        for pattern, key in self.qualifiers.items():
            before, _, after = pattern.partition("{}")
            if words.startswith(before) and words.endswith(after) and len(words) > len(before + after) > 0:
                if inner := self.read_title(words[len(before) : len(words) - len(after)]):
                    return inner._replace(qualifiers=(*inner.qualifiers, key))
        return None

    def write_title(self, title: Title, form: int) -> str | None:
        text = self.word("titles", title.key, form)
        # An adjective stands nearer to the noun than a complement does, whichever the story put nearer.
        order = list(self.data.get("qualifiers", {}))
        for key in sorted(title.qualifiers, key=lambda key: order.index(key) if key in order else 0):
            pattern = self.word("qualifiers", key, form)
            text = text and pattern and pattern.replace("{}", text)
        return text

    def read_sum(self, text: str) -> Sum | None:
        if not (found := SUM.fullmatch(text)):
            return None
        rest = plain(found["after"])
        share = next(
            (s for s in map(plain, listed(self.money.get("per_share", []))) if rest.endswith(f" {s}") or rest == s), ""
        )
        first, _, others = (rest := rest.removesuffix(share).strip()).partition(" ")
        multiplier = self.multipliers.get(first)
        rest = others if multiplier else rest
        for link in self.money.get("links", ()):  # millions d'euros
            rest = rest.removeprefix(link).strip() if rest not in self.currencies else rest
        currency = self.currencies.get(plain(f"{found['before']} {rest}"))
        whole, _, fraction = found["number"].partition(self.money.get("decimal", "."))
        if currency is None or not re.fullmatch(r"\d+|\d{1,3}(\D\d{3})+", whole) or not f"0{fraction}".isdigit():
            return None
        return Sum(re.sub(r"\D", "", whole), fraction, multiplier, currency, bool(share))

    def write_sum(self, amount: Sum) -> str | None:
        """A word's two forms are here its singular and its plural."""
        money = self.money
        number = re.sub(r"(?<=\d)(?=(\d{3})+$)", money.get("thousands", ""), amount.whole)
        number += money.get("decimal", ".") + amount.fraction if amount.fraction else ""
        plural = not re.fullmatch(money.get("singular", "1"), number)
        multiplier = amount.multiplier and self.word("multipliers", amount.multiplier, plural)
        currency = self.word("currencies", amount.currency, plural or bool(multiplier))
        pattern = money.get("large" if amount.multiplier else "plain")
        share = listed(money.get("per_share", []))[: amount.per_share]
        if not (pattern and currency) or (amount.multiplier and not multiplier) or len(share) < amount.per_share:
            return None
        words = {"number": number, "multiplier": multiplier or "", "currency": currency}
        return " ".join([filled(pattern, words), *share])

    def write_date(self, iso: str) -> str:
        """With its preposition, which depends on how exact it is: "on 3 May 2024", "in May 2024"."""
        dates, parts = self.data.get("dates", {}), iso.split("-")
        pattern = dates.get(("year", "month", "day")[len(parts) - 1])
        if not pattern or len(dates.get("months", ())) < 12:
            return iso
        year, month, day = [*parts, "1", "1"][:3]
        day = dates.get("days", {}).get(day.lstrip("0"), day.lstrip("0"))
        name = agreeing(dates["months"][int(month) - 1], len(parts) == 3)  # a second form is the one after a day
        return filled(pattern, {"year": year, "month": name, "day": day})


def filled(pattern: str, words: Mapping[str, str]) -> str:
    return re.sub(r"\{(\w+)\}", lambda name: words.get(name[1], name[0]), pattern)
