"""The concept hierarchy, with each concept's ancestors, attributes and frames worked out on first use."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from mlasie.errors import KnowledgeError
from mlasie.knowledge.cache import compiled
from mlasie.knowledge.folders import Folders

Value = str | int | float | bool


class Slot(NamedTuple):
    """One role of a verb frame."""

    role: str
    sources: tuple[str, ...]  # the QLF relations that may supply it, best first
    type: str
    glue: bool
    coerces: bool  # a doubtful name in this role takes its type


@dataclass(frozen=True, eq=False, slots=True)
class Concept:
    name: str
    ancestors: Mapping[str, int]  # itself included, each with its distance
    attributes: Mapping[str, Value]
    frames: tuple[Slot, ...]
    excluded: frozenset[str]  # concepts that nothing of this one can be

    def is_a(self, name: str) -> bool:
        return name in self.ancestors

    def distance(self, other: "Concept") -> int | None:
        """The number of links between two concepts on one branch; None if they are on different ones."""
        return self.ancestors.get(other.name, other.ancestors.get(self.name))

    def excludes(self, other: "Concept") -> bool:
        return not self.excluded.isdisjoint(other.ancestors)


class Ontology:
    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        # The core comes first, so that its rules run before a scenario's.
        self.paths = list(dict.fromkeys(folders.files("ontology", "core.ttl", "*.ttl")))

        def build() -> Any:
            from mlasie.discourse.compile_ontology import compile_ontology

            return compile_ontology(self.paths)

        data = compiled("ontology", self.paths, build)
        self.declared: dict[str, dict[str, Any]] = data["concepts"]
        self.functional = frozenset(data["functional"])
        self.bounded = frozenset(data["bounded"])
        self.broader: dict[str, str] = data["broader"]
        self.disjoint: list[list[str]] = data["disjoint"]
        self.queries: list[dict[str, Any]] = data["queries"]
        self.concepts: dict[str, Concept] = {}

    def __getitem__(self, name: str) -> Concept:
        return self.concepts.get(name) or self.work_out(name, ())

    def work_out(self, name: str, below: tuple[str, ...]) -> Concept:
        if name in below:
            raise KnowledgeError(f"the ontology has a cycle: {' -> '.join((*below, name))}")
        if name not in self.declared:
            raise KnowledgeError(f"the ontology has no concept :{name}")
        entry = self.declared[name]
        parents = [self.concepts.get(p) or self.work_out(p, (*below, name)) for p in entry["parents"]]
        ancestors = {name: 0}
        attributes: dict[str, Value] = {}
        for parent in parents:
            attributes |= parent.attributes
            for ancestor, distance in parent.ancestors.items():
                ancestors[ancestor] = min(distance + 1, ancestors.get(ancestor, distance + 1))
        own = [Slot(s["role"], tuple(s["from"]), s["type"], s["glue"], s["coerces"]) for s in entry.get("frames", ())]
        inherited = [slot for parent in parents for slot in parent.frames if slot.role not in {s.role for s in own}]
        excluded = {c for group in self.disjoint if ancestors.keys() & group for c in group if c not in ancestors}
        frames = tuple(dict.fromkeys(own + inherited))
        self.concepts[name] = Concept(
            name, ancestors, attributes | entry.get("attributes", {}), frames, frozenset(excluded)
        )
        return self.concepts[name]

    @cached_property
    def children(self) -> dict[str, list[str]]:
        result: dict[str, list[str]] = {name: [] for name in self.declared}
        for name, entry in self.declared.items():
            for parent in entry["parents"]:
                result.setdefault(parent, []).append(name)
        return result
