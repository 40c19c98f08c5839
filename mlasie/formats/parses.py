"""The output of `mlasie parse`: tokens, names, best parse and QLF."""

import textwrap
from typing import Any

from mlasie.corpus.story import Story
from mlasie.document import name_records
from mlasie.formats.jsonl import JsonWriter, json_line
from mlasie.formats.writer import Writer
from mlasie.lexical.normalise import one_line
from mlasie.parsing.qlf import Sentence
from mlasie.parsing.trees import parse_tree
from mlasie.views.view import outline

WIDTH = 100


def sentence_record(sentence: Sentence) -> dict[str, Any]:
    return outline(sentence) | {
        "tree": str(parse_tree(sentence)),
        "indices": {index.id: [index.head.start, index.head.end] for index in sentence.indices if index.id},
        "qlf": sentence.qlf,
    }


class ParseJsonWriter(JsonWriter):
    def story(self, story: Story) -> str:
        lang, sentences = self.pipeline.parse(story.text, story.lang, story.given)
        records = [sentence_record(sentence) for sentence in sentences]
        return json_line({"id": story.id, "lang": lang, "names": name_records(sentences), "sentences": records})


class ParseTextWriter(Writer):
    def story(self, story: Story) -> str:
        lang, sentences = self.pipeline.parse(story.text, story.lang, story.given)
        lines = [f"{one_line(str(story.id))} ({lang})"]
        for sentence in sentences:
            rows = {
                sentence.tagged.section.kind: one_line(story.text[sentence.start : sentence.end]),
                "tokens": " ".join(f"{token.form}/{token.tag.name}" for token in sentence.tokens),
                "names": "; ".join(f"{name.text} ({name.type})" for name in sentence.names),
                "qlf": " ".join(f"{term[0]}({','.join(term[1:])})" for term in sentence.qlf),
            }
            lines.append("")
            for label, row in rows.items():
                lines += textwrap.wrap(row, WIDTH, initial_indent=f"{label:11}", subsequent_indent=" " * 11)
            lines.append("parse      " + parse_tree(sentence).wrapped(WIDTH, indent=11))
        return "\n".join(lines) + "\n\n"
