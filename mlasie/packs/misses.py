"""Why a rule or a template did not fire: its pattern is matched step by step, to find where it runs out."""

import textwrap
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from mlasie.discourse.matcher import Bindings, compile_expression, compile_search
from mlasie.discourse.model import Discourse, Node
from mlasie.discourse.paths import compile_path
from mlasie.discourse.plans import Plan, concepts_in, relations_in, steps_in, variables_in, written
from mlasie.discourse.rules import WATCHER, Query
from mlasie.discourse.vocabulary import GIVEN
from mlasie.document import Document
from mlasie.errors import UsageError
from mlasie.explaining.frames import dependents, empty_role, frame_lines, label, no_instance, sentence_of, with_concept
from mlasie.explaining.grammars import grammar_lines
from mlasie.knowledge.problems import nearest

SHOWN = 6  # places where a rule was tried
DEPTH = 2  # rules behind a rule
LONGEST = 160  # characters of a step


def indented(lines: Iterable[str]) -> Iterator[str]:
    return (f"  {line}" for line in lines)


def why_not(
    read: Callable[[], Document], name: str, sentence: int | None = None, slots: Collection[str] = ()
) -> list[str]:
    """What became of the rule, template, frame or grammar category of this name. `read` reads the text anew."""
    name, document = name.removeprefix(":"), read()
    ontology, parser = document.discourse.ontology, document.language.parse
    queries = {query["name"]: query for query in ontology.queries}
    categories = {rule.category for part in (parser.names, parser.phrases) for rule in part.grammar.rules}
    if name not in (known := {*queries, *ontology.declared, *categories}):
        raise UsageError(f"'{name}' is unknown: {nearest(name, known, 'name a rule, template, concept or category')}")
    lines = list(Inquiry(read, queries, sentence, slots).rule(name)) if name in queries else []
    if name in ontology.declared and name not in queries:
        lines += [f"concept :{name}", *indented(frame_lines(document.discourse, name, sentence))]
    if name in categories:
        lines += [f"grammar rule {name}", *indented(grammar_lines(parser, document.sentences, name, sentence))]
    return lines


