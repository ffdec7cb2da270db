"""What follows from a person's coming or going, and who is at a table now."""

import asyncio
import time
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from rescapes.server import absence
from rescapes.server.errors import Refused
from rescapes.server.host import Host
from rescapes.server.table import Table

# Long enough for the other processes to answer a roll call.
_ANSWERS = 0.5


async def arrived(host: Host, table: Table, person: int | None) -> None:
    if person is not None and absence.is_missed(table.people, person):
        await _see(host, table.id, person)


async def left(host: Host, table_id: str, person: int | None) -> None:
    """Stores when the host went, so that the wait for them outlives a reload or a restart."""
    with suppress(Refused):
        if person is not None:
            table = await run_in_threadpool(host.store.get, table_id)
            if absence.is_timed(table, person):
                await _see(host, table_id, person)


async def present(host: Host, table_id: str) -> list[int]:
    """A process hears who is at a table only while it watches that table."""
    if table_id in host.audience or not host.store.relay.is_shared:
        return host.audience.presence(table_id).persons
    with host.audience.watch(table_id):
        host.call_roll([table_id], "arrived")
        await asyncio.sleep(_ANSWERS)
        return host.audience.presence(table_id).persons


async def _see(host: Host, table_id: str, person: int) -> None:
    await host.change(table_id, lambda table: absence.see(table, person, time.time()))
