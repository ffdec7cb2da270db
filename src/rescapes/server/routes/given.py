"""What routes are given. A missing table is refused first, then a missing token."""

from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.concurrency import run_in_threadpool

from rescapes.server.host import Change, Host
from rescapes.server.table import Table

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def host_of(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
    return host


class Visit:
    """A request to a table, by anyone."""

    def __init__(self, host: Host, table: Table) -> None:
        self.host = host
        self.table = table

    async def change(self, change: Change, *, rewinds: bool = False) -> Response:
        _, view = await self.host.change(self.table.id, change, rewinds=rewinds)
        return as_json(view)


class Seated(Visit):
    """A request with one of the table's tokens."""

    def __init__(self, host: Host, table: Table, token: str | None) -> None:
        super().__init__(host, table)
        self.person = table.person_with(token)


async def _visit(id: str, request: Request) -> Visit:
    host = host_of(request)
    return Visit(host, await run_in_threadpool(host.store.get, id))


async def _seated(id: str, request: Request, bearer: Bearer) -> Seated:
    visit = await _visit(id, request)
    return Seated(visit.host, visit.table, bearer.credentials if bearer else None)


AnyVisit = Annotated[Visit, Depends(_visit)]
SeatedVisit = Annotated[Seated, Depends(_seated)]


def as_json(text: str, status: int = 200) -> Response:
    return Response(text, status, media_type="application/json")
