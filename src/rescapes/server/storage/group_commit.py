"""Stores changes without making the server wait for the disk once for each of them."""

import asyncio
import logging
import sys
import time
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from starlette.concurrency import run_in_threadpool

from rescapes.server.storage.database import LOCK_PATIENCE
from rescapes.server.storage.repository import Busy, Overtaken, Repository, Write

Batch = dict[asyncio.Future[bool], Write]
Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

# Most locks last one commit. The pause doubles, so that a long one isn't hammered.
_FIRST_PAUSE, _LONGEST_PAUSE = 0.005, 0.25

log = logging.getLogger(__name__)


async def patiently(write: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """Runs one of the store's writes. While it waits for a lock, it holds nothing."""
    deadline, pause = time.monotonic() + LOCK_PATIENCE, _FIRST_PAUSE
    while True:
        try:
            return await run_in_threadpool(write, *arguments)
        except Busy:
            if time.monotonic() + pause > deadline:
                log.error("A change was refused: another program holds a lock in the database.")
                raise
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)


class GroupCommit:
    """Changes that arrive together share a commit, so a backlog makes each of them cheaper."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._waiting: Batch = {}
        self._flushing: asyncio.Task[None] | None = None

    async def save(self, write: Write) -> None:
        """Returns once it is on disk."""
        receipt: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting[receipt] = write
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        try:
            # It is stored even if whoever asked has stopped waiting.
            is_stored = await asyncio.shield(receipt)
        except Busy:  # It waits apart from the others.
            [is_stored] = await patiently(self._repository.save_all, [write])
        if not is_stored:
            raise Overtaken

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, {}
            await self._commit(batch)

    async def _commit(self, batch: Batch) -> None:
        try:
            stored = await self._save_all(list(batch.values()))
        except Exception as error:
            if len(batch) == 1:
                next(iter(batch)).set_exception(error)
            else:  # One damaged or locked table mustn't fail the others.
                await asyncio.gather(*(self._commit(dict([one])) for one in batch.items()))
        else:
            for receipt, is_stored in zip(batch, stored, strict=True):
                receipt.set_result(is_stored)

    async def _save_all(self, writes: list[Write]) -> list[bool]:
        # A full sync on macOS takes tens of milliseconds.
        if (
            self._repository.pubsub.is_shared
            or self._repository.is_writing
            or sys.platform == "darwin"
        ):
            return await run_in_threadpool(self._repository.save_all, writes)
        # SQLite's commit is shorter than handing the interpreter to a thread.
        return self._repository.save_all(writes)
