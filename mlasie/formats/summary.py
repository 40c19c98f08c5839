"""A few sentences for each story, generated from its records."""

from mlasie.document import Document
from mlasie.formats.writer import Writer
from mlasie.lexical.normalise import one_line
from mlasie.pipeline import Pipeline


class SummaryWriter(Writer):
    """One line a story: its id, a tab, and the summary, which is empty if the story has no records."""

    def __init__(self, pipeline: Pipeline, lang: str | None = None) -> None:
        super().__init__(pipeline)
        self.lang = lang
        if lang:
            pipeline.summarise.tongue(lang)  # a wrong language is refused before any story is read

    def document(self, document: Document) -> str:
        return f"{one_line(str(document.id))}\t{document.summary(self.lang)}\n"
