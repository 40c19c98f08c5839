"""How often the four languages give the same entities and events for one story.

python benchmarks/parallel.py SHARED [--lang LANG]... [--resolver NAME] [--disagreements FILE]

The stories of SHARED/data/parallel are translated line by line, so a line's number says where something was found.
Each figure is the Dice coefficient of what two languages find. It is agreement, not accuracy: both may be wrong,
and a translator may have changed the sentence.
"""

import argparse
import gzip
import json
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from resolvers import print_table

import mlasie
from mlasie.coreference.features import broad_kind
from mlasie.lexical.normalise import fold

LANGS = ("en", "fr", "nl", "ru")
TYPES = ("person", "organization", "location")
MEASURES = ("entities", "their types", "their chains", "events", "verb classes", "records")
EVENTS = ("communicate", "change_of_post", "trade", "die", "meet")  # what the scenarios are built on
# Verbs in one language and auxiliaries or nothing in another, and the concept of a verb that the lexicon lacks.
NOT_COMPARED = ("be", "have", "may", "going_to", "have_just", "event")
LATIN = "a b v g d e zh z i k l m n o p r s t u f h ts ch sh sh i e yu ya"
ROMANISED = str.maketrans("", "", "ъь") | dict(
    zip(map(ord, "абвгдежзиклмнопрстуфхцчшщыэюя"), LATIN.split(), strict=True)
)
SOUND_ALIKE = str.maketrans("cqwyjz", "kkviis", "h-'. ")
SIMILAR = 0.65


class Thing(NamedTuple):
    """A named entity."""

    name: str
    type: str
    spellings: frozenset[str]
    place: tuple[str, str] | None  # a gazetteer's concept and country, which no translation changes
    named_on: frozenset[int]
    mentioned_on: frozenset[int]


class Reading(NamedTuple):
    lines: list[str]
    things: list[Thing]
    found: dict[str, Counter]  # events, verb classes and records, each by its line and kind


def sound(name: str) -> str:
    return re.sub(r"(.)\1", r"\1", fold(name).translate(ROMANISED).translate(SOUND_ALIKE))


def read_story(pipeline, text: str, lang: str) -> Reading:
    document = pipeline(text, lang=lang)
    ends = [match.end() - 1 for match in re.finditer(r"\n+", text)]

    def line(offset: int) -> int:
        return bisect_left(ends, offset)

    things = []
    for entity in document.resolved:
        if (fullest := entity.fullest) and broad_kind(fullest.concept) in TYPES:
            named = [mention for mention in entity.mentions if mention.name]
            entry = (fullest.index.name and fullest.index.name.entry) or {}
            things.append(
                Thing(
                    fullest.node.attributes["name"],
                    broad_kind(fullest.concept),
                    frozenset(sound("".join(mention.name)) for mention in named),
                    (entry["concept"], entry["country"]) if "country" in entry else None,
                    frozenset(line(mention.head.start) for mention in named),
                    frozenset(line(mention.head.start) for mention in entity.mentions),
                )
            )
    nodes = (node for node in document.discourse.nodes if node.index and node.index.kind == "event")
    verbs = [(line(node.index.head.start), node.concept) for node in nodes if node.concept.name not in NOT_COMPARED]
    classes = Counter((n, concept.name) for n, concept in verbs)
    events = Counter((n, kind) for n, concept in verbs for kind in EVENTS if concept.is_a(kind))
    records = Counter(
        (line(record["start"]), name, record.get("direction") or record.get("type") or record.get("relation"))
        for name, found in document.templates.items()
        for record in found
    )
    return Reading(re.split(r"\n+", text), things, {"events": events, "verb classes": classes, "records": records})


def likeness(one: Thing, other: Thing) -> float:
    """Two names are the same by their sound or their gazetteer entry. A translated one is known by its lines alone."""
    if not (shared := one.named_on & other.named_on):
        return 0
    spelled = max(SequenceMatcher(None, a, b).ratio() for a in one.spellings for b in other.spellings)
    overlap = len(shared) / len(one.named_on | other.named_on)
    if spelled >= SIMILAR or (one.place and one.place == other.place):
        return 1 + spelled + overlap
    translated = one.type == other.type != "person" and overlap == 1 and not (one.place and other.place)
    return 0.5 + spelled / 2 if translated else 0


