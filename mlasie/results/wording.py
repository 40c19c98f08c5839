"""The words that stand for a node in a slot."""

from mlasie.discourse.model import Node
from mlasie.lexical.normalise import one_line
from mlasie.parsing.qlf import Index, Sentence


class Wording:
    def __init__(self, text: str, sentences: list[Sentence]) -> None:
        self.text, self.sentences = text, sentences

    def __call__(self, node: Node) -> str | None:
        if node.concept.is_a("date"):
            dates = (n.attributes.get("iso") for n in [node, *node.links.get("mention", ())])
            return next((str(iso) for iso in dates if iso), None)
        if node.index:
            return self.phrase(node, node.index)
        if fullest := node.first("fullest"):
            return self.phrase(fullest, fullest.index) if fullest.index else None
        nouns = (m for m in node.links.get("mention", ()) if m.index and m.index.kind != "pronoun")
        return next(map(self, nouns), None)

    def phrase(self, node: Node, index: Index) -> str:
        """A name alone, or a noun with the dependents that a rule has marked as its `:wording`."""
        start, end = (index.name.start, index.name.end) if index.name else (index.head.start, index.head.end)
        for part in node.links.get("wording", ()):
            if part.index:
                start, end = min(start, part.index.start), max(end, part.index.end)
        sentence = self.sentences[int(node.links["sentence"][0].attributes["position"])]
        cited = self.nominatives(node, index)
        if sentence.tagged.section.kind != "headline" and not cited:
            return one_line(self.text[start:end])
        words = [word for word in sentence.tagged.words if start <= word.start < end]  # in ordinary case
        return "".join(
            " " * (n > 0 and words[n - 1].end < word.start) + cited.get(word.start, word.form)
            for n, word in enumerate(words)
        )

    def nominatives(self, node: Node, index: Index) -> dict[int, str]:
        """In a language that declines them, a phrase's head and its adjectives, by where they start."""
        head = index.head
        if index.name:
            cited = {word.start: word.nominative for word in index.name.words if word.nominative}
        else:
            cited = {head.start: head.analysis.in_case(head.form)} if head.analysis and index.kind != "event" else {}
        for part in node.links.get("wording", ()) if cited else ():
            if part.index and part.index.relation == "adj" and (word := part.index.head).analysis:
                cited[word.start] = word.analysis.in_case(word.form, like={**head.features, **word.features})
        return cited
