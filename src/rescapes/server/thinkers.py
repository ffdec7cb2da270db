"""Bots think in worker processes, so that people's moves never wait."""

import json
import logging
import secrets
from collections.abc import Collection

from rescapes.bots import BOTS, bot
from rescapes.bots.base import Bot, allowed_moves
from rescapes.bots.glance import tempted
from rescapes.bots.mind import mind_for
from rescapes.core.build import COMPILED
from rescapes.core.state import State
from rescapes.lab.entrants import Entrant
from rescapes.play.game import Game
from rescapes.server.roster import Roster
from rescapes.server.schemas import Message
from rescapes.server.table import Plan
from rescapes.server.workers import WorkerLost, Workers

# In seconds. Ours take under two, so only a bot that hangs meets it.
TIME_LIMIT = 30.0

_STAND_IN = "casual"
_QUICK = ("random", "casual")

log = logging.getLogger(__name__)


class Thinkers:
    """Quick bots never queue behind slow ones, nor any bot behind one that may hang."""

    def __init__(self, roster: Roster) -> None:
        self._brought = roster.brought
        # People's moves come first, then quick answers.
        self._quick = Workers(niceness=3, time_limit=TIME_LIMIT, count=1)
        self._slow = Workers(niceness=10, time_limit=TIME_LIMIT)
        self._own = {kind: Workers(niceness=10, time_limit=TIME_LIMIT) for kind in self._brought}

    async def tempted(self, table_id: str, state: State, seats: list[int]) -> list[int]:
        """Those of the seats whose card is worth a thought in this window."""
        return await self._quick.run(table_id, tempted, state, seats)

    async def plan(
        self, table_id: str, kind: str, state: State, seats: list[int], refused: Collection[int]
    ) -> Plan:
        given = state, seats, refused
        if kind not in self._brought:
            workers = self._quick if kind in _QUICK else self._slow
            return await workers.run(table_id, _think, kind, *given)
        try:
            return await self._own[kind].run(table_id, _consult, self._brought[kind], *given)
        except WorkerLost as error:
            log.error(
                "%s was stopped (%s) in this position: %s",
                kind,
                error,
                json.dumps(state.position()),
            )
        return await self._quick.run(table_id, _stand_in, *given)

    def close(self) -> None:
        for workers in (self._quick, self._slow, *self._own.values()):
            workers.close()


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
    return _stand_in(state, seats, refused)


def _stand_in(state: State, seats: list[int], refused: Collection[int]) -> Plan:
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
