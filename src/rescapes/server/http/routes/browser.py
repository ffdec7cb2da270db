"""The cookie that gives a browser its seats back.

It moves nothing by itself. It is exchanged here for tokens, which no other site's page can read.
"""

import re
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from rescapes.server.http.dependencies import service_of
from rescapes.server.storage import keyring
from rescapes.server.storage.group_commit import patiently
from rescapes.table import schemas
from rescapes.table.tokens import new_token

router = APIRouter(prefix="/browser")

_LIFE = 400 * 24 * 3600  # The most that browsers allow. Each visit renews it.
_TOKEN = re.compile(r"[\w-]{32}", re.ASCII)


class _Cookie:
    def __init__(self, request: Request) -> None:
        # Behind a proxy, only `Origin` tells how the browser came. It is sent with all but a GET.
        self._is_secure = request.headers.get("origin", "").startswith("https://")
        # With this prefix, a neighbouring subdomain can't plant a cookie of its own choice.
        self._name = "__Host-rescapes-seats" if self._is_secure else "rescapes-seats"
        self._folder = urlsplit(request.app.state.address or "").path
        value = request.cookies.get(self._name, "")
        self.value = value if _TOKEN.fullmatch(value) else None

    def set(self, reply: Response, value: str) -> None:
        reply.set_cookie(
            self._name,
            value,
            max_age=_LIFE,
            # At home, pages on other ports of this machine would get it. The prefix demands `/`.
            path="/" if self._is_secure else f"{self._folder}/api/browser",
            secure=self._is_secure,
            httponly=True,
            samesite="strict",
        )


@router.post("/keys")
async def exchange_keys(
    body: schemas.HeldKeys, request: Request, reply: Response
) -> list[schemas.SpareKey]:
    """Has the cookie remember these tokens, and gives spares for the others that it knows."""
    repository, cookie = service_of(request).repository, _Cookie(request)
    value, tokens = cookie.value or new_token(), {key.id: key.token for key in body.keys}
    if new := await run_in_threadpool(keyring.unknown, repository, value, tokens):
        await patiently(keyring.add, repository, value, new)
    if new or cookie.value:
        cookie.set(reply, value)
    return await run_in_threadpool(keyring.lost, repository, value, tokens)


@router.delete("/keys/{id}", status_code=204)
async def forget_key(id: str, request: Request) -> None:
    if value := _Cookie(request).value:
        await patiently(keyring.forget, service_of(request).repository, value, id)