@dataclass(frozen=True)
class Inquiry:
    read: Callable[[], Document]
    queries: Mapping[str, Any]
    sentence: int | None
    slots: Collection[str] = ()  # the empty ones to ask about; else all, but briefly
    above: tuple[str, ...] = ()  # the rules that wait on this one
    follows: bool = True  # whether to go on into one of several rules that could supply what is missing

    def rule(self, name: str) -> Iterator[str]:
        """The text is read again, to see the model as it was when the rule ran: later rules change it."""
        query, lines = self.queries[name], list[str]()
        inner = replace(self, above=(*self.above, name))

        def watch(running: Query, discourse: Discourse) -> None:
            if running.name == name and not lines:
                lines.extend(inner.attempts(query, discourse))

        token = WATCHER.set(watch)
        try:
            discourse = self.read().discourse
        finally:
            WATCHER.reset(token)
        yield f"{query['kind'].lower()} :{name} ({query['file']}:{query['line']})"
        yield from indented(lines or inner.attempts(query, discourse))

    def attempts(self, query: Mapping[str, Any], discourse: Discourse) -> Iterator[str]:
        """One for each match of the pattern's first step. Those that got furthest come first."""
        steps = query["where"]
        tried = []
        for start in compile_search(steps[:1])(discourse, {}):
            node = next((value for value in start.values() if isinstance(value, Node)), None)
            number = sentence_of(node) if node else None
            if self.sentence is None or number in (None, self.sentence):
                tried.append((*furthest(steps[1:], discourse, start), node, number))
        if not tried and steps:
            yield from self.failure(steps[0], discourse, {})
        # An entity has its mentions' concept, and is worth a line only if it got further than they did.
        best = max((done for done, _, node, _ in tried if node and node.index), default=-1)
        tried = [attempt for attempt in tried if attempt[0] > best or (attempt[2] and attempt[2].index)]
        for done, row, node, number in sorted(tried, key=lambda attempt: -attempt[0])[:SHOWN]:
            fired = done == len(steps) - 1
            place = f"sentence {number}, " * bool(number) + (label(node) if node else "the text")
            yield f"{place}: {'fired' if fired else 'did not fire'}"
            here = replace(
                self, sentence=self.sentence or number, follows=self.follows and (not fired or bool(self.slots))
            )
            if not fired:
                yield from indented(here.failure(steps[done + 1], discourse, row))
            for step in steps if fired and query["kind"] == "Template" else ():
                empty = [
                    f"?{name}" for name in self.slots or query["select"] if name in variables_in(step) - row.keys()
                ]
                if step[0] == "optional" and empty:
                    count, partial = furthest(step[1], discourse, row)
                    yield f"  {', '.join(empty)} stays empty"
                    yield from indented(indented(here.cause(step[1][min(count, len(step[1]) - 1)], discourse, partial)))

    def failure(self, step: Plan, discourse: Discourse, row: Bindings) -> Iterator[str]:
        yield f"no match for {textwrap.shorten(written(step), LONGEST, placeholder=' ...')}"
        yield from indented(self.cause(step, discourse, row))

    def cause(self, step: Plan, discourse: Discourse, row: Bindings) -> Iterator[str]:
        subject = row.get(step[1][1]) if step[0] in ("type", "triple") else None
        if step[0] == "type" and isinstance(subject, Node):
            yield f"{with_concept(subject)} is no :{step[2]}"
        elif step[0] == "type":
            makers = self.makers(lambda made: any(discourse.ontology[c].is_a(step[2]) for c in concepts_in(made)))
            worded = {name for table in self.read().language.lexicon.lexemes.values() for name in table.values()}
            is_worded = any(discourse.ontology[name].is_a(step[2]) for name in worded)
            yield from no_instance(discourse, step[2], self.sentence) if is_worded or not makers else ()
            yield from replace(self, follows=self.follows and not is_worded).behind(f"a :{step[2]}", makers)
        elif step[0] == "triple" and isinstance(subject, Node):
            yield from self.dead_end(subject, step[2])
        elif step[0] == "union":
            for branch in step[1:4]:
                done, partial = furthest(branch, discourse, row)
                yield from self.failure(branch[done], discourse, partial) if done < len(branch) else ()
        elif step[0] == "filter":
            yield from self.untrue(step[1], discourse, row)

    def untrue(self, test: Plan, discourse: Discourse, row: Bindings) -> Iterator[str]:
        if test[0] in ("and", "or"):
            for part in (part for part in test[1:] if not compile_expression(part)(discourse, dict(row))):
                yield from self.untrue(part, discourse, row)
        elif test[0] == "exists":
            done, partial = furthest(test[1], discourse, row)
            yield from replace(self, follows=False).cause(test[1][done], discourse, partial)
        else:
            is_absence = test[0] == "not" and test[1][0] == "exists"
            found = furthest(test[1][1], discourse, row)[1] if is_absence else row
            names = dict.fromkeys(term[1] for term in steps_in(test, "var") if term[1] in found)
            values = ", ".join(f"?{name} is {label(found[name])}" for name in names)
            yield (
                f"{written(test[1])[len('EXISTS ') :]} does match: {values}"
                if is_absence
                else values or "it has no value"
            )

    def dead_end(self, node: Node, path: Plan) -> Iterator[str]:
        """The link of a path that leads nowhere, or else to the wrong value."""
        parts = path[1:] if path[0] == "sequence" else [path]
        for part in parts:
            ends = list(compile_path(part)(node))
            if not ends or part is parts[-1] or not isinstance(ends[0], Node):
                break
            node = ends[0]
        relations = relations_in(part)
        if ends:
            yield f"the {written(part)} of {label(node)} is {', '.join(map(label, ends))}"
        elif slots := [slot for slot in node.concept.frames if slot.role in relations]:
            yield from (empty_role(node, slot) for slot in slots)
        else:
            makers = self.makers(lambda made: bool((relations - GIVEN) & relations_in(made)))
            parse = f"; {dependents(node)}" if node.index and not makers else ""
            yield f"{with_concept(node)} has no {written(part)}{parse}"
            yield from self.behind(written(part), makers)

    def makers(self, gives: Callable[[Plan], bool]) -> list[str]:
        return [name for name, query in self.queries.items() if gives(query.get("construct", []))]

    def behind(self, what: str, makers: list[str]) -> Iterator[str]:
        """The rules that could have supplied what is missing. The first is the commonest way, and is followed."""
        if makers:
            yield f"{what} comes from {', '.join(f':{name}' for name in makers)}"
        if makers and (self.follows or not makers[1:]) and len(self.above) <= DEPTH and makers[0] not in self.above:
            yield from self.rule(makers[0])


def furthest(steps: Plan, discourse: Discourse, start: Bindings) -> tuple[int, Bindings]:
    """How many of the steps can be matched, and one way to match those."""
    rows = [start]
    for done, step in enumerate(steps):
        search = compile_search([step])
        if not (following := [row for before in rows for row in search(discourse, dict(before))]):
            return done, rows[0]
        rows = following
    return len(steps), rows[0]
