"""Does what no person will: plays the bots' moves, and closes windows that have waited enough.

What is due is read from the stored table, so a restart, or another process, carries on from there.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from rescapes.core.errors import IllegalMove, Problem
from rescapes.core.moves import CONTINUE, verb_of
from rescapes.server import bot_seats, consent, referee, windows
from rescapes.server.errors import Refused, Trouble
from rescapes.server.live import Audience
from rescapes.server.roster import Roster
from rescapes.server.store import Overtaken, Store
from rescapes.server.table import Step, Table
from rescapes.server.thinkers import Thinkers

# Long enough to follow a bot's moves one by one.
BOT_PAUSE = 0.4
# Long enough for a database or a worker to come back without being hammered.
RETRY_PAUSE = 1.0

log = logging.getLogger(__name__)


class Attendant:
    def __init__(
        self, store: Store, audience: Audience, announce: Callable[[Table], object], roster: Roster
    ) -> None:
        self.thinkers = Thinkers(roster)
        self._store = store
        self._audience = audience
        self._announce = announce
        self._started = time.time()
        self._duties: dict[str, tuple[asyncio.Task[None], asyncio.Event]] = {}

    def wake(self, table: Table, after: float = 0) -> None:
        if table.id in self._duties:
            self._duties[table.id][1].set()
        elif self._due(table) is not None:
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
            due = self._due(table)
            if due is None:
                return None
            state = table.state()
            seats = _bots_free_to_act(table)
            is_timed = state.at_window and not seats and bool(windows.waiting(table, state))
            # After a restart, people need a moment to reconnect.
            left = max(due, self._started + _notice() if is_timed else 0) - time.time()
            if is_timed and left <= _notice() and self._someone_is_deciding(table):
                table.progress.deadline, step = time.time() + windows.PATIENCE, None
            elif left > 0:
                return min(left, RETRY_PAUSE)
            elif not seats:
                step = referee.close_window(table)
            elif await self._have_a_plan(table, seats):
                step = _follow_plan(table, seats)
            else:
                return RETRY_PAUSE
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

    def _due(self, table: Table) -> float | None:
        """When the table next needs attending to, in seconds since 1970."""
        state, progress = table.state(), table.progress
        if table.is_over or state.to_act is None:
            return None
        if _bots_free_to_act(table):
            if state.at_window:
                return time.time() - 1
            # With no person to wait for, bots would run far ahead of what is being shown.
            is_a_show = table.id in self._audience and all(map(table.bot_at, range(state.players)))
            beats = max(len(progress.frames), 1) if is_a_show else 1
            return table.updated.timestamp() + BOT_PAUSE * beats
        if not state.at_window:
            return None
        if windows.waiting(table, state):
            return progress.deadline
        return None if progress.asking and progress.asking.asked else time.time() - 1

    async def _have_a_plan(self, table: Table, seats: list[int]) -> bool:
        state = table.state()
        if bot_seats.planned(table, state, seats) is None:
            kind, refused = table.bot_at(seats[0]), consent.refused_moves(table, state)
            table.progress.plan = await self.thinkers.plan(kind or "", state, seats, refused)
        return table.progress.plan is not None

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


def _bots_free_to_act(table: Table) -> list[int]:
    asking = table.progress.asking
    return [] if asking and asking.asked else bot_seats.deciding(table, table.state())


def _follow_plan(table: Table, seats: list[int]) -> Step | None:
    state = table.state()
    move = bot_seats.planned(table, state, seats)
    if move is not None and verb_of(move) != CONTINUE:
        return referee.play_for_bot(table, move)
    if not state.at_window:
        raise IllegalMove(Problem.NO_MOVE_LEFT)
    table.progress.plan, table.progress.bots_passed = None, True
    return None if windows.waiting(table, state) else referee.close_window(table)
