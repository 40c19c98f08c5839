"""brat's standoff format: an .ann file, and the .txt beside it."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from mlasie.corpus.annotated.annotations import (
    Json,
    Malformed,
    in_order,
    linked,
    name_record,
    numbered_lines,
    story_or_failure,
    text_of,
)
from mlasie.corpus.locations import Location, kind
from mlasie.corpus.story import Failure, Story
from mlasie.errors import InputError

TEXT_BOUND = re.compile(r"(T\S*)\t(\S+) (\d{1,9} \d{1,9}(?:;\d{1,9} \d{1,9})*)(?:\t(.*))?")
COREFERENCE = re.compile("coref|ident|anaph|antecedent|alias|equiv|same", re.IGNORECASE)
MARKABLE = re.compile("mention|markable|coref", re.IGNORECASE)
# LitBank marks each mention twice: with its kind and type (PROP_PER), and with its entity (Ada_Renwald-4).
KIND_AND_TYPE = re.compile(r"(PROP|NOM|PRON)_[A-Z]+")
ENTITY = re.compile(r".+-\d+")
KINDS = {"PROP": "name", "NOM": "nominal", "PRON": "pronoun"}
KEPT_APART = {"appos": "appositive", "cop": "predicate"}  # relations that a corpus does not count as coreference


class Bound(NamedTuple):
    line: int
    label: str
    fragments: list[tuple[int, int]]
    quoted: str | None

    @property
    def span(self) -> tuple[int, int]:
        return min(self.fragments)[0], max(self.fragments)[1]

    def fits(self, text: str) -> bool:
        found = " ".join(text[start:end] for start, end in self.fragments)
        inside = all(start < end <= len(text) for start, end in self.fragments)
        return inside and (self.quoted is None or found.split() == self.quoted.split())


def read(path: Location | None, text: str, id: str, origin: str) -> Iterator[Story | Failure]:
    stem = path.name.removesuffix(".gz")[: -len(".ann")] if path else id
    beside = [path.with_name(f"{stem}{suffix}") for suffix in (".txt", ".txt.gz")] if path else []
    try:
        source = text_of(next(path for path in beside if kind(path) == "file"))
    except StopIteration:
        yield Failure(id, origin, f"a brat file needs its text, {stem}.txt, beside it")
    except InputError as error:
        yield Failure(id, origin, str(error))
    else:
        yield story_or_failure(id, origin, partial(story, text, source, id, origin))


def story(standoff: str, text: str, id: str, origin: str) -> Story:
    bounds: dict[str, Bound] = {}
    others: list[tuple[int, str, list[str]]] = []
    for number, line in numbered_lines(standoff):
        if match := TEXT_BOUND.fullmatch(line.strip()):
            if match[1] in bounds:
                raise Malformed(number, f"{match[1]} is used twice")
            fragments = [(int(a), int(b)) for a, b in map(str.split, match[3].split(";"))]
            bounds[match[1]] = Bound(number, match[2], fragments, match[4])
        elif re.match(r"[REAMN#*]\S*\t\S+ \S", line):
            others.append((number, line[0], line.split("\t")[1].split()))
        elif line.strip():
            raise Malformed(number, "this is not a brat annotation, such as T1<tab>Person 0 3<tab>Ada")
    text = fitting_text(text, list(bounds.values()))
    key = coreference(bounds, others)
    if names := [name_record(*b.span, b.label) for b in bounds.values() if not marks_mention(b.label)]:
        key["names"] = in_order(names)
    return Story(id, text, origin, key=key or None)


def marks_mention(label: str) -> bool:
    """Any other label is a name's type."""
    return bool(KIND_AND_TYPE.fullmatch(label) or ENTITY.fullmatch(label) or MARKABLE.match(label))


def fitting_text(text: str, bounds: list[Bound]) -> str:
    """Copying a corpus between systems changes its line ends, and decoding drops a mark that brat counts."""
    plain = text.replace("\r\n", "\n")
    for candidate in (text, plain, plain.replace("\n", "\r\n"), f"\ufeff{text}"):
        if all(bound.fits(candidate) for bound in bounds):
            return candidate
    wrong = next(bound for bound in bounds if not bound.fits(text))
    start, end = wrong.span
    raise Malformed(wrong.line, f"the text has {text[start:end][:60]!r} at {start} to {end}, not {wrong.quoted!r}")


def coreference(bounds: dict[str, Bound], others: list[tuple[int, str, list[str]]]) -> Json:
    """Annotations of one span are one mention."""
    mentions: dict[tuple[int, int], Json] = {}

    def mention(bound: Bound) -> Json:
        return mentions.setdefault(bound.span, dict(zip(("start", "end"), bound.span, strict=True)))

    links = []
    first_of: dict[str, Bound] = {}
    for bound in bounds.values():
        if match := KIND_AND_TYPE.fullmatch(bound.label):
            mention(bound)["kind"] = KINDS[match[1]]
        elif ENTITY.fullmatch(bound.label):
            mention(bound)
            links.append((bound.span, first_of.setdefault(bound.label, bound).span))
        elif MARKABLE.match(bound.label):
            mention(bound)
    unmarked = set()
    for line, sort, (label, *arguments) in others:
        if sort in "R*" and COREFERENCE.match(label):
            ids = [argument.rpartition(":")[2] for argument in arguments]
            if unknown := [id for id in ids if id not in bounds and not id.startswith("E")]:
                raise Malformed(line, f"{unknown[0]} is no annotation of this file")
            spans = [(m["start"], m["end"]) for m in (mention(bounds[id]) for id in ids if id in bounds)]
            links += [(span, spans[0]) for span in spans]
        elif sort == "R" and label in KEPT_APART:
            unmarked.add(KEPT_APART[label])
        elif sort == "A" and label in ("Kind", "Role") and len(arguments) == 2 and arguments[0] in bounds:
            mentions.get(bounds[arguments[0]].span, {})[label.lower()] = arguments[1]
    key: Json = {"chains": linked(mentions, links)} if mentions else {}
    return key | {"unmarked": sorted(unmarked)} if key and unmarked else key
