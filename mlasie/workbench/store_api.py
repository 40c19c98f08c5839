"""The routes of a server with a store, but for /sparql."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Path, Query, Request, Response

from mlasie.workbench.api import as_json, delegate
from mlasie.workbench.browsing import Window
from mlasie.workbench.catalogue import Table
from mlasie.workbench.endpoint import Operation
from mlasie.workbench.guard import body_of, own_site_only
from mlasie.workbench.openapi import REFUSALS, TAKES_SPARQL
from mlasie.workbench.protocol import run_query, text_of
from mlasie.workbench.refusal import Refusal
from mlasie.workbench.settings import Limits
from mlasie.workbench.versions import revision_of

router = APIRouter(prefix="/api/store", tags=["Store"], responses=REFUSALS, dependencies=[Depends(own_site_only)])
LONGEST = 500  # characters of a name or an id


async def window(
    offset: Annotated[int, Query(ge=0, description="How many to skip.")] = 0,
    limit: Annotated[int, Query(ge=1, le=Limits.rows)] = 50,
) -> Window:
    return Window(offset, limit)


Paged = Annotated[Window, Depends(window)]
Name = Annotated[str | None, Query(max_length=LONGEST)]
Lang = Annotated[str | None, Query(description="The question's language; else detected.")]
Id = Annotated[str, Path(max_length=LONGEST)]


@router.get("")
async def counts(request: Request) -> Response:
    """How many `documents` and `entities` there are, and the `tables`: each relation and template with its count."""
    return await delegate(request, "browser.counts")


@router.get("/revision")
def store_revision(request: Request) -> dict[str, str]:
    """Changes when `mlasie index` commits. It needs no worker, so it is cheap to poll."""
    return {"revision": revision_of(request.state.service.store)}


@router.get("/ask")
async def ask(request: Request, question: str, lang: Lang = None) -> Response:
    """What `mlasie ask --format jsonl` writes, less the `id`. A source also has its document's headline."""
    return await delegate(request, "ask", question, lang)


@router.get("/facts")
async def facts(
    request: Request, page: Paged, relation: Name = None, template: Name = None, entity: Name = None
) -> Response:
    """A page of `rows`, the best attested first: all facts, one `relation`'s, or one `template`'s events.

    `entity` is an id or a name, in any slot. The `entities` that it was taken to mean come back too.
    """
    if relation and template:
        raise Refusal(422, "choose a relation or a template, not both")
    table = Table("template", template) if template else Table("relation", relation or None)
    return await delegate(request, "browser.facts", table, entity or None, page)


@router.get("/facts/{id}")
async def fact(request: Request, id: Id, page: Paged) -> Response:
    """A fact or an event, with a page of its `sources`, the surest first."""
    return await delegate(request, "browser.fact", id, page)


@router.get("/entities")
async def entities(
    request: Request,
    page: Paged,
    name: Name = None,
    kind: Literal["person", "organization", "place", "thing"] | None = None,
) -> Response:
    """A page of `entities`: the most written about first, or those that a `name` may mean, the best first."""
    return await delegate(request, "browser.entities", name, kind, page)


@router.get("/entities/{id}")
async def entity(request: Request, id: Id) -> Response:
    """Its `aliases`, the `tables` that have it, the `latest` documents, and its `career` or who held its posts."""
    return await delegate(request, "browser.entity", id)


@router.post("/query", openapi_extra=TAKES_SPARQL)
async def store_query(request: Request) -> Response:
    """What the page shows of a query: `columns`, the first `rows`, whether there are `more`, and entities' `names`."""
    sparql = text_of(await body_of(request, request.state.service.limits.query_body))
    return as_json(await run_query(request, "rows", Operation(sparql)))
