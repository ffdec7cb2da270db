"""Thinking is done in other processes, so that no table waits for it."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from rescapes.lab.workers import ctrl_c_held_back, depend_on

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
            None, multiprocessing.get_context("spawn"), _begin_work, (os.getpid(), self._niceness)
        )
        try:
            with ctrl_c_held_back():
                future = pool.submit(work, *given)
            return await asyncio.wrap_future(future)
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _begin_work(server: int, niceness: int) -> None:
    depend_on(server)
    if hasattr(os, "nice"):
        os.nice(niceness)
