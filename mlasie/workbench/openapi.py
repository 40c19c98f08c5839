"""The bodies in the API's description. They are read by the command line's own reader, so FastAPI cannot infer them."""

import json
from importlib import resources
from typing import Any

from mlasie.workbench.endpoint import FORMATS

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

FORM, DIRECT = "application/x-www-form-urlencoded", "application/sparql-query"
TEXT = {"type": "string"}
SPARQL = "SELECT ?name WHERE { ?person a schema:Person ; schema:name ?name } LIMIT 10"
TAKES_SPARQL = takes(TEXT, DIRECT, example=SPARQL)
DATASET = {name: {"type": "array", "items": TEXT} for name in ("default-graph-uri", "named-graph-uri")}
MEDIA_TYPES = [format.media_type.partition(";")[0] for format in FORMATS]
OPERATION: Json = {
    "tags": ["SPARQL endpoint"],
    "parameters": [{"name": name, "in": "query", "schema": schema} for name, schema in DATASET.items()],
    "responses": {
        "200": {
            "description": "Results for SELECT and ASK, and a graph for CONSTRUCT and DESCRIBE.",
            "content": {media_type: {} for media_type in MEDIA_TYPES},
        },
        **REFUSALS,
        "5XX": {"description": "The query failed, or ran past a limit.", **content(ERROR)},
    },
}
QUERY_FORM = {"type": "object", "required": ["query"], "properties": {"query": TEXT | {"example": SPARQL}, **DATASET}}
ENDPOINT = {
    "get": {
        **OPERATION,
        "operationId": "sparql",
        "summary": "Query by the W3C SPARQL 1.1 Protocol",
        "description": "With no parameters, it gives the service description.",
        "parameters": [{"name": "query", "in": "query", "schema": TEXT, "example": SPARQL}, *OPERATION["parameters"]],
    },
    "post": {
        **OPERATION,
        "operationId": "post_sparql",
        "summary": "The same, with the query as the body or in a form",
        "requestBody": {
            "required": True,
            "content": TAKES_SPARQL["requestBody"]["content"] | {FORM: {"schema": QUERY_FORM}},
        },
    },
}


def with_record_schemas(description: Json) -> Json:
    """Adds the definitions of mlasie/schema.json."""
    text = (resources.files("mlasie") / "schema.json").read_text(encoding="utf-8")
    schemas = json.loads(text.replace("#/$defs/", "#/components/schemas/"))["$defs"]
    return description | {"components": {"schemas": schemas}}
