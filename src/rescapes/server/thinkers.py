"""Bots think in worker processes, so that no table waits for another's."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache

from rescapes.bots import bot
from rescapes.bots.base import Bot
from rescapes.bots.mind import mind_for
from rescapes.core.build import COMPILED
from rescapes.core.state import State
from rescapes.server.schemas import Message
from rescapes.server.table import Plan


class Thinkers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def plan(
        self, kind: str, state: State, seats: list[int], refused: list[int]
    ) -> Plan | None:
        """None if a worker died. The next call starts new ones."""
        # Forking a process that has threads and open connections isn't safe.
        self._pool = pool = self._pool or ProcessPoolExecutor(
            mp_context=multiprocessing.get_context("spawn"), initializer=_begin_work
        )
        try:
            return await asyncio.wrap_future(pool.submit(_think, kind, state, seats, refused))
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            return None

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _think(kind: str, state: State, seats: list[int], refused: list[int]) -> Plan:
    from rescapes.bots.planner import Planner  # Only the workers need NumPy.

    thinker = _bot(kind)
    if not isinstance(thinker, Planner):
        move = thinker.choose(state, seats, refused)
        return Plan(moves=[] if move is None else [state.text(move)])
    moves = thinker.plan(state, seats, refused)
    remark = mind_for(state.box.name).remark(state, moves) if moves else None
    return Plan(
        moves=[state.text(move) for move in moves],
        remark=remark and Message(code=remark.code, args=remark.arguments),
    )


@cache
def _bot(kind: str) -> Bot:
    """Interpreted, the stronger bots would keep the table waiting."""
    return bot("casual" if kind in ("expert", "master") and not COMPILED else kind)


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
