"""The stories that the page offers. NAME.en.txt and NAME.fr.txt are translations of each other."""

from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parent.parent
FOLDERS = (PACKAGE / "samples", PACKAGE.parent / "samples")  # in a wheel, and in a checkout


@cache
def samples() -> list[dict[str, str]]:
    """Those that have translations come first."""
    paths = next((sorted(folder.glob("*.txt")) for folder in FOLDERS if folder.is_dir()), [])
    found = []
    for path in sorted(paths, key=lambda path: "." not in path.stem):
        (story, _, lang), text = path.stem.partition("."), path.read_text(encoding="utf-8")
        found.append({"id": path.stem, "story": story, "text": text} | ({"lang": lang} if lang else {}))
    return found
