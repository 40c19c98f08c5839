"""Files that come with tokens or annotations: CoNLL-U, CoNLL-2012, brat and MUC's inline SGML."""

import re
from collections.abc import Callable, Iterator
from importlib import import_module

from mlasie.corpus.locations import Location
from mlasie.corpus.story import Failure, Story

Reader = Callable[[Location | None, str, str, str], Iterator[Story | Failure]]  # path, text, id, origin

OPENING = 20_000  # characters that are searched for a format's signs
CONLLU = re.compile(r"\s*(?:#.*\n\s*)*(?:1|1-\d+|0\.1)(?:\t[^\t\n]*){9}\r?(?:\n|$)")
CONLL2012 = re.compile(r"\s*# ?begin document")
INLINE = re.compile(r"<(?:COREF|(?:b_)?(?:ENAMEX|TIMEX|NUMEX))\s+\w+\s*=", re.IGNORECASE)


def format_of(name: str, text: str) -> str | None:
    """What a file holds outranks what it is called: CoNLL-U often ends in .conll."""
    suffix = name.rpartition(".")[2].lower() if "." in name else ""
    if CONLL2012.match(text, 0, OPENING):
        return "conll2012"
    if suffix == "conllu" or CONLLU.match(text, 0, OPENING):
        return "conllu"
    if suffix.endswith("conll"):
        return "conll2012"
    if suffix == "ann":
        return "brat"
    is_json = suffix in ("json", "jsonl", "ndjson", "csv", "tsv") or text[:OPENING].lstrip().startswith("{")
    return "sgml" if not is_json and INLINE.search(text) else None


def reader_for(name: str, text: str) -> Reader | None:
    """The reader of a file, given its name less any .gz and its decoded content; None if it is no annotated file."""
    module = format_of(name, text)
    return import_module(f"{__name__}.{module}").read if module else None
