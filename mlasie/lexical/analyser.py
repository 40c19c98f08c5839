"""The lexical stage of one language, from a text to tagged sentences."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from typing import Any

from mlasie.knowledge.folders import Folders
from mlasie.lexical.forms import Corrector, LexiconTagger
from mlasie.lexical.given import Given
from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.normalise import one_line
from mlasie.lexical.segmenter import LONGEST_SENTENCE, Segmenter, pieces
from mlasie.lexical.tagger import Tagger
from mlasie.lexical.tokens import Section, TaggedSentence, Token


class Analyser:
    def __init__(self, lexicon: Lexicon, folders: Folders) -> None:
        self.recipes = folders.files("lexicons", f"{lexicon.lang}/model/recipe.yaml")
        self.segmenter = Segmenter(lexicon.table("segmentation"))
        self.morphology = lexicon.morphology
        self.tagger: Tagger | LexiconTagger
        self.correct = None
        if model := folders.tagger(lexicon.lang):
            self.tagger = Tagger(model, self.morphology)
            self.correct = Corrector(lexicon, self.tagger.lemma)
        else:
            self.tagger = LexiconTagger(lexicon)

    def __call__(self, text: str, given: Given | None = None) -> list[TaggedSentence]:
        sentences = self.tag(list(self.as_given(text, given)) if given else self.segmenter(text))
        if given and given.use_parse and given.format == "conllu":
            from mlasie.lexical.adoption import adopt

            adopt(text, sentences, given.lines, self.recipe)
        return sentences

    @cached_property
    def recipe(self) -> dict[str, Any]:
        """A file's trees are brought to our scheme just as the model's treebanks were."""
        from mlasie.knowledge.compile_yaml import read_layers

        return read_layers(self.recipes)

    def as_given(self, text: str, given: Given) -> Iterator[TaggedSentence]:
        """Our own segmentation says only where the headline is, and where to cut a file without sentence breaks."""
        own = self.segmenter(text)
        starts = [sentence.start for sentence in own]
        whole = Section("paragraph", 0, len(text))
        for spans in given.sentences:
            runs = [list(spans)]
            if len(spans) > LONGEST_SENTENCE:
                runs = [list(run) for _, run in groupby(spans, lambda span: bisect_right(starts, span[0]))]
            for piece in (piece for run in runs for piece in pieces(text, run)):
                at = bisect_right(starts, piece[-1][0])
                tokens = [Token(start, end, one_line(text[start:end]) or "_") for start, end in piece]
                yield self.segmenter.sentence(own[at - 1].section if at else whole, tokens)

    def tag(self, sentences: list[TaggedSentence]) -> list[TaggedSentence]:
        self.tagger.caser.restore(sentences)
        self.tagger(sentences)
        if self.morphology:
            self.morphology(word for sentence in sentences for word in sentence.words)
        if self.correct:
            self.correct(sentences)
        return sentences
