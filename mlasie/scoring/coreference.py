"""Scoring chains: the metrics by head and by exact span, and each kind of anaphor by its antecedent."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, chain

from mlasie.lexical.given import Span
from mlasie.scoring import metrics
from mlasie.scoring.alignment import Mention, align, align_exactly, span, with_heads
from mlasie.scoring.metrics import Overlaps, Score, Tally

Chains = Sequence[Sequence[Mention]]
MATCHES = {"head": align, "exact": align_exactly}
METRICS = {
    "mentions": metrics.mentions,
    "muc": metrics.muc,
    "b_cubed": metrics.b_cubed,
    "ceaf_e": metrics.ceaf_e,
    "ceaf_m": metrics.ceaf_m,
    "lea": metrics.lea,
    "links": metrics.links,
    "non_links": metrics.non_links,
}
CONLL = ("muc", "b_cubed", "ceaf_e")


def flat(chains: Chains) -> list[Mention]:
    return list(chain.from_iterable(chains))


def judged(chains: Iterable[Iterable[Mention]], shortest: int) -> Chains:
    """Chains in text order. As in the reference scorer, a span counts once, in the first chain that has it."""
    seen: set[Span] = set()
    result = []
    for mentions in chains:
        kept = {span(mention): mention for mention in mentions if span(mention) not in seen}
        if len(kept) >= shortest:
            seen.update(kept)
            result.append([kept[at] for at in sorted(kept)])
    return result


def places(chains: Chains) -> list[range]:
    """Where each chain's mentions stand in the flat list."""
    return [range(end - len(c), end) for c, end in zip(chains, accumulate(map(len, chains)), strict=True)]


class CoreferenceScorer:
    def __init__(self, singletons: bool = False) -> None:
        self.shortest = 1 if singletons else 2
        self.tallies = {match: dict.fromkeys(METRICS, Tally()) for match in MATCHES}
        self.anaphors: defaultdict[str, Tally] = defaultdict(Tally)

    def add(self, key: Chains, response: Chains, unmarked: Collection[str] = ()) -> None:
        """`unmarked` holds the roles, appositive or predicate, that the key does not link."""
        headed = with_heads(flat(key), flat(response))  # while the response's singletons are still there to lend heads
        key = [[headed[n] for n in chain] for chain in places(key)]
        response = judged(([m for m in c if m.get("role") not in unmarked] for c in response), self.shortest)
        for match, aligned in MATCHES.items():
            wanted = judged(key, self.shortest)
            matches = aligned(flat(wanted), flat(response))
            if any(mention.get("optional") for mention in headed):
                wanted = judged(without_missed_options(wanted, set(matches.values())), self.shortest)
                matches = aligned(flat(wanted), flat(response))
            overlaps = Overlaps.of(places(wanted), [[matches.get(n, ~n) for n in chain] for chain in places(response)])
            for name, metric in METRICS.items():
                self.tallies[match][name] += metric(overlaps)
            if match == "head":
                self.add_anaphors(wanted, response, matches)

    def add_anaphors(self, key: Chains, response: Chains, matches: dict[int, int]) -> None:
        """An anaphor is right if its antecedent is in its key chain. Where the key states kinds, they hold."""
        kinds = [mention.get("kind") for mention in flat(key)]
        own_kinds = [mention.get("kind") for mention in flat(response)]
        for ours, theirs in matches.items():
            kinds[theirs] = own_kinds[ours] = kinds[theirs] or own_kinds[ours]
        home = {n: number for number, chain in enumerate(places(key)) for n in chain}
        wanted = antecedents(key, kinds)
        for n in wanted:
            self.anaphors[kinds[n] or "unknown"] += Tally(key=1)
        for n, antecedent in antecedents(response, own_kinds).items():
            right = n in matches and antecedent in matches and home[matches[n]] == home[matches[antecedent]]
            right = right and matches[n] in wanted
            self.anaphors[own_kinds[n] or "unknown"] += Tally(found=right, right=right, response=1)

    def scores(self, match: str) -> dict[str, Score]:
        tallies = self.tallies[match]
        scores = {name: tally.score() for name, tally in tallies.items() if not name.endswith("links")}
        scores["blanc"] = metrics.blanc(tallies["links"], tallies["non_links"])
        return scores | {"conll": metrics.mean([scores[name] for name in CONLL])}


def without_missed_options(key: Chains, found: Collection[int]) -> Chains:
    mentions = flat(key)
    return [[mentions[n] for n in chain if n in found or not mentions[n].get("optional")] for chain in places(key)]


def antecedents(chains: Chains, kinds: Sequence[str | None]) -> dict[int, int]:
    """For each mention the nearest earlier one that is no pronoun; for a pronoun that has none, the first later."""
    result = {}
    for members in places(chains):
        latest = next((n for n in members if kinds[n] != "pronoun"), None)
        for n in members:
            if latest is not None and n != latest:
                result[n] = latest
            latest = latest if kinds[n] == "pronoun" else n
    return result
