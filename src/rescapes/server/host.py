"""Runs the tables: each change is stored first, then acknowledged and broadcast."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from rescapes.bots import bot
from rescapes.core.errors import RescapesError
from rescapes.server import referee
from rescapes.server.errors import Refused, Trouble
from rescapes.server.live import Audience
from rescapes.server.schemas import TableView
from rescapes.server.store import Overtaken, Store
from rescapes.server.table import Table
from rescapes.server.view import view

# Long enough to follow a bot's moves one by one.
BOT_PAUSE = 0.4

log = logging.getLogger(__name__)


class Host:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.audience = Audience()
        self._bots: dict[str, asyncio.Task[None]] = {}

    async def look(self, table_id: str) -> TableView:
        """Looking at a table also wakes its bots, which is how they resume after a restart."""
        table = await run_in_threadpool(self.store.get, table_id)
        seen = view(table)
        self.wake_bots(table)
        return seen

    async def play(
        self, table_id: str, person: int, version: int, move: str | list[str]
    ) -> TableView:
        texts = [move] if isinstance(move, str) else move

        def change(table: Table) -> None:
            _check_version(table, version)
            self.store.save(table, referee.play(table, person, texts))

        return self._announce(await self._change(table_id, change))

    async def undo(self, table_id: str, person: int, version: int) -> TableView:
        def change(table: Table) -> None:
            _check_version(table, version)
            referee.undo(table, person, self.store.steps(table))
            self.store.save(table, rewound=True)

        return self._announce(await self._change(table_id, change))

    async def hold(self, table_id: str, person: int, hold: bool) -> None:
        def change(table: Table) -> None:
            table.people.persons[person].hold = hold
            self.store.save(table)

        await self._change(table_id, change)

    async def delete(self, table_id: str) -> None:
        await run_in_threadpool(self.store.delete, table_id)
        self.audience.dismiss(table_id)

    async def close(self) -> None:
        for task in list(self._bots.values()):
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    async def _change(self, table_id: str, change: Callable[[Table], None]) -> Table:
        def attempt() -> Table:
            while True:
                table = self.store.get(table_id)
                with suppress(Overtaken):
                    change(table)
                    return table

        return await run_in_threadpool(attempt)

    def _announce(self, table: Table) -> TableView:
        seen = view(table)
        self.audience.show(seen)
        self.wake_bots(table)
        return seen

    def wake_bots(self, table: Table) -> None:
        if table.id not in self._bots and _awaited_bot(table) is not None:
            self._bots[table.id] = asyncio.create_task(self._run_bots(table.id))

    async def _run_bots(self, table_id: str) -> None:
        try:
            await asyncio.sleep(BOT_PAUSE)
            table = await self._change(table_id, self._move_bot)
        except RescapesError as error:
            log.warning("A bot could not move: %s", error)
            return
        finally:
            del self._bots[table_id]
        self._announce(table)

    def _move_bot(self, table: Table) -> None:
        seat = _awaited_bot(table)
        if seat is not None:
            game = table.resume()
            move = bot(table.people.chairs[seat].kind).choose(game.state, seats=[seat])
            if move is not None:
                self.store.save(table, referee.advance(table, game, move))


def _awaited_bot(table: Table) -> int | None:
    """A window stays open only for people."""
    if all(chair.person is not None for chair in table.people.chairs):
        return None
    state = table.state()
    seat = state.to_act
    return None if seat is None or state.at_window or table.person_at(seat) is not None else seat


def _check_version(table: Table, version: int) -> None:
    if version != table.version:
        raise Refused(Trouble.STALE_VERSION, version=table.version)
