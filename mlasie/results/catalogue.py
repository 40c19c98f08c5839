"""The templates that an ontology declares."""

from collections.abc import Sequence

from mlasie.discourse.ontology import Ontology
from mlasie.errors import UsageError
from mlasie.results.facts import FactTable
from mlasie.results.templates import Template


def templates_of(ontology: Ontology, chosen: Sequence[str] = ()) -> list[Template]:
    """Those chosen, in that order. With no choice, all of them, by their `:order`."""
    declared = (data for data in ontology.queries if data["kind"] == "Template")
    known = {data["name"]: (FactTable if data.get("fact_table") else Template)(data) for data in declared}
    for name in chosen:
        if name not in known:
            raise UsageError(f"there is no template '{name}'; choose from {', '.join(sorted(known))}")
    return [known[name] for name in dict.fromkeys(chosen)] or sorted(known.values(), key=lambda t: t.order)
