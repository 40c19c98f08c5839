"""The stages that hold one language's data."""

from mlasie.coreference.resolution import Coreference
from mlasie.discourse.concepts import type_names
from mlasie.discourse.interpreter import Interpreter
from mlasie.discourse.ontology import Ontology
from mlasie.knowledge.folders import Folders
from mlasie.lexical.analyser import Analyser
from mlasie.lexical.lexicon import Lexicon
from mlasie.parsing.parser import Parser


class Language:
    def __init__(self, lang: str, folders: Folders, ontology: Ontology, resolver: str) -> None:
        self.lexicon = Lexicon(lang, folders)
        type_names(self.lexicon, ontology)
        self.analyse = Analyser(self.lexicon, folders)
        self.parse = Parser(self.lexicon, folders)
        self.interpret = Interpreter(self.lexicon, ontology)
        self.resolve = Coreference(self.lexicon, resolver, folders)
