"""Thinking is done in other processes, so that no table waits for it."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

Given = TypeVarTuple("Given")
Result = TypeVar("Result")


class Workers:
    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[[*Given], Result], *given: *Given) -> Result:
        """Raises `BrokenExecutor` if a worker died. The next call starts new ones."""
        # Forking a process that has threads and open connections isn't safe.
        self._pool = pool = self._pool or ProcessPoolExecutor(
            None, multiprocessing.get_context("spawn"), _begin_work, (self._niceness,)
        )
        try:
            return await asyncio.wrap_future(pool.submit(work, *given))
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _begin_work(niceness: int) -> None:
    # Ctrl-C reaches the whole process group, and is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A server that is killed has no chance to dismiss its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
