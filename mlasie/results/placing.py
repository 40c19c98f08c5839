"""Where a name goes when it cannot stand where its pronoun stood. Each rule gives a token's place, or abstains."""

from collections.abc import Mapping
from typing import Any

from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.tokens import Token
from mlasie.parsing.qlf import Index, Sentence

BEYOND = Token(-1, -1, "")  # what stands before and after a sentence: punctuation


class Places:
    def __init__(self, sentence: Sentence, lexicon: Lexicon) -> None:
        self.sentence, self.tokens = sentence, sentence.tokens
        self.rules: Mapping[str, Any] = lexicon.table("generation")
        self.auxiliaries = lexicon.table("auxiliaries")
        self.clitics = {*self.rules.get("clitics", ()), *self.rules.get("other_clitics", ())}
        self.ending_at = {token.end: n for n, token in enumerate(self.tokens)}

    def of(self, token: Token) -> int:
        return self.ending_at[token.end]

    def at(self, n: int) -> Token:
        return self.tokens[n] if 0 <= n < len(self.tokens) else BEYOND

    def form(self, n: int) -> str:
        return self.at(n).form.lower()

    def pos(self, n: int) -> str:
        return self.at(n).tag.pos

    def past_adverbs(self, n: int) -> int:
        while self.pos(n) in ("ADV", "PART"):
            n += 1
        return n

    def finite_verbs(self, subject: Index) -> list[Token]:
        """The words that agree with a subject: the first of each verb group, the conjoined ones too."""
        found = []
        for verb in self.sentence.indices:
            if verb.subject is subject and verb.kind == "event":
                n = first = self.of(verb.head)
                while self.pos(n - 1) in ("AUX", "ADV", "PART") or self.at(n - 1) is subject.head:
                    n -= 1
                    first = n if self.pos(n) == "AUX" else first
                if verb is subject.parent or self.pos(first) == "AUX" or self.at(first).tag.name == "VERB_FIN":
                    found += [self.at(first)] if self.pos(first - 1) != "PART" else []
        return found

    def after_noun(self, possessive: Index) -> int | None:
        """After the noun and what is one term with it: "le poste de directeur de X", but "le départ de X de Paris"."""
        noun = possessive.parent
        if noun is None or possessive.relation != "poss" or noun.kind != "nominal" or noun.head.start < possessive.end:
            return None
        n = self.ending_at[self.term_end(noun)]
        while self.pos(n + 1) == "ADJ" and self.pos(n + 2) != "DET" and not self.has_complement(self.at(n + 1)):
            n += 1
        if any(self.pos(at) == "PUNCT" for at in range(self.of(possessive.head), n)):
            return None  # the name would be put inside someone's words: sa "détermination"
        # "Son frère Paul" has no room for another name.
        is_apposed = self.at(n + 1).tag.name in ("NOUN", "PROPN", "PRON", "NUM", "X") and not self.opens_date(n + 1)
        return None if is_apposed else n

    def term_end(self, noun: Index, is_complement: bool = False) -> int:
        end = noun.name.end if noun.name else noun.head.end
        for part in sorted((part for _, part in noun.links if part.parent is noun), key=lambda part: part.start):
            if part.start < end:
                continue
            # A complement keeps its own: "le poste de ministre des finances de X".
            is_bare = (
                part.kind == "nominal" and not part.linked("poss") and (is_complement or "det" not in part.attributes)
            )
            joins = part.relation == "coord" or part.attributes.get("prep") == self.rules["possession"]["preposition"]
            if (
                part.relation == "adj"
                and self.pos(self.ending_at[end] + 1) != "PUNCT"
                and not self.has_complement(part.head)
            ):
                end = part.far_end if part.linked("coord") else part.head.end
            elif is_bare and joins and self.of(part.head) - self.ending_at[end] <= 3:
                end = self.term_end(part, is_complement=True)
            else:
                break
        return end

    def has_complement(self, adjective: Token) -> bool:
        """The two are not parted: "les propos de X relatifs au projet"."""
        links = (link for index in self.sentence.indices if index.head is adjective for link in index.links)
        return any("prep" in part.attributes for _, part in links)

    def opens_date(self, n: int) -> bool:
        starts = (self.at(n).start, self.at(n + 1).start if self.pos(n) == "DET" else None)
        return any(name.type in ("date", "time") and name.start in starts for name in self.sentence.names)

    def verb_of_clitic(self, clitic: Index) -> int | None:
        """The verb that a clitic stands before, with nothing but clitics, auxiliaries and adverbs between."""
        verb = clitic.parent
        if verb is None or verb.kind != "event" or verb.subject is clitic or "prep" in clitic.attributes:
            return None
        if self.pos(self.of(clitic.head) - 1) == "AUX":  # no clitic, but a stress: a lui évoqué
            return None
        between = range(self.of(clitic.head) + 1, self.of(verb.head))
        if between.start <= between.stop and all(
            self.pos(n) in ("AUX", "ADV") or self.form(n) in self.clitics for n in between
        ):
            return between.stop
        return None

    def after_verb(self, clitic: Index, preposition: str) -> int | None:
        """After the verb and its negation: "ne la voit pas" to "ne voit pas X"."""
        verb, n = clitic.parent, self.verb_of_clitic(clitic)
        if verb is None or n is None or verb.head.lemma in self.rules.get("keep_clitics", ()):
            return None
        subject_follows = verb.subject is not None and verb.subject.parent is verb and verb.subject.start > clitic.start
        shares_clitic = verb.head.tag.name == "VERB_PART" and any(
            self.pos(self.of(other.head) - 1) in ("CCONJ", "PUNCT") for other in verb.linked("coord")
        )
        has_object = not preposition and any(other is not clitic for other in verb.linked("lobj"))
        is_empty = not preposition and verb.head.lemma in self.rules.get("keep_objects", ())
        if subject_follows or shares_clitic or has_object or is_empty or self.form(n + 1).startswith("-"):
            return None
        while self.form(n + 1) in self.rules.get("after_verb", ()):
            n += 1
            if self.pos(n + 1) in ("ADJ", "ADV") and self.form(n + 1) not in self.rules["after_verb"]:
                return None  # la voit plus souvent
        if preposition and self.pos(n + 1) == "NOUN" and not self.opens_date(n + 1):  # lui rend hommage
            return None if self.pos(n + 2) == "ADJ" else n + 1
        return None if self.at(n + 1).tag.name == "VERB_INF" else n  # la fait venir

    def after_inversion(self, pronoun: Index) -> int | None:
        """Only a reporting clause puts a name after its verb: ", a-t-il dit" to ", a dit X". A question cannot."""
        n = self.of(pronoun.head)
        first = n - 1
        while self.form(first - 1) in self.clitics:
            first -= 1
        if self.pos(first - 1) != "PUNCT" or any(token.form == "?" for token in self.tokens[n:]):
            return None
        if self.at(n - 1).lemma in self.auxiliaries or self.pos(n - 1) == "AUX":
            n = self.past_adverbs(n + 1)
            if self.pos(n) != "VERB":
                return None
        while self.at(n + 1).tag.name == "VERB_INF":  # a-t-il fait savoir
            n += 1
        takes_infinitive = self.pos(n + 1) == "ADP" and self.at(n + 2).tag.name == "VERB_INF"
        takes_object = self.pos(n + 1) in ("DET", "PRON", "NOUN", "PROPN", "ADJ") and not self.opens_date(n + 1)
        return None if takes_infinitive or takes_object else n
