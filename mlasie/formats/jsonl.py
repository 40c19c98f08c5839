"""JSON Lines: one record a story, described by mlasie/schema.json."""

import json
from typing import Any

from mlasie.corpus.story import Failure
from mlasie.document import Document
from mlasie.formats.writer import Writer


def json_line(record: dict[str, Any]) -> str:
    return json.dumps(record, ensure_ascii=False) + "\n"


class JsonWriter(Writer):
    def document(self, document: Document) -> str:
        return json_line(document.to_json())

    def failure(self, failure: Failure) -> str:
        return json_line({"id": failure.id, "error": f"{failure.origin}: {failure.error}"})
