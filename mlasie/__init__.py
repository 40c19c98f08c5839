"""mlasie reads news, builds a discourse model of each text, and fills templates from it."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from mlasie.errors import InputError, KnowledgeError, MlasieError, UsageError

if TYPE_CHECKING:
    from mlasie.pipeline import Pipeline

__version__ = "0.1.0"
__all__ = ["InputError", "KnowledgeError", "MlasieError", "UsageError", "load"]


def load(
    lang: str | None = None,
    *,
    packs: Iterable[str | Path] = (),
    resolver: str | None = None,
    unconfirmed: bool = False,
    templates: Iterable[str] = (),
) -> "Pipeline":
    """A pipeline for one language or, with none given, one that detects each text's.

    With `unconfirmed`, moves that are rumoured or denied are reported too, with a `status` and a `source`.
    With `templates`, only those named are filled.
    """
    # Imported here, so that `import mlasie` and `mlasie --help` are instant.
    from mlasie.packs.gate import admitted
    from mlasie.pipeline import Pipeline

    return Pipeline(lang, admitted(packs), resolver, unconfirmed, tuple(templates))
