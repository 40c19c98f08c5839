"""The lexical stage of one language, from a text to tagged sentences."""

from mlasie.errors import KnowledgeError
from mlasie.knowledge.folders import Folders
from mlasie.lexical.casing import Caser
from mlasie.lexical.given import Given
from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.segmenter import Segmenter
from mlasie.lexical.tagger import Tagger
from mlasie.lexical.tokens import TaggedSentence


class Analyser:
    def __init__(self, lexicon: Lexicon, folders: Folders) -> None:
        models = folders.files("lexicons", f"{lexicon.lang}/model/tagger.onnx")
        if not models:
            raise KnowledgeError(f"lexicons/{lexicon.lang}/model has no tagger.onnx")
        self.segmenter = Segmenter(lexicon.table("segmentation"))
        self.tagger = Tagger(models[-1].parent)
        self.caser = Caser(self.tagger.spellings)

    def __call__(self, text: str, given: Given | None = None) -> list[TaggedSentence]:
        return self.tag(self.segmenter(text))

    def tag(self, sentences: list[TaggedSentence]) -> list[TaggedSentence]:
        self.caser.restore(sentences)
        self.tagger(sentences)
        return sentences
