"""A store as N-Quads, and back."""

import gzip
import shutil
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import IO, cast

from pyoxigraph import RdfFormat, Store, parse, serialize

from mlasie.errors import InputError
from mlasie.store.validation import fault_in
from mlasie.store.vocabulary import MERGED, PREFIXES, term
from mlasie.store.writer import StoreWriter

BOM = b"\xef\xbb\xbf"
BATCH = 100_000  # quads


def export_quads(db: Store, out: IO[bytes]) -> None:
    """Each document's graph, then the merged one for other programs. The same documents give the same bytes."""
    for graph in db.named_graphs():
        serialize(sorted(db.quads_for_pattern(None, None, None, graph), key=str), out, RdfFormat.N_QUADS)
    merged = db.quads_for_pattern(None, None, None, MERGED)
    serialize((q for q in merged if not q.predicate.value.startswith(PREFIXES["index"])), out, RdfFormat.N_QUADS)


def import_quads(writer: StoreWriter, path: str | Path, replace: bool = False) -> Iterator[InputError]:
    """Adds the documents of an export, and gives an error for each graph that is none. It merges them afresh."""
    folder = writer.folder.scratch()
    writer.in_use.add(folder)
    try:
        staged = Store(folder)  # the lines may be in any order, and too many for memory
        load(staged, Path(path))
        if not any(staged.quads_for_pattern(None, term(":format"), None)):
            raise InputError(f"{path}: it holds no document of a store; `mlasie export` writes such a file")
        for graph in staged.named_graphs():
            quads = list(staged.quads_for_pattern(None, None, None, graph))
            if fault := fault_in(graph, quads):
                yield InputError(f"{path}: the graph {graph} {fault}")
            else:
                writer.put(quads, replace)
    except InputError as error:
        yield error
    finally:
        staged = Store()  # closes the other
        writer.in_use.remove(folder)
        shutil.rmtree(folder, ignore_errors=True)


def load(staged: Store, path: Path) -> None:
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            if file.peek(len(BOM)).startswith(BOM):
                file.read(len(BOM))
            quads = parse(cast(IO[bytes], file), RdfFormat.N_QUADS)
            named = (quad for quad in quads if quad.graph_name != MERGED)
            while batch := list(islice(named, BATCH)):
                staged.bulk_extend(batch)
    except SyntaxError as error:
        raise InputError(f"{path}, line {error.lineno}: this is not N-Quads in UTF-8 ({error.msg})") from None
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from None
