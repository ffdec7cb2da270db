"""Thinking is done in other processes, which the tables share fairly."""

import asyncio
import os
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

from cachetools import TTLCache
from loky.process_executor import ShutdownExecutorError

from rescapes.processes import ctrl_c_held_back, lower_priority, process_pool

Given = TypeVarTuple("Given")
Result = TypeVar("Result")

# A table's use of the workers is forgotten after this many seconds without any.
_MEMORY = 60.0
_TABLES_REMEMBERED = 10_000


class WorkerLost(Exception):
    """It died, or was killed for taking too long. The next task gets a new one."""


class Workers:
    """Each is a pool of one process, so that killing it loses no other table's work."""

    def __init__(self, niceness: int, time_limit: float, count: int | None = None) -> None:
        self._niceness = niceness
        self._time_limit = time_limit
        self._count = count or os.cpu_count() or 1
        self._busy = 0
        self._idle: list[Any] = []
        self._started: set[Any] = set()
        self._queue: dict[asyncio.Future[None], float] = {}
        # Start-time fair queueing: each table has a clock that runs while a worker serves it.
        self._clocks: TTLCache[str, float] = TTLCache(_TABLES_REMEMBERED, _MEMORY)
        self._now = 0.0
        self._is_closed = False

    async def run(self, table_id: str, work: Callable[[*Given], Result], *given: *Given) -> Result:
        """When every worker is busy, the table that has had least of their time goes first."""
        clock = max(self._now, self._clocks.get(table_id, 0.0))
        await self._wait_for_turn(clock)
        self._now, began = max(self._now, clock), time.monotonic()
        try:
            return await self._run(work, *given)
        finally:
            clock = max(clock, self._clocks.get(table_id, 0.0))
            self._clocks[table_id] = clock + time.monotonic() - began
            self._pass_turn()

    def close(self) -> None:
        self._is_closed = True
        for worker in [*self._started]:
            self._kill(worker)
        self._idle = []

    async def _wait_for_turn(self, clock: float) -> None:
        if self._busy < self._count:
            self._busy += 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._queue[turn] = clock
        try:
            await turn
        except asyncio.CancelledError:
            if turn.done() and not turn.cancelled():
                self._pass_turn()
            raise

    def _pass_turn(self) -> None:
        self._queue = {turn: clock for turn, clock in self._queue.items() if not turn.done()}
        if self._queue:
            min(self._queue, key=self._queue.__getitem__).set_result(None)
        else:
            self._busy -= 1

    async def _run(self, work: Callable[[*Given], Result], *given: *Given) -> Result:
        if self._is_closed:
            raise WorkerLost("the server is stopping")
        is_new = not self._idle
        worker = process_pool(1) if is_new else self._idle.pop()
        self._started.add(worker)
        future: Future[Result] | None = None
        try:
            task = partial(work, *given)
            if is_new:  # Starting a process would hold the event loop up.
                submitted = await asyncio.to_thread(_start, worker, self._niceness, task)
            else:
                submitted = worker.submit(task)
            future = submitted
            async with asyncio.timeout(self._time_limit):
                return await asyncio.wrap_future(submitted)
        except (BrokenExecutor, ShutdownExecutorError, TimeoutError) as error:
            future = None
            raise WorkerLost(str(error) or f"no answer in {self._time_limit:g} s") from error
        finally:
            if future is not None and future.done() and worker in self._started:
                self._idle.append(worker)
            else:
                self._kill(worker)

    def _kill(self, worker: Any) -> None:
        self._started.discard(worker)
        worker.shutdown(wait=False, kill_workers=True)


def _start(worker: Any, niceness: int, work: Callable[[], Result]) -> Future[Result]:
    with ctrl_c_held_back():
        future: Future[Result] = worker.submit(work)
    lower_priority(worker, niceness)
    return future
