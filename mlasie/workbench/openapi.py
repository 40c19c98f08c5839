"""The bodies in the API's description. They are read by the command line's own reader, so FastAPI cannot infer them."""

import json
from importlib import resources
from typing import Any

Json = dict[str, Any]
EXAMPLE = {"id": "a1", "text": "Halvex Corp. named Ada Renwald president. She succeeds Tom Orlick, who retired."}
RECORD: Json = {
    "type": "object",
    "required": ["text"],
    "description": "As a line of JSON Lines input. Other fields come back under `meta`.",
    "properties": {
        "text": {"type": "string"},
        "id": {"type": ["string", "number"], "default": "text"},
        "lang": {"type": "string", "description": "Else it is detected."},
        "date": {"type": "string", "description": "The story's own, from which 'yesterday' is counted."},
    },
}
ERROR = {
    "type": "object",
    "required": ["error"],
    "properties": {"error": {"type": "string"}, "id": {"description": "The story's, if it was the story that failed."}},
}


def content(schema: Json, media_type: str = "application/json", **more: Any) -> Json:
    return {"content": {media_type: {"schema": schema, **more}}}


def takes(schema: Json, media_type: str = "application/json", **more: Any) -> Json:
    return {"requestBody": {"required": True, **content(schema, media_type, **more)}}


TAKES_RECORD = takes(RECORD, example=EXAMPLE)
TAKES_FILE = takes({"type": "string", "format": "binary"}, "application/octet-stream")
TAKES_QUERY = takes(
    RECORD | {"required": ["text", "sparql"], "properties": RECORD["properties"] | {"sparql": {"type": "string"}}},
    example=EXAMPLE | {"sparql": "SELECT ?name WHERE { ?x a :person ; :mention ?m ; :name ?name } GROUP BY ?name"},
)
GIVES_STORY: dict[int | str, Json] = {200: content({"$ref": "#/components/schemas/story"})}
REFUSALS: dict[int | str, Json] = {"4XX": {"description": "The cause, in words.", **content(ERROR)}}


def with_record_schemas(description: Json) -> Json:
    """Adds the definitions of mlasie/schema.json."""
    text = (resources.files("mlasie") / "schema.json").read_text(encoding="utf-8")
    schemas = json.loads(text.replace("#/$defs/", "#/components/schemas/"))["$defs"]
    return description | {"components": {"schemas": schemas}}
