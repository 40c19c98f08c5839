"""CoNLL-U with CorefUD's Entity attribute. A CoNLL-U input comes back line for line, with our entities in it."""

import hashlib
from collections.abc import Iterator, Sequence

from mlasie.corpus.annotated.conllu import DECLARATION, NAME_ATTRIBUTES, NEWDOC
from mlasie.corpus.annotated.corefud import USUAL_FIELDS
from mlasie.document import Document
from mlasie.formats.spans import Edges, Marked, Words, cell, edges, marked, on_words
from mlasie.formats.universal import analysed
from mlasie.formats.writer import Writer
from mlasie.lexical.given import Line

ID, UPOS, HEAD = 0, 3, 6
REPLACED = ("Entity", "Bridge", "SplitAnte", *NAME_ATTRIBUTES)  # the second and third point to the input's entities
# The first of these concepts that an entity is gives its type, from CorefUD's list.
ENTITY_TYPES = {
    "person": "person",
    "organization": "organization",
    "location": "place",
    "time_expression": "time",
    "measure": "number",
    "event": "event",
    "animal": "animal",
    "plant": "plant",
    "substance": "substance",
    "physical_object": "object",
    "abstraction": "abstract",
}


class Annotator:
    """The attributes that each word gains."""

    def __init__(self, document: Document, rows: Sequence[Line]) -> None:
        self.document, self.rows = document, rows
        self.words = Words([row.word for row in rows if row.word])
        # An entity's id must be unique in a file, whose stories may be written by different processes.
        digest = hashlib.blake2s(f"{document.id}\n{document.text}".encode(errors="replace"), digest_size=5)
        self.prefix = f"d{digest.hexdigest()}.e"

    def attributes(self) -> list[list[str]]:
        mentions = (self.with_article(on_words(mention, self.words)) for mention in marked(self.document))
        found = [
            [f"Entity={text}"] if (text := self.brackets(word)) else [] for word in edges(mentions, len(self.rows))
        ]
        for name in self.document.names:
            for count, n in enumerate(self.words.between(name["start"], name["end"])):
                found[n].append(f"NE={'I' if count else 'B'}-{name['type']}")
        return found

    def with_article(self, mention: Marked) -> Marked:
        """In "du président" the mention begins at the "le" of "du", which is a word only in the file."""
        before = mention.start - 1
        if before < 1 or self.rows[before].word != self.rows[before - 1].word:
            return mention
        columns = self.rows[before].text.split("\t")
        head = before - int(columns[ID]) + int(columns[HEAD]) if columns[HEAD].isdecimal() else mention.start
        return (
            mention._replace(start=before)
            if columns[UPOS] == "DET" and mention.start <= head < mention.end
            else mention
        )

    def opening(self, marked: Marked) -> str:
        concept = self.document.discourse.ontology[marked.entity["concept"]]
        kind = next((kind for name, kind in ENTITY_TYPES.items() if concept.is_a(name)), "other")
        head = min(max(self.words.first(marked.mention["head"][0]), marked.start), marked.end - 1) - marked.start + 1
        other = ",".join(f"{name}:{marked.mention[name]}" for name in ("kind", "role") if name in marked.mention)
        return f"({self.prefix}{marked.chain}-{kind}-{head}-{other}"

    def brackets(self, word: Edges) -> str:
        single = "".join(f"{self.opening(mention)})" for mention in word.single)
        closing = "".join(f"{self.prefix}{mention.chain})" for mention in word.closing)
        return closing + "".join(map(self.opening, word.opening)) + single if word.opening else single + closing


def annotated(document: Document, lines: Sequence[Line]) -> Iterator[str]:
    declaration = f"# global.Entity = {USUAL_FIELDS}"
    if lines and not any(NEWDOC.match(line.text) for line in lines):
        yield from (f"# newdoc id = {cell(str(document.id))}", declaration)
    gained = iter(Annotator(document, [line for line in lines if line.word]).attributes())
    for line in lines:
        if NEWDOC.match(line.text):
            yield from (line.text, declaration)
        elif line.text and not line.text.startswith("#"):
            columns, _, misc = line.text.rpartition("\t")
            kept = [pair for pair in misc.split("|") if pair != "_" and pair.partition("=")[0] not in REPLACED]
            yield f"{columns}\t{'|'.join([*(next(gained) if line.word else ()), *kept]) or '_'}"
        elif not DECLARATION.match(line.text):
            yield line.text


class ConlluWriter(Writer):
    def document(self, document: Document) -> str:
        given = document.given
        lines = given.lines if given and given.format == "conllu" else list(analysed(document))
        return "".join(f"{line}\n" for line in annotated(document, lines))
