"""Runs the tables: each change is stored first, then acknowledged and broadcast."""

import asyncio
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import Any, Literal, NamedTuple

from cachetools import LRUCache
from starlette.concurrency import run_in_threadpool

from rescapes.core.errors import RescapesError
from rescapes.server.runtime.coach_pool import CoachPool
from rescapes.server.runtime.connections import Connections, Presence
from rescapes.server.runtime.scheduler import RETRY_PAUSE, Scheduler
from rescapes.server.storage.group_commit import GroupCommit, patiently
from rescapes.server.storage.pubsub import Note
from rescapes.server.storage.repository import Busy, Overtaken, Repository, Write
from rescapes.table.bot_catalogue import BotCatalogue
from rescapes.table.commands import Command
from rescapes.table.errors import Refused, Trouble
from rescapes.table.handling import Effects, handle
from rescapes.table.model import Table
from rescapes.table.view import view

# Processes repeat who is with them this often, and forget one that misses two turns.
ROLL_CALL = 15.0
# The process that stored a move attends to what follows. The others step in if it doesn't.
STAND_BY = 3.0
# Expiry is counted in days, so looking hourly is plenty.
_EXPIRY_ROUND = 3600
# Deleted chat stays in SQLite's log while another program reads, and goes this soon after.
_WIPING_ROUND = 1.0
_TABLES_REMEMBERED = 1000


class Handled(NamedTuple):
    table: Table
    effects: Effects
    view: str  # As JSON.


