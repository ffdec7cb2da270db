"""Has the coach's work done by its own workers, which yield to people's moves."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from cachetools import LRUCache
from starlette.concurrency import run_in_threadpool

from rescapes.coach.review import Reviewer, weigh
from rescapes.coach.rollouts import Rollouts
from rescapes.core.engine.state import State
from rescapes.server.limits import MAX_COACHING
from rescapes.server.runtime.workers import Given, Result, WorkerLost, Workers
from rescapes.table import coaching, school
from rescapes.table.coach_schemas import (
    Deal,
    GameReview,
    Hint,
    RiskMap,
)
from rescapes.table.errors import Refused, Trouble
from rescapes.table.model import Step, Table
from rescapes.table.school_schemas import RolloutProgress, RolloutRequest, Verdict

_REMEMBERED = 100
# In seconds. Interpreted, the expert takes minutes to play a deal.
_TIME_LIMIT = 900.0


@dataclass
class _Analysis:
    task: asyncio.Task[GameReview] | None = None
    progress: float = 0.0


class CoachPool:
    def __init__(self) -> None:
        self._workers = Workers(niceness=6, time_limit=_TIME_LIMIT)
        self._under_way = 0
        self._analyses: LRUCache[object, _Analysis] = LRUCache(_REMEMBERED)
        self._trials: LRUCache[object, Deal] = LRUCache(_REMEMBERED)
        self._rollouts: LRUCache[object, Rollouts] = LRUCache(_REMEMBERED)

    async def hint(self, table: Table) -> Hint:
        return await self._run(table.id, coaching.hint, table.state(), table.version)

    async def risks(self, table: Table) -> RiskMap:
        return await self._run(table.id, coaching.risk_map, table.state(), table.version)

    async def deal(self, start: State, seed: int, is_tried: bool) -> Deal:
        if not is_tried:
            return coaching.deal(start, seed, is_tried)
        key = start.box.name, start.key(), seed
        tried = self._trials.get(key) or await self._run(str(key), coaching.deal, start, seed, True)
        self._trials[key] = tried
        return tried

    async def verdict(self, table: Table, tried: school.Attempt) -> Verdict:
        return await self._run(table.id, school.verdict, tried)

    async def rollout(
        self, table: Table, request: RolloutRequest, history: Callable[[], list[Step]]
    ) -> RolloutProgress:
        """Takes it a few games further, so that a hint never waits for a whole one."""
        key = school.rollout_key(table, request)
        so_far = self._rollouts.get(key) or await run_in_threadpool(
            lambda: school.begin_rollout(table, history(), request)
        )
        if so_far.games < request.games:
            so_far = await self._run(table.id, school.extend_rollout, so_far, request.games)
            self._rollouts[key] = so_far
        return school.rollout_progress(so_far)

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
        return await self._run(name, coaching.shown_review, reviewer, review, moves)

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
