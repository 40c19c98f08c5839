"""A collection as a knowledge graph: what each document says, and one node for each entity, fact and event.

docs/store.md describes the API and the vocabulary.
"""

from mlasie.store.careers import Tenure
from mlasie.store.model import Claim, Entity, Event, Fact, Source, StoredDocument, Value
from mlasie.store.reader import Store
from mlasie.store.writer import StoreWriter

__all__ = ["Claim", "Entity", "Event", "Fact", "Source", "Store", "StoreWriter", "StoredDocument", "Tenure", "Value"]
