"""Bots think in worker processes, so that no table waits for another's."""

from collections.abc import Collection
from concurrent.futures import BrokenExecutor

from rescapes.bots import bot
from rescapes.bots.base import Bot
from rescapes.bots.mind import mind_for
from rescapes.core.build import COMPILED
from rescapes.core.state import State
from rescapes.server.schemas import Message
from rescapes.server.table import Plan
from rescapes.server.workers import Workers


class Thinkers(Workers):
    def __init__(self) -> None:
        super().__init__(niceness=5)  # People's moves come first.

    async def plan(
        self, kind: str, state: State, seats: list[int], refused: Collection[int]
    ) -> Plan | None:
        """None if a worker died."""
        try:
            return await self.run(_think, kind, state, seats, refused)
        except BrokenExecutor:
            return None


def _think(kind: str, state: State, seats: list[int], refused: Collection[int]) -> Plan:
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


def _bot(kind: str) -> Bot:
    """Seeded, so that a position always gets the same plan, whichever worker is asked."""
    if kind == "random":
        return bot(kind)
    # Interpreted, the stronger bots would keep the table waiting.
    return bot(kind if COMPILED else "casual", seed=0)
