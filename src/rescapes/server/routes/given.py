"""What routes are given. A missing table is refused first, then a missing token."""

import time
from contextlib import suppress
from functools import cached_property
from typing import Annotated

from fastapi import Depends, Header, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.concurrency import run_in_threadpool

from rescapes.server import absence, keyring
from rescapes.server.host import Change, Host
from rescapes.server.idempotency import AlreadyDone, Attempt
from rescapes.server.keyring import Credential
from rescapes.server.table import Step, Table

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
IdempotencyKey = Annotated[
    str | None,
    Header(
        min_length=20,
        max_length=200,
        description="Random and secret, such as a UUID. The request may then be sent again.",
    ),
]


def host_of(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
    return host


async def attempt_of(request: Request, key: str | None) -> Attempt:
    if key is None:
        return Attempt(None)
    token, body = request.headers.get("authorization", ""), await request.body()
    return Attempt(key, request.method, request.scope["path"], token, body.decode("latin-1"))


class Caller:
    """A request to a table that has not been read yet."""

    def __init__(self, host: Host, id: str, credential: Credential, attempt: Attempt) -> None:
        self.host = host
        self.id = id
        self.credential = credential
        self.attempt = attempt

    async def change(self, change: Change, *, rewinds: bool = False) -> tuple[Table, str]:
        """A repeat changes nothing, and gets the table as it now is."""

        def once(table: Table) -> Step | list[Step] | None:
            self.attempt.record(table.people)
            if (person := self.credential.find(table.people)) is not None:
                absence.see(table, person, time.time())
            return change(table)

        with suppress(AlreadyDone):
            return await self.host.change(self.id, once, rewinds=rewinds)
        table = await run_in_threadpool(self.host.store.get, self.id)
        return table, self.host.announce(table)


class Visit:
    """A request to a table, by anyone."""

    def __init__(self, host: Host, table: Table) -> None:
        self.host = host
        self.table = table


class Seated(Visit):
    """A request with one of the table's tokens."""

    def __init__(self, caller: Caller, table: Table) -> None:
        super().__init__(caller.host, table)
        self.attempt = caller.attempt
        self._caller = caller

    @cached_property
    def person(self) -> int:
        return self._caller.credential.person(self.table.people)

    async def change(self, change: Change, *, rewinds: bool = False) -> Response:
        _, view = await self._caller.change(change, rewinds=rewinds)
        return as_json(view)


async def _caller(
    id: str, request: Request, bearer: Bearer, idempotency_key: IdempotencyKey = None
) -> Caller:
    host = host_of(request)
    credential = await keyring.credential(host.store, id, bearer.credentials if bearer else "")
    return Caller(host, id, credential, await attempt_of(request, idempotency_key))


AnyCaller = Annotated[Caller, Depends(_caller)]


async def _visit(id: str, request: Request) -> Visit:
    host = host_of(request)
    return Visit(host, await run_in_threadpool(host.store.get, id))


async def _seated(caller: AnyCaller) -> Seated:
    table = await run_in_threadpool(caller.host.store.get, caller.id)
    # The first attempt may have given up the token's last seat.
    if not caller.attempt.is_repeat(table.people):
        caller.credential.person(table.people)
    return Seated(caller, table)


AnyVisit = Annotated[Visit, Depends(_visit)]
SeatedVisit = Annotated[Seated, Depends(_seated)]


def as_json(text: str, status: int = 200) -> Response:
    return Response(text, status, media_type="application/json")
