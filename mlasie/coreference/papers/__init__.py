"""The resolvers of Hoste and Daelemans, of Mur, and of An@phora, and their baselines. Each is imported when chosen."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from mlasie.coreference.entities import Chains
from mlasie.knowledge.folders import Folders
from mlasie.lexical.lexicon import Lexicon
from mlasie.parsing.qlf import Sentence

if TYPE_CHECKING:
    from mlasie.coreference.papers.policy import Policy

Factory = Callable[[Chains, Sequence[Sentence]], "Policy"]

POLICIES = {
    "memory": "memory.MemoryResolver",
    "ripper": "ripper.RipperResolver",
    "salience": "salience.SalienceResolver",
    "window": "window.WindowResolver",
    "forest": "forest.ForestResolver",
    "hybrid": "forest.HybridResolver",
    "nearest": "baselines.NearestResolver",
    "agreement": "baselines.AgreementResolver",
}


def load_policy(name: str, lexicon: Lexicon, folders: Folders) -> Factory:
    """What makes the resolver for one text, with the language's settings and model already read."""
    module, _, class_name = POLICIES[name].partition(".")
    policy = getattr(import_module(f"{__name__}.{module}"), class_name)
    knowledge = policy.knowledge(lexicon, folders)
    return lambda chains, sentences: policy(chains, sentences, *knowledge)
