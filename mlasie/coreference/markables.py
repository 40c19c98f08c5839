"""Finding the mentions of a text."""

from collections.abc import Iterable, Sequence
from typing import Any

from mlasie.coreference.descriptions import conjoined, mark_descriptions
from mlasie.coreference.mentions import Mention, MentionKind
from mlasie.discourse.model import Discourse, Node
from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.normalise import fold
from mlasie.lexical.tokens import Token
from mlasie.parsing.qlf import Index

FUNCTIONS = {"lobj": "object", "iobj": "object", "poss": "possessor", "qual": "modifier", "pred": "predicate"}
CLAUSAL = ("comp", "xcomp", "adjunct", "relcl")


class MentionFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        self.minor_words = {fold(word) for word in lexicon.words("minor_words")}
        self.generic_words = {fold(word) for word in lexicon.words("generic_name_endings")}
        self.empty_pronouns = lexicon.words("empty_pronouns")
        self.extraposing = lexicon.words("extraposing_words")
        self.impersonal = lexicon.words("impersonal_verbs")
        self.lists_relatives = lexicon.sections.get("relatives_are_mentions") == "true"
        self.lists_reflexives = lexicon.sections.get("reflexives_are_mentions") == "true"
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
        """What the tagger missed: "it rains", "it is unclear why", "it is said that", "makes it hard to"."""
        verb = pronoun.parent
        if verb is None or pronoun.attributes["pronoun"] not in self.empty_pronouns:
            return False
        if verb.subject is not pronoun:
            extraposing = (word for word in verb.linked("pred") if word.predicate in self.extraposing)
            return pronoun.relation == "lobj" and any(
                word.linked("xcomp") or word.linked("comp") for word in extraposing
            )
        if any(word.predicate == "person" and word.name and word.linked("relcl") for word in verb.linked("pred")):
            return True  # a cleft: "it was Ada who left"
        predicates = [verb, *verb.linked("pred")]
        clauses = (d for holder in predicates for r, d in holder.links if d.kind == "event" and r in CLAUSAL)
        impersonal = verb.predicate in self.impersonal or verb.head.form in self.impersonal
        if impersonal or (verb.attributes.get("voice") == "passive" and verb.linked("comp")):
            return True
        return any(word.predicate in self.extraposing for word in predicates) and any(clauses)

    def says_nothing_new(self, pronoun: Index) -> bool:
        """The "se" of a pronominal verb whose subject is already said; a relative, where the corpora leave it out."""
        if pronoun.relation == "expl" and not self.lists_reflexives:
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
                mention.likely_sex = (self.gendered and sex_by_agreement(index)) or mention.likely_sex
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


def sex_by_agreement(subject: Index) -> str | None:
    """ "Est arrivée", "est épuisée". A masculine participle shows nothing unless it is passive: "a démissionné"."""
    verb = subject.parent
    if verb is None or verb.subject is not subject:
        return None
    for word in (verb, *(pred for pred in verb.linked("pred") if pred.kind == "property" and not verb.linked("lobj"))):
        gender = word.head.features.get("Gender")
        if gender == "Fem" and not word.linked("lobj")[word.attributes.get("voice") == "passive" :]:
            return "female"
        if gender == "Masc" and word.attributes.get("voice") == "passive":
            return "male"
    return None


def close_quotes(mentions: Iterable[Mention], tokens: Sequence[Token]) -> None:
    """Take in the marks around a quoted name, or the one that closes a mark within the phrase."""
    marks = [token for token in tokens if token.form in ('"', "«", "»")]
    opening, closing = {mark.end: mark.start for mark in marks}, {mark.start: mark.end for mark in marks}
    for mention in (m for m in mentions if m.end in closing):
        if sum(mention.start < mark.start < mention.end for mark in marks) % 2:
            mention.end = closing[mention.end]
        elif mention.kind == "name" and mention.start in opening:
            mention.start, mention.end = opening[mention.start], closing[mention.end]
