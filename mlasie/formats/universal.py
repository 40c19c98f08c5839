"""The model's analysis as lines of CoNLL-U, for text that came with none."""

from collections.abc import Iterator

from mlasie.document import Document
from mlasie.formats.spans import cell
from mlasie.lexical.given import Line
from mlasie.lexical.schemes import NOMINAL
from mlasie.lexical.tokens import TaggedSentence

# The nearest relation of Universal Dependencies, for each of our labels that is not one.
RELATIONS = {
    "subject": "nsubj",
    "object": "obj",
    "agent": "obl:agent",
    "poss": "nmod:poss",
    "pred": "xcomp",
    "auxpass": "aux:pass",
    "relcl": "acl:relcl",
    "particle": "compound:prt",
    "root": "parataxis",  # a second root
}


def tree(sentence: TaggedSentence) -> list[tuple[int, str]]:
    """Each token's head, counted from 1, and relation. Best arcs need not form a tree: strays hang on the root."""
    tokens = sentence.tokens
    place = {id(token): n for n, token in enumerate(tokens)}
    arcs = {}
    for word, (head, label) in zip(sentence.words, sentence.arcs.best if sentence.arcs else (), strict=False):
        if word.tag.pos != "PUNCT":
            arcs[place[id(word)]] = place[id(sentence.words[head])], label
    root = next((n for n, (head, _) in arcs.items() if head == n), next(iter(arcs), 0))
    heads = [arcs[n][0] if n in arcs and arcs[n][0] in arcs else root for n in range(len(tokens))]
    attached = {root}
    for n in range(len(tokens)):
        path = [n]
        while path[-1] not in attached:
            if heads[path[-1]] in path:
                heads[path[-1]] = root
            path.append(heads[path[-1]])
        attached.update(path)

    def relation(n: int) -> str:
        label = arcs[n][1] if n in arcs else "punct"
        if label in ("prep", "npmod"):
            return "nmod" if tokens[heads[n]].tag.pos in NOMINAL else "obl"
        return RELATIONS.get(label, label)

    return [(0, "root") if n == root else (heads[n] + 1, relation(n)) for n in range(len(tokens))]


def analysed(document: Document) -> Iterator[Line]:
    text, section = document.text, None
    for number, sentence in enumerate(document.sentences, 1):
        tokens = sentence.tokens
        forms = [cell(text[token.start : token.end]) for token in tokens]
        spaces = ["" if text[token.end : token.end + 1].strip() else " " for token in tokens]
        if sentence.tagged.section != section:
            yield Line("# newpar")
        section = sentence.tagged.section
        yield Line(f"# sent_id = {cell(str(document.id), '_').replace('/', '_')}-{number}")
        yield Line(f"# text = {''.join(map(str.__add__, forms, spaces)).rstrip()}")
        for n, (token, (head, relation)) in enumerate(zip(tokens, tree(sentence.tagged), strict=True)):
            features = "|".join(sorted((f"{name}={value}" for name, value in token.features.items()), key=str.lower))
            tagging = (cell(token.lemma or forms[n]), token.tag.pos, "_", features or "_")
            columns = (n + 1, forms[n], *tagging, head, relation, "_", "_" if spaces[n] else "SpaceAfter=No")
            yield Line("\t".join(map(str, columns)), (token.start, token.end))
        yield Line("")
