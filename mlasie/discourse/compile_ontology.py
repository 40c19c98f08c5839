"""Laying the Turtle files over one another. Each is compiled alone, so an edit to one rereads no other."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mlasie.knowledge.cache import compiled
from mlasie.knowledge.folders import is_built_in

Json = dict[str, Any]
PROGRAM = tuple(f"discourse/{name}.py" for name in ("compile_turtle", "compile_query", "compile_sparql", "plans"))


def turtle_file(path: Path) -> Json:
    def build() -> Json:
        from mlasie.discourse.compile_turtle import compile_turtle

        return compile_turtle(path)

    return compiled(f"ontology-{path.stem}", [path], build, PROGRAM, about="the ontology")


def describe(concept: Json, said: Json) -> None:
    """A file adds to a concept's parents and frame, unless it says that it `:overrides` them."""
    for part in said.get("overrides", ()):
        concept[part] = []
    concept["parents"] += [parent for parent in said.get("parents", ()) if parent not in concept["parents"]]
    if "comment" in said:
        concept["comment"] = said["comment"]
    if "attributes" in said:
        concept["attributes"] = concept.get("attributes", {}) | said["attributes"]
    if "frames" in said:
        concept["frames"] = concept.get("frames", []) + said["frames"]


def compile_ontology(paths: Sequence[Path]) -> Json:
    files = [turtle_file(path) for path in paths]
    described = [pair for file in files for pair in file["described"].items()]
    concepts: dict[str, Json] = {"thing": {"parents": []}}
    concepts |= {name: {"parents": []} for name, said in described if "parents" in said}
    for name, said in described:
        if name in concepts:
            describe(concepts[name], said)
    joined = {key: [x for file in files for x in file.get(key, ())] for key in ("functional", "bounded", "disjoint")}
    broader = {narrow: wide for file in files for narrow, wide in file["broader"].items()}
    # A pack's rule takes the place of one of the same name.
    queries = {
        query["name"]: query | {"is_built_in": is_built_in(path)}
        for path, file in zip(paths, files, strict=True)
        for query in file["queries"]
    }
    return {"concepts": concepts, **joined, "broader": broader, "queries": list(queries.values())}
