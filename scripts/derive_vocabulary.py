"""Derive the general vocabulary from WordNet, VerbNet and the wordnets linked to them.

    python scripts/derive_vocabulary.py NLTK_DATA en=FILE[,FILE...] fr=FILE[,FILE...]

A FILE is parsed text: the output of teach.py, or a gzipped CoNLL-U treebank. It decides which words
are worth listing, and which selectional restrictions hold. Writes ontology/wordnet.ttl and each
language's derived/concepts.yaml, with the corrections in scripts/vocabulary/.
Run derive_gazetteers.py first: nationalities come from its output.

Given only languages that join later (nl=FILE), it writes their files and leaves the ontology as it is.
"""

import argparse
import re

import nltk
import yaml
from vocabulary.corrections import JOINING, LANGUAGES, ROOT
from vocabulary.hierarchy import core, lineage, sex
from vocabulary.output import local, turtle, write
from vocabulary.restrictions import check_types, release_exceptions
from vocabulary.usage import Usage, usage_in
from vocabulary.verbnet import frames, restriction
from vocabulary.words import Lexicon, derive_nouns, derive_verbs, nationalities, prune


def join(code: str, usage: Usage) -> Lexicon:
    """A further language's words, each under the nearest concept that ontology/wordnet.ttl already has."""
    known = {*core(), *re.findall(r"^:(\S+) ", (ROOT / "ontology/wordnet.ttl").read_text("utf-8"), re.MULTILINE)}
    listed = yaml.load((ROOT / "lexicons/en/derived/concepts.yaml").read_text("utf-8"), yaml.CSafeLoader)["nouns"]
    english = {lemma: concept for concept, lemmas in listed.items() for lemma in lemmas}
    lexicon = Lexicon(
        derive_nouns(code, usage, english),
        derive_verbs(JOINING[code], usage),
        dict.fromkeys(nationalities(code), "nationality"),
    )
    for entries in (lexicon.nouns, lexicon.verbs):
        for lemma, concept in entries.items():
            if local(concept) not in known:
                entries[lemma] = next(c for c in lineage(concept) if local(c) in known and not sex(c))
    classes = set(lexicon.verbs.values()) - set(core())
    types = {c: {role: wanted for role in frames(c) if (wanted := restriction(c, role))} for c in classes}
    release_exceptions(types, usage, lexicon)
    return lexicon


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("nltk_data")
    parser.add_argument("texts", nargs="+", metavar="LANGUAGE=FILE[,FILE...]")
    arguments = parser.parse_args()
    nltk.data.path.insert(0, arguments.nltk_data)
    texts = dict(argument.split("=", 1) for argument in arguments.texts)
    if set(texts) <= set(JOINING):
        for code, files in texts.items():
            write(join(code, usage_in(files, JOINING[code])), ROOT / "lexicons" / code / "derived/concepts.yaml")
        return
    if set(texts) != set(LANGUAGES):
        parser.error(f"the languages share one ontology, so give texts for each of: {', '.join(LANGUAGES)}")

    usages = {code: usage_in(texts[code], language) for code, language in LANGUAGES.items()}
    lexicons: dict[str, Lexicon] = {}
    for code, usage in usages.items():
        nouns = derive_nouns(code, usage, lexicons["en"].nouns if lexicons else None)
        adjectives = dict.fromkeys(nationalities(code), "nationality")
        lexicons[code] = Lexicon(nouns, derive_verbs(LANGUAGES[code], usage), adjectives)
    prune(lexicons, usages)
    classes = {name for lexicon in lexicons.values() for name in lexicon.verbs.values()} - set(core())
    types = {name: check_types(name, lexicons, usages) for name in classes}
    for code, lexicon in lexicons.items():
        release_exceptions(types, usages[code], lexicon)
        write(lexicon, ROOT / "lexicons" / code / "derived/concepts.yaml")
    (ROOT / "ontology/wordnet.ttl").write_text("\n".join(turtle(lexicons, types)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
