"""JSON Lines: one record a story, described by mlasie/schema.json."""

import json
import re
from typing import TYPE_CHECKING, Any

from mlasie.corpus.story import Failure
from mlasie.formats.writer import Writer

if TYPE_CHECKING:
    from mlasie.document import Document

# What some readers take for a line end, and lone surrogates, which have no UTF-8 form.
UNSAFE = re.compile("[\x85\u2028\u2029\ud800-\udfff]")


def json_line(record: dict[str, Any]) -> str:
    return UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(record, ensure_ascii=False)) + "\n"


class JsonWriter(Writer):
    def document(self, document: "Document") -> str:
        return json_line(document.to_json())

    def failure(self, failure: Failure) -> str:
        return json_line({"id": failure.id, "error": str(failure)})
