"""Records of what is only rumoured, or is denied.

A scenario's rules ask for asserted events. So that no scenario needs a second set, the doubtful events are
taken as asserted and the rules run again, after the confirmed records have been read.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mlasie.discourse.modality import ASSERTED, DENIED, POSSIBLE
from mlasie.discourse.model import Discourse, Node
from mlasie.results.templates import EVIDENCE, Record, Template, entity_of
from mlasie.results.wording import Wording

STATUSES = {ASSERTED: "confirmed", POSSIBLE: "rumoured", DENIED: "denied"}
UNCONFIRMED_SLOTS = ["status", "source"]


@contextmanager
def supposing(discourse: Discourse) -> Iterator[dict[Node, str]]:
    real = {
        node: str(node.attributes["status"]) for node in discourse.nodes if node.attributes.get("status") in STATUSES
    }
    for node, status in real.items():
        node.attributes["status"] = "settled" if status == ASSERTED else ASSERTED
    yield real
    for node, status in real.items():
        node.attributes["status"] = status


def source_of(event: Node) -> Node | None:
    """Who says so: the subject of the nearest verb of saying, or what follows "according to"."""
    node: Node | None = event
    while node:
        sayings = (n for n in (node, *node.links.get("aside", ())) if n is not event and n.concept.is_a("communicate"))
        speakers = [*node.links.get("according to", ()), *(s for n in sayings for s in n.links.get("lsubj", ()))]
        if speakers:
            return entity_of(speakers[0])
        node = node.parent
    return None


def mark(record: Record, status: str, wording: Wording) -> Record:
    source = source_of(record.evidence[0]) if record.evidence else None
    record.fields |= {"status": STATUSES[status], "source": wording(source) if source else None}
    if source and "mention" in source.links:
        record.fields["entities"]["source"] = source.id
    return record


def add_unconfirmed(
    records: dict[str, list[Record]],
    templates: list[Template],
    discourse: Discourse,
    wording: Wording,
    infer: Callable[[Discourse], None],
) -> None:
    with supposing(discourse) as real:
        infer(discourse)
        for template in templates:
            confirmed = [mark(record, ASSERTED, wording) for record in records[template.name]]
            known = {tuple(record.fields[slot] for slot in template.key) for record in confirmed}
            rows = template.solutions(discourse)
            for status in (POSSIBLE, DENIED):
                found = template.merge([row for row in rows if real.get(row.get(EVIDENCE)) == status], wording)  # type: ignore[arg-type]
                new = (r for r in found if tuple(r.fields[slot] for slot in template.key) not in known)
                records[template.name] += [mark(record, status, wording) for record in new]
            records[template.name].sort(key=lambda record: record.fields["start"])
