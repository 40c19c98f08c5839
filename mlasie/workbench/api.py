"""The routes. Each hands its request to a worker, which answers in JSON; the page uses nothing else."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response

from mlasie.workbench.guard import body_of
from mlasie.workbench.openapi import GIVES_STORY, REFUSALS, TAKES_FILE, TAKES_QUERY, TAKES_RECORD

router = APIRouter(prefix="/api", responses=REFUSALS)


async def body(request: Request) -> bytes:
    return await body_of(request, request.state.service.limits.body)


Body = Annotated[bytes, Depends(body)]
Lang = Annotated[str | None, Query(description="The language; else the record's own, else detected.")]
Resolver = Annotated[str | None, Query(description="The coreference resolver; `/api/setup` lists them.")]


def as_json(answer: bytes) -> Response:
    return Response(answer, media_type="application/json")


async def delegate(request: Request, task: str, *arguments: Any, long: bool = False) -> Response:
    async with request.state.pool.worker(long) as worker:
        return as_json(await worker(task, *arguments))


def is_long(request: Request, body: bytes) -> bool:
    return len(body) > request.state.service.limits.short_body


@router.post("/extract", tags=["Stories"], openapi_extra=TAKES_RECORD, responses=GIVES_STORY)
async def extract(request: Request, body: Body, lang: Lang = None, resolver: Resolver = None) -> Response:
    """One input record in, one output record out: the line that `mlasie extract --format jsonl` writes."""
    return await delegate(request, "extract", body, lang, resolver, long=is_long(request, body))


@router.post("/view", tags=["Stories"], openapi_extra=TAKES_RECORD)
async def view(request: Request, body: Body, lang: Lang = None, resolver: Resolver = None) -> Response:
    """All that the page draws: mentions and records with their explanations, parses, instances and their concepts."""
    return await delegate(request, "view", body, lang, resolver, long=is_long(request, body))


@router.post("/query", tags=["Stories"], openapi_extra=TAKES_QUERY)
async def query(request: Request, body: Body, lang: Lang = None, resolver: Resolver = None) -> Response:
    """Read-only SPARQL over a story's graph. Gives `columns`, the first `rows`, and the `count` of all rows."""
    async with request.state.pool.worker(long=True) as worker:
        await worker("pose", body, lang, resolver)
        return as_json(await worker("answer", seconds=request.state.service.limits.query_seconds))


@router.post("/read", tags=["Stories"], openapi_extra=TAKES_FILE)
async def read(
    request: Request, body: Body, name: Annotated[str, Query(description="The file's name.", max_length=500)] = ""
) -> Response:
    """The `stories` of a file in any input format, as input records. `more` says that some were left out."""
    return await delegate(request, "read", body, name, long=True)


@router.get("/concepts", tags=["Knowledge"])
async def search(request: Request, q: Annotated[str, Query(max_length=200)]) -> Response:
    """The concepts whose name, or whose word in any language, starts with `q`."""
    return await delegate(request, "search", q)


@router.get("/concepts/{name}", tags=["Knowledge"])
async def concept(request: Request, name: str) -> Response:
    """A concept and those above it, each with its inherited attributes, frames, kinds and words."""
    return await delegate(request, "concept", name)


@router.get("/packs/revision", tags=["Knowledge"])
def revision(request: Request) -> dict[str, str]:
    """Changes when a file of a pack does. It needs no worker, so it is cheap to poll."""
    return {"revision": request.state.service.revision()}


@router.get("/packs/problems", tags=["Knowledge"])
async def problems(request: Request) -> Response:
    """What `mlasie check` finds in the server's packs, with the lines around each problem."""
    return await delegate(request, "problems", long=True)


@router.get("/setup", tags=["Knowledge"])
async def setup(request: Request) -> Response:
    """The server's languages, resolvers, packs, samples and limits."""
    return await delegate(request, "setup")
