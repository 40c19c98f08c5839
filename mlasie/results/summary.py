"""A summary generated from the filled templates, as in M-LaSIE: the language that it is in need not be the story's."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from mlasie.coreference.entities import Entity
from mlasie.errors import UsageError
from mlasie.lexical.lexicon import Lexicon
from mlasie.results.summary_phrases import Phrases, Term, satisfies, sentence
from mlasie.results.summary_terms import Terms, Tongue
from mlasie.results.templates import Record, Template
from mlasie.results.wording import Wording

Slots = dict[str, list[Term]]
SENTENCE = "sentence"  # the phrase that each record starts from
PARTNER = "other."


class Summariser:
    def __init__(
        self, templates: Sequence[Template], languages: Sequence[str], lexicon: Callable[[str], Lexicon]
    ) -> None:
        self.templates, self.languages, self.lexicon = templates, languages, lexicon
        self.tongues: dict[str, Tongue] = {}

    def tongue(self, lang: str) -> Tongue:
        if lang not in self.languages:
            raise UsageError(f"there is no summary in '{lang}'; choose from {', '.join(self.languages)}")
        if lang not in self.tongues:
            self.tongues[lang] = Tongue(self.lexicon(lang))
        return self.tongues[lang]

    def __call__(
        self, records: Mapping[str, list[Record]], entities: list[Entity], wording: Wording, own: str, lang: str | None
    ) -> str:
        """One sentence for each record or group of records, in the order of the story, whose language is `own`."""
        tongue = self.tongue(lang or own)
        terms = Terms(self.tongue(own), tongue, wording, entities)
        found = [said for t in self.templates for said in sentences(t, records[t.name], terms, tongue)]
        return " ".join(dict.fromkeys(text for _, text in sorted(found, key=lambda said: said[0])))


def sentences(template: Template, records: list[Record], terms: Terms, tongue: Tongue) -> Iterator[tuple[int, str]]:
    style: Mapping[str, Any] = tongue.data.get("templates", {}).get(template.name, {})
    conjunction = tongue.lexicon.table("generation").get("conjunction", "&")
    groups = [(r.fields["start"], slots_of(r, template, terms, style.get("agreement", {}))) for r in records]
    for start, slots in paired(joined(groups, style.get("join")), style.get("pair")):
        pieces = Phrases(style.get("phrases", {}), slots, conjunction).named(SENTENCE)
        if pieces is not None:
            yield start, sentence(pieces, tongue.joiner)
        elif "phrases" not in style:  # a template that has no phrases in this language yet
            fills = (f"{name} {', '.join(term.text for term in terms)}" for name, terms in slots.items())
            yield start, f"{template.name}: {'; '.join(fills)}."


def slots_of(record: Record, template: Template, terms: Terms, agreement: Mapping[str, str]) -> Slots:
    """A slot that repeats an earlier one is left empty: a company is not "Halvex of Halvex"."""
    slots: Slots = {}
    for name in sorted(template.slots, key=agreement.__contains__):
        node = record.nodes.get(name)
        is_repeated = node and any(record.nodes.get(earlier) is node for earlier in slots)
        if (value := record.fields.get(name)) is not None and not is_repeated:
            holder = next(iter(slots.get(agreement.get(name, ""), ())), None)
            slots[name] = [terms(value, node, name in template.whole, holder)]
    return slots


def texts(slots: Slots, names: Sequence[str]) -> list[list[str]]:
    return [[term.text.casefold() for term in slots.get(name, ())] for name in names]


def joined(groups: list[tuple[int, Slots]], slot: str | None) -> list[tuple[int, Slots]]:
    """Records that differ in one slot only become one: "president and chief executive"."""
    result: list[tuple[int, Slots]] = []
    for start, slots in groups:
        for _, kept in result if slot and slot in slots else ():
            others = [name for name in kept.keys() | slots.keys() if name != slot]
            if slot in kept and texts(kept, others) == texts(slots, others):
                kept[slot] += [term for term in slots[slot] if all(term.text != known.text for known in kept[slot])]
                break
        else:
            result.append((start, slots))
    return result


def paired(groups: list[tuple[int, Slots]], pair: Mapping[str, Any] | None) -> list[tuple[int, Slots]]:
    """A record takes in its partner, whose slots it has as `other.person` and so on: "succeeding Tom Orlick"."""
    taken: set[int] = set()
    for _, slots in groups if pair else ():
        assert pair
        for n, (_, other) in enumerate(groups) if satisfies(slots, pair.get("when", {})) else ():
            agree = keys(slots, pair.get("same", ())) == keys(other, pair.get("same", ()))
            if agree and n not in taken and other is not slots and satisfies(other, pair.get("with", {})):
                slots |= {PARTNER + name: terms for name, terms in other.items()}
                taken.add(n)
                break
    return [group for n, group in enumerate(groups) if n not in taken]


def keys(slots: Slots, names: Sequence[str]) -> list[set[str]]:
    return [{term.key or term.text.casefold() for term in slots.get(name, ())} for name in names]
