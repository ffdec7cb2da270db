"""What routes are given. A missing table is refused first, then a missing token."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Header, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.concurrency import run_in_threadpool

from rescapes.server.runtime.service import Handled, TableService
from rescapes.server.storage import keyring
from rescapes.table.commands import Action, Command
from rescapes.table.idempotency import Attempt
from rescapes.table.model import Step, Table
from rescapes.table.tokens import Credential

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
IdempotencyKey = Annotated[
    str | None,
    Header(
        min_length=20,
        max_length=200,
        description="Random and secret, such as a UUID. The request may then be sent again.",
    ),
]


def service_of(connection: HTTPConnection) -> TableService:
    service: TableService = connection.app.state.service
    return service


async def attempt_of(request: Request, key: str | None) -> Attempt:
    if key is None:
        return Attempt(None)
    token, body = request.headers.get("authorization", ""), await request.body()
    return Attempt(key, request.method, request.scope["path"], token, body.decode("latin-1"))


@dataclass(frozen=True)
class Caller:
    """A request to a table that has not been read yet."""

    service: TableService
    id: str
    credential: Credential
    attempt: Attempt

    async def run(self, action: Action) -> Handled:
        return await self.service.run(self.id, Command(action, self.credential, self.attempt))

    async def show(self, action: Action) -> Response:
        """Runs it, and answers with the table."""
        return as_json((await self.run(action)).view)


@dataclass(frozen=True)
class Visit:
    """A request that reads a table."""

    service: TableService
    table: Table

    def history(self) -> list[Step]:
        return self.service.repository.steps(self.table)


@dataclass(frozen=True)
class Seated(Visit):
    """The same, with one of the table's tokens."""

    caller: Caller
    person: int


async def _caller(
    id: str, request: Request, bearer: Bearer, idempotency_key: IdempotencyKey = None
) -> Caller:
    service, token = service_of(request), bearer.credentials if bearer else ""
    credential = await keyring.credential(service.repository, id, token)
    return Caller(service, id, credential, await attempt_of(request, idempotency_key))


AnyCaller = Annotated[Caller, Depends(_caller)]


async def _visit(id: str, request: Request) -> Visit:
    service = service_of(request)
    return Visit(service, await run_in_threadpool(service.repository.get, id))


async def _seated(caller: AnyCaller) -> Seated:
    table = await run_in_threadpool(caller.service.repository.get, caller.id)
    return Seated(caller.service, table, caller, caller.credential.person(table.people))


AnyVisit = Annotated[Visit, Depends(_visit)]
SeatedVisit = Annotated[Seated, Depends(_seated)]


def as_json(text: str, status: int = 200) -> Response:
    return Response(text, status, media_type="application/json")
