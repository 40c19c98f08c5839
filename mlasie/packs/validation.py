"""All that can be said of a pack's files, or of the built-in ones, without reading a text."""

import gzip
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from mlasie.discourse.compile_ontology import turtle_file
from mlasie.discourse.ontology import Ontology
from mlasie.knowledge.compile_yaml import read_layers
from mlasie.knowledge.folders import Folders, is_built_in
from mlasie.knowledge.problems import Faults, Problem, blaming_packs
from mlasie.lexical.lexicon import compiled_sections
from mlasie.lexical.segmenter import Segmenter
from mlasie.packs.grammars import MARKERS, dead_rules, dictionary_terminals, name_terminals, phrase_terminals
from mlasie.packs.layout import manifest_problems, unread_files
from mlasie.packs.lexicons import PARTS_OF_SPEECH, TAGS, walk_lexicon
from mlasie.packs.ontologies import OntologyCheck, known_relations, unknown_concept
from mlasie.packs.shapes import Walk
from mlasie.parsing.grammar import Grammar


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


class Validation:
    """A check that rests on a faulty file is left out, so that one mistake gives one message."""

    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.problems: list[Problem] = []

    def own(self, kind: str, *patterns: str) -> list[Path]:
        return [path for path in self.folders.files(kind, *patterns) if is_built_in(path) != bool(self.folders.packs)]

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except Faults as faults:
            self.problems += faults.problems

    def run(self) -> None:
        self.problems += [problem for pack in self.folders.packs for problem in manifest_problems(pack)]
        if has_errors(self.problems):
            return
        self.problems += [problem for pack in self.folders.packs for problem in unread_files(pack, self.folders)]
        lexicons = [walk_lexicon(path) for path in self.own("lexicons", "*/derived/*.yaml", "*/*.yaml")]
        markers = [Walk(path, MARKERS) for path in self.own("grammars", "markers.yaml")]
        self.problems += [problem for walk in lexicons + markers for problem in walk.problems]
        faulty = {walk.path.parent.name for walk in lexicons if has_errors(walk.problems)}
        if not has_errors(problem for walk in markers for problem in walk.problems):
            for lang in sorted({path.parent.name for path in self.own("grammars", "*/names.lark", "*/phrases.lark")}):
                self.grammars(lang, with_lexicon=lang not in faulty)
            self.ontology(lexicons, sound=not faulty)

    def grammars(self, lang: str, with_lexicon: bool) -> None:
        loaded: dict[str, Grammar] = {}
        for name in ("names", "phrases"):
            with self.noting():
                if self.folders.files("grammars", f"{lang}/{name}.lark"):
                    loaded[name] = Grammar(lang, name, self.folders)
        if not with_lexicon or "names" not in loaded:
            return
        sections = compiled_sections(lang, self.folders)
        words = self.tags(lang) | {
            form["tag"] for forms in sections["forms"].values() for form in forms if "tag" in form
        }
        words |= {form["tag"] for *_, form in sections["endings"]}
        words |= {name for names in sections["classes"].values() for name in names}
        words |= dictionary_terminals() if "morphology" in sections else set()
        long = {found for phrases in sections["phrases"].values() for _, found in phrases if isinstance(found, str)}
        terminals = {
            "names": name_terminals(words, "morphology" in sections) | long,
            "phrases": phrase_terminals(words, loaded["names"]),
        }
        own, segmenter = self.own("grammars", f"{lang}/*.lark"), Segmenter(sections.get("segmentation", {}))
        for name, grammar in loaded.items():
            self.problems += dead_rules(grammar, own, terminals[name], segmenter) if grammar.paths[-1] in own else ()

    def tags(self, lang: str) -> set[str]:
        model = self.folders.tagger(lang)
        if model is None:
            return set(TAGS)
        return PARTS_OF_SPEECH | set(json.loads(gzip.decompress((model / "tagger.json.gz").read_bytes()))["tags"])

    def ontology(self, lexicons: list[Walk], sound: bool) -> None:
        paths, before = self.own("ontology", "*.ttl"), len(self.problems)
        for path in paths:
            with self.noting():
                turtle_file(path)
        if len(self.problems) > before:
            return
        ontology = Ontology(self.folders)
        for walk in lexicons:
            for node in (node for node in walk.scalars["concept"] if node.value not in ontology.declared):
                cause, advice = unknown_concept(node.value, ontology)
                walk.complain(node, cause, advice)
                self.problems.append(walk.problems[-1])
                sound = False
        worded = {node.value for walk in lexicons for node in walk.scalars["concept"]} if sound else ontology.declared
        given = {
            node.value for walk in lexicons for kind in ("relation", "attribute", "id") for node in walk.scalars[kind]
        }
        for marker in filter(None, read_layers(self.folders.files("grammars", "markers.yaml")).values()):
            given |= {marker.get("relation", ""), marker.get("word", ""), *marker.get("sets", ())}
        relations = known_relations(ontology, given, trust_built_in=bool(self.folders.packs))
        for path in paths:
            check = OntologyCheck(path, ontology, relations, worded)
            self.problems += check.problems()
            if sound and self.folders.packs:
                self.problems += check.renamed_prepositions(compiled_sections("en", self.folders)["prepositions"])


def validate(folders: Folders) -> list[Problem]:
    """The packs' problems or, without any pack, those of the built-in data."""
    validation = Validation(folders)
    with validation.noting(), blaming_packs(folders.packs):
        validation.run()
    return sorted(set(validation.problems))
