"""The markables of a text, each with what the resolvers need to know of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from mlasie.discourse.model import Discourse, Node
from mlasie.discourse.ontology import Concept
from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.normalise import fold
from mlasie.lexical.tokens import Token
from mlasie.parsing.qlf import Index

if TYPE_CHECKING:
    from mlasie.coreference.entities import Entity

MentionKind = Literal["name", "nominal", "pronoun"]
FUNCTIONS = {"lobj": "object", "iobj": "object", "poss": "possessor", "qual": "modifier", "pred": "predicate"}
CLAUSAL = ("comp", "xcomp", "adjunct", "relcl")
RESTRICTING = ("adj", "qual", "count")


@dataclass(slots=True, eq=False)
class Mention:
    node: Node
    index: Index
    kind: MentionKind
    start: int
    end: int
    sentence: int
    paragraph: int
    concept: Concept
    key: str  # the head's lemma, without case or accents
    function: str  # subject, object, possessor, modifier, predicate, oblique or other
    clause: Node | None  # the nearest event above it
    sex: str | None = None
    likely_sex: str | None = None  # by a given name or a noun's gender, and so open to doubt
    number: str | None = None
    animate: str | None = None
    gender: str | None = None
    person: str | None = None  # first or second
    pronoun_type: str | None = None
    definiteness: str | None = None
    expected: str | None = None  # the concept that a verb frame asks of a pronoun
    name: tuple[str, ...] = ()
    members: tuple["Mention", ...] = ()  # of a conjoined phrase
    describes: "Mention | None" = None  # by apposition, title or copula
    role: str | None = None  # appositive or predicate
    hidden: bool = False  # part of a larger mention, as a title is of its name
    speaker: "Mention | None" = None
    quotation: int = 0  # which one it stands in, counting from 1
    in_headline: bool = False
    order: int = 0
    entity: "Entity" = None  # type: ignore[assignment]  # set as soon as resolution begins

    @property
    def head(self) -> Token:
        return self.index.head

    def modifiers(self) -> set[str]:
        """The words that narrow down what a noun phrase can refer to."""
        narrowing = (d for r, d in self.index.links if r in RESTRICTING or "prep" in d.attributes or r == "poss")
        words = {fold(d.head.lemma) for d in narrowing if d.kind != "pronoun"}
        return words | {fold(self.index.attributes["compound"])} if "compound" in self.index.attributes else words

    def __repr__(self) -> str:
        return f"<{self.kind} {self.head.form} at {self.start}>"


class MentionFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        self.minor_words = {fold(word) for word in lexicon.words("minor_words")}
        self.generic_words = {fold(word) for word in lexicon.words("generic_name_endings")}
        self.empty_pronouns = lexicon.words("empty_pronouns")
        self.extraposing = lexicon.words("extraposing_words")
        self.impersonal = lexicon.words("impersonal_verbs")
        self.lists_relatives = lexicon.sections.get("relatives_are_mentions") == "true"
        self.keeps_quotes = lexicon.sections.get("mentions_keep_quotes") == "true"
        self.gendered = lexicon.sections.get("grammatical_gender") == "true"

    def __call__(self, discourse: Discourse) -> list[Mention]:
        mentions: list[Mention] = []
        paragraph, section = -1, None
        for number, (sentence, nodes) in enumerate(zip(discourse.sentences, discourse.by_sentence, strict=True)):
            paragraph += sentence.tagged.section is not section
            section = sentence.tagged.section
            found = {
                n: self.mention(n, n.index, number, paragraph)
                for n in nodes
                if n.index and self.is_markable(n, n.index)
            }
            mark_descriptions(found)
            for mention in found.values() if section.kind == "headline" else ():
                mention.in_headline = True
            if self.keeps_quotes:
                close_quotes(found.values(), sentence.tokens)
            sets = [conjoined(discourse, mention, found) for mention in found.values() if "coord" in mention.node.links]
            mentions += sorted([*found.values(), *filter(None, sets)], key=lambda m: (m.start, -m.end))
        for order, mention in enumerate(mentions):
            mention.order = order
        return mentions

    def is_markable(self, node: Node, index: Index) -> bool:
        if index.kind == "pronoun":
            if index.relation == "expl":  # the empty "it" and "il"
                return node.attributes.get("pronoun_type") == "reflexive"
            return not self.is_empty(index)
        return index.kind in ("name", "nominal") or (index.kind == "number" and index.relation != "count")

    def is_empty(self, pronoun: Index) -> bool:
        """What the tagger missed: "it rains", "it is unclear why", "it is said that"."""
        verb = pronoun.parent
        if verb is None or verb.subject is not pronoun or pronoun.attributes["pronoun"] not in self.empty_pronouns:
            return False
        predicates = [verb, *verb.linked("pred")]
        clauses = (d for holder in predicates for r, d in holder.links if d.kind == "event" and r in CLAUSAL)
        if verb.predicate in self.impersonal or (verb.attributes.get("voice") == "passive" and verb.linked("comp")):
            return True
        return any(word.predicate in self.extraposing for word in predicates) and any(clauses)

    def says_nothing_new(self, pronoun: Index) -> bool:
        """The "se" of a pronominal verb whose subject is already said; a relative, where the corpora leave it out."""
        if pronoun.relation == "expl":
            subject = pronoun.parent.subject if pronoun.parent else None
            return subject is None or subject.start < pronoun.start or subject.parent is pronoun.parent
        nouns = pronoun.linked("antecedent")  # "ce qui" and "celui qui" are one mention
        return bool(nouns) and (not self.lists_relatives or nouns[0].kind == "pronoun")

    def mention(self, node: Node, index: Index, sentence: int, paragraph: int) -> Mention:
        clause = node.parent
        while clause and clause.index and clause.index.kind != "event":
            clause = clause.parent
        is_subject = index.parent is not None and index.parent.subject is index
        function = (
            "subject"
            if is_subject
            else FUNCTIONS.get(index.relation, "oblique" if "prep" in index.attributes else "other")
        )
        kind: MentionKind = "name" if index.kind == "name" else "pronoun" if index.kind == "pronoun" else "nominal"
        key = fold(index.attributes.get("compound_head", index.head.lemma) if kind == "nominal" else index.head.plain)
        mention = Mention(
            node, index, kind, index.start, index.end, sentence, paragraph, node.concept, key, function, clause
        )
        known: dict[str, Any] = {**node.concept.attributes, **node.attributes}
        get = known.get
        mention.sex, mention.likely_sex, mention.animate = get("sex"), get("likely_sex"), get("animate")
        mention.number, mention.gender, mention.definiteness = get("number"), get("gender"), get("definiteness")
        if kind == "pronoun":
            mention.person, mention.pronoun_type, mention.expected = get("person"), get("pronoun_type"), get("expected")
            mention.hidden = self.says_nothing_new(index)
        elif kind == "name":
            words = [fold(word) for word in index.name.in_order] if index.name else [key]
            suffixes = fold(f"{get('legal', '')} {get('generation', '')}").split()
            own = (w.replace(".", "") for w in words if w not in suffixes and w not in self.minor_words and w != ",")
            mention.name = tuple(filter(None, own)) or tuple(words)
            if len(mention.name) > 1 and mention.name[-1] in self.generic_words:
                mention.name = mention.name[:-1]
            if node.concept.is_a("person"):
                mention.number = "singular"
        elif index.kind == "number" and (whole := node.first("of")):  # "one of the banks" is a bank
            mention.concept, mention.animate = whole.concept, str(whole.get("animate") or "") or None
        elif "poss" in node.links:
            mention.definiteness = "possessed"
        if self.lists_relatives and (
            clauses := [c for c in index.linked("relcl") if c.start > index.head.start and "time" in c.attributes]
        ):
            inside = (d.far_end for _, d in index.links if d.parent is index and d.far_end < clauses[0].start)
            mention.end = min(mention.end, max([index.name.end if index.name else index.head.end, *inside]))
        if self.gendered and kind == "nominal" and node.concept.is_a("professional"):
            mention.likely_sex = {"feminine": "female", "masculine": "male"}.get(mention.gender or "")
        return mention


def close_quotes(mentions: Iterable[Mention], tokens: Sequence[Token]) -> None:
    """Take in the marks around a quoted name, or the one that closes a mark within the phrase."""
    marks = [token for token in tokens if token.form in ('"', "«", "»")]
    opening, closing = {mark.end: mark.start for mark in marks}, {mark.start: mark.end for mark in marks}
    for mention in (m for m in mentions if m.end in closing):
        if sum(mention.start < mark.start < mention.end for mark in marks) % 2:
            mention.end = closing[mention.end]
        elif mention.kind == "name" and mention.start in opening:
            mention.start, mention.end = opening[mention.start], closing[mention.end]


def mark_descriptions(found: dict[Node, Mention]) -> None:
    """Appositions, titles and predicate nominals, where the two sides can be one thing."""
    for node, mention in found.items():
        for other in (found[n] for n in node.links.get("coord", ()) if n in found):
            if is_second_title(other, mention):
                other.describes, other.role = mention, mention.role or "appositive"
                other.hidden = mention.index.relation == "title"
        for other_node in node.links.get("description", ()):
            other = found.get(other_node)
            if other is None or other.describes or other is mention.describes or not can_describe(other, mention):
                continue
            relation = next(
                (r for r in ("title", "called", "qual", "apposed") if other_node in node.links.get(r, ())), "pred"
            )
            other.describes = mention
            if relation == "title":
                other.hidden = True
            elif relation in ("called", "qual"):  # "le président Renwald" is one mention, and a name
                mention.hidden = True
                other.start, other.end = mention.start, max(mention.end, other.end)
                other.function, other.role = mention.function, mention.role
            else:
                other.role = "predicate" if other.function == "predicate" else "appositive"


def is_second_title(later: Mention, first: Mention) -> bool:
    """In "its chairman and treasurer" one determiner serves both, and one person is meant."""
    posts = all(m.concept.is_a("professional") and m.number != "plural" for m in (first, later))
    named = any(
        d.kind == "name" for r, d in later.index.links if r in ("title", "called", "qual") and d.predicate == "person"
    )
    apart = "description" in first.node.links and "description" in later.node.links
    return (
        posts
        and not later.definiteness
        and not named
        and not apart
        and not later.describes
        and first.function != "oblique"
    )


def can_describe(one: Mention, other: Mention) -> bool:
    if one.concept.excludes(other.concept) or one.concept.name == "quantity":
        return other.concept.is_a("measure") or (one.concept.is_a("measure") and other.concept.is_a("abstraction"))
    if one.kind == other.kind == "name":  # "Leeds, England" are two places; "Halvex Radio (HR)" is one company
        short, long = sorted((one.name, other.name), key=len)
        return one.concept.is_a("organization") and len(short) == 1 and short[0][0] == long[0][0] and len(long) > 1
    if "person" in (one.concept.name, other.concept.name):
        return not {one.animate, other.animate} >= {"yes", "no"}
    return not (one.number and other.number and one.number != other.number and other.kind != "name")


def conjoined(discourse: Discourse, first: Mention, found: dict[Node, Mention]) -> Mention | None:
    """The set that "Ada and Tom" refers to. "President and founder" are two descriptions of one person."""
    members = (first, *(found[node] for node in first.node.links["coord"] if node in found))
    if len(members) < 2 or first.describes or first.hidden or members[1].describes is first:
        return None
    node = discourse.add(f"{first.node.id}s", discourse.ontology["set"], {"position": first.head.start})
    node.links["sentence"] = first.node.links["sentence"]
    for member in members:
        node.link("member", member.node)
    animate = {member.animate for member in members}
    key = " ".join(member.key for member in members)
    return Mention(
        node, first.index, "nominal", first.start, members[-1].end, first.sentence, first.paragraph, node.concept, key,
        first.function, first.clause, number="plural", animate=animate.pop() if len(animate) == 1 else None,
        members=members,
    )  # fmt: skip
