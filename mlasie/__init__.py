"""mlasie reads news, builds a discourse model of each text, and fills templates from it. See docs/python.md."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from mlasie.errors import InputError, KnowledgeError, MlasieError, UsageError

__version__ = "0.1.0"
__all__ = ["Document", "InputError", "KnowledgeError", "MlasieError", "Pipeline", "UsageError", "load"]

# The engine is imported when it is first asked for, so that `import mlasie` and `mlasie --help` are instant.
if TYPE_CHECKING:
    from mlasie.document import Document
    from mlasie.pipeline import Pipeline
else:

    def __getattr__(name):
        if name in ("Document", "Pipeline"):
            return getattr(import_module(f"mlasie.{name.lower()}"), name)
        raise AttributeError(f"module 'mlasie' has no attribute '{name}'")


def load(
    lang: str | None = None,
    *,
    packs: str | Path | Iterable[str | Path] = (),
    resolver: str | None = None,
    unconfirmed: bool = False,
    templates: str | Iterable[str] = (),
) -> "Pipeline":
    """A pipeline for one language or, with none given, one that detects each text's.

    `packs` are folders of your own data, the later winning, and `resolver` names the coreference resolver.
    With `unconfirmed`, moves that are rumoured or denied are reported too, with a `status` and a `source`.
    With `templates`, only those named are filled.
    Raises `UsageError` for a name that does not exist, and `KnowledgeError` for a faulty pack.
    """
    from mlasie.packs.gate import admitted
    from mlasie.pipeline import Pipeline

    folders = admitted([packs] if isinstance(packs, str | Path) else packs)
    return Pipeline(lang, folders, resolver, unconfirmed, (templates,) if isinstance(templates, str) else (*templates,))
