"""Retyping a doubtful name by what the text says of it: in "Ada Renwald, the furniture maker" it is a company."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator

from mlasie.discourse.model import Discourse, Node
from mlasie.discourse.ontology import Concept
from mlasie.lexical.normalise import fold
from mlasie.parsing.qlf import Index, Name

NEEDED = {"other": 1, "location": 3, "organization": 2, "person": 2}  # the lead in votes that overrules each type
DEFINED = {"organization": "company", "location": "polity"}  # the type of what is said to be one of these


def votes(node: Node) -> Iterator[tuple[str, int]]:
    for noun in (*node.links.get("description", ()), *node.backlinks.get("description", ())):
        if noun.index and noun.index.kind == "nominal" and noun.attributes.get("number") != "plural":
            # A post in apposition is too often the parser's slip: "chairman of Halvex, president of ...".
            if noun.concept.is_a("professional") and noun.attributes.get("definiteness") != "indefinite":
                yield "person", 1 if "apposed" in node.links else 2
            elif node not in noun.links.get("description", [node])[:1]:
                continue  # "the head of the company Halvex, Ada Renwald": the company has its name already
            elif noun.concept.is_a("company") or (noun.concept.is_a("organization") and "called" in noun.links):
                yield "organization", 3
    above, index = node.parent, node.index
    if above and above.concept.name == "be" and node in above.links.get("lsubj", ()) and "neg" not in above.attributes:
        for kind in above.links.get("pred", ())[:1]:  # "Norbury is a town", "Orlick Mills is a textile company"
            if kind.index and kind.index.kind == "nominal" and kind.attributes.get("definiteness") == "indefinite":
                yield from ((name, 3) for name, concept in DEFINED.items() if kind.concept.is_a(concept))
    if above is None or index is None or node.attributes.get("definiteness") == "indefinite":
        return
    if index.relation != "title" and any(map(above.concept.is_a, ("official", "office", "subsidiary", "board"))):
        if above.links.keys() & {"of", "qual", "poss"} & node.backlinks.keys():
            is_run = above.concept.is_a("executive") or above.concept.is_a("office")
            yield "organization", 3 if is_run and "of" in node.backlinks else 1
    coercing = [s for s in above.concept.frames if s.coerces and any(node in above.links.get(r, ()) for r in s.sources)]
    # Only where a post is named too, which shows that the verb has the frame's sense.
    if coercing and any(n.concept.is_a("post") for own in (above, node) for n in own.backlinks.get("parent", ())):
        yield coercing[0].type, 2


def coerce_names(discourse: Discourse, concept_of: Callable[[Index], Concept], given_names: Collection[str]) -> None:
    """Every occurrence of a name follows, and a person's surname too, so that the text stays consistent."""
    occurrences: defaultdict[str, list[tuple[Node, Index, Name]]] = defaultdict(list)
    personal: set[str] = set()
    for node in (node for nodes in discourse.by_sentence for node in nodes):
        if (index := node.index) and (name := index.name) and index.kind == "name":
            if name.types and not name.entry:
                occurrences[name.text.lower()].append((node, index, name))
            if name.type == "person" and (
                not name.types or (name.words[1:] and fold(name.words[0].form) in given_names)
            ):
                personal.update(word.form.lower() for word in name.words[1:] or name.words)
    for text, found in occurrences.items():
        tally: Counter[str] = Counter()
        for kind, weight in (vote for node, _, _ in found for vote in votes(node)):
            tally[kind] += weight
        own = found[0][2].type
        kind = max(tally, key=tally.__getitem__, default=own)
        needed = NEEDED.get(own, 2) + (own == "person" and " " in text and text.split()[-1] in personal)
        is_surname = own == "person" and text in personal
        is_acronym = kind == "person" and found[0][2].text.isupper() and " " not in text
        if kind != own and not is_surname and not is_acronym and 2 * tally[kind] - tally.total() >= needed:
            for node, index, name in found + (occurrences.get(text.split()[-1], []) if kind == "person" else []):
                name.type = index.predicate = kind
                discourse.classify(node, concept_of(index))
