"""The parsing stage of one language, from tagged sentences to QLF."""

from itertools import count

from mlasie.knowledge.folders import Folders
from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.tokens import TaggedSentence
from mlasie.parsing.boundaries import split_guesses
from mlasie.parsing.citation import Citation
from mlasie.parsing.consistency import make_consistent
from mlasie.parsing.genitives import strip_genitives
from mlasie.parsing.grammar import Grammar
from mlasie.parsing.names import NameParser
from mlasie.parsing.phrases import PhraseParser
from mlasie.parsing.qlf import Sentence
from mlasie.parsing.semantics import Composer
from mlasie.parsing.unscored import UnscoredParser


class Parser:
    def __init__(self, lexicon: Lexicon, folders: Folders) -> None:
        self.names = NameParser(Grammar(lexicon.lang, "names", folders), lexicon)
        second_pass = PhraseParser if folders.tagger(lexicon.lang) else UnscoredParser
        self.phrases = second_pass(Grammar(lexicon.lang, "phrases", folders), lexicon)
        self.compose = Composer(lexicon)
        self.genitive_endings = lexicon.sections.get("genitive_endings")
        self.cite = Citation(lexicon, lexicon.declension) if lexicon.declension else None

    def __call__(self, tagged: list[TaggedSentence]) -> list[Sentence]:
        split_guesses(tagged, self.names.lexicon)
        all_names = [self.names(sentence) for sentence in tagged]
        if self.cite:
            self.cite(tagged, all_names)
        if self.genitive_endings:
            strip_genitives(tagged, all_names, self.genitive_endings)
        types = [[name.type for name in names] for names in all_names]
        make_consistent(tagged, all_names)
        if self.cite and types != [[name.type for name in names] for names in all_names]:
            self.cite(tagged, all_names)  # a person's name declines in its own way
        numbers = count(1)
        sentences = []
        for sentence, names in zip(tagged, all_names, strict=True):
            units, parse, lowered = self.phrases(sentence, names)
            indices = self.compose(units, lowered)
            for index in indices:
                if not index.is_plain_word():
                    index.id = f"e{next(numbers)}"
            sentences.append(Sentence(sentence, names, units, parse, indices))
        return sentences
