"""HTML: the workbench's views of every story, in one file that needs no server and no network."""

from mlasie.corpus.story import Failure
from mlasie.document import Document
from mlasie.formats.writer import Writer
from mlasie.views import page
from mlasie.views.view import view_of


class HtmlWriter(Writer):
    def begin(self) -> str:
        return page.opening()

    def document(self, document: Document) -> str:
        return page.embedded(view_of(document))

    def failure(self, failure: Failure) -> str:
        return page.embedded({"id": failure.id, "error": str(failure)})

    def end(self) -> str:
        return page.CLOSING
