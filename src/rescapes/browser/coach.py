"""Has the coach's work done in the other worker, a piece at a time."""

from dataclasses import dataclass, field

from rescapes.browser.service import TableService
from rescapes.coach.review import Reviewer, Weighed, weigh
from rescapes.coach.rollouts import Rollouts
from rescapes.core.engine.state import State
from rescapes.table import coaching, queries, school
from rescapes.table.coach_schemas import Deal, GameReview, Hint, RiskMap
from rescapes.table.model import Table
from rescapes.table.school_schemas import RolloutProgress, RolloutRequest, Try, Verdict

# The page asks again until a review is whole, and each request takes it so much further.
_DECISIONS_AT_ONCE = 6


@dataclass
class _Analysis:
    key: tuple[str, int, int]
    reviewer: Reviewer
    moves: int
    weighed: dict[int, Weighed | None] = field(default_factory=dict)


class Coach:
    def __init__(self, service: TableService) -> None:
        self._service = service
        self._analysis: _Analysis | None = None
        self._rollouts: dict[object, Rollouts] = {}  # Only the last.

    async def hint(self, table: Table) -> Hint:
        queries.require_coach(table)
        hint: Hint = await self._service.elsewhere(coaching.hint, table.state(), table.version)
        return hint

    async def risks(self, table: Table) -> RiskMap:
        queries.require_coach(table)
        state = table.state()
        risks: RiskMap = await self._service.elsewhere(coaching.risk_map, state, table.version)
        return risks

    async def deal(self, start: State, seed: int, is_tried: bool) -> Deal:
        if not is_tried:
            return coaching.deal(start, seed, is_tried)
        deal: Deal = await self._service.elsewhere(coaching.deal, start, seed, is_tried)
        return deal

    async def review(self, table: Table, seat: int) -> GameReview:
        queries.require_coach(table)
        analysis = await self._analysis_of(table, seat)
        runs, weighed = analysis.reviewer.runs, analysis.weighed
        for place in range(len(weighed), len(runs))[:_DECISIONS_AT_ONCE]:
            weighed[place] = await self._service.elsewhere(weigh, runs[place])
        if len(weighed) < len(runs):
            return GameReview(progress=len(weighed) / (len(runs) + 1))
        decisions = [weighed[place] for place in range(len(runs))]
        review = await self._service.elsewhere(analysis.reviewer.review, decisions)
        return coaching.shown_review(analysis.reviewer, review, analysis.moves)

    async def verdict(self, table: Table, request: Try) -> Verdict:
        queries.require_coach(table)
        history = await self._service.repository.history(table)
        tried = school.attempt(table, history, request, table.people.host)
        verdict: Verdict = await self._service.elsewhere(school.verdict, tried)
        return verdict

    async def rollout(self, table: Table, request: RolloutRequest) -> RolloutProgress:
        queries.require_coach(table)
        key = school.rollout_key(table, request)
        so_far = self._rollouts.get(key) or school.begin_rollout(
            table, await self._service.repository.history(table), request
        )
        so_far = await self._service.elsewhere(school.extend_rollout, so_far, request.games)
        self._rollouts = {key: so_far}
        return school.rollout_progress(so_far)

    async def _analysis_of(self, table: Table, seat: int) -> _Analysis:
        key = table.id, table.version, 0 if table.state().box.cooperative else seat
        if self._analysis is None or self._analysis.key != key:
            game = table.replay(await self._service.repository.history(table))
            self._analysis = _Analysis(key, Reviewer(game, seat), len(game.history))
        return self._analysis
