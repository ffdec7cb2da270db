"""Stores changes without making the server wait for the disk once for each of them."""

import asyncio

from starlette.concurrency import run_in_threadpool

from rescapes.server.store import Overtaken, Store, Write


class Writer:
    """On SQLite, changes that arrive together share a commit, so a backlog makes each cheaper.

    It runs on the event loop: a commit is shorter than handing the interpreter to a thread.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: dict[asyncio.Future[bool], Write] = {}

    async def save(self, write: Write) -> None:
        """Returns once it is on disk."""
        if self._store.relay.is_shared:
            [is_stored] = await run_in_threadpool(self._store.save_all, [write])
        else:
            loop = asyncio.get_running_loop()
            if not self._waiting:
                loop.call_soon(self._flush)
            self._waiting[receipt := loop.create_future()] = write
            is_stored = await receipt
        if not is_stored:
            raise Overtaken

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, {}
        self._commit({receipt: write for receipt, write in waiting.items() if not receipt.done()})

    def _commit(self, batch: dict[asyncio.Future[bool], Write]) -> None:
        try:
            stored = self._store.save_all(list(batch.values()))
        except Exception as error:
            for receipt, write in batch.items():
                if len(batch) == 1:
                    receipt.set_exception(error)
                else:  # One damaged table mustn't fail the others.
                    self._commit({receipt: write})
        else:
            for receipt, is_stored in zip(batch, stored, strict=True):
                receipt.set_result(is_stored)
