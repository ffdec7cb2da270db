"""How well a game was played, with its luck apart."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce

from rescapes.coach.explainer import explainer_for
from rescapes.coach.findings import Decision, Grade
from rescapes.core.engine.state import State
from rescapes.core.queries import after, win_share

# Each label's highest cost a turn. `benchmarks/grades.py` shows where the bots fall.
_LABELS = {"expert": 0.001, "strong": 0.012, "steady": 0.025, "learning": 0.045, "beginner": 1.0}
# Once the chance is under this share of the first, there is nothing left to give away. Counting
# such turns would flatter whoever threw the game early.
_ALIVE = 0.25


def grade(decisions: Sequence[Decision], seat: int | None = None) -> Grade | None:
    """Of one seat's decisions, or of all. None where there is no chance to measure them by."""
    if not decisions or decisions[0].win_chance is None:
        return None
    floor = _ALIVE * decisions[0].win_chance
    own = [each for each in decisions if seat in (None, each.seat)]
    alive = [each for each in own if (each.win_chance or 0) > floor]
    if not alive:
        return None
    cost = sum(each.cost or 0 for each in alive) / len({each.turn for each in alive})
    return Grade(
        cost_per_turn=cost,
        luck=sum(each.luck or 0 for each in own),
        label=next((label for label, most in _LABELS.items() if cost <= most), "beginner"),
        kinds=dict(Counter(each.kind for each in alive if each.kind).most_common()),
    )


def kind_of_mistake(state: State, played: list[int], better: list[int]) -> str:
    """The weightiest skill in which the two plans differ."""
    if win_share(reduce(after, better, state), state.active):
        return "missed_win"
    wanted, used = skills_in(state, better), skills_in(state, played)
    skills = explainer_for(state.box.name).skills
    return next((skill for skill in skills if wanted[skill] != used[skill]), "route")


def skills_in(state: State, plan: Sequence[int]) -> Counter[str]:
    skills = explainer_for(state.box.name).skills.items()
    verbs = [state.box.notation.describe(move)[0] for move in plan]
    return Counter(skill for verb in verbs for skill, its_verbs in skills if verb in its_verbs)
