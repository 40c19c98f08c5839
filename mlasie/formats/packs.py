"""What `mlasie diff` and `mlasie suggest` take from each story. The command sums it over the corpus."""

import json
from collections.abc import Sequence
from pathlib import Path

from mlasie.corpus.story import Story
from mlasie.document import Document
from mlasie.formats.jsonl import JsonWriter, json_line
from mlasie.formats.writer import Writer
from mlasie.packs.changes import changes
from mlasie.packs.gate import admitted
from mlasie.packs.suggestions import sightings
from mlasie.pipeline import Pipeline


class DiffWriter(JsonWriter):
    def __init__(self, pipeline: Pipeline, base: Sequence[Path], parses: bool) -> None:
        super().__init__(pipeline)
        self.before, self.parses = Writer(Pipeline(None, admitted(base), pipeline.resolver)), parses

    def story(self, story: Story) -> str:
        after = self.read(story)
        # In a language that only the pack knows, everything is a gain.
        is_known = after.lang in self.before.pipeline.supported
        before = self.before.read(story, after.lang) if is_known else None
        return json_line({"id": story.id, "lang": after.lang, "changes": list(changes(before, after, self.parses))})


class SightingsWriter(Writer):
    def document(self, document: Document) -> str:
        return json.dumps(list(sightings(document)))