def matched(these: list[Thing], those: list[Thing]) -> dict[int, int]:
    scored = sorted((-likeness(a, b), i, j) for i, a in enumerate(these) for j, b in enumerate(those))
    pairs: dict[int, int] = {}
    for score, i, j in scored:
        if score and i not in pairs and j not in pairs.values():
            pairs[i] = j
    return pairs


def compare(one: Reading, other: Reading) -> Iterator[tuple[str, str, int, object]]:
    """Each thing found, as its measure, who found it ("both", "first" or "second"), its line and what it is."""
    pairs = matched(one.things, other.things)
    for side, things, found in (("first", one.things, pairs), ("second", other.things, pairs.values())):
        yield from (
            ("entities", side, min(t.named_on), f"{t.type} {t.name}") for n, t in enumerate(things) if n not in found
        )
    for a, b in ((one.things[i], other.things[j]) for i, j in pairs.items()):
        line = min(a.named_on & b.named_on)
        yield "entities", "both", line, a.name
        for side in ("both",) if a.type == b.type else ("first", "second"):
            yield "their types", side, line, f"{a.type} {a.name}, {b.type} {b.name}"
        yield from sides("their chains", *(Counter((n, a.name) for n in t.mentioned_on) for t in (a, b)))
    for measure, found in one.found.items():
        yield from sides(measure, found, other.found[measure])


def sides(measure: str, one: Counter, other: Counter) -> Iterator[tuple[str, str, int, object]]:
    for side, found in (("both", one & other), ("first", one - other), ("second", other - one)):
        yield from ((measure, side, line, what) for line, *what in sorted(found.elements(), key=str))


def in_all(readings: list[Reading]) -> Iterator[tuple[str, int, int]]:
    """Of what the first language finds, how much every other finds too."""
    first, *others = readings
    everywhere = set(range(len(first.things))).intersection(*(matched(first.things, r.things) for r in others))
    yield "entities", len(everywhere), len(first.things)
    for measure, own in first.found.items():
        shared = own
        for reading in others:
            shared = shared & reading.found[measure]
        yield measure, shared.total(), own.total()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--lang", action="append", choices=LANGS)
    parser.add_argument("--resolver")
    parser.add_argument("--disagreements", type=Path, help="write each one, with its two sentences, as JSON Lines")
    args = parser.parse_args()
    langs, pipeline = args.lang or LANGS, mlasie.load(resolver=args.resolver)
    with gzip.open(args.shared / "data" / "parallel" / "ntrex.dev.jsonl.gz", "rt", encoding="utf-8") as file:
        stories = [json.loads(line) for line in file]
    aligned = [story for story in stories if len({len(re.findall(r"\n+", story[lang])) for lang in langs}) == 1]

    tallies, everywhere, totals, disagreements = defaultdict(Counter), Counter(), Counter(), []
    for story in aligned:
        readings = {lang: read_story(pipeline, story[lang], lang) for lang in langs}
        for pair in combinations(langs, 2):
            for measure, side, line, what in compare(*map(readings.get, pair)):
                tallies[pair][measure, side] += 1
                if side != "both":
                    found = {"story": story["id"], "measure": measure, "only": pair[side == "second"], "what": what}
                    disagreements.append(found | {lang: readings[lang].lines[line] for lang in pair})
        for measure, shared, own in in_all(list(readings.values())):
            everywhere[measure] += shared
            totals[measure] += own

    def dice(tally: Counter, measure: str) -> float:
        both = 2 * tally[measure, "both"]
        return 100 * both / max(both + tally[measure, "first"] + tally[measure, "second"], 1)

    rows = [[" and ".join(pair), *(dice(tally, measure) for measure in MEASURES)] for pair, tally in tallies.items()]
    shares = (f"{100 * everywhere[m] / totals[m]:.1f} of {totals[m]}" if totals[m] else "" for m in MEASURES)
    rows.append([f"{langs[0]}, and found in all the others", *shares])
    print_table(f"Agreement in per cent on {len(aligned)} of {len(stories)} stories", ["Languages", *MEASURES], rows)
    if args.disagreements:
        args.disagreements.write_text("".join(json.dumps(d, ensure_ascii=False) + "\n" for d in disagreements), "utf-8")


if __name__ == "__main__":
    main()
