"""Turtle that rdflib accepts but that names what does not exist, or can never apply."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path
from typing import Any

from mlasie.discourse.compile_ontology import turtle_file
from mlasie.discourse.ontology import Ontology
from mlasie.discourse.plans import concepts_in, relations_in, steps_in, variables_bound, variables_in
from mlasie.discourse.vocabulary import GIVEN, PREPOSITIONS
from mlasie.knowledge.folders import is_built_in
from mlasie.knowledge.problems import Problem, Source, nearest, one_of

Json = Mapping[str, Any]
FORMS = {"Presupposition": "construct", "Consequence": "construct", "Template": "select"}
FORMS |= {"Interpretation": "construct", "Question": "select", "Implication": "select"}  # run by `mlasie ask`
TYPES = (*FORMS, "owl:Class", "owl:FunctionalProperty", "owl:ObjectProperty", "owl:DatatypeProperty", "rdf:Property")
RESERVED = ("start", "end", "entities")  # fields of every record
SLOT_KEYS = {"name", "default", "given_by", "whole", "parts"}


def unknown_concept(name: str, ontology: Ontology) -> tuple[str, str]:
    """The cause and the suggestion. WordNet's numbered concepts are too many and too alike to suggest."""
    plain = [known for known in ontology.declared if not re.search(r"\d", known) or re.search(r"\d", name)]
    advice = f"declare it in an ontology file, as `:{name} rdfs:subClassOf :object .` or under another concept"
    return f"there is no concept :{name}", nearest(name, plain, advice)


def known_relations(ontology: Ontology, from_language: Collection[str], trust_built_in: bool) -> set[str]:
    """All that a rule could find on a node. `from_language` is what markers and lexicons add."""
    known = {*GIVEN, *PREPOSITIONS, *from_language, *ontology.broader.values()}
    for concept in ontology.declared.values():
        known.update(concept.get("attributes", ()), (slot["role"] for slot in concept.get("frames", ())))
    if trust_built_in:  # their own check has seen to the built-in files
        standard = (query for query in ontology.queries if query["is_built_in"])
        known.update(*(relations_in(query["where"]) for query in standard))
    return known.union(*(relations_in(query.get("construct")) for query in ontology.queries))


