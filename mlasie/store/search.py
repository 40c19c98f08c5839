"""Finding entities by a name as people type it."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from pyoxigraph import Literal, NamedNode, Quad, Store

from mlasie.store import vocabulary as v
from mlasie.store.entities import INITIALS, PART, SOUND, WHOLE
from mlasie.store.model import Entity
from mlasie.store.naming import Naming, plain, words
from mlasie.store.quads import objects, subjects
from mlasie.store.snapshot import Snapshot
from mlasie.store.vocabulary import term

CANDIDATES = 500  # weighed for one way of matching: nobody means to find a person by "John"


class Fit(IntEnum):
    """How a name matched, the best way first."""

    NAME = 0  # a whole name, an alias or a surname, in any language that the gazetteers have it in
    WORDS = 1  # its words are all in the entity's names
    INITIALS = 2
    SOUND = 3  # it sounds the same, as in another script


class Match(NamedTuple):
    entity: Entity
    fit: Fit


def having_all(db: Store, predicate: NamedNode, values: Iterable[str]) -> Iterator[NamedNode]:
    """The nodes with every one of these values, in a time that goes by the rarest of them."""
    wanted = [Literal(value) for value in dict.fromkeys(values)]
    lists = [subjects(db, predicate, value) for value in wanted]
    rarest = 0
    for _ in range(CANDIDATES if len(wanted) > 1 else 0):
        if ended := [n for n, nodes in enumerate(lists) if next(nodes, None) is None]:
            rarest = ended[0]
            break
    nodes = subjects(db, predicate, wanted.pop(rarest)) if wanted else ()
    return (node for node in nodes if all(Quad(node, predicate, value) in db for value in wanted))


class Search:
    def __init__(self, snapshot: Snapshot, naming: Naming) -> None:
        self.snapshot, self.db, self.naming = snapshot, snapshot.db, naming

    def keyed(self, keys: Iterable[str]) -> Iterator[NamedNode]:
        return (node for key in sorted(keys) for node in subjects(self.db, v.KEY, Literal(key)))

    def has_word(self, word: str) -> bool:
        return any(self.keyed({start + plain(word) for start in (WHOLE, PART)}))

    def __call__(self, name: str, kind: str | None, limit: int) -> list[Match]:
        naming, typed = self.naming, name.split()
        found: dict[NamedNode, Fit] = {}
        for fit, nodes in self.ways(typed):
            if kind:
                nodes = (node for node in nodes if Quad(node, v.TYPE, term(v.CLASSES[kind])) in self.db)
            fresh = set(islice(nodes, CANDIDATES)) - found.keys()
            found |= dict.fromkeys(sorted(fresh, key=self.obscurity)[: 2 * limit] if len(fresh) > 1 else fresh, fit)
            if len(found) >= limit or (found and fit > Fit.NAME):
                break
        matches = [Match(self.snapshot.entity(node), fit) for node, fit in found.items()]
        if len(matches) > 1:  # what the keys leave out, such as a legal form or a middle name, tells namesakes apart
            wanted = set(naming.significant(words(" ".join(naming.untitled(typed)))))
            matches.sort(key=lambda match: (match.fit, len(wanted - all_words(match.entity))))
        return matches[:limit]

    def obscurity(self, node: NamedNode) -> tuple[int, str]:
        return -int(objects(self.db, node, term(":documents"))[0].value), node.value

    def ways(self, typed: list[str]) -> Iterator[tuple[Fit, Iterator[NamedNode]]]:
        """A first word may be a title or a name, as "Dean" is, so each way is tried with it and then without."""
        naming = self.naming
        forms = list(dict.fromkeys((" ".join(typed), " ".join(naming.untitled(typed)))))
        cores = [{naming.parts(form, kind).core for kind in v.CLASSES} - {()} for form in forms]
        for own in cores:
            spellings = {" ".join(core) for core in own}
            spellings |= {known[2] for spelling in spellings for known in naming.exonyms.get(spelling, ())}
            yield Fit.NAME, self.keyed(WHOLE + spelling for spelling in spellings)
        for form in forms:
            yield Fit.WORDS, having_all(self.db, v.KEY, (PART + word for word in naming.significant(words(form))))
        yield Fit.INITIALS, self.keyed([INITIALS + plain(forms[-1])])
        for own in cores:
            sounds = {sound for core in own for sound in naming.sounds(naming.significant(core))}
            keys = {SOUND + key for core in own for key in naming.sounds.keys(naming.significant(core))}
            yield Fit.SOUND, (node for node in self.keyed(keys) if self.may_be_spelt(node, forms[-1], sounds))

    def may_be_spelt(self, node: NamedNode, typed: str, sounds: set[str]) -> bool:
        """Consonants are enough between two scripts. Within one, Maria is not Mario."""
        entity, naming = self.snapshot.entity(node), self.naming
        cores = {naming.parts(name, entity.kind).core for name in (entity.name, *entity.aliases)}
        if naming.sounds.is_foreign(plain(typed)) not in {naming.sounds.is_foreign("".join(core)) for core in cores}:
            return True
        cores |= {core[1:] for core in cores if entity.kind == "person"}
        return any(not sounds.isdisjoint(naming.sounds(naming.significant(core))) for core in cores)


def all_words(entity: Entity) -> set[str]:
    return {word for name in (entity.name, *entity.aliases) for word in words(name)}
