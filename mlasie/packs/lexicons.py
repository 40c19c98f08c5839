"""The shape of a lexicon file, section by section. docs/lexicons.md describes each."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from yaml import MappingNode, SequenceNode

from mlasie.discourse.vocabulary import GIVEN
from mlasie.knowledge.compile_yaml import read_layers
from mlasie.knowledge.folders import Folders
from mlasie.knowledge.problems import Problem, one_of
from mlasie.lexical.compile_lexicon import LEXEME_SECTIONS
from mlasie.packs.shapes import (
    FLAG,
    NUMBER,
    WORD,
    WORDS,
    Fields,
    ListOf,
    Shape,
    Table,
    Text,
    Walk,
    choice,
    matching,
    shape_of,
)

PARTS_OF_SPEECH = {
    *("ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON", "PROPN", "PUNCT", "SCONJ"),
    *("SYM", "VERB", "X"),
}
TAGS = PARTS_OF_SPEECH | {"VERB_FIN", "VERB_INF", "VERB_GER", "VERB_PART", "PRON_POSS", "PRON_WH", "ADV_WH", "ADP_DEF"}


def wrong_pattern(pattern: str) -> tuple[str, str] | None:
    try:
        re.compile(pattern)
        joined = re.compile(f"(?!)|(?:{pattern})")  # as the segmenter will
    except (re.error, OverflowError) as error:
        return f"`{pattern}` is no regular expression: {error}", "escape a sign with \\, and write a flag as (?i:...)"
    if joined.groupindex or re.search(r"(?<!\\)\\[1-9]", pattern):
        return f"`{pattern}` names or refers to a group", "use (?:...) alone: all the patterns are joined into one"
    if any(not found[0] for text in ("", "An a, 1.") for found in joined.finditer(text)):
        return f"`{pattern}` can match nothing at all", "use + for *, or make a part of it obligatory"
    return None


def wrong_lei(code: str) -> tuple[str, str] | None:
    """ISO 17442: 20 characters, the last two of them check digits."""
    if re.fullmatch(r"[0-9A-Z]{18}\d\d", code) and int("".join(str(int(c, 36)) for c in code)) % 97 == 1:
        return None
    return f"`{code}` is not an LEI", "copy all 20 letters and digits again: the last two check the rest"


def wrong_scheme(name: str) -> tuple[str, str] | None:
    """An id becomes an attribute of that name."""
    if re.fullmatch(r"[a-z][a-z_0-9]*", name) and name not in GIVEN - {"wikidata", "lei"}:
        return None
    return (
        f"`{name}` cannot name a kind of id",
        "use a word of your own in small letters, such as wikidata, lei or isin",
    )


def wrong_tag(tag: str) -> tuple[str, str] | None:
    return None if tag.partition("_")[0] in PARTS_OF_SPEECH else (f"`{tag}` is not a tag", one_of(tag, TAGS))


CONCEPT = Text("concept")
RELATION = Text("relation")
PATTERNS = ListOf(Text("pattern", wrong_pattern))
LETTER = matching(".", "one letter", "give each letter a pair of its own")
SEX = choice("male", "female")
ATTRIBUTES = Table(Text("attribute"), WORD)
TAG = Text("tag", wrong_tag)
FEATURES: dict[str, Shape] = {
    "Gender": choice("Masc", "Fem", "Neut", "Com"),
    "Number": choice("Sing", "Plur"),
    "Tense": choice("Past", "Imp", "Pres", "Fut"),
    "Mood": choice("Ind", "Cnd", "Sub", "Imp"),
    "Person": choice("1", "2", "3"),
    "Case": choice("Nom", "Gen", "Dat", "Acc", "Ins", "Loc"),
    "Animacy": choice("Anim", "Inan"),
}
CONDITIONS = Fields({"tag": TAG, **FEATURES})
SCHEME = Text("id", wrong_scheme)
WIKIDATA = matching(r"Q[1-9]\d*", "a Wikidata id", "write Q and the item's number, as in Q4115189")
ENTRY = Fields(
    {
        "name": WORD,
        "aliases": WORDS,
        "adjectives": WORDS,
        "country": matching("[A-Z]{2}", "a country code", "use the two capitals of ISO 3166, as in GB"),
        "type": choice("person", "organization", "location", "other"),
        "sex": SEX,
        "ids": Fields({"wikidata": WIKIDATA, "lei": Text("", wrong_lei)}, others=lambda _: WORD, key=SCHEME),
    },
    required=["name"],
    short=WORD,
)
FORM = Fields(
    {
        **dict.fromkeys(("words", "after", "before", "unless"), WORDS),
        "endings": Table(Text("ending"), Text("ending")),
        "tag": TAG,
        "lemma": WORD,
        "features": Fields(FEATURES),
        "when": CONDITIONS,
    }
)
PRONOUN = Fields(
    {
        "words": WORDS,
        "when": CONDITIONS,
        "type": choice("personal", "possessive", "reflexive", "demonstrative", "substitute"),
        "number": choice("singular", "plural"),
        "person": choice("first", "second"),
        "animate": choice("yes", "no"),
        **dict.fromkeys(("sex", "likely_sex"), SEX),
        **dict.fromkeys(("gender", "also_gender"), choice("masculine", "feminine", "neuter", "common")),
    },
    required=["words"],
)
WORD_LISTS = ("common_words", "negations", "conditions", "subject_control", "never_passive", "impersonal_verbs")
WORD_LISTS_OF_NAMES = ("minor_words", "generic_name_endings", "genitive_endings", "compound_links")
FLAGS = (
    "grammatical_gender",
    "relatives_are_mentions",
    "reflexives_are_mentions",
    "dropped_subjects",
    "discontinuous_phrases",
    "separable_verbs",
    "single_roles",
)
SECTIONS: dict[str, Shape] = {
    **dict.fromkeys((*LEXEME_SECTIONS, "questions"), Table(CONCEPT, WORDS)),
    "names": Table(CONCEPT, ListOf(ENTRY)),
    "given_names": Fields({"male": WORDS, "female": WORDS}),
    "honorifics": Fields({"male": WORDS, "female": WORDS}),
    "classes": Table(matching(r"[A-Z][A-Z_0-9]*", "a terminal's name", "write it in capitals, as in POST_WORD"), WORDS),
    "forms": ListOf(FORM),
    "pronouns": ListOf(PRONOUN),
    "determiners": Fields(dict.fromkeys(("definite", "demonstrative", "indefinite", "universal", "other"), WORDS)),
    "auxiliaries": Table(WORD, ATTRIBUTES),
    "relatives": Table(WORD, RELATION),
    "contractions": Table(WORD, WORDS),
    "prepositions": Table(RELATION, ListOf(RELATION)),
    "governed_prepositions": Table(WORD, Table(WORD, ListOf(RELATION))),
    "name_brackets": Table(choice("person", "organization", "location", "other"), ListOf(WORD, 2)),
    "morphology": Fields(
        {
            "dictionary": choice("ru"),
            "same_letters": Table(LETTER, LETTER),
            "lookalikes": ListOf(WORD, 2),
            "choice": choice("context", "first"),
            "usual_words": WORDS,
        }
    ),
    "numerals": Table(WORD, matching(r"[1-9]\d{0,14}", "a whole number above 0", "write it in digits")),
    "calendar": Fields(
        {
            **dict.fromkeys(("months", "weekdays", "days", "shifts", "years"), Table(WORD, NUMBER)),
            "units": Table(WORD, choice("day", "week", "month", "year")),
        }
    ),
    "segmentation": Fields(
        {
            **dict.fromkeys(("words", "abbreviations", "before_numbers", "sentence_starters"), WORDS),
            **dict.fromkeys(("tokens", "asides", "datelines"), PATTERNS),
        }
    ),
    **dict.fromkeys(("name", "alphabet"), WORD),
    **dict.fromkeys(WORD_LISTS + WORD_LISTS_OF_NAMES, WORDS),
    **dict.fromkeys(FLAGS, FLAG),
}


@cache
def built_in_shape(section: str) -> Shape:
    """The sections that few packs have are held to the shape that the built-in lexicons give them."""
    paths = [
        path
        for path in Folders().files("lexicons", "*/*.yaml")
        if f"\n{section}:".encode() in b"\n" + path.read_bytes()
    ]
    return shape_of(read_layers(paths)[section]) if paths else None


def walk_lexicon(path: Path) -> Walk:
    walk = Walk(path, Fields(SECTIONS, others=built_in_shape))
    if isinstance(walk.root, MappingNode) and not any(problem.severity == "error" for problem in walk.problems):
        for section, content in walk.root.value:
            if section.value in LEXEME_SECTIONS and isinstance(content, MappingNode):
                walk.problems += listed_twice(path, content)
            for entry in content.value if section.value == "forms" else ():
                keys = {key.value for key, _ in entry.value}
                if not keys & {"words", "endings"} or ("endings" in keys and "tag" not in keys):
                    walk.complain(entry, "this form applies to no word", "give it `words`, or `endings` and a `tag`")
    return walk


def listed_twice(path: Path, section: MappingNode) -> Iterator[Problem]:
    concepts: dict[str, str] = {}
    for concept, words in section.value:
        for word in words.value if isinstance(words, SequenceNode) else ():
            if (first := concepts.setdefault(word.value.lower(), concept.value)) != concept.value:
                cause = f"`{word.value}` is under both `{first}` and `{concept.value}`, and only the later counts"
                yield Problem(str(path), word.start_mark.line + 1, cause, "remove one of the two", "warning")
