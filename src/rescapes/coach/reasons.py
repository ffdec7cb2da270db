"""Explains a plan by what it gains over another one, and over the position as it stands."""

from enum import StrEnum, auto
from typing import NamedTuple

from rescapes.coach.explainer import Measure, Outlook, Reason, because, explainer_for, versus
from rescapes.coach.risks import DEFEAT, Risks
from rescapes.core.engine.state import State
from rescapes.core.errors import Cause
from rescapes.core.primitives.moves import CONTINUE, END, verb_of
from rescapes.core.queries import play_and_tell
from rescapes.games import scene

# Below this gap in the chance of winning, the coach can't tell two plans apart.
NOISE = 0.02
_SAMPLING_NOISE = 2  # In points of percentage.
_REASONS = 3
_COMPARISONS = 2
# In a measure's worth.
_NOTABLE = 1  # A lesser gain is given only for want of a better one.
_VITAL = 20  # Such a gain comes first, even if the other plan has it too.


class Other(StrEnum):
    """What a plan is compared with."""

    WITH_PLAN_2 = auto()
    WITH_THE_BEST_PLAN = auto()
    AS_PLAYED = auto()
    AS_THINGS_STAND = auto()


class Because(Cause):
    VICTORY = "it wins the game on turn {turn}"
    NO_VICTORY = "it lets a sure win go by"
    DEFEAT = versus("this turn's draws are then {after}% to lose the game", "%")
    ACTIONS = versus("it keeps {after:# action|# actions} for after the draw")
    CLOSE_CALL = "it is a close call: the chances are much the same {other}"
    LATER_GAIN = "the coach expects the next turns to go better than {other}"
    LATER_LOSS = "the coach expects the next turns to go worse than {other}"
    NO_CHOICE = "nothing else is worth playing here"


class _Gain(NamedTuple):
    worth: float
    topic: str
    better: Measure
    worse: Measure


class _Weighed(NamedTuple):
    outlook: Outlook
    measures: dict[object, Measure]
    wins: bool


class PlanComparer:
    """For the plans of one position. A lead is in the chance of winning."""

    def __init__(self, state: State, risky: list[int] | None = None) -> None:
        """Risks are slow to find: given `risky`, no other plan's are."""
        self._state, self._explainer, self._scene = (
            state,
            explainer_for(state.box.name),
            scene(state),
        )
        self._plans: dict[tuple[int, ...], _Weighed] = {}
        self._risky = risky
        self.risks = self._explainer.risks(state, state.turn)

    def for_only(self, plan: list[int]) -> list[Reason]:
        return self._reasons(plan, [], Other.AS_THINGS_STAND) or [because(Because.NO_CHOICE)]

    def for_best(
        self, plan: list[int], rival: list[int], other: Other, lead: float
    ) -> list[Reason]:
        gains = self._gains(plan, rival)
        reasons = self._reasons(plan, gains, other)
        if gains or self._weigh(plan).wins:
            return reasons
        cause = Because.CLOSE_CALL if lead < NOISE else Because.LATER_GAIN
        return [*reasons[: _REASONS - 1], because(cause, other=other.value)]

    def for_alternative(
        self, plan: list[int], best: list[int], lead: float
    ) -> tuple[list[Reason], list[Reason]]:
        """Its reasons and its drawbacks."""
        other = Other.WITH_THE_BEST_PLAN
        if self._weigh(best).wins:
            drawbacks = [] if self._weigh(plan).wins else [because(Because.NO_VICTORY)]
            return self._reasons(plan, [], other), drawbacks
        reasons = self._reasons(plan, self._gains(plan, best), other)
        drawbacks = [_said(gain.worse, gain.better, other) for gain in self._gains(best, plan)[:1]]
        if not drawbacks and lead >= NOISE:
            drawbacks = [because(Because.LATER_LOSS, other=other.value)]
        elif not (drawbacks and reasons) and lead < NOISE:
            reasons.append(because(Because.CLOSE_CALL, other=other.value))
        return reasons, drawbacks

    def _reasons(self, plan: list[int], gains: list[_Gain], other: Other) -> list[Reason]:
        """The gains over the other plan, with the best of what both achieve."""
        outlook, _, wins = self._weigh(plan)
        if wins:
            return [because(Because.VICTORY, turn=outlook.state.turn)]
        gains = _notable(gains)[:_COMPARISONS]
        topics = {gain.topic for gain in gains}
        vital: list[Reason] = []
        lesser: list[Reason] = []
        for gain in _notable([gain for gain in self._gains(plan, []) if gain.topic not in topics]):
            if gain.worth >= _NOTABLE / 2 or not gains:
                reason = _said(gain.better, gain.worse, Other.AS_THINGS_STAND)
                (vital if gain.worth >= _VITAL else lesser).append(reason)
        first = [
            *vital[:_COMPARISONS],
            *(_said(gain.better, gain.worse, other) for gain in gains),
            *self._explainer.aims(outlook),
        ]
        return first + lesser[: max(_REASONS - len(first), 1)]

    def _gains(self, plan: list[int], rival: list[int]) -> list[_Gain]:
        """The weightiest on each topic, in that order."""
        mine, theirs = self._weigh(plan), self._weigh(rival)
        is_exact = mine.outlook.risks.exact and theirs.outlook.risks.exact
        gains = []
        for key, better in mine.measures.items():
            if (worse := theirs.measures.get(key)) is None:
                continue
            is_noise = not is_exact and abs(better.value - worse.value) <= _SAMPLING_NOISE
            if better.is_risk and is_noise:
                continue
            worth = better.worth * (better.value**better.power - worse.value**better.power)
            if worth > 0:
                gains.append(_Gain(worth, better.topic or better.cause.name, better, worse))
        by_topic: dict[str, _Gain] = {}
        for gain in sorted(gains, key=lambda gain: -gain.worth):
            by_topic.setdefault(gain.topic, gain)
        return list(by_topic.values())

    def _weigh(self, plan: list[int]) -> _Weighed:
        if tuple(plan) not in self._plans:
            self._plans[tuple(plan)] = self._followed(plan)
        return self._plans[tuple(plan)]

    def _followed(self, plan: list[int]) -> _Weighed:
        """Risks suppose that nobody acts any more, so they say little with more to play."""
        start, end = self._state, self._state.copy()
        events, after = play_and_tell(end, plan), scene(end)
        if plan:
            actions = after.get("actions", 0) if end.turn == start.turn else 0
            has_risks = not actions and self._risky in (None, plan)
            risks = self._explainer.risks(end, start.turn) if has_risks else Risks({})
        else:
            actions, risks = 0, self.risks
            has_risks = not {END, CONTINUE}.isdisjoint(map(verb_of, start.legal_moves()))
        outlook = Outlook(self._scene, after, end, events, risks)
        measures = [
            Measure(Because.DEFEAT, risks.percent(*DEFEAT), -1.5, topic="defeat", is_risk=True),
            *([Measure(Because.ACTIONS, actions, 1)] if actions else []),
            *self._explainer.measures(outlook),
        ]
        return _Weighed(
            outlook,
            {(m.cause, *m.about.values()): m for m in measures if has_risks or not m.is_risk},
            wins=end.outcome is not None and start.active in end.outcome.winners,
        )


def _notable(gains: list[_Gain]) -> list[_Gain]:
    return gains[:1] + [gain for gain in gains[1:] if gain.worth >= _NOTABLE]


def _said(measure: Measure, compared: Measure, other: Other) -> Reason:
    figures = {"after": measure.value, "before": compared.value}
    return because(measure.cause, **measure.about, **measure.details, **figures, other=other.value)
