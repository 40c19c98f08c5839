"""Records and QLF as examples.yaml writes them, which is also how `diff` shows them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mlasie.parsing.qlf import Sentence


def as_written(value: Any) -> str:
    return "null" if value is None or value == "" else str(value).lower() if isinstance(value, bool) else str(value)


def record_text(record: Mapping[str, Any], slots: Iterable[str]) -> str:
    return "{" + ", ".join(f"{slot}: {as_written(record.get(slot))}" for slot in slots) + "}"


def terms_in_words(sentence: "Sentence") -> Iterator[str]:
    """Each index is written as its name or its predicate, so that nobody has to count them."""
    words = {index.id: index.name.text if index.name else index.predicate for index in sentence.indices if index.id}
    for relation, *arguments in (term for term in sentence.qlf if len(term) > 2):
        yield f"{relation}({','.join(words.get(argument, argument) for argument in arguments)})"
