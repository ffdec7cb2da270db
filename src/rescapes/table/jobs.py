"""What is due at a table when no person acts: a bot's move, or the end of a window.

It all follows from the stored table, so a restart, or another process, carries on from there.
"""

import math
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from rescapes.core.engine.state import State
from rescapes.table import bot_seats, windows
from rescapes.table.commands import Automatic, BotsPlay, CloseWindow, GiveMoreTime
from rescapes.table.model import Table

# In seconds. Long enough to follow a bot's moves one by one.
BOT_PAUSE = 0.4


class Audience(NamedTuple):
    """Who is looking at a table now."""

    is_watched: bool = False
    persons: Collection[int] = ()
    since: float = 0  # When the program started, before which nobody could connect.


NO_AUDIENCE = Audience()


@dataclass(frozen=True)
class Wait:
    until: float


@dataclass(frozen=True)
class Think:
    """A plan is wanted: see `thinking`. It comes back as `BotsPlay`."""

    state: State
    bots: dict[int, str]  # By seat. The first does the thinking.
    refused: Collection[int]


Job = Wait | Think | Automatic


def next_job(table: Table, now: float, audience: Audience = NO_AUDIENCE) -> Job | None:
    state, progress = table.state(), table.progress
    if table.is_over or progress.paused or progress.bots_wait or state.to_act is None:
        return None
    if not progress.request and (seats := bot_seats.deciding(table, state)):
        due = now if state.at_window else _next_beat(table, audience)
        return Wait(due) if due > now else _for_bots(table, seats)
    if not state.at_window:
        return None
    if not windows.waiting(table, state):
        return None if progress.request else CloseWindow()
    if progress.deadline is None:
        return None
    # More time is given this early, since another process may not see who is here.
    notice = windows.PATIENCE / 3
    due = max(progress.deadline, audience.since + notice)  # People reconnect after a restart.
    if due - now <= notice and _needs_time(table, audience.persons):
        return GiveMoreTime()
    return Wait(due) if due > now else CloseWindow()


def is_still_wanted(job: Think, table: Table) -> bool:
    """Many writes leave the bots' question as it was. Thinking again at each could stall a game."""
    return next_job(table, math.inf) == job


def _next_beat(table: Table, audience: Audience) -> float:
    """With no person to wait for, bots would run far ahead of what is being shown."""
    is_a_show = audience.is_watched and all(map(table.bot_at, range(table.state().players)))
    beats = max(len(table.progress.frames), 1) if is_a_show else 1
    return table.updated.timestamp() + BOT_PAUSE * beats


def _for_bots(table: Table, seats: list[int]) -> Think | BotsPlay:
    state, plan = table.state(), table.progress.plan
    refused = bot_seats.refused_moves(table, state)
    if plan is not None and bot_seats.has_a_plan(table, seats, refused):
        return BotsPlay(plan)
    return Think(state, {seat: table.bot_at(seat) or "" for seat in seats}, refused)


def _needs_time(table: Table, present: Collection[int]) -> bool:
    """Whether somebody present asked to stop at draws, or is waiting for a consent."""
    persons = [table.person_at(seat) for seat in windows.waiting(table, table.state())]
    patient = {p for p in persons if p is not None and table.person(p).hold}
    if (request := table.progress.request) and request.person is not None:
        patient.add(request.person)
    return not patient.isdisjoint(present)
