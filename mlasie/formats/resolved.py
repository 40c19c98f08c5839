"""Each story's text with names in place of its pronouns, and a blank line after it."""

from mlasie.document import Document
from mlasie.formats.writer import Writer
from mlasie.results.resolved import resolved_text


class ResolvedWriter(Writer):
    def text(self, document: Document) -> str:
        lexicon = self.pipeline.language(document.lang).lexicon
        return resolved_text(document.text, document.sentences, document.resolved, lexicon)

    def document(self, document: Document) -> str:
        return self.text(document).rstrip() + "\n\n"
