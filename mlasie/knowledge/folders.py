"""Where knowledge lives: the built-in folders, with the user's packs laid over them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib import resources
from pathlib import Path

from mlasie.errors import UsageError

KINDS = ("grammars", "lexicons", "ontology")
MANIFEST = "pack.yaml"


@cache
def built_in(kind: str) -> Path:
    return Path(str(resources.files(f"mlasie.{kind}")))


def is_built_in(path: Path) -> bool:
    return any(path.is_relative_to(built_in(kind)) for kind in KINDS)


def pack_folders(packs: Iterable[str | Path]) -> tuple[Path, ...]:
    """Each pack once, however often and by whatever path it is named."""
    paths = tuple({Path(pack).resolve(): Path(pack) for pack in packs}.values())
    for path in paths:
        if not path.is_dir():
            raise UsageError(f"{path} is not a pack: there is no such folder; `mlasie new {path}` starts one")
        if not any((path / name).exists() for name in (MANIFEST, *KINDS)):
            raise UsageError(f"{path} is not a pack: it has no {MANIFEST} and no grammars, lexicons or ontology folder")
    return paths


@dataclass(frozen=True)
class Folders:
    packs: tuple[Path, ...] = ()

    def roots(self, kind: str) -> list[Path]:
        return [built_in(kind), *(pack / kind for pack in self.packs)]

    def files(self, kind: str, *patterns: str) -> list[Path]:
        """The files that match, weakest first: a later one overrides an earlier one. Editors leave hidden ones."""
        found = (path for root in self.roots(kind) for pattern in patterns for path in sorted(root.glob(pattern)))
        return [path for path in found if not path.name.startswith(".")]

    def languages(self) -> list[str]:
        return sorted({path.parent.name for path in self.files("grammars", "*/phrases.lark")})

    def tagger(self, lang: str) -> Path | None:
        """The folder of a language's model. A language may have none."""
        models = self.files("lexicons", f"{lang}/model/tagger.onnx")
        return models[-1].parent if models else None
