"""Which documents' entities are one: by an outside id, by name, by acronym, and then by sound.

The result is a function of the profiles alone, so it does not depend on the order in which documents came.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, product
from typing import Any, Self

from pyoxigraph import NamedNode

from mlasie.discourse.abbreviations import shortens
from mlasie.store.clusters import Cluster, settle, within
from mlasie.store.naming import Naming
from mlasie.store.profiles import Profile

SHORT, LONG = 5, 6  # letters of a name. The shorter it is, the closer its transcription must be
DOMINANT = 4  # times the documents of all its namesakes, with which an entity is what a bare name means
# The most telling first. A doubtful one is often misread, and yields to other evidence.
TRAITS = (
    "born",
    "died",
    "province",
    "middle",
    "generation",
    "form",
    "ending",
    "birthplace",
    "aged",
    "country",
    "home",
    "sex",
)
DOUBTFUL = ("birthplace", "aged", "home", "sex")


class Candidate(Cluster[tuple[Profile, list[NamedNode]]]):
    """Profiles, each with the nodes of the documents that have it."""

    def __init__(self, profile: Profile, nodes: list[NamedNode]) -> None:
        traits = {name: tuple(value) if isinstance(value, list) else value for name, value in profile.traits.items()}
        if "born" in traits:
            traits["aged"] = int(profile.traits["born"][:4])
        super().__init__([(profile, nodes)], traits.items())
        self.size, self.ties, self.acronyms = len(nodes), set(profile.ties), set(profile.acronyms)
        self.spellings = {profile.spelling} - {""}

    def absorb(self, other: Self) -> None:
        super().absorb(other)
        self.size += other.size
        self.ties |= other.ties
        self.acronyms |= other.acronyms
        self.spellings |= other.spellings

    @property
    def lang(self) -> str:
        """The language of most of its documents."""
        counts: dict[str, int] = {}
        for profile, nodes in self.members:
            counts[profile.lang] = counts.get(profile.lang, 0) + len(nodes)
        return max(sorted(counts), key=counts.__getitem__)

    def is_attested_with(self, other: Self) -> bool:
        """They share an organization, one of its people or a birthday."""
        birthdays = (date for name, date, same in self.pairs(other) if name == "born" and date == same)
        return not self.ties.isdisjoint(other.ties) or any(len(str(date)) == 10 for date in birthdays)


class Identity:
    def __init__(self, naming: Naming) -> None:
        self.naming = naming
        self.agreements: dict[str, Callable[[Any, Any], bool]] = {
            "born": within,
            "died": within,
            "aged": lambda a, b: abs(a - b) <= 2,  # an age gives the year of birth to within one
            "middle": self.same_middle,
            "generation": abbreviates,
            "form": abbreviates,
            "ending": lambda a, b: abbreviates(a, b) or self.sound_alike([a], [b]),
            "birthplace": lambda a, b: not set(a).isdisjoint(b),
            "level": lambda a, b: True,  # a gazetteer has one for each name, whatever the story means
        }

    def __call__(self, profiles: Iterable[tuple[Profile, list[NamedNode]]]) -> list[Candidate]:
        """The profiles must come in an order of their own, such as that of their text."""
        found = sorted((Candidate(*pair) for pair in profiles), key=vagueness)
        if len(found) > 1:
            found = settle(found, ids, lambda one, other: True, lambda cluster, rivals: rivals)
            found = settle(found, lambda cluster: cluster.spellings, self.fits, likeliest)
        if len(found) > 1:
            found.sort(key=is_acronym)
            found = settle(found, lambda cluster: cluster.acronyms, self.is_short_for, likeliest)
            found.sort(key=self.is_transcribed)
            found = settle(found, self.keys, self.is_spelt_abroad, self.originals)
        return found

    def conflicts(self, one: Candidate, other: Candidate) -> set[str]:
        same = self.agreements
        return {name for name, a, b in one.pairs(other) if a != b and not (name in same and same[name](a, b))}

    def fits(self, one: Candidate, other: Candidate) -> bool:
        found = self.conflicts(one, other)
        return not found or (found.issubset(DOUBTFUL) and one.is_attested_with(other))

    def is_short_for(self, long: Candidate, short: Candidate) -> bool:
        """Three letters stand for something else in every language, and two for much in each."""
        if not is_acronym(short) or is_acronym(long) or short.traits.keys() & {"listed", "form"}:
            return False
        letters = min(map(len, short.spellings)) + (long.lang == short.lang)
        return (letters > 3 or long.is_attested_with(short)) and self.fits(long, short)

    def is_spelt_abroad(self, one: Candidate, other: Candidate) -> bool:
        """Within one language another spelling is another name. A transcription that is not exact needs evidence."""
        if one.lang == other.lang or one.spellings & other.spellings or self.conflicts(one, other):
            return False
        if min(map(len, one.spellings | other.spellings)) < SHORT and not one.is_attested_with(other):
            return any(
                len(a) == SHORT - 1 and self.is_romanized(a, b) for a, b in product(one.spellings, other.spellings)
            )
        alike = not self.sounds(one).isdisjoint(self.sounds(other))
        if self.is_transcribed(one) == self.is_transcribed(other):
            return alike and one.is_attested_with(other)
        return alike or one.is_attested_with(other) or self.is_transcription(one, other)

    def is_romanized(self, one: str, other: str) -> bool:
        return one.translate(self.naming.sounds.letters) == other.translate(self.naming.sounds.letters)

    def is_transcription(self, *pair: Candidate) -> bool:
        """With the vowels that English has for its letters. A short name is too like too many others for that."""
        latin, foreign = (map(self.spoken, cluster.spellings) for cluster in sorted(pair, key=self.is_transcribed))
        return any(
            len("".join(a)) >= LONG and self.naming.sounds.may_transcribe(a, b) for a, b in product(foreign, latin)
        )

    def originals(self, cluster: Candidate, rivals: Sequence[Candidate]) -> Sequence[Candidate]:
        """Each language spells a transcribed name in its own way, so all of them may be meant."""
        pairs = combinations(rivals, 2)
        if self.is_transcribed(cluster) and all(a.lang != b.lang and not self.conflicts(a, b) for a, b in pairs):
            return rivals
        return likeliest(cluster, rivals)

    def is_transcribed(self, cluster: Candidate) -> bool:
        return all(map(self.naming.sounds.is_foreign, cluster.spellings))

    def sounds(self, cluster: Candidate) -> set[str]:
        return {sound for name in cluster.spellings for sound in self.naming.sounds(self.spoken(name))}

    def keys(self, cluster: Candidate) -> set[str]:
        return {key for name in cluster.spellings for key in self.naming.sounds.keys(self.spoken(name))}

    def spoken(self, spelling: str) -> list[str]:
        return self.naming.significant(spelling.split())

    def sound_alike(self, one: Sequence[str], other: Sequence[str]) -> bool:
        return not self.naming.sounds(one).isdisjoint(self.naming.sounds(other))

    def same_middle(self, one: Sequence[str], other: Sequence[str]) -> bool:
        """Each of the fewer names is among the others, perhaps as an initial."""
        few, many = sorted((one, other), key=len)
        rest = iter(many)
        return all(any(self.same_name(name, candidate) for candidate in rest) for name in few)

    def same_name(self, one: str, other: str) -> bool:
        short, long = sorted((one, other), key=len)
        long = long[:1] if len(short) == 1 else long
        return short == long or self.sound_alike([short], [long])


def vagueness(cluster: Candidate) -> tuple[bool, ...]:
    return (not ids(cluster), *(name not in cluster.traits for name in TRAITS), not cluster.ties)


def ids(cluster: Candidate) -> list[tuple[str, Any]]:
    return [(name, value) for name, values in cluster.traits.items() if name.startswith("id:") for value in values]


def is_acronym(cluster: Candidate) -> bool:
    return cluster.spellings <= cluster.acronyms


def abbreviates(one: str, other: str) -> bool:
    """Ltd and Limited, but not SA and SAS."""
    short, long = sorted((one, other), key=len)
    return shortens(short, long) and (len(long) > 4 or long[-1] == "s" != long[0])


def likeliest(cluster: Candidate, rivals: Sequence[Candidate]) -> Sequence[Candidate]:
    rivals = [rival for rival in rivals if rival.is_attested_with(cluster)] or rivals
    total = sum(rival.size for rival in rivals)
    return [rival for rival in rivals if rival.size >= DOMINANT * (total - rival.size)]
