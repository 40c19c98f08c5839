"""The query operation of the W3C SPARQL 1.1 Protocol, and the service description."""

import asyncio
from email.message import Message
from typing import Any
from urllib.parse import parse_qs

from fastapi import APIRouter, Depends, Request, Response

from mlasie.workbench.endpoint import Operation
from mlasie.workbench.guard import body_of, own_site_only
from mlasie.workbench.openapi import DIRECT, FORM
from mlasie.workbench.pool import Worker
from mlasie.workbench.refusal import Overdue, Refusal

UPDATE = "application/sparql-update"
READ_ONLY = "this endpoint only reads; `mlasie index` changes a store"
PARAMETERS = 1_000  # of one request

router = APIRouter(dependencies=[Depends(own_site_only)])


def text_of(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(400, "the request is not UTF-8") from None


def fields_of(data: bytes) -> dict[str, list[str]]:
    """Those left blank, as a form sends them, do not count."""
    try:
        return parse_qs(text_of(data), errors="strict", max_num_fields=PARAMETERS)
    except UnicodeDecodeError:
        raise Refusal(400, "a parameter is not UTF-8") from None
    except ValueError:
        raise Refusal(400, f"the request has more than the limit of {PARAMETERS:,} parameters") from None


async def posted(request: Request) -> dict[str, list[str]]:
    header = Message()
    header["content-type"] = request.headers.get("content-type", "")
    kind = header.get_content_type()
    if kind == UPDATE:
        raise Refusal(403, READ_ONLY)
    if kind not in (FORM, DIRECT) or header.get_content_charset("utf-8") not in ("utf-8", "utf8"):
        raise Refusal(415, f"the body must be {FORM} or {DIRECT}, in UTF-8")
    body = await body_of(request, request.state.service.limits.query_body)
    return fields_of(body) if kind == FORM else {"query": [text_of(body)]}


async def operation_of(request: Request) -> Operation:
    """A dataset may be in the address whatever the method, as the W3C's own tests have it."""
    parts = [fields_of(request.scope["query_string"]), await posted(request) if request.method == "POST" else {}]
    queries, updates, default_graphs, named_graphs = (
        tuple(value for part in parts for value in part.get(name, ()))
        for name in ("query", "update", "default-graph-uri", "named-graph-uri")
    )
    if updates:
        raise Refusal(403, READ_ONLY)
    if len(queries) != 1:
        raise Refusal(400, f"a request needs exactly one 'query', and this one has {len(queries)}")
    return Operation(queries[0], default_graphs, named_graphs)


async def end_when_abandoned(request: Request, worker: Worker) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    worker.interrupt()


async def run_query(request: Request, task: str, *arguments: Any) -> Any:
    """A query whose client has given up is dropped or ended, so that it holds up nobody."""
    async with request.state.query_pool.worker() as worker:
        await worker("open")
        if await request.is_disconnected():
            raise Refusal(400, "the client has gone")
        watch = asyncio.create_task(end_when_abandoned(request, worker))
        try:
            return await worker(task, *arguments, seconds=request.state.service.limits.store_query_seconds)
        finally:
            watch.cancel()


# One route, so that a 405 lists all its methods. openapi.py describes it.
@router.api_route("/sparql", methods=["GET", "HEAD", "POST"], include_in_schema=False)
async def sparql(request: Request) -> Response:
    accept = ",".join(request.headers.getlist("accept"))
    if request.method != "POST" and not request.scope["query_string"]:
        answer = await run_query(request, "describe", str(request.url), accept)
    else:
        try:
            answer = await run_query(request, "query", await operation_of(request), accept)
        except Overdue as late:
            raise Refusal(500, late.cause) from None  # the protocol's code for a query that was not carried out
    return Response(answer.body, media_type=answer.media_type, headers={"Vary": "Accept"})
