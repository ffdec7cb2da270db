"""Does each table's jobs when they are due: bots' moves, and windows that have waited enough."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from rescapes.server.runtime.bot_pool import BotPool
from rescapes.server.runtime.connections import Connections
from rescapes.server.runtime.workers import WorkerLost
from rescapes.server.storage.group_commit import patiently
from rescapes.server.storage.repository import Overtaken, Repository
from rescapes.table.bot_catalogue import BotCatalogue
from rescapes.table.commands import BotsPlay, Command
from rescapes.table.errors import Refused, Trouble
from rescapes.table.handling import handle
from rescapes.table.jobs import Audience, Job, Think, Wait, next_job
from rescapes.table.model import Table

# Long enough for a database or a worker to come back without being hammered.
RETRY_PAUSE = 1.0

log = logging.getLogger(__name__)


class Scheduler:
    def __init__(
        self,
        repository: Repository,
        connections: Connections,
        announce: Callable[[Table], object],
        catalogue: BotCatalogue,
    ) -> None:
        self.bot_pool = BotPool(catalogue)
        self._repository = repository
        self._connections = connections
        self._announce = announce
        self._started = time.time()
        self._tasks: dict[str, tuple[asyncio.Task[None], asyncio.Event]] = {}

    def wake(self, table: Table, after: float = 0) -> None:
        if table.id in self._tasks:
            self._tasks[table.id][1].set()
        elif self._next_job(table) is not None:
            news = asyncio.Event()
            self._tasks[table.id] = asyncio.create_task(self._attend(table.id, news, after)), news

    async def close(self) -> None:
        tasks = [task for task, _ in self._tasks.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.bot_pool.close()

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
            table = await run_in_threadpool(self._repository.get, table_id)
            if (job := self._next_job(table)) is None:
                return None
            if isinstance(job, Wait):
                return min(max(job.until - time.time(), 0), RETRY_PAUSE)
            if isinstance(job, Think):
                job = BotsPlay(await self.bot_pool.plan(table_id, job))
            effects = handle(table, Command(job), time.time())
            await patiently(self._repository.save, table, effects.steps)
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

    def _next_job(self, table: Table) -> Job | None:
        persons = self._connections.presence(table.id).persons
        audience = Audience(table.id in self._connections, persons, self._started)
        return next_job(table, time.time(), audience)
