"""Where knowledge lives: the built-in folders, with the user's packs laid over them."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib import resources
from pathlib import Path

from mlasie.errors import UsageError


@dataclass(frozen=True)
class Folders:
    packs: tuple[Path, ...] = ()

    @classmethod
    def of(cls, packs: Iterable[str | Path]) -> "Folders":
        paths = tuple(Path(pack) for pack in packs)
        for path in paths:
            if not any((path / kind).is_dir() for kind in ("grammars", "lexicons", "ontology")):
                raise UsageError(f"{path} is not a pack: it has no grammars, lexicons or ontology folder")
        return cls(paths)

    def roots(self, kind: str) -> list[Path]:
        return [Path(str(resources.files(f"mlasie.{kind}"))), *(pack / kind for pack in self.packs)]

    def files(self, kind: str, *patterns: str) -> list[Path]:
        """The files that match, weakest first: a later one overrides an earlier one."""
        return [path for root in self.roots(kind) for pattern in patterns for path in sorted(root.glob(pattern))]

    def languages(self) -> list[str]:
        return sorted({path.parent.name for path in self.files("grammars", "*/phrases.lark")})
