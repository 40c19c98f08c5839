"""A post that a man leaves to a woman, or takes from one, is not his in her feminine form: "directrice générale"."""

from collections.abc import Iterable, Mapping

from mlasie.coreference.entities import Entity
from mlasie.results.summary_glossary import plain
from mlasie.results.summary_phrases import FEMININE, MASCULINE
from mlasie.results.summary_terms import Tongue, is_woman
from mlasie.results.templates import Record, entity_of


def is_man(entity: Entity) -> bool:
    return not is_woman(entity) and "male" in (entity.sex, *(mention.likely_sex for mention in entity.mentions))


def agree(records: Mapping[str, list[Record]], entities: Iterable[Entity], tongue: Tongue) -> None:
    """The slots are those of the summary's `agreement`. A masculine stays, since it also names the post itself."""
    glossary, by_id = tongue.glossary, {entity.id: entity for entity in entities}
    for name, style in tongue.data.get("templates", {}).items():
        for slot, holder in style.get("agreement", {}).items():
            for record in records.get(name, ()):
                words, node = record.fields.get(slot), record.nodes.get(holder)
                entity = node and by_id.get(entity_of(node).id)
                if isinstance(words, str) and entity and is_man(entity) and (title := glossary.read_title(words)):
                    hers, his = (glossary.write_title(title, form) or "" for form in (FEMININE, MASCULINE))
                    if plain(words) == plain(hers) != plain(his):
                        record.fields[slot] = his
