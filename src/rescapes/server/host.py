"""Runs the tables: each change is stored first, then acknowledged and broadcast."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from cachetools import LRUCache
from starlette.concurrency import run_in_threadpool

from rescapes.core.errors import RescapesError
from rescapes.server.attendant import RETRY_PAUSE, Attendant
from rescapes.server.coaching import Coaching
from rescapes.server.errors import Refused, Trouble
from rescapes.server.live import Audience, Presence
from rescapes.server.relay import Note
from rescapes.server.roster import Roster
from rescapes.server.store import Busy, Overtaken, Store, Write
from rescapes.server.table import Step, Table
from rescapes.server.view import view
from rescapes.server.writer import Writer, patiently

# Processes repeat who is with them this often, and forget one that misses two turns.
ROLL_CALL = 15.0
# The process that stored a move attends to what follows. The others step in if it doesn't.
STAND_BY = 3.0
# Expiry is counted in days, so looking hourly is plenty.
_EXPIRY_ROUND = 3600
# Deleted chat stays in SQLite's log while another program reads, and goes this soon after.
_WIPING_ROUND = 1.0
_TABLES_REMEMBERED = 1000

Change = Callable[[Table], Step | list[Step] | None]


class Host:
    def __init__(self, store: Store, expiry: timedelta | None, roster: Roster) -> None:
        self.store = store
        self.roster = roster
        self.audience = Audience()
        self.attendant = Attendant(store, self.audience, self.announce, roster)
        self.coaching = Coaching()
        self._writer = Writer(store)
        self._expiry = expiry
        self._errands: set[asyncio.Task[Any]] = set()
        self._recent: LRUCache[str, Table] = LRUCache(_TABLES_REMEMBERED)
        self._outbox: list[Note] = []

    async def change(
        self, table_id: str, change: Change, *, rewinds: bool = False
    ) -> tuple[Table, str]:
        """Applies a change to the table as it now is, and returns it with its view."""
        table = await self._change(table_id, change, rewinds)
        return table, self._announce_and_keep(table)

    async def show(self, table_id: str) -> str:
        """Reads a table for someone who comes to look at it, and may well move next."""
        return self._announce_and_keep(await run_in_threadpool(self.store.get, table_id))

    def _announce_and_keep(self, table: Table) -> str:
        seen = self.announce(table)
        self._recent[table.id] = table
        return seen

    async def _change(self, table_id: str, change: Change, rewinds: bool) -> Table:
        """A table as this process last saw it spares a read, since a stale one can't be saved.

        A refusal that rests on it proves nothing, though.
        """
        if (guess := self._recent.pop(table_id, None)) is not None:
            try:
                return await self._try(guess, change, rewinds)
            except Busy:
                raise  # It has waited long enough.
            except (Overtaken, RescapesError):
                pass
        while True:
            table = await run_in_threadpool(self.store.get, table_id)
            with suppress(Overtaken):
                return await self._try(table, change, rewinds)

    async def _try(self, table: Table, change: Change, rewinds: bool) -> Table:
        # Rewinding reads and replays the whole game.
        step = await run_in_threadpool(change, table) if rewinds else change(table)
        await self._writer.save(Write(table, step, rewinds))
        return table

    def announce(self, table: Table, after: float = 0) -> str:
        """Shows a table to its audience. Doing so also wakes its bots, as after a restart."""
        seen = view(table)
        self.audience.show(table.id, table.revision, seen)
        self.attendant.wake(table, after)
        return seen

    async def delete(self, table_id: str) -> None:
        await self._delete(table_id)
        await run_in_threadpool(self.store.wipe)

    async def _delete(self, table_id: str, if_before: datetime | None = None) -> None:
        if await patiently(self.store.delete, table_id, if_before):
            self._recent.pop(table_id, None)
            self.audience.dismiss(table_id)

    def say(self, table_id: str, message: dict[str, Any]) -> None:
        self.audience.say(table_id, message)
        self._tell([Note(table=table_id, kind="said", content=message)])

    def call_roll(self, table_ids: list[str], kind: Literal["present", "arrived"]) -> None:
        """`arrived` asks the other processes to answer with who is there."""
        for table_id in table_ids:
            self.audience.show_presence(table_id, even_unchanged=kind == "arrived")
        self._tell([Note(table=t, kind=kind, content=self.audience.here(t)) for t in table_ids])

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        relay, loop = self.store.relay, asyncio.get_running_loop()
        listener = None
        if relay.is_shared:
            listener = loop.run_in_executor(
                None,
                relay.listen,
                lambda note: loop.call_soon_threadsafe(self._hear, note),
                lambda: loop.call_soon_threadsafe(self._catch_up),
            )
            self._run(self._keep_calling_roll())
        else:
            self._run(self._keep_wiping())
        if self._expiry is not None:
            self._run(self._keep_expiring(self._expiry))
        try:
            yield
        finally:
            relay.stop()
            if listener is not None:
                await listener
            for errand in self._errands:
                errand.cancel()
            await asyncio.gather(*self._errands, return_exceptions=True)
            await self.stop_thinking()
            self.store.engine.dispose()

    async def stop_thinking(self) -> None:
        self.coaching.close()
        await self.attendant.close()

    def _run(self, work: Coroutine[Any, Any, object]) -> None:
        errand = asyncio.create_task(work)
        self._errands.add(errand)
        errand.add_done_callback(self._errands.discard)

    def _tell(self, notes: list[Note]) -> None:
        if notes and self.store.relay.is_shared:
            self._outbox += notes
            if len(self._outbox) == len(notes):
                self._run(self._empty_outbox())

    async def _empty_outbox(self) -> None:
        """One sender at a time, so that an older roll call can't overtake a newer one."""
        while notes := self._outbox[:]:
            await run_in_threadpool(self.store.tell, notes)
            del self._outbox[: len(notes)]

    def _hear(self, note: Note) -> None:
        if note.table not in self.audience:
            return
        if note.kind == "changed":
            self._run(self._refresh(note.table))
        elif note.kind == "said":
            self.audience.say(note.table, note.content)
        else:
            presence = Presence(*note.content)
            self.audience.note_elsewhere(note.table, note.sender, presence, 2.5 * ROLL_CALL)
            if note.kind == "arrived":
                self.call_roll([note.table], "present")
            self.audience.show_presence(note.table)

    def _catch_up(self) -> None:
        for table_id in self.audience.tables():
            self._run(self._refresh(table_id))
        self.call_roll(self.audience.tables(), "arrived")

    async def _refresh(self, table_id: str) -> None:
        while table_id in self.audience:
            try:
                self.announce(await run_in_threadpool(self.store.get, table_id), STAND_BY)
                return
            except Refused as refusal:
                if refusal.cause is not Trouble.STORAGE_DOWN:
                    self.audience.dismiss(table_id, refusal.cause)
                    return
            await asyncio.sleep(RETRY_PAUSE)

    async def _keep_calling_roll(self) -> None:
        while True:
            await asyncio.sleep(ROLL_CALL)
            self.call_roll(self.audience.tables(), "present")

    async def _keep_wiping(self) -> None:
        while True:
            await asyncio.sleep(_WIPING_ROUND)
            if self.store.needs_wiping:
                await run_in_threadpool(self.store.wipe)

    async def _keep_expiring(self, expiry: timedelta) -> None:
        while True:
            before = datetime.now(UTC) - expiry
            with suppress(Refused):
                # One by one, so that moves pass between them, and a locked one spares the rest.
                for table_id in await run_in_threadpool(self.store.untouched_since, before):
                    with suppress(Refused):
                        await self._delete(table_id, before)
            await asyncio.sleep(_EXPIRY_ROUND)
