"""brat's standoff format: the text as it was read, and its names, mentions and chains in an .ann file."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count

from mlasie.document import Document
from mlasie.formats.files import FilesWriter
from mlasie.formats.spans import marked

LINE = re.compile(r"\S(?:[^\t\n\x0b\x0c\r\x1c-\x1e\x85\u2028\u2029]*\S)?")
SURROGATE = re.compile("[\ud800-\udfff]")
CONFIGURATION = """\
[entities]
Mention
Person
Organization
Location
Date
Time
Money
Percent
Age
Other

[relations]
Coreference\tArg1:Mention, Arg2:Mention, <REL-TYPE>:symmetric-transitive
<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>

[events]

[attributes]
Kind\tArg:Mention, Value:name|nominal|pronoun
Role\tArg:Mention, Value:appositive|predicate
"""


def text_bound(id: str, label: str, text: str, start: int, end: int) -> str:
    """An annotation cannot hold a line break, so a span that does is written in fragments."""
    fragments = list(LINE.finditer(text, start, end))
    offsets = ";".join(f"{fragment.start()} {fragment.end()}" for fragment in fragments)
    return f"{id}\t{label} {offsets}\t{' '.join(fragment[0] for fragment in fragments)}"


def standoff(document: Document, text: str) -> Iterator[str]:
    ids, attribute_ids = (map(f"{letter}{{}}".format, count(1)) for letter in "TA")
    for name in document.names:
        yield text_bound(next(ids), name["type"].capitalize(), text, name["start"], name["end"])
    chains: defaultdict[int, list[str]] = defaultdict(list)
    for mention in marked(document):
        chains[mention.chain].append(id := next(ids))
        yield text_bound(id, "Mention", text, mention.start, mention.end)
        for attribute in ("kind", "role"):
            if value := mention.mention.get(attribute):
                yield f"{next(attribute_ids)}\t{attribute.capitalize()} {id} {value}"
    yield from (f"*\tCoreference {' '.join(chain)}" for chain in chains.values() if len(chain) > 1)


class BratWriter(FilesWriter):
    shared_files: Mapping[str, str] = {"annotation.conf": CONFIGURATION}

    def files(self, document: Document) -> dict[str, str]:
        text = SURROGATE.sub("\ufffd", document.text)  # UTF-8 has no form for one
        return {".ann": "".join(f"{line}\n" for line in standoff(document, text)), ".txt": text}
