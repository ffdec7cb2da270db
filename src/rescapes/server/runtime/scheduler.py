"""Does each table's jobs when they are due: bots' moves, and windows that have waited enough."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from starlette.concurrency import run_in_threadpool

from rescapes.server.runtime.bot_pool import BotPool
from rescapes.server.runtime.connections import Connections
from rescapes.server.runtime.workers import WorkerLost
from rescapes.server.storage.group_commit import GroupCommit
from rescapes.server.storage.repository import Overtaken, Repository, Write
from rescapes.table.bot_catalogue import BotCatalogue
from rescapes.table.commands import BotsPlay, Command
from rescapes.table.errors import Refused, Trouble
from rescapes.table.handling import handle
from rescapes.table.jobs import Audience, Job, Think, Wait, is_still_wanted, next_job
from rescapes.table.model import Table

# Long enough for a database or a worker to come back without being hammered.
RETRY_PAUSE = 1.0

log = logging.getLogger(__name__)


@dataclass
class _Watch:
    """A table with a job to come."""

    revision: int  # The latest heard of.
    news: asyncio.Event = field(default_factory=asyncio.Event)
    # Kept between jobs, since reading costs as much as a move. A stale one can't be saved.
    table: Table | None = None


class Scheduler:
    def __init__(
        self,
        repository: Repository,
        commits: GroupCommit,
        connections: Connections,
        announce: Callable[[Table], object],
        catalogue: BotCatalogue,
    ) -> None:
        self.bot_pool = BotPool(catalogue)
        self._repository = repository
        self._commits = commits
        self._connections = connections
        self._announce = announce
        self._started = time.time()
        self._tasks: dict[str, tuple[asyncio.Task[None], _Watch]] = {}

    def wake(self, table: Table, after: float = 0) -> None:
        if table.id in self._tasks:
            watch = self._tasks[table.id][1]
            watch.revision = max(watch.revision, table.revision)
            watch.news.set()
        elif self._next_job(table) is not None:
            watch = _Watch(table.revision)
            self._tasks[table.id] = asyncio.create_task(self._attend(table.id, watch, after)), watch

    async def close(self) -> None:
        tasks = [task for task, _ in self._tasks.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.bot_pool.close()

    async def _attend(self, table_id: str, watch: _Watch, after: float) -> None:
        try:
            await asyncio.sleep(after)
            while True:
                watch.news.clear()
                pause = await self._attempt(table_id, watch)
                if pause is None and not watch.news.is_set():
                    return
                # Python 3.11's `wait_for` ignores a cancellation that comes with the news.
                with suppress(TimeoutError):
                    async with asyncio.timeout(pause):
                        await watch.news.wait()
        finally:
            del self._tasks[table_id]

    async def _attempt(self, table_id: str, watch: _Watch) -> float | None:
        """Does what is due. Returns how long to wait before looking again, if at all."""
        table, watch.table = watch.table, None
        try:
            if table is None or table.revision < watch.revision:
                table = await run_in_threadpool(self._repository.get, table_id)
            if (job := self._next_job(table)) is None:
                return None
            if isinstance(job, Wait):
                watch.table = table
                return min(max(job.until - time.time(), 0), RETRY_PAUSE)
            if isinstance(job, Think):
                plan = await self.bot_pool.plan(table_id, job)
                if table.revision < watch.revision:
                    table = await run_in_threadpool(self._repository.get, table_id)
                    if not is_still_wanted(job, table):
                        return 0
                job = BotsPlay(plan)
            effects = handle(table, Command(job), time.time())
            await self._commits.save(Write(table, effects.steps))
            watch.table = table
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
