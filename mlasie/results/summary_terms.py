"""A slot's value as the summary's language puts it: a name with its article, a post, a sum, a date."""

import re
from collections.abc import Iterable
from functools import partial
from typing import Any

from mlasie.coreference.entities import Entity
from mlasie.discourse.model import Node
from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.morphology import Morphology
from mlasie.results.declining import declined, in_case, in_its_marks
from mlasie.results.draft import Joiner, cased_like
from mlasie.results.referents import Called, Referents
from mlasie.results.summary_glossary import Glossary, Title, plain
from mlasie.results.summary_phrases import FEMININE, MASCULINE, PLURAL, Term, agreeing, form_of, sentence, words_of
from mlasie.results.templates import entity_of
from mlasie.results.wording import Wording

ISO_DATE = re.compile(r"\d{4}(-(0[1-9]|1[0-2])(-\d\d)?)?")


class Tongue:
    """What a summary needs of one language."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.glossary, self.joiner = lexicon, Glossary(lexicon), Joiner(lexicon)
        self.data = self.glossary.data


class Terms:
    def __init__(self, story: Tongue, summary: Tongue, wording: Wording, entities: Iterable[Entity]) -> None:
        self.story, self.summary, self.wording = story, summary, wording
        self.entities = {entity.id: entity for entity in entities}
        self.referents, self.story_referents = Referents(summary.lexicon, wording), Referents(story.lexicon, wording)

    def __call__(self, value: Any, node: Node | None, whole: bool = False, holder: Term | None = None) -> Term:
        """A post agrees with its `holder`."""
        text = str(value).lower() if isinstance(value, bool) else str(value)
        if whole:
            return Term(text)  # someone's own words are never translated
        if isinstance(value, str) and ISO_DATE.fullmatch(text) and (node is None or node.concept.is_a("date")):
            return Term(self.summary.glossary.write_date(text))
        if node is None:
            return Term(text)
        if node.concept.is_a("money"):
            return self.sum(text)
        if node.index and node.concept.is_a("post") and (holder or "det" not in node.attributes):
            return self.post(text, node, holder.form if holder else MASCULINE)
        entity = self.entities.get(entity_of(node).id)
        if entity and entity.fullest:
            return self.name(text, entity)
        return self.description(text, node)

    def sum(self, text: str) -> Term:
        amount = self.story.glossary.read_sum(text)
        written = amount and self.summary.glossary.write_sum(amount)
        return Term(sentence(words_of(written), self.summary.joiner) if written else text)

    def post(self, text: str, node: Node, form: int) -> Term:
        """By its words, else by its concept if that has only synonyms. An unknown one stays as the story has it."""
        title = self.story.glossary.read_title(text)
        if title is None and node.get("synonyms") and text.lower() in self.story.lexicon.lexemes["nouns"]:
            title = Title(node.concept.name)
        translated = title and self.summary.glossary.write_title(title, form)
        key = " ".join([title.key, *sorted(title.qualifiers)]) if title else ""
        if self.story is self.summary and not (title and self.needs_rewording(text, title, form)):
            translated = text
        if not translated:
            return self.foreign(text)
        morphology = self.summary.lexicon.morphology
        declining = partial(phrase_in_case, translated, morphology) if morphology else None
        return Term(translated, in_case=declining, key=key)

    def needs_rewording(self, text: str, title: Title, form: int) -> bool:
        """Even in the story's own language: an office ("la présidence"), or the other holder's "présidente"."""
        glossary = self.summary.glossary
        own, other = (glossary.write_title(title, f) or "" for f in (form, MASCULINE if form == FEMININE else FEMININE))
        is_office = plain(text) in map(plain, self.summary.data.get("offices", ()))
        return is_office or plain(text) == plain(other) != plain(own)

    def name(self, text: str, entity: Entity) -> Term:
        assert entity.fullest
        name, declension = entity.fullest.index.name, self.summary.lexicon.declension
        called = Called("", text)
        if self.story is self.summary:
            called = self.referents.called(entity) or called
        else:
            declension = None
            text = self.spelled(text)
            called = Called("" if entity.is_a("person") else self.foreign_article(entity, text), text)
        features = self.referents.articles.get(called.article.lower(), {})
        form = FEMININE if entity.is_a("person") and is_woman(entity) else form_of(features)
        if not (name and declension):
            return Term(called.name, called.article, form, True)
        marked = partial(in_its_marks, name=name, sentence=self.wording.sentences[entity.fullest.sentence])
        seat = text[len(name.text) :] if text.startswith(name.text) else ""  # МИД России

        def in_case(case: str) -> str | None:
            return (words := declined(name, case, declension)) and marked(words) + seat

        form = PLURAL if entity.fullest.number == "plural" else form
        return Term(marked(name.text) + seat, "", form, True, in_case)

    def foreign_article(self, entity: Entity, text: str) -> str:
        """An organization that has an article in the story has one in the summary: la Banque de X, the Banque de X."""
        if (usual := self.referents.usual_article(entity, text)) or not entity.is_a("organization"):
            return usual
        called = self.story_referents.called(entity)
        if called is None or not called.article or called.name != text:
            return ""
        form = form_of(self.story_referents.articles.get(called.article.lower(), {}))
        return agreeing(self.summary.data.get("articles", {}).get("definite", ""), form)

    def spelled(self, text: str) -> str:
        """In Latin letters, unless the summary's language has a script of its own too."""
        letters = {} if "romanization" in self.summary.data else self.story.data.get("romanization", {})
        return "".join(cased_like(letter, letters.get(letter.lower(), letter)) for letter in text)

    def description(self, text: str, node: Node) -> Term:
        """Something with no name needs an article, which also replaces a possessive: "the pump business"."""
        nouns = (m for m in [node, *node.links.get("mention", ())] if m.index and m.index.kind != "pronoun")
        if (noun := next(nouns, None)) is None:
            return Term(text)
        if self.story is not self.summary:
            return self.foreign(text)
        form = form_of(noun.attributes)
        kind = "indefinite" if noun.attributes.get("definiteness") == "indefinite" else "definite"
        is_bare = "det" not in noun.attributes and "poss" not in noun.links
        return Term(text, "" if is_bare else agreeing(self.summary.data.get("articles", {}).get(kind, ""), form), form)

    def foreign(self, text: str) -> Term:
        return Term(self.summary.data.get("untranslated", "{}").replace("{}", text))


def is_woman(entity: Entity) -> bool:
    """By an honorific or a pronoun, else by her given name or the gender of what she is called."""
    if entity.sex:
        return entity.sex == "female"
    hints = [mention.likely_sex for mention in entity.mentions if mention.likely_sex]
    return 2 * hints.count("female") > len(hints)


def phrase_in_case(text: str, morphology: Morphology, case: str) -> str | None:
    """The first noun declines, and the adjectives before it."""
    words = text.split(" ")
    for n, word in enumerate(words):
        likeliest = next(iter(morphology.analyses(word)), None)
        if likeliest and likeliest.tags.pos != "ADJF" and (noun := in_case(word, case, morphology)):
            features = {**likeliest.tags.features, "Number": "Sing"}
            return " ".join([*(morphology.agreeing(w, features, case) for w in words[:n]), noun, *words[n + 1 :]])
    return None
