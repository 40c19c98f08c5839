"""One analysis of a word by the morphological dictionary: its features, and its other forms."""

from collections.abc import Mapping
from functools import lru_cache
from os.path import commonprefix
from typing import Any, NamedTuple

from mlasie.lexical.normalise import REMEMBERED, fold

CASES = {
    "Nom": "NOMINATIVE",
    "Gen": "GENITIVE",
    "Dat": "DATIVE",
    "Acc": "ACCUSATIVE",
    "Ins": "INSTRUMENTAL",
    "Loc": "LOCATIVE",
}
# OpenCorpora's grammemes, as Universal Dependencies' features and as terminals.
FEATURES = {
    "Case": "nomn=Nom voct=Nom gent=Gen gen2=Gen datv=Dat accs=Acc acc2=Acc ablt=Ins loct=Loc loc2=Loc",
    "Number": "sing=Sing plur=Plur",
    "Gender": "masc=Masc femn=Fem neut=Neut",
    "Animacy": "anim=Anim inan=Inan",
    "Tense": "past=Past pres=Pres futr=Fut",
    "Person": "1per=1 2per=2 3per=3",
}
MEANINGS = {pair[:4]: (name, pair[5:]) for name, pairs in FEATURES.items() for pair in pairs.split()}
GRAMMEMES = {meaning: grammeme for grammeme, meaning in reversed(MEANINGS.items())}
NAME_PARTS = {"Name": "GIVEN_NAME", "Patr": "PATRONYMIC", "Surn": "SURNAME"}
PROPER = frozenset([*NAME_PARTS, "Geox", "Orgn", "Trad"])
LEXICAL = PROPER | {"anim", "masc", "femn", "neut", "tran", "perf", "pssv", "Abbr", "Fixd", "Apro", "Anum"}


class Tagset(NamedTuple):
    """What one of the dictionary's tags says."""

    pos: str
    features: Mapping[str, str]
    lexical: frozenset[str]
    inflection: str  # these two as the tagger sees them
    kind: str


class Analysis(NamedTuple):
    tags: Tagset
    known: bool  # listed, and not guessed from its ending
    parse: Any

    def in_case(self, form: str, case: str = "Nom", like: Mapping[str, str] | None = None) -> str:
        """`form` in another case. An adjective takes its number and gender from the noun that it is `like`."""
        if like is None and self.tags.features.get("Case", case) == case:
            return form
        tags = self.tags
        is_lemma = tags.pos == "NOUN" and tags.features.get("Number") == "Sing" and not tags.lexical & {"Surn", "Patr"}
        if like is None and case == "Nom" and is_lemma:  # which spares listing all of the word's forms
            return respelled(self.parse.normal_form, form)
        wanted = {GRAMMEMES["Case", case]}
        if like is not None:
            plural = like.get("Number") == "Plur"
            names = ["Number", *(() if plural else ("Gender",))]
            names += ["Animacy"] if case == "Acc" and (plural or like.get("Gender") == "Masc") else []
            wanted |= {GRAMMEMES[name, like[name]] for name in names if (name, like.get(name)) in GRAMMEMES}
        word = inflected(self.parse, frozenset(wanted))
        return respelled(word, form) if word else form


@lru_cache(REMEMBERED // 5)
def inflected(parse: Any, grammemes: frozenset[str]) -> str | None:
    """Of the forms that fit, the one most like this in its other grammemes and then in its letters."""
    others = parse.tag.updated_grammemes(grammemes)
    fitting = (form for form in parse.lexeme if grammemes <= form.tag.grammemes)

    def likeness(form: Any) -> tuple[int, int]:
        return -len(others ^ form.tag.grammemes), len(commonprefix([form.word, parse.word]))

    found = max(fitting, key=likeness, default=None)
    return str(found.word) if found else None


@lru_cache(REMEMBERED // 5)
def respelled(word: str, like: str) -> str:
    """Another form of a word, keeping the capitals and accents of the stem as it was written."""
    parts, models = word.split("-"), like.split("-")
    if len(parts) > 1 and len(parts) == len(models):
        return "-".join(map(respelled, parts, models))
    stem = max(len(commonprefix([fold(word), fold(like)])) - 1, 1)
    return like[:stem] + "".join(
        own if fold(own) == fold(letter) and own.isupper() else letter
        for letter, own in zip(word[stem:], like[stem:].ljust(len(word)), strict=False)
    )


@lru_cache(10_000)
def tagset(tag: Any) -> Tagset:
    grammemes = tag.grammemes
    found = dict(MEANINGS[grammeme] for grammeme in sorted(grammemes) if grammeme in MEANINGS)
    pos, lexical = str(tag.POS or ""), LEXICAL & grammemes
    inflection = f"{pos}{found.get('Case', '')}{found.get('Number', '')}"
    return Tagset(pos, found, lexical, inflection, f"{pos} {' '.join(sorted(lexical))}")
