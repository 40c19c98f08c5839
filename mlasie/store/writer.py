"""Adding documents to a store, and removing them."""

import contextlib
import logging
import os
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Self, cast
from urllib.parse import unquote_to_bytes, urlsplit

from pyoxigraph import Literal, NamedNode, Quad, Store

from mlasie.errors import InputError, UsageError
from mlasie.store import vocabulary as v
from mlasie.store.folder import Folder
from mlasie.store.graphs import graph_quads, id_text, story_date
from mlasie.store.linking import Linker
from mlasie.store.naming import naming_of
from mlasie.store.quads import objects, properties, rewrite, subjects

if TYPE_CHECKING:
    from mlasie.document import Document

log = logging.getLogger("mlasie")
NAMESAKES = "with the id of another"
TOLD = 5  # of those, each in a message
BUFFERED = 150_000  # quads that Oxigraph may hold in memory
FIRST_SAVE, USUAL_SAVE = 1.0, 30.0  # seconds of work that a killed run can lose
FIRST_LINK, LINK_GROWTH = 100, 8  # documents. Linking rereads what it has linked before, so it is done ever more rarely


class StoreWriter:
    """The one writer of a store, which it makes if the folder is new or empty. Use it in a `with` block.

    Readers see its changes once it has committed them, as it does from time to time and when the block ends.
    """

    def __init__(self, path: str | Path, create: bool = True) -> None:
        self.folder = Folder(path)
        self.counts: Counter[str] = Counter()  # of documents: added, replaced, unchanged, removed
        self.unflushed = self.changes = self.linked = self.saved = 0
        self.is_whole = True  # no change has been cut short
        with self.folder.reporting("write to"), contextlib.ExitStack() as stack:
            stack.enter_context(self.folder.claim(create))
            self.folder.sweep()
            draft = self.folder.scratch()
            self.db, self.in_use = self.folder.draft(draft), {draft}
            self.linker = Linker(self.db, self.written)
            self.is_linked = self.folder.latest() in self.folder.versions()[-1:]
            self.lock = stack.pop_all()
        self.started = self.saved_at = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        """After an error, such as Ctrl-C, what was added is kept for the next writer to link."""
        try:
            if kind is None and self.is_whole:
                self.commit()
            elif self.is_whole and self.changes > self.saved:
                self.save()
        finally:
            self.is_whole = False
            self.db = self.linker.db = Store()  # Oxigraph closes a store when nothing refers to it
            with self.lock:
                self.folder.sweep()

    def add(self, document: "Document", replace: bool = False) -> None:
        """Another text with the same id is kept beside it, unless it is to be replaced."""
        self.put(graph_quads(document, story_date(document.meta), naming_of()), replace)

    def put(self, quads: list[Quad], replace: bool = False, is_current: bool = False) -> None:
        """Stores one document's graph. If it has just been read, it takes the place of what its file had before."""
        graph, db = cast(NamedNode, quads[0].graph_name), self.db
        own = properties(quad for quad in quads if quad.subject == graph)
        id, addresses = own["schema:identifier"][0], own["prov:atLocation"] if is_current else []
        stored = list(db.quads_for_pattern(None, None, None, graph))
        if stored and is_same(db, stored, quads):
            return self.keep(graph, addresses)
        with self.changing():
            replaced = self.vacate(addresses, graph) | (set(self.with_id(id)) - {graph} if replace else set())
            for old in [*replaced, *[graph] * bool(stored)]:
                self.linker.remove(old)
            self.linker.add(graph, quads + [quad for quad in stored if quad.predicate == v.ADDRESS])
            self.counts["replaced" if replaced or stored else "added"] += 1
            if not stored and any(other != graph for other in self.with_id(id)):
                self.counts[NAMESAKES] += 1
                if self.counts[NAMESAKES] <= TOLD:
                    log.info("another story has the id %s too; both are kept (--replace would keep the new one)", id)

    def keep(self, graph: NamedNode, addresses: list[NamedNode]) -> None:
        """Notes that a stored document is unchanged, though it may have moved."""
        self.counts["unchanged"] += 1
        if any(set(subjects(self.db, v.ADDRESS, address, None)) != {graph} for address in addresses):
            with self.changing():
                for other in self.vacate(addresses, graph):
                    self.linker.remove(other)
                gone = filter(is_gone, objects(self.db, graph, v.ADDRESS, graph))
                rewrite(self.db, *([Quad(graph, v.ADDRESS, a, graph) for a in found] for found in (gone, addresses)))

    def vacate(self, addresses: list[NamedNode], graph: NamedNode) -> set[NamedNode]:
        """Takes addresses from the other documents that had them, and gives those that are now in no file."""
        quads = (quad for address in addresses for quad in self.db.quads_for_pattern(None, v.ADDRESS, address))
        old = [quad for quad in quads if quad.subject != graph]
        rewrite(self.db, old)
        others = {cast(NamedNode, quad.subject) for quad in old}
        return {other for other in others if all(map(is_gone, objects(self.db, other, v.ADDRESS, other)))}

    def with_id(self, id: Literal) -> Iterator[NamedNode]:
        return filter(self.db.contains_named_graph, subjects(self.db, v.IDENTIFIER, id, None))

    def remove(self, id: str) -> None:
        """By the document's id or, since two may share that, by the name of its graph."""
        graphs = list(self.with_id(Literal(id_text(id))))
        named = v.node_named("document", id)
        graphs = graphs or ([named] if named and self.db.contains_named_graph(named) else [])
        if not graphs:
            raise InputError(f"the store has no document '{id}'")
        if len(graphs) > 1:
            names = ", ".join(sorted(v.prefixed(graph.value) for graph in graphs)[:TOLD])
            raise InputError(f"{len(graphs):,} documents have the id '{id}'; name one by its graph: {names}")
        with self.changing():
            self.linker.remove(graphs[0])
            self.counts["removed"] += 1

    @contextlib.contextmanager
    def changing(self) -> Iterator[None]:
        if not self.is_whole:
            raise UsageError("this writer is closed, or an error has cut its last change short; open the store again")
        self.is_whole = self.is_linked = False
        with self.folder.reporting("write to"):
            yield
        self.is_whole = True
        self.changes += 1
        if self.changes >= max(FIRST_LINK, LINK_GROWTH * self.linked):
            self.commit()
        elif time.monotonic() - self.saved_at > min(USUAL_SAVE, max(FIRST_SAVE, self.saved_at - self.started)):
            self.save()

    def written(self, count: int) -> None:
        self.unflushed += count
        if self.unflushed > BUFFERED:
            self.db.flush()
            self.unflushed = 0

    def commit(self) -> None:
        """Links what has changed, and shows it to readers."""
        if not self.is_linked:
            self.is_whole = False
            with self.folder.reporting("write to"):
                self.linker()
            self.is_whole = self.is_linked = True
            self.linked = self.changes
            self.save()

    def save(self) -> None:
        with self.folder.reporting("write to"):
            self.folder.save(self.db, "linked" if self.is_linked else "saved")
            self.folder.sweep(keep=self.in_use)
        self.saved, self.saved_at, self.unflushed = self.changes, time.monotonic(), 0


def is_same(db: Store, stored: list[Quad], new: list[Quad]) -> bool:
    """Apart from where they were read."""
    old, wanted = ({quad for quad in quads if quad.predicate != v.ADDRESS} for quads in (stored, new))
    return len(old) == len(wanted) and all(quad in db for quad in wanted)


def is_gone(address: NamedNode) -> bool:
    url = urlsplit(address.value)
    return url.scheme == "file" and not os.path.exists(unquote_to_bytes(url.path))
