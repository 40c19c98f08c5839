"""Names reduced to what makes two of them the same: no case, accent, article, title or legal form, and one script."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from mlasie.knowledge.cache import compiled
from mlasie.knowledge.folders import Folders
from mlasie.lexical.normalise import fold, one_line
from mlasie.store.sounds import Sounds

SHARED = ("spelling.yaml", "exonyms.yaml", "places.yaml")  # in lexicons/, since each is about several languages
JOINED = re.compile(r"(?<=\b\w)\.(?=\w\b)")  # U.S.A. is USA
WORD = re.compile(r"[^\W_]+|&")
LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae"})  # Unicode gives them no base letter


def words(text: str) -> list[str]:
    text = text.lower() if text.isascii() else " ".join(map(fold, one_line(text).split())).translate(LETTERS)
    return WORD.findall(JOINED.sub("", text) if "." in text else text)


def plain(text: str) -> str:
    return " ".join(words(text))


class Parts(NamedTuple):
    core: tuple[str, ...]  # a person's is the first given name and the surname
    middle: tuple[str, ...] = ()
    generation: str = ""
    form: str = ""  # Corp., Ltd
    ending: str = ""  # Group, Holdings

    @property
    def spelling(self) -> str:
        return " ".join(self.core)


class Naming:
    """It has the words of every language, since a story in one names people and companies from another."""

    def __init__(self, folders: Folders) -> None:
        own, shared = folders.files("lexicons", "*/*.yaml"), folders.files("lexicons", *SHARED)

        def build() -> Any:
            from mlasie.store.compile_naming import compile_naming

            return compile_naming(own, shared)

        data = compiled("naming", own + shared, build, ("store/*naming.py",))
        self.lists = {name: frozenset(members) for name, members in data["lists"].items()}
        self.exonyms: dict[str, list[list[str]]] = data["exonyms"]  # each name's level, country and standard name
        self.standards = {name for known in self.exonyms.values() for _, _, name in known}
        self.titles: dict[str, Any] = data["titles"]
        self.sounds = Sounds(data["spelling"])

    def parts(self, name: str | Sequence[str], kind: str) -> Parts:
        if kind == "person":
            return self.person(name.split() if isinstance(name, str) else name)
        found = words(name if isinstance(name, str) else " ".join(name))
        found = found[len(found) > 1 and found[0] in self.lists["articles"] :]
        if kind != "organization":
            return Parts(tuple(found))
        forms, ending = [], ""
        while len(found) > 1 and found[-1] in self.lists["forms"]:
            forms.append(found.pop())
        if len(found) > 1 and found[0] in self.lists["opening_forms"]:
            forms.append(found.pop(0))
        if len(found) > 1 and (found[-1] in self.lists["endings"] or found[-1] == "&"):  # Halvex & Co.
            ending = found.pop().strip("&")
        return Parts(tuple(found), form=forms[0] if forms else "", ending=ending)

    def person(self, written: Iterable[str]) -> Parts:
        # Jean-Pierre and O'Hara are one word each, and J.R. is two.
        found = [word for part in " ".join(written).replace(".", " ").split() if (word := "".join(words(part)))]
        generation = found.pop() if len(found) > 1 and found[-1] in self.lists["generations"] else ""
        surname = next((n for n in range(1, len(found)) if found[n] in self.lists["particles"]), len(found) - 1)
        if surname < 1:
            return Parts(tuple(found), generation=generation)
        return Parts((found[0], *found[surname:]), tuple(found[1:surname]), generation)

    def is_partial(self, person: Parts) -> bool:
        """A surname or a given name alone, which many people share."""
        own = [word for word in person.core if word not in self.lists["particles"]]
        return len(own) + (person.generation in self.lists["numerals"]) < 2

    def standard(self, spelling: str, level: str, country: str | None) -> str:
        """One spelling for what each language calls differently: Londres, Londen."""
        known = (e for e in self.exonyms.get(spelling, ()) if (e[0] == "organization") == (level == "organization"))
        names = {name for at, code, name in known if (at == level and code == country) or not country}
        return names.pop() if len(names) == 1 else spelling

    def significant(self, found: Iterable[str]) -> list[str]:
        found = list(found)
        return [word for word in found if word not in self.lists["minor"]] or found

    def untitled(self, found: Sequence[str]) -> list[str]:
        """A name as it is typed, less what may stand before it: "the Prime Minister Ms. Renwald"."""
        start = 0
        while start < len(found) - 1 and plain(found[start]) in self.lists["titles"]:
            start += 1
        return list(found[start:])


@cache
def naming_of(folders: Folders = Folders()) -> Naming:  # noqa: B008
    return Naming(folders)


def grouped(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, list[Any]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return dict(groups)
