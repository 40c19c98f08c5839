"""Output formats. Each is one module with one `Writer`."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from mlasie.errors import UsageError

if TYPE_CHECKING:
    from mlasie.formats.writer import Writer

# For each command, its formats: a module of this package, and the writer in it. They are imported when asked for.
FORMATS = {
    "extract": {
        "table": "table.TableWriter",
        "jsonl": "jsonl.JsonWriter",
        "csv": "csv.CsvWriter",
        "parquet": "parquet.ParquetWriter",
        "muc": "muc.MucWriter",
        "turtle": "turtle.TurtleWriter",
        "jsonld": "jsonld.JsonLdWriter",
        "dot": "dot.DotWriter",
        "html": "html.HtmlWriter",
        "sgml": "sgml.SgmlWriter",
        "conllu": "conllu.ConlluWriter",
        "conll2012": "conll2012.Conll2012Writer",
        "brat": "brat.BratWriter",
        "gate": "gate.GateWriter",
        "summary": "summary.SummaryWriter",
        "resolved": "resolved.ResolvedWriter",
    },
    "parse": {"table": "parses.ParseTextWriter", "jsonl": "parses.ParseJsonWriter"},
    "explain": {"table": "explanations.ExplanationWriter", "jsonl": "explanations.ExplanationJsonWriter"},
    "diff": dict.fromkeys(("table", "jsonl"), "packs.DiffWriter"),
    "suggest": dict.fromkeys(("yaml", "jsonl"), "packs.SightingsWriter"),
    "index": {"nquads": ".store.indexing.GraphWriter"},
    "query": {
        "table": "answers.AnswerTableWriter",
        "jsonl": "answers.AnswerJsonWriter",
        "csv": "answers.AnswerCsvWriter",
    },
}


def writer_class(command: str, name: str) -> "Callable[..., Writer]":
    if name not in FORMATS[command]:
        raise UsageError(f"{command} has no format '{name}'; choose from {', '.join(FORMATS[command])}")
    module, _, writer = FORMATS[command][name].rpartition(".")
    return getattr(import_module(f".{module}", __name__), writer)
