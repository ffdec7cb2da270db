"""Does what no person will: plays the bots' moves, and closes windows that have waited enough.

What is due is read from the stored table, so a restart, or another process, carries on from there.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from rescapes.server import consent, referee, windows
from rescapes.server.errors import Refused, Trouble
from rescapes.server.live import Audience
from rescapes.server.store import Overtaken, Store
from rescapes.server.table import Table
from rescapes.server.thinkers import Thinkers

# Long enough to follow a bot's moves one by one.
BOT_PAUSE = 0.4
# Long enough for a database or a worker to come back without being hammered.
RETRY_PAUSE = 1.0

log = logging.getLogger(__name__)


class Attendant:
    def __init__(
        self, store: Store, audience: Audience, announce: Callable[[Table], object]
    ) -> None:
        self.thinkers = Thinkers()
        self._store = store
        self._audience = audience
        self._announce = announce
        self._started = time.time()
        self._duties: dict[str, tuple[asyncio.Task[None], asyncio.Event]] = {}

    def wake(self, table: Table, after: float = 0) -> None:
        if table.id in self._duties:
            self._duties[table.id][1].set()
        elif _due(table) is not None:
            news = asyncio.Event()
            self._duties[table.id] = asyncio.create_task(self._attend(table.id, news, after)), news

    async def close(self) -> None:
        tasks = [task for task, _ in self._duties.values()]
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
                with suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), pause)
        finally:
            del self._duties[table_id]

    async def _attempt(self, table_id: str) -> float | None:
        """Does what is due. Returns how long to wait before looking again, if at all."""
        try:
            table = await run_in_threadpool(self._store.get, table_id)
            due = _due(table)
            if due is None:
                return None
            state = table.state()
            is_timed = state.at_window and bool(windows.waiting(table, state))
            # After a restart, people need a moment to reconnect.
            left = max(due, self._started + _notice() if is_timed else 0) - time.time()
            if is_timed and left <= _notice() and self._someone_is_deciding(table):
                table.progress.deadline, step = time.time() + windows.PATIENCE, None
            elif left > 0:
                return min(left, RETRY_PAUSE)
            elif state.at_window:
                step = referee.close_window(table)
            else:
                seat = state.awaited
                refused = consent.refused_moves(table, state, seat)
                move = await self.thinkers.choose(table.bot_at(seat) or "", state, seat, refused)
                if move is None:
                    return RETRY_PAUSE
                step = referee.play_for_bot(table, move)
            await run_in_threadpool(self._store.save, table, step)
            self._announce(table)
        except Overtaken:
            pass
        except Refused as refusal:
            return RETRY_PAUSE if refusal.cause is Trouble.STORAGE_DOWN else None
        except Exception:
            log.exception("A bot failed. It will try again when its table is next looked at.")
            return None
        return 0

    def _someone_is_deciding(self, table: Table) -> bool:
        """Someone present who asked to stop at draws, or who is waiting for a consent."""
        persons = [table.person_at(seat) for seat in windows.waiting(table, table.state())]
        deciding = [p for p in persons if p is not None and table.person(p).hold]
        if (asking := table.progress.asking) and asking.asked and asking.person is not None:
            deciding.append(asking.person)
        return not set(deciding).isdisjoint(self._audience.presence(table.id).persons)


def _notice() -> float:
    """More time is given this early, since another process may not see who is here."""
    return windows.PATIENCE / 3


def _due(table: Table) -> float | None:
    """When the table next needs attending to, in seconds since 1970."""
    state, asking = table.state(), table.progress.asking
    if table.is_over or state.to_act is None:
        return None
    if state.at_window:
        return table.progress.deadline if windows.waiting(table, state) else time.time() - 1
    if table.bot_at(state.to_act) is None or (asking is not None and asking.asked):
        return None
    return table.updated.timestamp() + BOT_PAUSE
