"""mlasie diff: what two readings of one story differ in."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from mlasie.lexical.normalise import one_line
from mlasie.packs.notation import record_text, terms_in_words

if TYPE_CHECKING:
    from mlasie.document import Document

Json = dict[str, Any]
Found = dict[str, list[tuple[Json, str]]]  # by kind: each thing's fields, and its evidence
NOT_SLOTS = ("start", "end", "confidence", "entities")
SIGNS = {"gained": "+", "lost": "-", "changed": "~"}
ALWAYS_WHOLE = ("name", "ids", "term", "chain")  # one of these that differs at all is another one


def findings(document: "Document", parses: bool) -> Found:
    def words(span: Mapping[str, Any]) -> str:
        return one_line(document.text[span["start"] : span["end"]])

    found: Found = {
        name: [({k: v for k, v in r.fields.items() if k not in NOT_SLOTS}, words(r.fields)) for r in records]
        for name, records in document.records.items()
    }
    found["name"] = [({"text": words(name), "type": name["type"]}, "") for name in document.names]
    found["ids"] = [({"name": entity["name"], **entity["ids"]}, "") for entity in document.entities if "ids" in entity]
    if parses:
        found["term"] = [
            ({"term": term}, words({"start": sentence.start, "end": sentence.end}))
            for sentence in document.sentences
            for term in terms_in_words(sentence)
        ]
        chains = (entity["mentions"] for entity in document.entities if entity["mentions"][1:])
        found["chain"] = [({"mentions": " = ".join(map(words, mentions))}, "") for mentions in chains]
    return found


def without(things: list[tuple[Json, str]], others: list[tuple[Json, str]]) -> list[tuple[Json, str]]:
    spare = Counter(repr(fields) for fields, _ in others)
    kept = []
    for thing in things:
        spare[key := repr(thing[0])] -= 1
        kept += [thing] * (spare[key] < 0)
    return kept


def changes(before: "Document | None", after: "Document", parses: bool = False) -> Iterator[Json]:
    """A record that keeps at least half of its filled slots has changed; any other is lost or gained."""
    old, new = findings(before, parses) if before else {}, findings(after, parses)
    for kind in {**new, **old}:
        lost, gained = without(old.get(kind, []), new.get(kind, [])), without(new.get(kind, []), old.get(kind, []))
        for fields, evidence in gained:
            filled = [(slot, value) for slot, value in fields.items() if value is not None]
            kept = [sum(other.get(slot) == value for slot, value in filled) for other, _ in lost]
            if kind not in ALWAYS_WHOLE and kept and 2 * max(kept) >= max(len(filled), 1):
                earlier, _ = lost.pop(kept.index(max(kept)))
                yield {"kind": kind, "change": "changed", "before": earlier, "after": fields, "evidence": evidence}
            else:
                yield {"kind": kind, "change": "gained", "before": None, "after": fields, "evidence": evidence}
        yield from ({"kind": kind, "change": "lost", "before": f, "after": None, "evidence": e} for f, e in lost)


def tally(story: Json) -> Iterator[tuple[str, str]]:
    yield from ((change["kind"], change["change"]) for change in story["changes"])
    yield from [("", "stories")] * bool(story["changes"])


def story_lines(story: Json) -> Iterator[str]:
    """Each sentence once, above what changed in it."""
    by_evidence: dict[str, Counter[str]] = {}
    for change in story["changes"]:
        before, after = change["before"], change["after"]
        fields = after or before
        line = f"{SIGNS[change['change']]} {change['kind']} "
        shown = [slot for slot, value in fields.items() if value is not None]
        line += str(*fields.values()) if change["kind"] in ("term", "chain") else record_text(fields, shown)
        if before and after:
            line += (
                f", was {record_text(before, [slot for slot in after | before if before.get(slot) != after.get(slot)])}"
            )
        by_evidence.setdefault(change["evidence"], Counter())[line] += 1
    if by_evidence:
        yield f"{one_line(str(story['id']))} ({story['lang']})"
        for evidence, lines in sorted(by_evidence.items(), key=lambda pair: bool(pair[0])):
            yield from [f"  {evidence}"] * bool(evidence)
            yield from (f"    {line}" + f" ({count} times)" * (count > 1) for line, count in lines.items())
        yield ""


def total_lines(totals: Counter[tuple[str, str]], stories: int) -> Iterator[str]:
    yield f"{totals['', 'stories']:,} of {stories:,} {'story' if stories == 1 else 'stories'} changed"
    kinds = sorted({kind for kind, _ in totals if kind}, key=lambda kind: (kind in ALWAYS_WHOLE, kind))
    width = max(map(len, kinds), default=0)
    for kind in kinds:
        yield f"  {kind:{width}}  " + ", ".join(f"{totals[kind, change]:,} {change}" for change in SIGNS)
