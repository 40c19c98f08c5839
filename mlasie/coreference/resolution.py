"""The coreference stage: find the mentions, run a resolver, and put its entities into the discourse model."""

from mlasie.coreference.entities import Chains, Entity, outside_ids
from mlasie.coreference.focus import FocusResolver
from mlasie.coreference.markables import MentionFinder
from mlasie.coreference.merge import StagedMerge
from mlasie.coreference.papers import POLICIES, load_policy
from mlasie.coreference.quotations import mark_speakers
from mlasie.coreference.ranked import RankedResolver
from mlasie.coreference.ranker import Ranker
from mlasie.discourse.model import Discourse
from mlasie.discourse.ontology import Concept, Value
from mlasie.knowledge.folders import Folders
from mlasie.lexical.lexicon import Lexicon

RULE_ONLY = {"merge": StagedMerge, "focus": FocusResolver}
RESOLVERS = ("ranked", *RULE_ONLY, *POLICIES)
DEFAULT_RESOLVER = "ranked"


class Coreference:
    def __init__(self, lexicon: Lexicon, resolver: str, folders: Folders) -> None:
        # A language that has no trained ranker yet starts with the rules.
        models = folders.files("lexicons", f"{lexicon.lang}/model/ranker.npz") if resolver == "ranked" else []
        self.ranker = Ranker.load(models[-1]) if models else None
        self.rules = RULE_ONLY.get(resolver, FocusResolver)
        self.policy = load_policy(resolver, lexicon, folders) if resolver in POLICIES else None
        self.find_mentions = MentionFinder(lexicon)

    def unresolved(self, discourse: Discourse) -> Chains:
        chains = Chains(self.find_mentions(discourse))
        mark_speakers(discourse, chains.mentions)
        return chains

    def __call__(self, discourse: Discourse) -> tuple[Chains, list[Entity]]:
        chains = self.unresolved(discourse)
        if self.policy:
            self.policy(chains, discourse.sentences).run()
        else:
            (RankedResolver(chains, discourse.sentences, self.ranker) if self.ranker else self.rules(chains)).run()
        entities = chains.entities()
        for number, entity in enumerate(entities, 1):
            entity.id = f"x{number}"
            publish(entity, discourse)
        return chains, entities


def concept_of(entity: Entity) -> Concept:
    """The name's concept or the first noun's, narrowed by a later noun; a person stays a person whatever the post."""
    concept = (entity.fullest or next((m for m in entity.mentions if m.kind != "pronoun"), entity.last)).concept
    for other in entity.concepts if concept.name != "person" and len(entity.concepts) > 1 else ():
        if concept.name in other.ancestors:
            concept = other
    return concept


def publish(entity: Entity, discourse: Discourse) -> None:
    attributes: dict[str, Value] = {"position": entity.mentions[0].start, "mentions": len(entity.mentions)}
    if fullest := entity.fullest:
        attributes["name"] = fullest.node.attributes["name"]
    if entity.sex:
        attributes["sex"] = entity.sex
    if entity.number:
        attributes["number"] = entity.number
    attributes |= outside_ids(entity)
    node = discourse.add(entity.id, concept_of(entity), attributes)
    mentions = node.links["mention"] = node.backlinks["refers_to"] = [mention.node for mention in entity.mentions]
    itself = [node]
    for mention in mentions:
        mention.links["refers_to"] = mention.backlinks["mention"] = itself
    if fullest:
        node.link("fullest", fullest.node)
