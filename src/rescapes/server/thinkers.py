"""Bots think in worker processes, so that no table waits for another's."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from rescapes.bots import bot
from rescapes.core.state import State


class Thinkers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def choose(self, kind: str, state: State, seat: int, refused: list[int]) -> int | None:
        """None if a worker died. The next call starts new ones."""
        # Forking a process that has threads and open connections isn't safe.
        self._pool = pool = self._pool or ProcessPoolExecutor(
            mp_context=multiprocessing.get_context("spawn"), initializer=_begin_work
        )
        try:
            return await asyncio.wrap_future(pool.submit(_think, kind, state, seat, refused))
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            return None

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _think(kind: str, state: State, seat: int, refused: list[int]) -> int | None:
    return bot(kind).choose(state, seats=[seat], refused=refused)


def _begin_work() -> None:
    # Ctrl-C reaches the whole process group, and is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # People's moves come first.
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A server that is killed has no chance to dismiss its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