class OntologyCheck:
    def __init__(self, path: Path, ontology: Ontology, relations: Collection[str], worded: Collection[str]) -> None:
        """`worded` is the concepts that the pack's lexicons use."""
        self.source, self.file = Source(path), turtle_file(path)
        self.ontology, self.relations, self.worded = ontology, relations, worded

    def problem(self, subject: str, word: str, cause: str, suggestion: str, severity: str = "error") -> Problem:
        line = self.source.line_of(rf"{re.escape(word)}(?![\w-])", self.source.statement(subject))
        return self.source.problem(line, cause, suggestion, severity)

    def concepts(self, subject: str, names: Collection[str]) -> Iterator[Problem]:
        for name in sorted(name for name in names if name not in self.ontology.declared):
            yield self.problem(subject, f":{name}", *unknown_concept(name, self.ontology))

    def roles(self, subject: str, names: Collection[str]) -> Iterator[Problem]:
        for name in sorted(name for name in names if name not in self.relations):
            advice = "give it in a frame or a rule, or list it under `prepositions:`; docs/ontology.md has the rest"
            cause = f"no frame, rule or grammar gives the role or relation :{name}"
            yield self.problem(subject, f":{name}", cause, nearest(name, self.relations, advice))

    def problems(self) -> Iterator[Problem]:
        for name, said in self.file["described"].items():
            yield from self.description(name, said)
        for group in self.file["disjoint"]:
            yield from self.concepts("", group)
        for query in self.file["queries"]:
            yield from self.query(query["name"], query)
        yield from self.cycles()

    def renamed_prepositions(self, english: Mapping[str, list[str]]) -> Iterator[Problem]:
        """A frame that waits for :over never gets it if the lexicon makes "over" an :about."""
        lists = [
            (name, slot["from"]) for name, said in self.file["described"].items() for slot in said.get("frames", ())
        ]
        for name, used in [*lists, *((query["name"], relations_in(query["where"])) for query in self.file["queries"])]:
            for word in sorted(word for word in used if word in english and not set(english[word]) & set(used)):
                cause = f'English gives "{word}" the relation :{english[word][0]}, and never :{word}'
                advice = f"add :{english[word][0]}, or `prepositions: {{{word}: [{word}]}}` in an English lexicon"
                yield self.problem(name, f":{word}", cause, advice, "warning")

    def description(self, name: str, said: Json) -> Iterator[Problem]:
        frames, types = said.get("frames", ()), said.get("types", ())
        yield from self.concepts(name, {*said.get("parents", ()), *(slot["type"] for slot in frames)})
        yield from self.roles(name, {source for slot in frames for source in slot["from"]})
        for kind in types:
            if kind in FORMS:
                yield self.problem(name, name, f":{name} has no query", 'give it one, as `:sparql """ ... """`')
            elif kind not in TYPES:
                advice = nearest(kind, FORMS, f"write `:{name} rdfs:subClassOf :{kind}` to declare a concept")
                yield self.problem(name, kind, f":{name} cannot be `a :{kind}`", advice)
        if name not in self.ontology.declared:
            if not types and said.keys() & {"frames", "attributes", "overrides"}:
                yield self.problem(name, name, *unknown_concept(name, self.ontology))
        elif name != "thing" and not self.ontology.declared[name]["parents"]:
            yield self.problem(name, ":overrides", f":{name} is left without a parent", "add `rdfs:subClassOf` too")
        elif "parents" in said and not is_built_in(self.source.path) and (unsaid := self.other_parents(name, said)):
            cause = f":{name} is already a concept, under :{unsaid[0]}, and this adds to it"
            advice = f"choose another name; or list :{unsaid[0]} as a parent too; or add `:overrides rdfs:subClassOf`"
            yield self.problem(name, name, cause, advice, "warning")
        elif frames and "parents" in said and not is_built_in(self.source.path) and not self.can_occur(name):
            advice = f"list its words in a lexicon, as `verbs: {{{name}: [...]}}`"
            yield self.problem(name, name, f"no word maps to :{name}, so its frame never applies", advice, "warning")

    def other_parents(self, name: str, said: Json) -> list[str]:
        """Those that the built-in files give, and the pack's writer may not know of."""
        parents = [parent for parent in self.ontology.declared[name]["parents"] if parent not in said["parents"]]
        return [p for p in parents if any(p in f["described"].get(name, {}).get("parents", ()) for f in self.standard)]

    @cached_property
    def standard(self) -> list[Json]:
        return [turtle_file(path) for path in self.ontology.paths if is_built_in(path)]

    def can_occur(self, name: str) -> bool:
        below = [name]
        for concept in below:
            below += [child for child in self.ontology.children[concept] if child not in below]
        made = set().union(*(concepts_in(query.get("construct")) for query in self.ontology.queries))
        return any(concept in self.worded or concept in made for concept in below)

    def cycles(self) -> Iterator[Problem]:
        parents = {name: concept["parents"] for name, concept in self.ontology.declared.items()}
        try:
            TopologicalSorter(parents).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            for child, parent in pairwise(cycle):
                if parent in self.file["described"].get(child, {}).get("parents", ()):
                    cause = f"the hierarchy has a cycle: {' under '.join(f':{name}' for name in cycle)}"
                    yield self.problem(child, f":{parent}", cause, "remove one of these rdfs:subClassOf links")
                    return

    def query(self, name: str, query: Json) -> Iterator[Problem]:
        where, made, kind = query["where"], query.get("construct", []), query["kind"]
        if kind not in FORMS:
            advice = nearest(kind, FORMS, f"write `:{name} a :Template`, `a :Presupposition` or `a :Consequence`")
            yield self.problem(name, name, f":{name} has a query, but is no kind of rule or template", advice)
            return
        if FORMS[kind] not in query:
            advice = "; ".join(f"`a :{other}` takes {form.upper()}" for other, form in FORMS.items())
            yield self.problem(name, ":sparql", f"a :{kind} needs a {FORMS[kind].upper()} query", advice)
            return
        if kind != "Implication":  # which is matched against the store's tables, and not the discourse model
            yield from self.concepts(name, concepts_in([where, made]))
            yield from self.roles(name, relations_in(where))
        for step in steps_in([where, made], "type", "triple"):
            if step[1][0] != "var":
                cause = f"in :{name}, a triple starts with {step[1][1]}, which is no variable"
                yield self.problem(name, str(step[1][1]), cause, f"to match a concept, write `?x a :{step[1][1]}`")
        if any(step[2][0] != "link" for step in steps_in(made, "triple")):
            yield self.problem(name, "CONSTRUCT", f":{name} constructs a path", "construct one link at a time")
        bound = variables_bound(where)
        for variable in sorted({*query.get("select", ()), *variables_in([where, made])} - bound):
            if not variable.startswith("_"):  # a blank node
                advice = nearest(variable, bound, "match it in the WHERE clause, or remove it")
                yield self.problem(name, f"?{variable}", f"nothing in :{name} gives ?{variable} a value", advice)
        if kind == "Template":
            yield from self.template(name, query)

    def template(self, name: str, query: Json) -> Iterator[Problem]:
        selected = query["select"]
        for slot in (*query["key"], *query["slots"]):
            if slot not in selected:
                yield self.problem(name, f'"{slot}"', f":{name} selects no ?{slot}", one_of(slot, selected))
        for slot in (slot for slot in RESERVED if slot in selected):
            yield self.problem(name, f"?{slot}", f"every record has a field `{slot}`", "give the slot another name")
        if not set(selected) - {"evidence", "confidence"}:
            yield self.problem(name, "SELECT", f":{name} has no slot", "select a variable for each slot")
        standard = [other for other in self.ontology.queries if other["is_built_in"]]
        keys = SLOT_KEYS.union(*(slot for q in standard for slot in q["slots"].values()))
        for key in sorted({key for slot in query["slots"].values() for key in slot} - keys):
            yield self.problem(name, f":{key}", f"a slot has no :{key}", one_of(key, keys))
        fields = {"unconfirmed", "on_request", "order", "key", "slots", "select"}.union(*standard)
        for key in sorted(query.keys() - fields):
            yield self.problem(name, f":{key}", f"a template has no :{key}", nearest(key, fields, "remove it"))
