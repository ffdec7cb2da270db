"""What every request passes through first."""

import ipaddress
import math
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rescapes.server import limits
from rescapes.server.http.error_handlers import refusal_reply
from rescapes.table.errors import Refused, Trouble

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    # A table's address is all it takes to watch it.
    (b"referrer-policy", b"same-origin"),
]


class GuardMiddleware:
    def __init__(self, app: ASGIApp, names: Collection[str], public_url: str | None) -> None:
        self._app = app
        self._names = frozenset(name.lower() for name in names)
        self._public_origin = public_url and urlsplit(public_url)._replace(path="").geturl()
        self._requests = limits.Allowance(limits.REQUESTS)
        self._sockets: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS, _caching(scope, message)]
            await send(message)

        try:
            self._check(scope)
        except Refused as refusal:
            await refusal_reply(refusal)(scope, receive, send_with_headers)
            return
        if scope["type"] == "http":
            await self._app(scope, receive, send_with_headers)
            return
        client = _client(scope)
        self._sockets[client] += 1
        try:
            await self._app(scope, receive, send)
        finally:
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]

    def _check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        # The pages are the same everywhere, and can say this in the visitor's language.
        is_a_page = scope.get("method") == "GET" and not scope["path"].startswith("/api/")
        if not (is_a_page or _answers_to(host, self._names)):
            raise Refused(Trouble.WRONG_HOST)
        if origin not in (None, f"http://{host}", f"https://{host}", self._public_origin):
            raise Refused(Trouble.WRONG_ORIGIN)
        length = headers.get("content-length", "")
        if length.isdecimal() and (len(length) > 20 or int(length) > limits.MAX_BODY):
            raise Refused(Trouble.TOO_LARGE, count=limits.MAX_BODY)
        if not scope["path"].startswith("/assets/"):
            spend(self._requests, scope)
        if scope["type"] == "websocket" and self._sockets[_client(scope)] >= limits.MAX_SOCKETS:
            raise Refused(Trouble.TOO_FAST, seconds=10)


@lru_cache(maxsize=16)
def _answers_to(host: str, names: frozenset[str]) -> bool:
    """Another site can point a name of its own at this server, but not a bare address."""
    with suppress(ValueError):
        name = urlsplit(f"//{host}").hostname or ""
        return name in names or bool(ipaddress.ip_address(name))
    return False


def spend(allowance: limits.Allowance, scope: Scope) -> None:
    if seconds := allowance.wait(_client(scope)):
        raise Refused(Trouble.TOO_FAST, seconds=math.ceil(seconds))


def _client(scope: Scope) -> str:
    """An address or, since one household has a whole IPv6 network, that network."""
    address: str = (scope.get("client") or [""])[0]
    if ":" in address and "." not in address:
        with suppress(ValueError):
            return str(ipaddress.ip_network(f"{address}/64", strict=False))
    return address


def _caching(scope: Scope, response: Message) -> tuple[bytes, bytes]:
    """Assets are named by their content. All else must be asked for again after an upgrade."""
    is_asset = scope["path"].startswith("/assets/") and response["status"] == 200
    return b"cache-control", b"max-age=31536000, immutable" if is_asset else b"no-store"
