"""The YAML files of this folder: where the sources meet ontology/core.ttl, and what each language mends."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).parents[2]
NAMESPACE = "urn:mlasie:ontology#"


def read(name: str) -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text("utf-8"))


def table(text: str) -> dict[str, str]:
    """Read `value=key,key value=key ...`. A value may come again, so that lines can be wrapped."""
    entries = (entry.split("=") for entry in text.split())
    return {key: value for value, keys in entries for key in keys.split(",")}


ANCHORS = read("anchors")
SAME, UNDER, SEXES, VERB_PARENTS = (table(ANCHORS[key]) for key in ("same", "under", "sexes", "verb_parents"))


@dataclass(frozen=True, eq=False)  # hashed by identity, since it holds lists
class Language:
    """In `nouns`, a value is a synset, a core concept, an English noun, or `:concept` for the lemma's best sense
    under that concept. In `verbs`, it is a VerbNet class without its number, or `:concept`."""

    personal_pronouns: str  # those that never stand for a thing
    demonym: str  # a pattern for the adjectives of nationality that are also nouns for people
    nouns: str
    verbs: str
    sources: Sequence[tuple[str, float]] = ()  # Open Multilingual Wordnet files, with their weights
    suffixes: str = ""  # the concept that an ending suggests
    feminines: str = ""  # masculine>feminine endings
    dictionary: str = ""  # pymorphy3's, for the lemmas that the teacher left out and for animacy


# English first: the others borrow its choices. Those that join take the ontology as the first two made it.
LANGUAGES = {code: Language(**read(code)) for code in ("en", "fr")}
JOINING = {code: Language(**read(code)) for code in ("nl", "ru")}
