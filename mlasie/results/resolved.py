"""A text with its pronouns replaced by names. A pronoun stays wherever the name would not be grammatical."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import Any

from mlasie.coreference.entities import Entity
from mlasie.coreference.mentions import Mention
from mlasie.errors import InputError
from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.segmenter import either
from mlasie.parsing.inflection import GENDERS
from mlasie.parsing.qlf import Sentence
from mlasie.results.declining import Declining
from mlasie.results.draft import Draft, Joiner, Piece
from mlasie.results.placing import Places
from mlasie.results.referents import Referent, Referents
from mlasie.results.wording import Wording

Edit = list[Callable[[], None]]  # changes to the draft, which are made all or not at all


def resolved_text(text: str, sentences: list[Sentence], entities: Iterable[Entity], lexicon: Lexicon) -> str:
    if not lexicon.table("generation"):
        raise InputError(f"lexicons/{lexicon.lang} has no generation.yaml, so its pronouns cannot be replaced")
    pronouns = defaultdict(list)
    mentions = [mention for entity in entities for mention in entity.mentions]
    named = {mention.describes for mention in mentions if mention.name}  # "She is Ada Renwald" would say nothing
    for mention in mentions:
        if mention.kind == "pronoun" and mention not in named:
            pronouns[mention.sentence].append(mention)
    referents, joiner = Referents(lexicon, Wording(text, sentences)), Joiner(lexicon)
    apostrophe = max("'’", key=text.count)
    parts: list[str] = []
    done = 0
    for number in sorted(pronouns):
        sentence = sentences[number]
        rewriter = Rewriter(text, sentence, lexicon, apostrophe)
        if lexicon.declension:
            rewriter.declining = Declining(rewriter.draft, rewriter.places, lexicon.declension, sentences)
        rewriter.rewrite(sorted(pronouns[number], key=lambda mention: mention.start), referents)
        parts += text[done : sentence.start], rewriter.draft.written(joiner, apostrophe)
        done = sentence.end
    return "".join(parts) + text[done:]


class Rewriter:
    """One sentence. Each rule gives the edit for one use of a pronoun, or abstains."""

    def __init__(self, text: str, sentence: Sentence, lexicon: Lexicon, apostrophe: str) -> None:
        self.rules: Mapping[str, Any] = lexicon.table("generation")
        self.apostrophe = apostrophe
        self.declining: Declining | None = None
        self.draft, self.places = Draft(text, sentence.tokens), Places(sentence, lexicon)
        forms = [token.form.lower() for token in sentence.tokens]
        phrases = re.finditer(rf"(?<!\S)(?=((?:{either(self.rules.get('fixed_phrases', ()))}))(?!\S))", " ".join(forms))
        spans = [match.span(1) for match in phrases]
        starts = accumulate((len(form) + 1 for form in forms), initial=0)
        self.fixed = {n for n, start in enumerate(starts) if any(a <= start < b for a, b in spans)}

    def rewrite(self, pronouns: Sequence[Mention], referents: Referents) -> None:
        edits = {pronoun: self.edit(pronoun, referents(pronoun.entity)) for pronoun in pronouns}
        # "I" and "myself", or "they" and "themselves" for one company, change together or not at all.
        kept = {(pronoun.person, pronoun.number) for pronoun, edit in edits.items() if not edit}
        for pronoun, edit in edits.items():
            referent = referents(pronoun.entity)
            changes_agreement = pronoun.person or (referent and pronoun.number != referent.number)
            if not (changes_agreement and (pronoun.person, pronoun.number) in kept):
                for change in edit or ():
                    change()

    def edit(self, pronoun: Mention, referent: Referent | None) -> Edit | None:
        n = self.places.of(pronoun.head)
        if referent is None or n in self.fixed or pronoun.role or pronoun.index.linked("relcl"):
            return None
        form = pronoun.head.form.lower()
        uses = {use for use, forms in self.rules["pronouns"].items() if form in forms}
        if self.declining:
            return self.declining(n, pronoun, uses)
        is_clitic = form in self.rules.get("clitics", ())
        if "possessive" in uses and (pronoun.index.relation == "poss" or not (is_clitic or "plain" in uses)):
            return (self.possessed if "possession" in self.rules else self.genitive)(n, pronoun, referent)
        if "inverted" in uses:
            return self.inverted(n, pronoun, referent)
        if is_clitic and ("prep" not in pronoun.index.attributes or self.places.pos(n + 1) in ("VERB", "AUX")):
            return self.clitic(n, pronoun, referent)
        if "subject" in uses and pronoun.function == "subject":
            return self.subject(n, pronoun, referent)
        if "plain" in uses and pronoun.function != "other" and pronoun.head.tag.name != "PRON_POSS":
            return [self.in_place(n, self.phrase(referent))]
        return None

    def phrase(self, referent: Referent, preposition: str = "") -> list[Piece]:
        """A preposition is said again before each name, since it may contract: "du Sénat et de la Cour"."""
        pieces = []
        for count, (article, name) in enumerate(referent.names, 1):
            if count > 1:
                pieces.append(Piece(self.rules["conjunction"]) if count == len(referent.names) else Piece(",", ""))
            pieces += [Piece(preposition)] if preposition else []
            pieces += [Piece(article, is_article=True)] if article else []
            pieces.append(Piece(name, is_name=True))
        return pieces

    def in_place(self, n: int, pieces: list[Piece]) -> Callable[[], None]:
        opens = self.places.at(n).form[0].isupper() and self.places.pos(n - 1) == "PUNCT"
        return partial(self.draft.replace, n, pieces, opens and self.places.form(n - 1) != ",")

    def agrees(self, pronoun: Mention, referent: Referent) -> bool:
        """Whether the verbs, and any participle or adjective, suit the name as they suited the pronoun."""
        if pronoun.gender and referent.gender and pronoun.gender != referent.gender:
            return False
        if not pronoun.person and pronoun.number == referent.number:
            return True
        rule, verbs = self.rules.get("invariable", {}), self.places.finite_verbs(pronoun.index)
        return bool(verbs) and all(
            verb.form.lower() not in rule.get("except", ())
            and (verb.form.lower() in rule.get("words", ()) or verb.features.get("Tense") in rule.get("tenses", ()))
            for verb in verbs
        )

    def subject(self, n: int, pronoun: Mention, referent: Referent) -> Edit | None:
        if not self.agrees(pronoun, referent):
            return None
        pieces = self.phrase(referent)
        if (choices := self.rules.get("expansions", {}).get(self.places.form(n + 1))) is None:
            return [self.in_place(n, pieces)]
        following = self.places.at(self.places.past_adverbs(n + 2))
        signs = {following.form.lower(), following.tag.name}
        word = next((choice["word"] for choice in choices if signs.intersection(choice.get("before", signs))), "")
        return [self.in_place(n, [*pieces, Piece(word)]), partial(self.draft.remove, n + 1)] if word else None

    def inverted(self, n: int, pronoun: Mention, referent: Referent) -> Edit | None:
        place = self.places.after_inversion(pronoun.index)
        if place is None or not self.agrees(pronoun, referent):
            return None
        return [partial(self.draft.remove, n), partial(self.draft.add_after, place, self.phrase(referent))]

    def genitive(self, n: int, pronoun: Mention, referent: Referent) -> Edit | None:
        pieces = self.phrase(referent)
        for rule in self.rules.get("genitive", ()):
            if re.search(rule["name"], pieces[-1].text):
                pieces[-1].text += rule["ending"].replace("'", self.apostrophe)
                return [self.in_place(n, pieces)]
        return None

    def possessed(self, n: int, pronoun: Mention, referent: Referent) -> Edit | None:
        rule, noun = self.rules["possession"], pronoun.index.parent
        if noun is None or (place := self.places.after_noun(pronoun.index)) is None:
            return None
        articles = rule["articles"].get(self.places.form(n), ())
        if len(articles) > 1:
            gender = GENDERS.get(noun.head.features.get("Gender", ""))
            by_gender = {self.rules["articles"][article].get("gender"): [article] for article in articles}
            articles = by_gender.get(gender) or by_gender.get(None, [])
        if not articles:
            return None
        owner = self.phrase(referent, rule["preposition"])
        return [self.in_place(n, [Piece(articles[0], is_article=True)]), partial(self.draft.add_after, place, owner)]

    def clitic(self, n: int, pronoun: Mention, referent: Referent) -> Edit | None:
        preposition, verb = self.rules["clitics"][self.places.form(n)], pronoun.index.parent
        if verb is None or (place := self.places.after_verb(pronoun.index, preposition)) is None:
            return None
        edit: Edit = [partial(self.draft.add_after, place, self.phrase(referent, preposition))]
        if not preposition and verb.head.tag.name == "VERB_PART":
            rules = ((a, b) for a, b in self.rules.get("participles", ()) if re.search(a, verb.head.form))
            ending, unmarked = next(rules, ("^", ""))
            plain = re.sub(ending, unmarked, verb.head.form)
            edit.append(partial(self.draft.replace, self.places.of(verb.head), [Piece(plain, is_new=False)]))
        return [*edit, partial(self.draft.remove, n)]
