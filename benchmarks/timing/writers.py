"""Each format of `extract` in CPU time, from documents that have been read already."""

from dataclasses import replace
from pathlib import Path

from benchmarks.timing.inputs import Inputs
from benchmarks.timing.measures import cpu_time, row
from mlasie.formats import FORMATS, writer_class


def write(inputs: Inputs, name: str, size: str) -> Path:
    writer = writer_class("extract", name)(inputs.pipeline)
    documents = {document.id: document for document in inputs.documents[size]}
    writer.read = lambda story, lang=None: replace(documents[story.id])  # a copy, which has cached nothing
    path = inputs.folder / f"written-{size}.{name}"
    with path.open("w", encoding=writer.encoding) as out:
        writer.save(map(writer.story, inputs.sizes[size]), out)
    return path


def run(inputs: Inputs) -> None:
    for name in FORMATS["extract"]:
        write(inputs, name, "one")  # for its imports
        row(inputs, name, lambda size, name=name: cpu_time(lambda: write(inputs, name, size)))
