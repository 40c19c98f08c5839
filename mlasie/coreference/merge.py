"""The base algorithm of M-LaSIE (section 3.1): four stages, each merging with the most similar compatible index."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from mlasie.coreference.aliases import alias_rule, index_keys
from mlasie.coreference.entities import Candidate, Chains, Link
from mlasie.coreference.figurative import SEAT, function_of_value, metonym, the_latter
from mlasie.coreference.mentions import Mention
from mlasie.coreference.quotations import link_participants
from mlasie.coreference.similarity import doubt, is_generic, similarity

# The paper compares with everything before. These bounds keep the time linear; names and heads are indexed.
WINDOW = 60
SAME_KEY = 12
ANAPHORIC = ("definite", "demonstrative")


class StagedMerge:
    """One text's resolution. Other resolvers replace a stage."""

    def __init__(self, chains: Chains) -> None:
        self.chains = chains
        self.by_key: defaultdict[str, list[Mention]] = defaultdict(list)

    def run(self) -> None:
        for _, group in groupby(self.chains.mentions, key=lambda mention: mention.sentence):
            new = list(group)
            self.names(new)
            self.within_sentence(new)
            self.others(new)  # before the pronouns, which may then use what these have merged
            self.pronouns(new)
        link_participants(self.chains)

    def choose(self, mention: Mention, candidates: Iterable[Mention], stage: str, rule: str) -> bool:
        """Merge with the best of the candidates, which come nearest first: a tie goes to the nearer."""
        scored, seen = [], {mention.entity}
        for candidate in candidates:
            if candidate.entity not in seen:
                seen.add(candidate.entity)
                if not doubt(mention, candidate.entity):
                    scored.append(Candidate(candidate, similarity(mention, candidate.entity)))
        scored.sort(key=lambda candidate: -candidate.score)
        if scored:
            self.chains.merge(mention, Link(scored[0].mention, stage, rule, scored[0].score, scored[1:4]))
        return bool(scored)

    def before(self, mention: Mention) -> Iterator[Mention]:
        return map(self.chains.mentions.__getitem__, range(mention.order - 1, max(0, mention.order - WINDOW) - 1, -1))

    def names(self, new: Sequence[Mention]) -> None:
        for mention in [m for m in new if m.name]:
            keys = dict.fromkeys(index_keys(mention))
            earlier = {m: None for key in keys for m in self.by_key[f"name {key}"][-SAME_KEY:]}
            aliases = {m: rule for m in sorted(earlier, key=lambda m: -m.order) if (rule := alias_rule(mention, m))}
            if aliases and self.choose(mention, aliases, "names", ""):
                link = self.chains.links[mention]
                self.chains.links[mention] = link._replace(rule=aliases[link.antecedent])
            for key in keys:
                # One mention an entity, so that a much-repeated name does not crowd out its namesake.
                filed = self.by_key[f"name {key}"]
                filed[-SAME_KEY:] = [
                    m for m in filed[-SAME_KEY:] if m.entity is not mention.entity or m.name != mention.name
                ]
                filed.append(mention)

    def within_sentence(self, new: Sequence[Mention]) -> None:
        for mention in new:
            if (other := mention.describes) and self.trusts(mention, other):
                one, two = mention.entity.fullest, other.entity.fullest
                two_people = one and two and mention.concept.is_a("person") and not alias_rule(one, two)
                if not two_people or mention.node in other.node.links.get("alias", ()):
                    self.chains.merge(mention, Link(other, "sentence", mention.role or "title", 1.0))
            elif mention.kind == "pronoun" and (noun := self.bound_by(mention, new)):
                self.chains.merge(mention, Link(noun, "sentence", mention.pronoun_type or "relative pronoun", 1.0))
        for mention in [m for m in new if m.kind == "pronoun" or m.concept.name == SEAT]:
            for rule in (the_latter, function_of_value) if mention.kind == "pronoun" else (metonym,):
                if mention not in self.chains.links and (link := rule(mention, self.before(mention))):
                    self.chains.merge(mention, link)

    def trusts(self, mention: Mention, described: Mention) -> bool:
        """Whether an apposition or a predicate nominal is taken as the parser gives it."""
        return True

    def bound_by(self, pronoun: Mention, new: Sequence[Mention]) -> Mention | None:
        """A relative pronoun's noun, or a reflexive's subject, which control may have put in another clause."""
        wanted = next(iter(pronoun.index.linked("antecedent")), None)
        if pronoun.pronoun_type == "reflexive" and pronoun.clause and pronoun.clause.index:
            emphatic = pronoun.index.parent and pronoun.index.parent.kind != "event" and pronoun.function == "other"
            wanted = pronoun.index.parent if emphatic else pronoun.clause.index.subject
        return next((m for m in new if m.index is wanted and m is not pronoun), None) if wanted else None

    def pronouns(self, new: Sequence[Mention]) -> None:
        for mention in filter(self.is_open_pronoun, new):
            following = [m for m in new if m.order > mention.order and m.function == "subject"]
            nearby = [m for m in self.before(mention) if m.function != "modifier" and not m.person]
            scopes = [("own sentence", [m for m in nearby if m.sentence == mention.sentence] + following)]
            scopes += [("nearest paragraph", list(g)) for _, g in groupby(nearby, key=lambda m: m.paragraph)]
            any(self.choose(mention, scope, "pronouns", rule) for rule, scope in scopes)

    def is_open_pronoun(self, mention: Mention) -> bool:
        third = mention.pronoun_type in ("personal", "possessive", "reflexive") and not mention.person
        return (
            third
            or (mention.pronoun_type == "demonstrative" and bool(mention.gender or "det" in mention.index.attributes))
        ) and mention not in self.chains.links

    def others(self, new: Sequence[Mention]) -> None:
        for mention in new:
            if mention.kind != "nominal":
                continue
            filed = self.by_key[mention.key]
            if not mention.entity.fullest and not mention.role and not mention.hidden and not is_generic(mention):
                modifiers = mention.modifiers()
                same = (m for m in filed[: -SAME_KEY - 1 : -1] if self.repeats(mention, modifiers, m))
                if not self.choose(mention, same, "others", "same head") and mention.definiteness in ANAPHORIC:
                    self.choose(mention, self.hyponyms(mention), "others", "same branch")
            filed.append(mention)

    def repeats(self, mention: Mention, modifiers: set[str], earlier: Mention) -> bool:
        """A definite may drop modifiers. A bare noun names a type, and must repeat them."""
        if mention.definiteness in ANAPHORIC:
            return modifiers <= earlier.modifiers() and not is_generic(earlier)
        bare = mention.definiteness in (None, "possessed") and earlier.definiteness == mention.definiteness
        return (
            bare
            and (mention.number == "plural" or not mention.concept.is_a("post"))
            and modifiers == earlier.modifiers()
            and "count" not in mention.node.links
        )

    def hyponyms(self, mention: Mention) -> Iterator[Mention]:
        """ "The company" for a bank or for a name. Only agents and places are described anew so freely."""
        concept = mention.concept
        if (
            (concept.is_a("agent") or concept.is_a("location"))
            and not concept.is_a("board")
            and not concept.is_a("subsidiary")
        ):
            links = mention.node.links
            if not any(relation in links for relation in ("of", "poss", "count", "coord")):
                for earlier in self.before(mention):
                    if (
                        concept.is_a("professional")
                        and earlier.entity.is_a("professional")
                        and not mention.node.get("vague")
                    ):
                        continue  # the same post would have had the same head
                    distance = concept.distance(earlier.concept) if earlier.kind != "pronoun" else None
                    if distance is not None and (earlier.concept.is_a(concept.name) or earlier.name):
                        if earlier.concept.name != "object" and (earlier.name or not earlier.concept.is_a("board")):
                            yield earlier
