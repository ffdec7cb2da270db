"""Turns a `Think` job into a plan. It is slow, so it runs apart from the table."""

import json
import logging
import secrets
from collections.abc import Collection

from rescapes.bots import BOTS
from rescapes.bots.base import Bot, allowed_moves
from rescapes.bots.config import config_for
from rescapes.bots.entrants import Entrant, bot
from rescapes.bots.quick_checks import tempted
from rescapes.core.build import COMPILED
from rescapes.core.engine.state import State
from rescapes.play.game import Game
from rescapes.table.jobs import Think
from rescapes.table.model import Plan
from rescapes.table.schemas import Message

_STAND_IN = "casual"

log = logging.getLogger(__name__)


def plan_for(job: Think) -> Plan:
    """For our own bots."""
    seats = seats_in_order(job)
    return think(job.bots[seats[0]], job.state, seats, job.refused) if seats else Plan(moves=[])


def seats_in_order(job: Think) -> list[int]:
    """The seat whose bot thinks comes first. None, at a window where no card is worth a thought."""
    seats = list(job.bots)
    if not job.state.at_window:
        return seats
    keen = tempted(job.state, seats)
    return sorted(seats, key=lambda seat: seat != keen[0]) if keen else []


def consult(brought: Entrant, state: State, seats: list[int], refused: Collection[int]) -> Plan:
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
    return stand_in(state, seats, refused)


def stand_in(state: State, seats: list[int], refused: Collection[int]) -> Plan:
    return Plan(moves=think(_STAND_IN, state, seats, refused).moves[:1])


def think(kind: str, state: State, seats: list[int], refused: Collection[int]) -> Plan:
    from rescapes.bots.planner import Planner  # Only the workers need NumPy.

    thinker = _bot(kind)
    if not isinstance(thinker, Planner):
        move = thinker.choose(state, seats, refused)
        return Plan(moves=[] if move is None else [state.text(move)])
    moves = thinker.plan(state, seats, refused)
    remark = config_for(state.box.name).remark(state, moves) if moves else None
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
