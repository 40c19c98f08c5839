"""The web application, and serving it."""

import contextlib
import logging
import mimetypes
import os
import socket
from collections.abc import AsyncIterator, Callable
from typing import Any

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

import mlasie
from mlasie.errors import UsageError
from mlasie.views.page import STATIC
from mlasie.workbench import api, protocol, store_api
from mlasie.workbench.endpoint import Endpoint
from mlasie.workbench.engine import Engine
from mlasie.workbench.guard import Guard, is_loopback, refused
from mlasie.workbench.openapi import ENDPOINT, with_record_schemas
from mlasie.workbench.pool import Pool
from mlasie.workbench.refusal import Refusal
from mlasie.workbench.settings import Service

log = logging.getLogger("mlasie")
PAGES = {"/": "index.html", "/docs": "docs.html"}
GRACE = 2  # seconds that a request in hand may take after Ctrl-C


async def on_error(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        error = Refusal(422, "; ".join(f"{fault['loc'][-1]}: {fault['msg'].lower()}" for fault in error.errors()))
    if isinstance(error, HTTPException):
        response = refused(Refusal(error.status_code, f"{error.detail.lower()}; /docs describes the API"))
        response.headers.update(error.headers or {})
        return response
    assert isinstance(error, Refusal)
    return refused(error)


def file_page(name: str) -> Callable[[], Response]:
    return lambda: FileResponse(STATIC / name)


def application(service: Service) -> ASGIApp:
    queriers = service.workers if service.store else 0  # apart, so that no query holds up a question or a story

    @contextlib.asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Any]]:
        with (
            contextlib.closing(Pool(Engine, service, service.workers)) as pool,
            contextlib.closing(Pool(Endpoint, service, queriers)) as query_pool,
        ):
            yield {"service": service, "pool": pool, "query_pool": query_pool}

    app = FastAPI(
        title="mlasie",
        summary=mlasie.__doc__,
        version=mlasie.__version__,
        lifespan=lifespan,
        docs_url=None,  # FastAPI's own pages load their scripts from the internet
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        exception_handlers=dict.fromkeys((Refusal, RequestValidationError, HTTPException), on_error),
    )
    for router in [api.router, *([store_api.router, protocol.router] if service.store else [])]:
        app.include_router(router)
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may call it text, and a browser then refuses it
    app.mount("/static", StaticFiles(directory=STATIC))
    for path, name in PAGES.items():
        app.add_api_route(path, file_page(name), methods=["GET", "HEAD"], include_in_schema=False)
    description = with_record_schemas(app.openapi())
    if service.store:
        description["paths"]["/sparql"] = ENDPOINT
    app.openapi = lambda: description  # type: ignore[method-assign]
    return Guard(app, service.host, service.other_hosts)


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "there is no such address"
        raise UsageError(f"cannot listen on {host}, port {port}: {cause}; choose another --port or --host") from None
    # Connections inherit this. Without it, a short answer's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(service: Service, port: int, on_ready: Callable[[str], object] | None = None) -> None:
    """Until it is interrupted. `on_ready` gets the address; with port 0, any free one is taken."""
    with listen(service.host, port) as listener:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(service.host, service.host)
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
        log.info("the workbench is at %s (Ctrl-C stops it)", url)
        if not is_loopback(service.host):
            log.warning("it has no password: anyone who can reach %s can use it", service.host)
        if on_ready:
            on_ready(url)
        config = uvicorn.Config(
            application(service),
            log_level="warning",
            lifespan="on",
            ws="none",
            proxy_headers=False,
            server_header=False,
            limit_concurrency=service.limits.connections,
            timeout_graceful_shutdown=GRACE,
        )
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