class TableService:
    def __init__(
        self, repository: Repository, expiry: timedelta | None, catalogue: BotCatalogue
    ) -> None:
        self.repository = repository
        self.catalogue = catalogue
        self.connections = Connections()
        self._commits = GroupCommit(repository)
        self.scheduler = Scheduler(
            repository, self._commits, self.connections, self.announce, catalogue
        )
        self.coach_pool = CoachPool()
        self._expiry = expiry
        self._tasks: set[asyncio.Task[Any]] = set()
        self._recent: LRUCache[str, Table] = LRUCache(_TABLES_REMEMBERED)
        self._outbox: list[Note] = []

    async def run(self, table_id: str, command: Command) -> Handled:
        """Applies a command to the table as it now is."""
        table, effects = await self._run_on_latest(table_id, command)
        return Handled(table, effects, self._announce_and_keep(table))

    async def show(self, table_id: str) -> str:
        """Reads a table for someone who comes to look at it, and may well move next."""
        return self._announce_and_keep(await run_in_threadpool(self.repository.get, table_id))

    def _announce_and_keep(self, table: Table) -> str:
        seen = self.announce(table)
        self._recent[table.id] = table
        return seen

    async def _run_on_latest(self, table_id: str, command: Command) -> tuple[Table, Effects]:
        """A table as this process last saw it spares a read, since a stale one can't be saved.

        An answer that saves nothing proves nothing, though.
        """
        if (guess := self._recent.pop(table_id, None)) is not None:
            try:
                if (effects := await self._try(guess, command)).is_changed:
                    return guess, effects
            except Busy:
                raise  # It has waited long enough.
            except (Overtaken, RescapesError):
                pass
        while True:
            table = await run_in_threadpool(self.repository.get, table_id)
            with suppress(Overtaken):
                return table, await self._try(table, command)

    async def _try(self, table: Table, command: Command) -> Effects:
        if command.needs_history:  # That reads and replays the whole game.
            history = await run_in_threadpool(self.repository.steps, table)
            effects = await run_in_threadpool(handle, table, command, time.time(), history)
        else:
            effects = handle(table, command, time.time())
        if effects.is_changed:
            await self._commits.save(Write(table, effects.steps, effects.is_rewound))
        return effects

    def announce(self, table: Table, after: float = 0) -> str:
        """Shows a table to its audience. Doing so also wakes its bots, as after a restart."""
        seen = view(table, time.time())
        self.connections.show(table.id, table.revision, seen)
        self.scheduler.wake(table, after)
        return seen

    async def delete(self, table_id: str) -> None:
        await self._delete(table_id)
        await run_in_threadpool(self.repository.wipe)

    async def _delete(self, table_id: str, if_before: datetime | None = None) -> None:
        if await patiently(self.repository.delete, table_id, if_before):
            self._recent.pop(table_id, None)
            self.connections.dismiss(table_id)

    def say(self, table_id: str, message: dict[str, Any]) -> None:
        self.connections.say(table_id, message)
        self._tell([Note(table=table_id, kind="said", content=message)])

    def call_roll(self, table_ids: list[str], kind: Literal["present", "arrived"]) -> None:
        """`arrived` asks the other processes to answer with who is there."""
        for table_id in table_ids:
            self.connections.show_presence(table_id, even_unchanged=kind == "arrived")
        self._tell([Note(table=t, kind=kind, content=self.connections.here(t)) for t in table_ids])

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        pubsub, loop = self.repository.pubsub, asyncio.get_running_loop()
        listener = None
        if pubsub.is_shared:
            listener = loop.run_in_executor(
                None,
                pubsub.listen,
                lambda note: loop.call_soon_threadsafe(self._hear, note),
                lambda: loop.call_soon_threadsafe(self._catch_up),
            )
            self._start(self._keep_calling_roll())
        else:
            self._start(self._keep_wiping())
        if self._expiry is not None:
            self._start(self._keep_expiring(self._expiry))
        try:
            yield
        finally:
            pubsub.stop()
            if listener is not None:
                await listener
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            await self.stop_thinking()
            self.repository.engine.dispose()

    async def stop_thinking(self) -> None:
        self.coach_pool.close()
        await self.scheduler.close()

    def _start(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _tell(self, notes: list[Note]) -> None:
        if notes and self.repository.pubsub.is_shared:
            self._outbox += notes
            if len(self._outbox) == len(notes):
                self._start(self._empty_outbox())

    async def _empty_outbox(self) -> None:
        """One sender at a time, so that an older roll call can't overtake a newer one."""
        while notes := self._outbox[:]:
            await run_in_threadpool(self.repository.tell, notes)
            del self._outbox[: len(notes)]

    def _hear(self, note: Note) -> None:
        if note.table not in self.connections:
            return
        if note.kind == "changed":
            self._start(self._refresh(note.table))
        elif note.kind == "said":
            self.connections.say(note.table, note.content)
        else:
            presence = Presence(*note.content)
            self.connections.note_elsewhere(note.table, note.sender, presence, 2.5 * ROLL_CALL)
            if note.kind == "arrived":
                self.call_roll([note.table], "present")
            self.connections.show_presence(note.table)

    def _catch_up(self) -> None:
        for table_id in self.connections.tables():
            self._start(self._refresh(table_id))
        self.call_roll(self.connections.tables(), "arrived")

    async def _refresh(self, table_id: str) -> None:
        while table_id in self.connections:
            try:
                self.announce(await run_in_threadpool(self.repository.get, table_id), STAND_BY)
                return
            except Refused as refusal:
                if refusal.cause is not Trouble.STORAGE_DOWN:
                    self.connections.dismiss(table_id, refusal.cause)
                    return
            await asyncio.sleep(RETRY_PAUSE)

    async def _keep_calling_roll(self) -> None:
        while True:
            await asyncio.sleep(ROLL_CALL)
            self.call_roll(self.connections.tables(), "present")

    async def _keep_wiping(self) -> None:
        while True:
            await asyncio.sleep(_WIPING_ROUND)
            if self.repository.needs_wiping:
                await run_in_threadpool(self.repository.wipe)

    async def _keep_expiring(self, expiry: timedelta) -> None:
        while True:
            before = datetime.now(UTC) - expiry
            with suppress(Refused):
                # One by one, so that moves pass between them, and a locked one spares the rest.
                for table_id in await run_in_threadpool(self.repository.untouched_since, before):
                    with suppress(Refused):
                        await self._delete(table_id, before)
            await asyncio.sleep(_EXPIRY_ROUND)
