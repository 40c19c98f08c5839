"""Formats in which each story has files of its own."""

import json

from mlasie.document import Document
from mlasie.formats.writer import Writer


class FilesWriter(Writer):
    """A story's id and files travel as one string of JSON, so that a worker process can hand them back."""

    has_files = True

    def files(self, document: Document) -> dict[str, str]:
        """Contents by suffix. The first is the one for standard output."""
        raise NotImplementedError

    def document(self, document: Document) -> str:
        return json.dumps([str(document.id), self.files(document)])
