"""Has the coach's work done by its own workers, which yield to people's moves."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass

from cachetools import LRUCache

from rescapes.coach import advice, deals
from rescapes.coach.lore import lore_for
from rescapes.coach.review import Review, Reviewer, weigh
from rescapes.core.build import COMPILED
from rescapes.core.questions import play_and_tell
from rescapes.core.state import State
from rescapes.server import offers
from rescapes.server.coach_schemas import (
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
from rescapes.server.errors import Refused, Trouble
from rescapes.server.limits import MAX_COACHING
from rescapes.server.schemas import Coded, Message
from rescapes.server.workers import Given, Result, WorkerLost, Workers

_REMEMBERED = 100
# In seconds. Interpreted, the expert takes minutes to play a deal.
_TIME_LIMIT = 900.0


@dataclass
class _Analysis:
    task: asyncio.Task[GameReview] | None = None
    progress: float = 0.0


class Coaching:
    def __init__(self) -> None:
        self._workers = Workers(niceness=6, time_limit=_TIME_LIMIT)
        self._under_way = 0
        self._analyses: LRUCache[object, _Analysis] = LRUCache(_REMEMBERED)
        self._trials: LRUCache[object, deals.Trial] = LRUCache(_REMEMBERED)

    async def hint(self, table_id: str, state: State, version: int) -> Hint:
        # Interpreted, a full hint would take several seconds.
        given = await self._run(table_id, advice.advice_for, state, not COMPILED)
        best = advice.Alternative(given.plan, given.win_chance, given.reasons, drawbacks=[])
        return Hint(
            version=version,
            plans=[_rated(state, plan) for plan in [best, *given.alternatives]],
            reasons=_messages(given.reasons),
            unwinnable=Message.of(given.unwinnable) if given.unwinnable else None,
        )

    async def risks(self, table_id: str, state: State, version: int) -> RiskMap:
        risks = await self._run(table_id, advice.risks, state)
        return RiskMap(
            version=version,
            kinds=list(lore_for(state.box.name).kinds),
            exact=all(risk.exact for risk in risks),
            risks=[PlacedRisk(**risk._asdict()) for risk in risks],
        )

    async def deal(self, start: State, seed: int, is_tried: bool) -> Deal:
        box, key, expert = start.box, (start.box.name, start.key(), seed), None
        if is_tried and box.cooperative:
            trial = self._trials.get(key) or await self._run(
                str(key), deals.expert_trial, start, seed
            )
            self._trials[key], expert = trial, ExpertResult(**trial._asdict())
        return Deal(game=box.name, options=box.write_options(start), seed=str(seed), expert=expert)

    def is_reviewing(self, key: object) -> bool:
        return key in self._analyses

    def begin_review(self, key: object, reviewer: Reviewer, moves: int) -> None:
        self._analyses[key] = analysis = _Analysis()
        analysis.task = asyncio.create_task(self._analyse(str(key), analysis, reviewer, moves))

    def review(self, key: object) -> GameReview:
        """As far as it has got. One that failed is forgotten, so that asking again restarts it."""
        analysis = self._analyses[key]
        if analysis.task is None or not analysis.task.done():
            return GameReview(progress=analysis.progress)
        if analysis.task.exception():
            del self._analyses[key]
        return analysis.task.result()

    def close(self) -> None:
        for analysis in self._analyses.values():
            if analysis.task is not None:
                analysis.task.cancel()
        self._workers.close()

    async def _analyse(
        self, name: str, analysis: _Analysis, reviewer: Reviewer, moves: int
    ) -> GameReview:
        """One decision at a time, so that a hint never waits for a whole review."""
        decisions = []
        for run in reviewer.runs:
            decisions.append(await self._run(name, weigh, run))
            analysis.progress = len(decisions) / (len(reviewer.runs) + 1)
        review = await self._run(name, reviewer.review, decisions)
        return await self._run(name, _shown, reviewer, review, moves)

    async def _run(self, asker: str, work: Callable[[*Given], Result], *given: *Given) -> Result:
        if self._under_way >= MAX_COACHING:
            raise Refused(Trouble.COACH_BUSY)
        self._under_way += 1
        try:
            return await self._workers.run(asker, work, *given)
        except WorkerLost:
            raise Refused(Trouble.COACH_BUSY) from None
        finally:
            self._under_way -= 1


def _shown(reviewer: Reviewer, review: Review, moves: int) -> GameReview:
    states = {run.number: run.state for run in reviewer.runs}
    reasons = {mistake.decision.index: mistake.reasons for mistake in review.costliest}
    decisions = [
        ReviewedDecision.model_validate(
            asdict(decision)
            | {
                "played": _planned(states[decision.index], decision.played),
                "better": _planned(states[decision.index], decision.better),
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
    )


def _rated(start: State, rated: advice.Alternative) -> RatedPlan:
    return RatedPlan(
        moves=_planned(start, rated.plan),
        win_chance=rated.win_chance,
        reasons=_messages(rated.reasons),
        drawbacks=_messages(rated.drawbacks),
    )


def _planned(start: State, texts: list[str]) -> list[PlannedMove]:
    state, planned = start.copy(), []
    for move in map(state.parse, texts):
        offer = offers.offer(state, move)
        planned.append(PlannedMove(**vars(offer), events=_messages(play_and_tell(state, [move]))))
    return planned


def _messages(said: Iterable[Coded]) -> list[Message]:
    return list(map(Message.of, said))
