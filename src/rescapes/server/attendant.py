"""Does what no person will: plays the bots' moves, and closes windows that have waited enough.

What is due is read from the stored table, so a restart, or another process, carries on from there.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from starlette.concurrency import run_in_threadpool

from rescapes.core.moves import CONTINUE, verb_of
from rescapes.server import bot_seats, referee, windows
from rescapes.server.errors import Refused, Trouble
from rescapes.server.live import Audience
from rescapes.server.roster import Roster
from rescapes.server.store import Overtaken, Store
from rescapes.server.table import Step, Table
from rescapes.server.thinkers import Thinkers
from rescapes.server.workers import WorkerLost
from rescapes.server.writer import patiently

# Long enough to follow a bot's moves one by one.
BOT_PAUSE = 0.4
# Long enough for a database or a worker to come back without being hammered.
RETRY_PAUSE = 1.0

_AT_ONCE = 0.0

log = logging.getLogger(__name__)


class _Duty(NamedTuple):
    due: float  # In seconds since 1970.
    bots: list[int]  # The seats to play for. With none, there is a window to close.
    is_timed: bool = False  # Whether people will lose their chance to play in it.


class Attendant:
    def __init__(
        self, store: Store, audience: Audience, announce: Callable[[Table], object], roster: Roster
    ) -> None:
        self.thinkers = Thinkers(roster)
        self._store = store
        self._audience = audience
        self._announce = announce
        self._started = time.time()
        self._tasks: dict[str, tuple[asyncio.Task[None], asyncio.Event]] = {}

    def wake(self, table: Table, after: float = 0) -> None:
        if table.id in self._tasks:
            self._tasks[table.id][1].set()
        elif self._duty(table) is not None:
            news = asyncio.Event()
            self._tasks[table.id] = asyncio.create_task(self._attend(table.id, news, after)), news

    async def close(self) -> None:
        tasks = [task for task, _ in self._tasks.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.thinkers.close()

    async def _attend(self, table_id: str, news: asyncio.Event, after: float) -> None:
        try:
            await asyncio.sleep(after)
            while True:
                news.clear()
                pause = await self._attempt(table_id)
                if pause is None and not news.is_set():
                    return
                # Python 3.11's `wait_for` ignores a cancellation that comes with the news.
                with suppress(TimeoutError):
                    async with asyncio.timeout(pause):
                        await news.wait()
        finally:
            del self._tasks[table_id]

    async def _attempt(self, table_id: str) -> float | None:
        """Does what is due. Returns how long to wait before looking again, if at all."""
        try:
            table = await run_in_threadpool(self._store.get, table_id)
            if (duty := self._duty(table)) is None:
                return None
            left = duty.due - time.time()
            if duty.is_timed and left <= _notice() and self._someone_needs_time(table):
                table.progress.deadline, step = time.time() + windows.PATIENCE, None
            elif left > 0:
                return min(left, RETRY_PAUSE)
            elif duty.bots:
                step = await self._play_for(table, duty.bots)
            else:
                step = referee.close_window(table)
            await patiently(self._store.save, table, step)
            self._announce(table)
        except Overtaken:
            pass
        except WorkerLost:
            return RETRY_PAUSE
        except Refused as refusal:
            return RETRY_PAUSE if refusal.cause is Trouble.STORAGE_DOWN else None
        except Exception:
            log.exception("A bot failed. It will try again when its table is next looked at.")
            return None
        return 0

    def _duty(self, table: Table) -> _Duty | None:
        state, progress = table.state(), table.progress
        if table.is_over or progress.paused or progress.bots_wait or state.to_act is None:
            return None
        if not progress.request and (bots := bot_seats.deciding(table, state)):
            return _Duty(_AT_ONCE if state.at_window else self._next_beat(table), bots)
        if not state.at_window:
            return None
        if not windows.waiting(table, state):
            return None if progress.request else _Duty(_AT_ONCE, [])
        if progress.deadline is None:
            return None
        # After a restart, people need a moment to reconnect.
        return _Duty(max(progress.deadline, self._started + _notice()), [], is_timed=True)

    def _next_beat(self, table: Table) -> float:
        """With no person to wait for, bots would run far ahead of what is being shown."""
        seats = range(table.state().players)
        is_a_show = table.id in self._audience and all(map(table.bot_at, seats))
        beats = max(len(table.progress.frames), 1) if is_a_show else 1
        return table.updated.timestamp() + BOT_PAUSE * beats

    async def _play_for(self, table: Table, bots: list[int]) -> Step | None:
        state = table.state()
        refused = bot_seats.refused_moves(table, state)
        if not bot_seats.has_a_plan(table, bots, refused):
            if state.at_window:
                if not (tempted := await self.thinkers.tempted(table.id, state, bots)):
                    return referee.pass_for_bots(table)
                bots = sorted(bots, key=lambda seat: seat != tempted[0])
            kind = table.bot_at(bots[0]) or ""
            table.progress.plan = await self.thinkers.plan(table.id, kind, state, bots, refused)
        move = bot_seats.next_move(table)
        if move is None or verb_of(move) == CONTINUE:
            return referee.pass_for_bots(table)
        return referee.play_for_bot(table, move)

    def _someone_needs_time(self, table: Table) -> bool:
        """Someone present who asked to stop at draws, or who is waiting for a consent."""
        persons = [table.person_at(seat) for seat in windows.waiting(table, table.state())]
        patient = {p for p in persons if p is not None and table.person(p).hold}
        if (request := table.progress.request) and request.person is not None:
            patient.add(request.person)
        return not patient.isdisjoint(self._audience.presence(table.id).persons)


def _notice() -> float:
    """More time is given this early, since another process may not see who is here."""
    return windows.PATIENCE / 3
