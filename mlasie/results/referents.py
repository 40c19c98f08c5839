"""What an entity is called in running text: its fullest name, with the article that the name takes."""

import re
from collections.abc import Mapping
from statistics import mode
from typing import Any, NamedTuple

from mlasie.coreference.entities import Entity
from mlasie.coreference.mentions import Mention
from mlasie.lexical.lexicon import Lexicon
from mlasie.results.wording import Wording


class Called(NamedTuple):
    article: str
    name: str


class Referent(NamedTuple):
    names: list[Called]  # several, for "Ada Renwald and Tom Orlick"
    number: str
    gender: str | None


class Referents:
    def __init__(self, lexicon: Lexicon, wording: Wording) -> None:
        self.wording = wording
        self.rules: Mapping[str, Any] = lexicon.table("generation")
        self.articles: Mapping[str, Mapping[str, str]] = self.rules.get("articles", {})
        self.contractions = lexicon.table("contractions")
        self.known: dict[Entity, Referent | None] = {}

    def __call__(self, entity: Entity) -> Referent | None:
        if entity not in self.known:
            self.known[entity] = self.group(entity) or self.single(entity)
        return self.known[entity]

    def single(self, entity: Entity) -> Referent | None:
        if (called := self.called(entity)) is None or entity.fullest is None:
            return None
        features = self.articles.get(called.article.lower(), {})
        is_plural = called.article and entity.fullest.head.features.get("Number") == "Plur"
        return Referent([called], features.get("number", "plural" if is_plural else "singular"), features.get("gender"))

    def group(self, entity: Entity) -> Referent | None:
        """Only a group whose members all have names, and which is no choice between them."""
        members = next((mention.members for mention in entity.mentions if mention.members), ())
        names = [name for member in members if (name := self.called(member.entity))]
        conjunctions = {member.index.attributes.get("conjunction") for member in members[1:]}
        if names and len(set(names)) == len(members) and conjunctions <= {None, self.rules.get("conjunction")}:
            return Referent(names, "plural", None)
        return None

    def called(self, entity: Entity) -> Called | None:
        if entity.fullest is None or not (name := self.wording(entity.fullest.node)):
            return None
        if not any(map(str.isalpha, name)):  # a dash or a figure that was taken for a name
            return None
        if entity.is_a("person"):
            return Called("", name)
        first, _, rest = name.partition(" ")
        if rest and first.lower() in self.articles:  # Le Havre, du Havre
            return Called(first, rest)
        uses = [mention for mention in entity.mentions if mention.name == entity.fullest.name]
        shown = [article for mention in uses if (article := self.article_shown(mention)) is not None]
        return Called(mode(shown) if shown else self.usual_article(entity, name), name)

    def article_shown(self, mention: Mention) -> str | None:
        """The name's own article, "" where it plainly has none, and None where this use does not tell."""
        index, tagged = mention.index, self.wording.sentences[mention.sentence].tagged
        start = index.name.start if index.name else index.head.start
        before = next((word.form.lower() for word in reversed(tagged.words) if word.end <= start), "")
        article = self.contractions.get(before, [before])[-1]
        # In "the Halvex board" the article is the board's.
        if article in self.articles and mention.function != "modifier":
            return article
        is_bare = mention.start == start and mention.function in ("subject", "object")
        return "" if is_bare and tagged.section.kind == "paragraph" else None

    def usual_article(self, entity: Entity, name: str) -> str:
        rules = self.rules.get("usual_articles", ())
        return next((r["article"] for r in rules if entity.is_a(r["concept"]) and re.search(r["name"], name)), "")
