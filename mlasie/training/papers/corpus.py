"""A training corpus, read one story at a time, and the labelled pairs in it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mlasie.coreference.entities import Chains
from mlasie.coreference.mentions import Mention
from mlasie.corpus.story import Story
from mlasie.errors import InputError
from mlasie.parsing.qlf import Sentence
from mlasie.pipeline import Pipeline
from mlasie.training.links import label_mentions

NO_LINKS = "the corpus has no coreference links to learn from"


class Text(NamedTuple):
    story: Story
    partial: bool
    sentences: Sequence[Sentence]
    chains: Chains

    def labelled(
        self, scopes: Iterable[tuple[Mention, list[Mention]]]
    ) -> Iterator[tuple[Mention, list[Mention], list[bool]]]:
        """Each anaphor and its candidates, with which are right. A partial key says nothing of what it leaves out."""
        shown = [mention for mention in self.chains.mentions if not mention.hidden]
        chain_of = label_mentions(self.story.key or {}, shown, self.partial)
        for mention, others in scopes:
            if others and (mention in chain_of or not self.partial):
                yield (
                    mention,
                    others,
                    [other in chain_of and chain_of[other] == chain_of.get(mention) for other in others],
                )


class Corpus:
    """It can be gone through once, and `lang` is known from its first story on."""

    def __init__(self, pipeline: Pipeline, stories: Iterable[tuple[Story, bool]]) -> None:
        self.pipeline, self.stories, self.lang = pipeline, stories, ""

    def __iter__(self) -> Iterator[Text]:
        for story, partial in self.stories:
            lang, sentences = self.pipeline.parse(story.text, story.lang, story.given)
            if self.lang not in ("", lang):
                raise InputError(f"{story.origin}: this story is in '{lang}' and others in '{self.lang}'; give --lang")
            self.lang, language = lang, self.pipeline.language(lang)
            yield Text(story, partial, sentences, language.resolve.unresolved(language.interpret(sentences)))
        if not self.lang:
            raise InputError("the corpus has no stories")
