"""Indexing as a batch job: any process reads a story into N-Quads, and only the one with the store writes them."""

import contextlib
import sqlite3
from collections.abc import Iterator
from dataclasses import replace

from pyoxigraph import Literal, NamedNode, Quad, RdfFormat, parse, serialize

from mlasie.corpus.story import Story
from mlasie.formats.writer import Writer
from mlasie.knowledge import cache
from mlasie.knowledge.folders import KINDS
from mlasie.pipeline import Pipeline
from mlasie.store import vocabulary as v
from mlasie.store.graphs import graph_name, graph_quads
from mlasie.store.naming import naming_of
from mlasie.store.quads import subjects
from mlasie.store.vocabulary import digest
from mlasie.store.writer import StoreWriter

READERS = ("*.lark", "*.yaml", "*.ttl", "*.onnx", "*.npz", "*.json", "*.gz")  # the files that a pipeline loads


def date_of(story: Story) -> str | None:
    return story.date.isoformat() if story.date else None


class GraphWriter(Writer):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self.naming = naming_of(pipeline.folders)
        data = [path for kind in KINDS for path in pipeline.folders.files(kind, *(f"**/{end}" for end in READERS))]
        program = cache.program_digest(("**/*.py",)) + cache.digest(data)
        self.setup = digest(program.hex(), pipeline.resolver, [template.name for template in pipeline.templates])

    def digest(self, story: Story) -> Literal:
        """Of everything but its id that decides what a story's graph holds."""
        stated = (self.pipeline.lang or story.lang, date_of(story), story.headline, story.source, repr(story.given))
        return Literal(digest(self.setup, story.text, *stated, size=16))

    def story(self, story: Story) -> str:
        quads = graph_quads(self.read(story), date_of(story), self.naming)
        graph = graph_name(story.id, story.text, date_of(story))
        quads.append(Quad(graph, v.DIGEST, self.digest(story), graph))
        if story.address:
            quads.append(Quad(graph, v.ADDRESS, NamedNode(story.address), graph))
        return (serialize(quads, format=RdfFormat.N_QUADS) or b"").decode()


class Indexer:
    def __init__(self, store: StoreWriter, writer: GraphWriter, seen: sqlite3.Connection, replace: bool) -> None:
        self.store, self.writer, self.seen, self.replace = store, writer, seen, replace
        seen.execute("CREATE TABLE seen (address, graph, number, UNIQUE (address, graph), UNIQUE (address, number))")

    def select(self, story: Story) -> Story | None:
        """The story, unless the store has it as it would be read now."""
        db, expected = self.store.db, self.writer.digest(story)
        own = graph_name(story.id, story.text, date_of(story))
        address = NamedNode(self.numbered(story.address, own)) if story.address else None
        # A file has another id when it is named by another path.
        for graph in (own, *(subjects(db, v.ADDRESS, address, None) if address else ())):
            if Quad(graph, v.DIGEST, expected, graph) in db:
                self.store.keep(graph, [address] if address else [])
                return None
        return replace(story, address=address and address.value)

    def numbered(self, address: str, graph: NamedNode) -> str:
        """Stories that have one id in one file must not replace each other."""
        numbers = "SELECT ?1, ?2, COALESCE(MAX(number), 0) + 1 FROM seen WHERE address = ?1"
        self.seen.execute(f"INSERT OR IGNORE INTO seen {numbers}", (address, graph.value))
        found = self.seen.execute("SELECT number FROM seen WHERE address = ? AND graph = ?", (address, graph.value))
        number = found.fetchone()[0]
        return address if number == 1 else f"{address};{number}"

    def put(self, payload: str) -> None:
        self.store.put(list(parse(payload, RdfFormat.N_QUADS, lenient=True)), self.replace, is_current=True)


@contextlib.contextmanager
def indexing(store: StoreWriter, writer: Writer, replace: bool = False) -> Iterator[Indexer]:
    assert isinstance(writer, GraphWriter)
    with contextlib.closing(sqlite3.connect("")) as seen:  # a temporary database, which spills to disk as it grows
        yield Indexer(store, writer, seen, replace)
