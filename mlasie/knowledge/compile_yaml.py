"""Reading YAML files and laying them over one another."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from mlasie.errors import KnowledgeError

# The base loader reads every scalar as a string, so "no", "on" and "null" stay words.
Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = yaml.load(file, Loader) or {}
    except yaml.YAMLError as error:
        raise KnowledgeError(f"{path}: {' '.join(str(error).split())}") from None
    if not isinstance(data, dict):
        raise KnowledgeError(f"{path}: expected sections such as `nouns:` at the top of the file")
    return data


def overlay(under: Any, over: Any) -> Any:
    """Mappings merge and lists join, the stronger entries last. Any other value is replaced."""
    if isinstance(under, dict) and isinstance(over, dict):
        kept = {key: value for key, value in under.items() if key not in over}
        return kept | {key: overlay(under.get(key), value) for key, value in over.items()}
    if isinstance(under, list) and isinstance(over, list):
        return under + over
    return over


def read_layers(paths: Sequence[Path]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for path in paths:
        merged = overlay(merged, read_yaml(path))
    return merged
