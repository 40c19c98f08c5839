"""A fact's argument: from the mention that a rule found to a canonical name, date, number or phrase."""

from typing import NamedTuple

from mlasie.discourse.model import Node
from mlasie.lexical.normalise import fold, one_line
from mlasie.results.templates import entity_of
from mlasie.results.wording import Wording, head_span

PARTS, CONTEXT = "fact_part", "fact_context"  # the dependents that go with a noun: always, and as the text has it
UNTYPED = "untyped"  # a name that is only an :object
QUOTES = tuple('"«»“”„')
STEM = 4  # letters that two forms of one word share
YEARS = range(100, 2100)


class Argument(NamedTuple):
    value: str | float
    text: str
    node: Node
    entity: Node | None = None
    by_coreference: bool = False


class Arguments:
    def __init__(self, wording: Wording) -> None:
        self.wording = wording

    def __call__(self, node: Node, kinds: str) -> Argument | None:
        """`kinds` is the name of a reader below, or the concepts of which a named thing must be one."""
        read = getattr(self, kinds) if kinds in ("date", "year", "number", "words", "spelling") else None
        return read(node) if read else self.named(node, kinds.split())

    def span(self, node: Node, *relations: str) -> tuple[int, int]:
        """From the first to the last of a node's own words and its parts', and to the end of a quotation among them."""
        parts = (part for relation in relations for part in node.links.get(relation, ()))
        spans = [own_span(other) for other in (node, *parts)]
        start, end = min(a for a, _ in spans), max(b for _, b in spans)
        text = self.wording.text
        is_open = sum(text.count(mark, start, end) for mark in QUOTES) % 2
        return start, end + bool(is_open and text[end : end + 1] in QUOTES)

    def as_written(self, node: Node, *relations: str) -> str:
        return one_line(self.wording.text[slice(*self.span(node, *relations))])

    def date(self, node: Node) -> Argument | None:
        """A date that cannot be placed, such as "Monday" in a story with no date, keeps its words."""
        if node.concept.name == "text":  # the story's own
            return Argument(str(node.attributes["iso"]), "", node)
        text, value = self.as_written(node), node.attributes.get("value")
        if "weekday" in node.attributes and "day" in node.attributes:  # which adds nothing to the day of the month
            text = text.removeprefix(str(node.attributes["weekday"])).lstrip(", ")
        if node.concept.is_a("time_expression"):
            return Argument(str(node.attributes.get("iso", text)), text, node)
        return Argument(f"{value:04}", text, node) if value in YEARS and text.isdigit() else None

    def year(self, node: Node) -> Argument | None:
        date = self.date(node)
        return date._replace(value=str(date.value)[:4]) if date and str(date.value)[:4].isdigit() else None

    def number(self, node: Node) -> Argument | None:
        value = node.attributes.get("value")
        if not isinstance(value, int | float):
            return None
        return Argument(value - bool(node.attributes.get("not_yet_full")), self.as_written(node), node)

    def words(self, node: Node) -> Argument | None:
        if node.index and node.index.kind == "pronoun":
            return self.named(node, ["thing"])
        head = node.first("heading") or node
        words = self.wording.cited(head, *self.span(node, PARTS)) if head.index else self.as_written(node)
        is_name = node.index and node.index.kind == "name" and PARTS not in node.links
        entity = entity_of(node) if is_name and "refers_to" in node.links else None
        return Argument(words, self.as_written(node, PARTS, CONTEXT), node, entity)

    def spelling(self, node: Node) -> Argument | None:
        """Words that are the point themselves, whatever they name."""
        words = self.words(node)
        return words and words._replace(entity=None)

    def named(self, node: Node, kinds: list[str]) -> Argument | None:
        """The name that the sentence itself gives, else the one that coreference does."""
        if node.concept.is_a("nationality") and "location" in kinds and "country" in node.attributes:
            return Argument(str(node.attributes["country"]), self.as_written(node), node)  # the Vestrian capital
        described = (*node.links.get("description", ()), *node.backlinks.get("description", ()))
        names = (other for other in (node, *described) if other.index and other.index.kind == "name")
        own = node if node.index and node.index.kind == "name" else None
        own = own or next((name for name in names if is_of(name, kinds) and is_same(name, node)), None)
        entity = entity_of(own or node.first("taken_to_be") or node)
        fullest = entity.first("fullest") or own
        if fullest is None or not (is_of(entity, kinds) or is_of(own or fullest, kinds)):
            return None
        if own and not (is_of(fullest, kinds) and is_variant(own, fullest)):
            fullest = entity = own  # a wrong link between two names must not move a fact from one to the other
        name = self.wording(fullest) or ""
        if not any(map(str.isalpha, name)):
            return None
        text = self.as_written(own or fullest, "wording")
        return Argument(name, text, node, entity if "mention" in entity.links else None, own is None)


def own_span(node: Node) -> tuple[int, int]:
    if node.index and "start" not in node.attributes:
        return head_span(node.index)
    return int(node.attributes["start"]), int(node.attributes["end"])


def is_of(node: Node, kinds: list[str]) -> bool:
    if UNTYPED in kinds and node.concept.name == "object":
        return True
    return any(kind in node.concept.ancestors for kind in kinds)


def is_variant(name: Node, fullest: Node) -> bool:
    """Whether two names of one entity show it: by a word, an abbreviation, a gazetteer's entry or an apposition."""
    one, other = (node.index.name if node.index else None for node in (name, fullest))
    if one is None or other is None or one is other or (one.entry and one.entry is other.entry):
        return True
    if "abbreviated" in name.attributes or fullest in name.backlinks.get("description", ()) or has_alias(fullest):
        return True
    starts = [{fold(word.plain)[:STEM] for word in found.words} for found in (one, other)]
    return not starts[0].isdisjoint(starts[1])


def has_alias(fullest: Node) -> bool:
    return "alias" in fullest.links or "alias" in fullest.backlinks


def is_same(name: Node, noun: Node) -> bool:
    """Whether a name beside a noun is its own, as coreference found, or as far as that knows nothing better."""
    entity = entity_of(noun)
    return entity is entity_of(name) or "fullest" not in entity.links
