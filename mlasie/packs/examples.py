"""A pack's examples: short texts, each with the records, names and QLF terms that it should give."""

import datetime
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from yaml import MappingNode

from mlasie.document import Document
from mlasie.errors import InputError
from mlasie.knowledge.compile_yaml import read_yaml
from mlasie.knowledge.problems import Faults, Problem, blaming_packs, one_of
from mlasie.lexical.normalise import one_line
from mlasie.packs.misses import why_not
from mlasie.packs.notation import as_written, record_text, terms_in_words
from mlasie.packs.shapes import WORD, WORDS, Fields, ListOf, Table, Text, Walk
from mlasie.pipeline import Pipeline

Json = Mapping[str, Any]
Miss = tuple[str, str]  # a cause and a suggestion


def wrong_date(text: str) -> tuple[str, str] | None:
    try:
        datetime.date.fromisoformat(text)
    except ValueError:
        return f"`{text}` is not a date", "write it as 2024-05-03"
    return None


VALUE = Text("", is_word=False)
EXAMPLE = Fields(
    {
        "text": WORD,
        "lang": WORD,
        "date": Text("", wrong_date),
        "templates": Table(WORD, ListOf(Table(WORD, VALUE))),
        "names": Table(WORD, WORD),
        "qlf": WORDS,
    },
    required=["text"],
)


def differences(wanted: Json, record: Json) -> list[str]:
    return [slot for slot, value in wanted.items() if as_written(record.get(slot)) != as_written(value)]


class Examples:
    def __init__(self, path: Path) -> None:
        self.path = path
        walk = Walk(path, Fields({"examples": ListOf(EXAMPLE)}))
        self.problems = walk.problems
        self.cases: list[tuple[int, Json]] = []
        if isinstance(walk.root, MappingNode) and all(problem.severity != "error" for problem in self.problems):
            lines = [node.start_mark.line + 1 for _, items in walk.root.value for node in items.value]
            self.cases = list(zip(lines, read_yaml(path).get("examples", ()), strict=True))

    def run(self, pipeline: Pipeline) -> int:
        """How many passed. The rest add to `problems`."""
        passed = 0
        for line, example in self.cases:
            try:
                with blaming_packs(pipeline.folders.packs):
                    misses = list(Trial(pipeline, example).misses())
            except Faults as faults:
                misses = [(problem.cause, problem.suggestion) for problem in faults.problems]
            except InputError as error:
                misses = [(str(error), "give the example a `lang` that is supported")]
            self.problems += [Problem(str(self.path), line, *miss) for miss in misses]
            passed += not misses
        return passed


class Trial:
    def __init__(self, pipeline: Pipeline, example: Json) -> None:
        self.pipeline, self.example = pipeline, example
        self.document = self.read()

    def read(self) -> Document:
        date = datetime.date.fromisoformat(self.example["date"]) if "date" in self.example else None
        return self.pipeline(self.example["text"], lang=self.example.get("lang"), date=date)

    def misses(self) -> Iterator[Miss]:
        for name, wanted in self.example.get("templates", {}).items():
            yield from self.records(name, wanted)
        sentences = self.document.sentences
        names = {one_line(self.document.text[n.start : n.end]): n.type for s in sentences for n in s.names}
        for text, kind in self.example.get("names", {}).items():
            if names.get(text) != kind:
                found = ", ".join(f"{name} ({own})" for name, own in names.items()) or "none"
                advice = "list it under `names:` in a lexicon, or add a rule to names.lark"
                yield f"expected the name {text} ({kind}), but the names are: {found}", advice
        terms = [term for sentence in sentences for term in terms_in_words(sentence)]
        for term in self.example.get("qlf", ()):
            if re.sub(r"\s*([(,)])\s*", r"\1", term) not in terms:
                yield f"expected the term {term}", f"the text gives {' '.join(terms)}"

    def records(self, name: str, wanted: list[Json]) -> Iterator[Miss]:
        """Every record must be listed, but only the slots that are listed are compared."""
        templates = {template.name: template for template in self.pipeline.templates}
        if name not in templates:
            yield f"there is no template `{name}`", one_of(name, templates)
            return
        slots, left = templates[name].slots, [record.fields for record in self.document.records[name]]
        known = {*slots, "confidence"}.union(*left)
        if unknown := [slot for record in wanted for slot in record if slot not in known]:
            yield f"`{name}` has no slot `{unknown[0]}`", one_of(unknown[0], slots)
            return
        missing = []
        for record in sorted(wanted, key=len, reverse=True):
            if same := [own for own in left if not differences(record, own)]:
                left.remove(same[0])
            else:
                missing.append(record)
        for record in missing:
            cause = f"expected the {name} record {record_text(record, record)}"
            wrong = []
            if left:
                left.remove(closest := min(left, key=lambda own: len(differences(record, own))))
                cause += f", but got {record_text(closest, wrong := differences(record, closest))}"
            advice = f"`mlasie explain` on the text shows where `{wrong[0]}` comes from" if wrong else ""
            is_miss = not wrong or any(closest.get(slot) is None for slot in wrong)
            yield cause, "\n".join(why_not(self.read, name, slots=wrong)) if is_miss else advice
        for own in left:
            yield (
                f"got a {name} record too many: {record_text(own, slots)}",
                "list it, or narrow the template's pattern",
            )
