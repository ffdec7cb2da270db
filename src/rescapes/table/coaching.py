"""The coach's answers, as the browser wants them. They are slow, so a worker runs them."""

from collections.abc import Iterable
from dataclasses import asdict

from rescapes.coach import advice, deals
from rescapes.coach.explainer import explainer_for
from rescapes.coach.findings import Review
from rescapes.coach.review import Reviewer
from rescapes.core.build import COMPILED
from rescapes.core.engine.state import State
from rescapes.core.queries import play_and_tell
from rescapes.table import move_options
from rescapes.table.coach_schemas import (
    Deal,
    ExpertResult,
    GameReview,
    Hint,
    PlacedRisk,
    PlannedMove,
    RatedPlan,
    ReviewedDecision,
    RiskMap,
)
from rescapes.table.schemas import Coded, Message


def hint(state: State, version: int) -> Hint:
    # Interpreted, a full hint would take several seconds.
    given = advice.advice_for(state, is_hasty=not COMPILED)
    best = advice.Alternative(given.plan, given.win_chance, given.reasons, drawbacks=[])
    return Hint(
        version=version,
        plans=[_rated(state, plan) for plan in [best, *given.alternatives]],
        reasons=_messages(given.reasons),
        unwinnable=Message.of(given.unwinnable) if given.unwinnable else None,
    )


def risk_map(state: State, version: int) -> RiskMap:
    risks = advice.risks(state)
    return RiskMap(
        version=version,
        kinds=list(explainer_for(state.box.name).kinds),
        exact=all(risk.exact for risk in risks),
        risks=[PlacedRisk(**risk._asdict()) for risk in risks],
    )


def deal(start: State, seed: int, is_tried: bool) -> Deal:
    """With `is_tried`, the expert plays it, if it is a team's."""
    box, expert = start.box, None
    if is_tried and box.cooperative:
        expert = ExpertResult(**deals.expert_trial(start, seed)._asdict())
    return Deal(game=box.name, options=box.write_options(start), seed=str(seed), expert=expert)


def shown_review(reviewer: Reviewer, review: Review, moves: int) -> GameReview:
    states = {run.number: run.state for run in reviewer.runs}
    reasons = {mistake.decision.index: mistake.reasons for mistake in review.costliest}
    decisions = [
        ReviewedDecision.model_validate(
            asdict(decision)
            | {
                "played": planned(states[decision.index], decision.played),
                "better": planned(states[decision.index], decision.better),
                "reasons": _messages(reasons.get(decision.index, [])),
                "unwinnable": decision.unwinnable and Message.of(decision.unwinnable),
            }
        )
        for decision in review.decisions
    ]
    return GameReview(
        progress=1,
        moves=moves,
        decisions=decisions,
        costliest=[review.decisions.index(mistake.decision) for mistake in review.costliest],
        final_chance=review.final_chance,
        grade=review.grade,
        grades=review.grades,
    )


def _rated(start: State, rated: advice.Alternative) -> RatedPlan:
    return RatedPlan(
        moves=planned(start, rated.plan),
        win_chance=rated.win_chance,
        reasons=_messages(rated.reasons),
        drawbacks=_messages(rated.drawbacks),
    )


def planned(start: State, texts: list[str]) -> list[PlannedMove]:
    state, found = start.copy(), []
    for move in map(state.parse, texts):
        offer = move_options.offer(state, move)
        found.append(PlannedMove(**vars(offer), events=_messages(play_and_tell(state, [move]))))
    return found


def _messages(said: Iterable[Coded]) -> list[Message]:
    return list(map(Message.of, said))
