"""A hint: the chance of winning, the best plan, two others, and why."""

from dataclasses import dataclass
from typing import NamedTuple

from rescapes.coach.calibration import is_measured
from rescapes.coach.explainer import Reason, because, explainer_for
from rescapes.coach.reasons import Other, PlanComparer
from rescapes.coach.risks import Risk
from rescapes.core.engine.state import State
from rescapes.core.queries import require_decision
from rescapes.core.unwinnable import why_unwinnable

_ALTERNATIVES = 2
_FUTURES = 24
_RISKS_TOLD = 8


class Alternative(NamedTuple):
    plan: list[str]
    win_chance: float | None
    reasons: list[Reason]
    drawbacks: list[Reason]  # Where it falls behind the best plan.


@dataclass(frozen=True)
class Advice:
    """A plan runs as far as the next draw. Chances suppose that the expert plays on from there.

    With options that they were never measured on, chances are `None`, unless they are certain.
    """

    win_chance: float | None
    plan: list[str]
    reasons: list[Reason]
    alternatives: list[Alternative]
    risks: list[Risk]
    unwinnable: Reason | None = None  # Why no plan can win any more, if the rules prove it.

    def __str__(self) -> str:
        lines = [f"Chance of winning: {_percent(self.win_chance)}"]
        lines += [f"The game can no longer be won: {self.unwinnable}."] * bool(self.unwinnable)
        lines += [f"Plan: {', '.join(self.plan)}", *(f"  - {reason}" for reason in self.reasons)]
        for plan, chance, _, drawbacks in self.alternatives:
            lines.append(f"Or ({_percent(chance)}): {', '.join(plan)}")
            lines += [f"  - but {reason}" for reason in drawbacks[:1]]
        lines.append("Risks if nobody acts any more this turn:" + " none" * (not self.risks))
        return "\n".join([*lines, *map(_told, self.risks[:_RISKS_TOLD])])


def _percent(chance: float | None) -> str:
    return "not measured with these options" if chance is None else f"{chance:.0%}"


def _told(risk: Risk) -> str:
    place = (risk.place or "").rpartition(":")[2]
    return f"  {'' if risk.exact else '~'}{risk.chance:.0%} {risk.kind} {place}".rstrip()


def advise(state: State) -> Advice:
    """For the seat to act: in a cooperative game, for the whole team."""
    return advice_for(state, is_hasty=False)


def advice_for(state: State, is_hasty: bool) -> Advice:
    """In haste, the search is narrower, and imagines no turn after this one."""
    from rescapes.coach.win_chance import WinChance  # NumPy is slow to import.

    require_decision(state)
    estimator, futures = WinChance(state.box.name, is_hasty), 0 if is_hasty else _FUTURES
    best, *others = estimator.rate(state, estimator.ideas(state, 1 + _ALTERNATIVES), futures)
    comparer, measured = PlanComparer(state, best.moves if is_hasty else None), is_measured(state)

    def stated(chance: float) -> float | None:
        return chance if measured or chance in (0, 1) else None

    if others:
        lead = best.win_chance - others[0].win_chance
        reasons = comparer.for_best(best.moves, others[0].moves, Other.WITH_PLAN_2, lead)
    else:
        reasons = comparer.for_only(best.moves)
    return Advice(
        win_chance=stated(best.win_chance),
        plan=texts(state, best.moves),
        reasons=reasons,
        alternatives=[
            Alternative(
                texts(state, moves),
                stated(chance),
                *comparer.for_alternative(moves, best.moves, best.win_chance - chance),
            )
            for moves, chance in others
        ],
        risks=comparer.risks.listed(),
        unwinnable=unwinnable(state, state.active),
    )


def unwinnable(state: State, seat: int) -> Reason | None:
    obstacle = why_unwinnable(state, seat)
    return because(obstacle.cause, **obstacle.arguments) if obstacle else None


def risks(state: State) -> list[Risk]:
    """What may happen before the next turn if nobody acts any more, the likeliest first."""
    if state.outcome is not None or not state.turn:
        return []
    return explainer_for(state.box.name).risks(state, state.turn).listed()


def texts(state: State, moves: list[int]) -> list[str]:
    return [state.text(move) for move in moves]
