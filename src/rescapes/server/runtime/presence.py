"""What follows from a person's coming or going, and who is at a table now."""

import asyncio
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from rescapes.server.runtime.service import TableService
from rescapes.table import absence
from rescapes.table.commands import Command, Seen
from rescapes.table.errors import Refused
from rescapes.table.model import Table

# Long enough for the other processes to answer a roll call.
_ANSWERS = 0.5


async def arrived(service: TableService, table: Table, person: int | None) -> None:
    if person is not None and absence.is_missed(table.people, person):
        await service.run(table.id, Command(Seen(person)))


async def left(service: TableService, table_id: str, person: int | None) -> None:
    """Stores when the host went, so that the wait for them outlives a reload or a restart."""
    with suppress(Refused):
        if person is not None:
            table = await run_in_threadpool(service.repository.get, table_id)
            if absence.is_timed(table, person):
                await service.run(table_id, Command(Seen(person)))


async def present(service: TableService, table_id: str) -> list[int]:
    """A process hears who is at a table only while it watches that table."""
    if table_id in service.connections or not service.repository.pubsub.is_shared:
        return service.connections.presence(table_id).persons
    with service.connections.watch(table_id):
        service.call_roll([table_id], "arrived")
        await asyncio.sleep(_ANSWERS)
        return service.connections.presence(table_id).persons
