"""Who held which post when, pieced together from succession events and position facts."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from mlasie.store.clusters import Cluster, settle
from mlasie.store.model import Claim, Entity, Fact, Json, Source, Value, shown
from mlasie.store.naming import grouped, plain

UNKNOWN = "9"  # sorts after every date


@dataclass(frozen=True)
class Tenure:
    """One person's time in one post. A date is None unless a story states it."""

    person: Value
    post: Value | None
    organization: Value | None
    start: str | None
    end: str | None
    has_left: bool  # or is to leave
    acting: bool
    first_reported: str | None  # the dates of its stories
    last_reported: str | None
    claims: tuple[Claim, ...]

    @property
    def sources(self) -> list[Source]:
        """Each sentence once, those of the moves first."""
        found = (source for claim in self.claims for source in claim.sources)
        return [same[0] for same in grouped(((s.document.graph, s.start), s) for s in found).values()]

    def to_json(self) -> Json:
        fields = {name: shown(value) for name, value in vars(self).items() if name != "claims"}
        entities = {name: value.id for name, value in vars(self).items() if isinstance(value, Entity)}
        return fields | {"entities": entities, "sources": [source.to_json() for source in self.sources]}


def roles(claim: Claim) -> dict[str, str]:
    """The slot in which a claim has each part of a tenure."""
    person, post = ("subject", "object") if isinstance(claim, Fact) else ("person", "post")
    return {"person": person, "post": post, "organization": "organization"}


def traits(claim: Claim) -> Iterator[tuple[str, Hashable]]:
    for role, slot in roles(claim).items():
        if (value := claim.slots.get(slot)) is not None:
            own = value.id if isinstance(value, Entity) else plain(str(value))
            yield role, frozenset({own, *claim.senses.get(slot, ())})


def story_dates(claims: Iterable[Claim]) -> list[str]:
    return sorted(source.document.date for claim in claims for source in claim.sources if source.document.date)


def stated_date(move: Claim | None) -> str | None:
    return str(date) if move and (date := move.slots.get("effective") or move.slots.get("announced")) else None


def when(claim: Claim) -> str:
    return stated_date(claim) or min(story_dates([claim]), default=UNKNOWN)


def tenures(claims: Iterable[Claim]) -> list[Tenure]:
    """In order of time. On one day, whoever leaves comes before whoever follows."""
    clusters = [Cluster([claim], traits(claim)) for claim in claims if roles(claim)["person"] in claim.slots]
    clusters.sort(key=lambda cluster: (-len(cluster.traits), isinstance(cluster.members[0], Fact)))
    posts = settle(
        clusters,
        lambda cluster: cluster.traits["person"],
        lambda one, other: all(a & b for _, a, b in one.pairs(other)),  # type: ignore[operator]
    )
    found = [tenure(term) for post in posts for term in terms(post.members)]
    return sorted(found, key=lambda t: (t.start or t.end or t.first_reported or UNKNOWN, not t.has_left, str(t.person)))


def terms(claims: Sequence[Claim]) -> list[list[Claim]]:
    """A term ends with a departure, or with a new appointment to the same post."""
    found: list[list[Claim]] = [[]]
    moves = (claim for claim in claims if not isinstance(claim, Fact))
    for move in sorted(moves, key=lambda move: (when(move), move.slots.get("direction") != "in")):
        last = found[-1][-1] if found[-1] else None
        is_new = last and move.slots.get("direction") == "in" and when(move) != UNKNOWN
        if last and is_new and (last.slots.get("direction") == "out" or when(move)[:4] != when(last)[:4]):
            found.append([])
        found[-1].append(move)
    for fact in (claim for claim in claims if isinstance(claim, Fact)):
        next((term for term in reversed(found[1:]) if when(term[0]) <= when(fact)), found[0]).append(fact)
    return found


def tenure(claims: Sequence[Claim]) -> Tenure:
    def value(role: str) -> Value | None:
        return next((claim.slots[slot] for claim in claims if (slot := roles(claim)[role]) in claim.slots), None)

    moves = grouped((claim.slots.get("direction"), claim) for claim in claims)
    start, end = (next(filter(None, map(stated_date, moves.get(way, ()))), None) for way in ("in", "out"))
    dates: Sequence[str | None] = story_dates(claims) or [None]
    acting = any(claim.slots.get("acting") for claim in claims)
    person, post, organization = value("person") or "", value("post"), value("organization")
    return Tenure(person, post, organization, start, end, "out" in moves, acting, dates[0], dates[-1], tuple(claims))
