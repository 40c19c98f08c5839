"""The columns of the CoNLL-2012 shared task. As in OntoNotes, an entity with one mention is not marked."""

import re
from collections.abc import Iterator

from mlasie.corpus.annotated.conll2012 import BEGIN, END, ESCAPES
from mlasie.document import Document
from mlasie.formats.spans import Edges, Words, cell, edges, marked, on_words
from mlasie.formats.writer import Writer
from mlasie.lexical.given import Line

NAME_LABELS = {"organization": "ORG", "location": "LOC"}
ESCAPED = {word: escape for escape, word in ESCAPES.items() if escape.startswith("-")}


def document_name(document: Document) -> str:
    """A name with no space in it, and no # to make its lines comments."""
    return re.sub("^#", "_", cell(str(document.id), "_"))


def own_lines(document: Document) -> Iterator[Line]:
    """Every column but the last. Those of the parse, the predicates and the speaker are blank."""
    name = document_name(document)
    opening = {n["start"]: NAME_LABELS.get(n["type"], n["type"].upper()) for n in document.names}
    closing = {n["end"] for n in document.names}
    for sentence in document.sentences:
        for number, token in enumerate(sentence.tokens):
            word = cell(document.text[token.start : token.end], "_")
            label, ends = opening.get(token.start), token.end in closing
            entity = f"({label}{'*' * (not ends)}" if label else "*"
            columns = (name, 0, number, ESCAPED.get(word, word), token.tag.pos, "*", *"----", entity + ")" * ends, "")
            yield Line("\t".join(map(str, columns)), (token.start, token.end))
        yield Line("")


def brackets(word: Edges) -> str:
    written = [f"({m.chain}" for m in word.opening] + [f"({m.chain})" for m in word.single]
    return "|".join(written + [f"{m.chain})" for m in word.closing]) or "-"


class Conll2012Writer(Writer):
    def document(self, document: Document) -> str:
        given = document.given
        lines = list(given.lines if given and given.format == "conll2012" else own_lines(document))
        if not lines or not BEGIN.match(lines[0].text):
            lines.insert(0, Line(f"#begin document ({document_name(document)}); part 000"))
        if not END.match(lines[-1].text):
            lines.append(Line("#end document"))
        spans = [line.word for line in lines if line.word]
        words = Words(spans)
        columns = map(brackets, edges((on_words(m, words) for m in marked(document, singletons=False)), len(spans)))
        return "".join(f"{line.text}{next(columns) if line.word else ''}\n" for line in lines)
