"""Writing packs for tests."""

from textwrap import dedent

PREFIXES = "@prefix : <urn:mlasie:ontology#> .\n@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n"


def write_pack(folder, files):
    for name, content in {"pack.yaml": "format: 1\n", **files}.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return folder
