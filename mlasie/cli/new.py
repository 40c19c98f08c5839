"""mlasie new."""

from pathlib import Path
from typing import Annotated

from typer import Argument


def new(folder: Annotated[Path, Argument(metavar="DIR", help="A folder that is new or empty.")]) -> None:
    """Start a pack: a small working one, with a grammar rule, a lexicon, a scenario and examples."""
    from mlasie.packs.starting import start_pack

    print("\n".join(map(str, start_pack(folder))))
    print(f"\nNext: mlasie check {folder}")
