"""The page as one file that needs no server: the same modules and styles, with the views inside it."""

import base64
import hashlib
import html
import json
import re
from functools import cache
from pathlib import Path
from typing import Any

STATIC = Path(__file__).parent / "static"
IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w.-]+)";\n', re.MULTILINE)
STYLE_IMPORT = re.compile(r'^@import "([\w.-]+)";\n', re.MULTILINE)
NOTEBOOK_HEIGHT = 640  # pixels


def joined(name: str, imports: re.Pattern[str], seen: set[str]) -> str:
    """A file with each of its imports in place, once. The modules' top-level names must therefore all differ."""
    if name in seen:
        return ""
    seen.add(name)
    return imports.sub(lambda found: joined(found[1], imports, seen), (STATIC / name).read_text(encoding="utf-8"))


def allowed(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


@cache
def opening() -> str:
    """Everything before the views. The policy lets these three texts run, and lets the page load nothing."""
    style = joined("workbench.css", STYLE_IMPORT, set())
    library = (STATIC / "vendor/cytoscape.min.js").read_text(encoding="utf-8")
    program = joined("standalone.js", IMPORT, set())
    policy = (
        f"default-src 'none'; script-src {allowed(library)} {allowed(program)}; style-src {allowed(style)}; "
        "base-uri 'none'; form-action 'none'"
    )
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n<title>mlasie</title>\n'
        f'<style id="__________cytoscape_stylesheet">{style}</style>\n'  # with this id, Cytoscape adds none of its own
        f'<script>{library}</script>\n<script type="module">{program}</script>\n</head>\n<body>\n'
        "<noscript>This page needs JavaScript.</noscript>\n"
    )


def embedded(view: dict[str, Any]) -> str:
    """As ASCII with no "<", so that no text can end the element or open a comment."""
    data = json.dumps(view, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json">{data}</script>\n'


CLOSING = "</body>\n</html>\n"


def framed(view: dict[str, Any]) -> str:
    """For a notebook. The sandbox keeps its styles and scripts apart from the page's."""
    page = html.escape(opening() + embedded(view) + CLOSING)
    style = f"width:100%;height:{NOTEBOOK_HEIGHT}px;border:1px solid #8884;border-radius:8px"
    return f'<iframe title="mlasie" sandbox="allow-scripts" style="{style}" srcdoc="{page}"></iframe>'
