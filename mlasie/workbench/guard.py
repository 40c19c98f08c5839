"""What stands between the network and the API: whose requests are heard, how large, and the headers of every answer."""

import ipaddress
import re
from collections.abc import Iterable

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mlasie.workbench.refusal import Refusal

LOOPBACK = ("localhost", "127.0.0.1", "::1")
HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::\d{1,5})?", re.ASCII)
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    found = address(host)
    return found.is_loopback if found else host == "localhost"


def refused(refusal: Refusal) -> Response:
    return Response(refusal.body(), refusal.status, media_type="application/json")


class Guard:
    """Any web page can reach a loopback port. It then sends its own Origin or, after rebinding, its own Host."""

    def __init__(self, app: ASGIApp, host: str, other_hosts: Iterable[str]) -> None:
        self.app = app
        self.names = {name.lower() for name in (*LOOPBACK, host, *other_hosts)}
        self.any_address = not is_loopback(host)  # only a name can be rebound

    def objection(self, headers: Headers) -> Refusal | None:
        host = headers.get("host", "").lower()
        name = (found[1] or found[2]) if (found := HOST.fullmatch(host)) else ""
        if name not in self.names and not (self.any_address and address(name)):
            return Refusal(403, f"the host '{host}' is not this server's; to allow a name, serve with --allow-host")
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return Refusal(403, f"requests from the origin '{origin}' are refused")
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        refusal = self.objection(Headers(scope=scope)) if scope["type"] == "http" else None
        await (refused(refusal) if refusal else self.app)(scope, receive, with_headers)


async def own_site_only(request: Request) -> None:
    """A GET from another site's page has no Origin. It cannot read the answer, but could time it or cause work."""
    if request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
        raise Refusal(403, "requests from another site's pages are refused")


async def body_of(request: Request, limit: int) -> bytes:
    """It is counted as it comes, since a client need not state its length."""
    too_large = Refusal(413, f"the request is larger than the limit of {limit / 10**6:g} MB")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise too_large
    except ClientDisconnect:
        raise Refusal(400, "the body was cut short") from None
    return bytes(body)
