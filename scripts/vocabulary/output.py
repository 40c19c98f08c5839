"""The Turtle of the ontology, and the YAML of a lexicon."""

import re
from collections.abc import Iterator
from pathlib import Path

import rdflib
import yaml

from vocabulary.corrections import NAMESPACE, table
from vocabulary.hierarchy import core, lineage, nominalized, parent, sex
from vocabulary.verbnet import frames
from vocabulary.words import Lexicon

GENERATED = "Written by scripts/derive_vocabulary.py: change that, not this. NOTICE credits the sources."

# Roles whose VerbNet name is taken by a concept or an attribute.
ROLES = table("""
    actor=Agent co_actor=Co-Agent place=Location origin=Initial_Location payment=Asset output=Product when=Time
    cause=Causer trait=Attribute
""")


def local(concept: str) -> str:
    return re.sub(r"[^\w.-]", "", concept).lstrip(".-")


def turtle(lexicons: dict[str, Lexicon], types: dict[str, dict[str, str]]) -> Iterator[str]:
    yield f"# {GENERATED}\n\n@prefix : <{NAMESPACE}> .\n@prefix rdfs: <{rdflib.RDFS}> .\n"
    for name in sorted(types):
        slots = [
            f"[ :role :{ROLES.get(role, role.lower().replace('-', '_'))} ; :from ( :{' :'.join(relations)} )"
            + (f" ; :type :{types[name][role]} ]" if role in types[name] else " ]")
            for role, relations in frames(name).items()
        ]
        yield f":{name} rdfs:subClassOf :{parent(name)} ; :frame {' , '.join(slots)} ."
    yield ""
    used = {concept for lexicon in lexicons.values() for concept in lexicon.nouns.values()} | set(core())
    for concept in sorted(used - set(core())):
        above = next(c for c in lineage(concept)[1:] if c in used and sex(c) in (None, sex(concept)))
        verb = nominalized(concept, lexicons["en"].verbs)
        parents = [verb or above, sex(concept)]
        yield f":{local(concept)} rdfs:subClassOf {', '.join(f':{local(p)}' for p in dict.fromkeys(parents) if p)} ."


def write(lexicon: Lexicon, path: Path) -> None:
    sections: dict[str, dict[str, list[str]]] = {}
    for section, entries in vars(lexicon).items():
        for concept, lemma in sorted((local(concept), lemma) for lemma, concept in entries.items()):
            sections.setdefault(section, {}).setdefault(concept, []).append(lemma)
    text = yaml.safe_dump(sections, default_flow_style=None, allow_unicode=True, sort_keys=False, width=110)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"# {GENERATED}\n{text}", encoding="utf-8")
