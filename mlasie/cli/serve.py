"""mlasie serve."""

import contextlib
from pathlib import Path
from typing import Annotated

from typer import Option

import mlasie
from mlasie.cli.options import Lang, Packs, Resolver
from mlasie.errors import KnowledgeError, UsageError

MOST_WORKERS = 4  # unless more are asked for: each holds its own models


def serve(
    store: Annotated[Path | None, Option(metavar="DIR", help="Also ask, browse and query this store.")] = None,
    query_seconds: Annotated[
        int, Option("--query-timeout", min=1, max=86_400, metavar="SECONDS", help="For a query over the store.")
    ] = 30,
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 takes any free one.")] = 8000,
    host: Annotated[str, Option(metavar="ADDRESS", help="Where to listen. There is no password.")] = "127.0.0.1",
    other_hosts: Annotated[
        list[str] | None,
        Option("--allow-host", metavar="NAME", help="Another name by which clients know this machine."),
    ] = None,
    browser: Annotated[
        bool | None, Option("--open/--no-open", help="Open a browser; else only when run from a terminal.")
    ] = None,
    lang: Lang = None,
    resolver: Resolver = None,
    packs: Packs = None,
    jobs: Annotated[int | None, Option(min=1, metavar="N", help="Worker processes; else 2 to 4, by the cores.")] = None,
) -> None:
    """Open the workbench, and serve its HTTP API."""
    from mlasie.corpus.batch import cores
    from mlasie.store import Store
    from mlasie.workbench import server
    from mlasie.workbench.browser import has_desktop, show
    from mlasie.workbench.settings import Limits, Service

    if not host:
        raise UsageError("--host needs an address; 0.0.0.0 means every one of this machine's")
    if store:
        Store(store).close()
    # A wrong call is refused now, and the workers find the knowledge compiled. A faulty pack is the page's to show.
    with contextlib.suppress(KnowledgeError):
        mlasie.load(lang, packs=packs or (), resolver=resolver)
    workers = jobs or max(2, min(cores(), MOST_WORKERS))
    limits = Limits(store_query_seconds=query_seconds)
    service = Service(lang, resolver, tuple(packs or ()), host, tuple(other_hosts or ()), workers, limits, store)
    server.serve(service, port, show if (has_desktop() if browser is None else browser) else None)
