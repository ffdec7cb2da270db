"""Runs a batch of games between bots."""

import time
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from rescapes.core.errors import BadOptions
from rescapes.core.text.fields import Fields
from rescapes.lab.batch import Batch, Sweep, plan
from rescapes.lab.errors import Mistake
from rescapes.lab.match import Row, play_some
from rescapes.lab.workers import spread, spread_on_cluster

MAX_JOBS = 256
# Long enough for a task's sending to cost little, and short enough to lose little if interrupted.
_SECONDS_A_TASK = 0.2


def simulate(
    game: str,
    /,
    bot: object = "casual",
    games: int = 100,
    seed: int = 0,
    *,
    compare: object = None,
    sweep: Sweep = (),
    keep: Iterable[str | int] = (),
    timed: bool = False,
    luck: bool = False,
    jobs: int = 1,
    scheduler: str | None = None,
    **options: Any,
) -> Iterator[Row]:
    """One row a game, in an order that doesn't depend on `jobs` or `scheduler`.

    `bot` is a bot, or a list of them seat by seat. Each of the `games` deals is played in each
    setting of `sweep`, and again by `compare`. The rows named by `keep` have their record.
    """
    batch = plan(game, bot, games, seed, compare, sweep, keep, timed, options, luck)
    return run(batch, jobs, scheduler, range(len(batch)))


def run(batch: Batch, jobs: int, scheduler: str | None, wanted: Sequence[int]) -> Iterator[Row]:
    jobs = Fields({"jobs": jobs}, BadOptions).number("jobs", 1, MAX_JOBS, 1)
    if scheduler is not None and jobs > 1:
        raise BadOptions(Mistake.JOBS_AND_SCHEDULER)
    return _rows(batch, jobs, scheduler, wanted)


def _rows(batch: Batch, jobs: int, scheduler: str | None, wanted: Sequence[int]) -> Iterator[Row]:
    size = 1

    def tasks() -> Iterator[Sequence[int]]:
        first = 0
        while indices := wanted[first : first + size]:
            first += len(indices)
            yield indices

    work = partial(_timed_task, batch)
    if scheduler is None:
        results = spread(work, tasks(), jobs)
    else:
        results = spread_on_cluster(work, tasks(), scheduler)
    for rows, seconds in results:
        size = max(1, min(2 * size, int(len(rows) * _SECONDS_A_TASK / (seconds + 1e-6))))
        yield from rows


def _timed_task(batch: Batch, indices: Sequence[int]) -> tuple[list[Row], float]:
    began = time.perf_counter()
    return play_some(batch, indices), time.perf_counter() - began
