"""Bots think in worker processes, one for each core, so that people's moves never wait."""

import json
import logging
import secrets
from collections.abc import Collection

from rescapes.bots import BOTS, bot
from rescapes.bots.base import Bot, allowed_moves
from rescapes.bots.mind import mind_for
from rescapes.core.build import COMPILED
from rescapes.core.state import State
from rescapes.lab.entrants import Entrant
from rescapes.play.game import Game
from rescapes.server.roster import Roster
from rescapes.server.schemas import Message
from rescapes.server.table import Plan
from rescapes.server.workers import Workers

_STAND_IN = "casual"

log = logging.getLogger(__name__)


class Thinkers(Workers):
    def __init__(self, roster: Roster) -> None:
        super().__init__(niceness=5)  # People's moves come first.
        self._brought = roster.brought

    async def plan(
        self, kind: str, state: State, seats: list[int], refused: Collection[int]
    ) -> Plan:
        if kind in self._brought:
            return await self.run(_consult, self._brought[kind], state, seats, refused)
        return await self.run(_think, kind, state, seats, refused)


def _consult(brought: Entrant, state: State, seats: list[int], refused: Collection[int]) -> Plan:
    """Where it fails, or picks what isn't its own to play, our bot decides: the game goes on."""
    is_awaited = state.to_act in seats
    try:
        choose = brought.start(state.box.name, secrets.randbits(64))
        answer = choose(state, seats, refused)
        move = None if answer is None and not is_awaited else Game(state).check(answer)
    except (Exception, SystemExit):
        log.exception("%s failed in this position: %s", brought.name, json.dumps(state.position()))
    else:
        if move is not None and move in allowed_moves(state, seats, refused):
            return Plan(moves=[state.text(move)])
        if not is_awaited:
            return Plan(moves=[])
    return Plan(moves=_think(_STAND_IN, state, seats, refused).moves[:1])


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
        remark=remark and Message.of(remark),
    )


def _bot(kind: str) -> Bot:
    """Seeded, so that a position always gets the same plan, whichever worker is asked."""
    if kind == "random":
        return bot(kind)
    # Interpreted, the stronger bots would keep the table waiting. A bot brought may have left.
    return bot(kind if COMPILED and kind in BOTS.names else _STAND_IN, seed=0)
