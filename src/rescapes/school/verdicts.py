"""Judges a try: at a puzzle, at a drill, or in a teaching game."""

from functools import reduce
from typing import NamedTuple

from rescapes.coach.calibration import is_measured
from rescapes.coach.explainer import Reason
from rescapes.coach.review import Run, reasons_for, weigh
from rescapes.core.queries import after
from rescapes.school.goals import Goal, risk_of_defeat


class Judgement(NamedTuple):
    is_right: bool
    better: list[int]
    cost: float | None = None  # The coach's estimate, where its chances were measured.
    risk: float | None = None  # Of losing to this turn's draws, where that was the point.
    reasons: tuple[Reason, ...] = ()


def judge(run: Run, solution: list[int] | None, goal: Goal | None) -> Judgement:
    """With no goal, a try is right unless the solution, or else the expert's plan, is better."""
    end = reduce(after, run.moves, run.state)
    if goal is not None and goal.is_reached(run.state, end):
        return Judgement(True, solution or [])
    weighed = weigh(run, solution)
    if weighed is None or not weighed.better:
        found = Judgement(goal is None, solution or [])
    else:
        cost = weighed.cost if is_measured(run.state) else None
        found = Judgement(False, weighed.better, cost, reasons=tuple(reasons_for(weighed)))
    is_about_risk = goal is not None and goal.kind == "survive"
    return found._replace(risk=risk_of_defeat(run.state, end)) if is_about_risk else found
