"""A report of scores, as a table for a terminal."""

from collections.abc import Iterator, Mapping
from typing import Any

from mlasie.corpus.annotated.annotations import Json
from mlasie.scoring.coreference import MATCHES

TITLES = {"muc": "MUC", "b_cubed": "B-cubed", "ceaf_e": "CEAF-e", "ceaf_m": "CEAF-m", "lea": "LEA", "blanc": "BLANC"}
TITLES |= {"conll": "CoNLL", "head": "by head", "exact": "by exact span"}


def sections(report: Json) -> Iterator[tuple[str, Mapping[str, Any]]]:
    if coreference := report.get("coreference"):
        singletons = "with singletons" if coreference["singletons"] else "no singletons"
        for match in MATCHES:
            yield (
                f"Coreference {TITLES[match]}, {singletons}",
                {TITLES.get(n, n): s for n, s in coreference[match].items()},
            )
        yield "Anaphors", coreference["anaphors"]
    yield "Names", report.get("names", {})
    for name, scores in report.get("templates", {}).items():
        by_slot = {f"  {slot}": row for slot, row in scores["by_slot"].items()}
        yield f"Template {name}", {"records": scores["records"], "slots": scores["slots"], **by_slot}


def table(report: Json) -> str:
    lines = [f"{report['stories']:,} {'story' if report['stories'] == 1 else 'stories'}"]
    for title, rows in sections(report):
        if rows:
            lines += ["", f"{title:<44}" + "".join(f"{column:>10}" for column in next(iter(rows.values())))]
        for name, row in rows.items():
            cells = (f"{value:>10.2f}" if isinstance(value, float) else f"{value:>10,}" for value in row.values())
            lines.append(f"  {name:<42}{''.join(cells)}")
    return "\n".join(lines) + "\n"
