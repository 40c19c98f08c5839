"""The parsing stage of one language, from tagged sentences to QLF."""

from itertools import count

from mlasie.knowledge.folders import Folders
from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.tokens import TaggedSentence
from mlasie.parsing.consistency import make_consistent
from mlasie.parsing.grammar import Grammar
from mlasie.parsing.names import NameParser
from mlasie.parsing.phrases import PhraseParser
from mlasie.parsing.qlf import Sentence
from mlasie.parsing.semantics import Composer


class Parser:
    def __init__(self, lexicon: Lexicon, folders: Folders) -> None:
        self.names = NameParser(Grammar(lexicon.lang, "names", folders), lexicon)
        self.phrases = PhraseParser(Grammar(lexicon.lang, "phrases", folders), lexicon)
        self.compose = Composer(lexicon)

    def __call__(self, tagged: list[TaggedSentence]) -> list[Sentence]:
        all_names = [self.names(sentence) for sentence in tagged]
        make_consistent(tagged, all_names)
        numbers = count(1)
        sentences = []
        for sentence, names in zip(tagged, all_names, strict=True):
            units, parse = self.phrases(sentence, names)
            indices = self.compose(units, parse)
            for index in indices:
                if not index.is_plain_word():
                    index.id = f"e{next(numbers)}"
            sentences.append(Sentence(sentence, names, units, parse, indices))
        return sentences
