"""Stores changes without making the server wait for the disk once for each of them."""

import asyncio

from starlette.concurrency import run_in_threadpool

from rescapes.server.store import Overtaken, Store, Write

Batch = dict[asyncio.Future[bool], Write]


class Writer:
    """Changes that arrive together share a commit, so a backlog makes each of them cheaper."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: Batch = {}
        self._flushing: asyncio.Task[None] | None = None

    async def save(self, write: Write) -> None:
        """Returns once it is on disk."""
        receipt: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting[receipt] = write
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        # It is stored even if whoever asked has stopped waiting.
        if not await asyncio.shield(receipt):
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
            else:  # One damaged table mustn't fail the others.
                await asyncio.gather(*(self._commit(dict([one])) for one in batch.items()))
        else:
            for receipt, is_stored in zip(batch, stored, strict=True):
                receipt.set_result(is_stored)

    async def _save_all(self, writes: list[Write]) -> list[bool]:
        if self._store.relay.is_shared:
            return await run_in_threadpool(self._store.save_all, writes)
        # SQLite's commit is shorter than handing the interpreter to a thread.
        return self._store.save_all(writes)
