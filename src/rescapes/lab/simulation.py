"""Batches of games between bots."""

import hashlib
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from statistics import NormalDist
from typing import Any, NamedTuple

from rescapes.bots import bot
from rescapes.bots.base import Bot
from rescapes.bots.planner import Planner
from rescapes.core.errors import BadOptions
from rescapes.games import box, new_state
from rescapes.lab.errors import Mistake
from rescapes.lab.training import weights_from
from rescapes.lab.workers import spread
from rescapes.play.dealer import checked_seed
from rescapes.play.game import Game, new_game

# Enough tasks to share the work evenly, and few enough for them to cost nothing.
_TASKS = 400


@dataclass(frozen=True)
class Batch:
    game: str
    bot: str
    games: int
    seed: int
    players: Sequence[int] = (2,)  # Taken in turn.
    options: Mapping[str, Any] = field(default_factory=dict)
    against: str | None = None  # The other seats' bot. `bot` then takes each seat in turn.
    weights: Path | None = None  # For `bot`, instead of those shipped.

    def check(self) -> None:
        checked_seed(self.seed)
        for players in self.players:
            new_state(self.game, players=players, **self.options)
        if self.against is not None and box(self.game).cooperative:
            raise BadOptions(Mistake.NO_RIVALS, game=self.game)
        _measured_bot(self, 0)
        bot(self.against or self.bot)


class Result(NamedTuple):
    number: int
    share: float  # Of the win, for the team or for the seat measured.
    reason: str
    turns: int  # Those of the bot measured, as are the times.
    seconds: float
    slowest_turn: float


def results(batch: Batch, jobs: int) -> Iterator[Result]:
    batch.check()
    size = min(1 + batch.games // _TASKS, 1000)
    tasks = (range(first, min(first + size, batch.games)) for first in range(0, batch.games, size))
    for some in spread(partial(_play_some, batch), tasks, jobs):
        yield from some


def summary(found: Iterable[Result]) -> dict[str, Any]:
    reasons: Counter[str] = Counter()
    wins = turns = seconds = slowest = 0.0
    for result in found:
        reasons[result.reason] += 1
        wins += result.share
        turns += result.turns
        seconds += result.seconds
        slowest = max(slowest, result.slowest_turn)
    games = reasons.total()
    return {
        "games": games,
        "win_rate": wins / games,
        "interval": wilson(wins, games),
        "reasons": dict(reasons.most_common()),
        "seconds_a_turn": seconds / max(turns, 1),
        "slowest_turn": slowest,
    }


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate."""
    square = NormalDist().inv_cdf(0.975) ** 2
    centre = (wins + square / 2) / (games + square)
    margin = (square * (wins * (games - wins) / games + square / 4)) ** 0.5 / (games + square)
    return max(centre - margin, 0.0), min(centre + margin, 1.0)


def _play_some(batch: Batch, numbers: range) -> list[Result]:
    return [play_one(batch, number)[0] for number in numbers]


def play_one(batch: Batch, number: int) -> tuple[Result, Game]:
    """A batch's games depend on its seed and their numbers alone."""
    turn, size = divmod(number, len(batch.players))
    players = batch.players[size]
    deal, own, other = (_seed(batch.seed, number, use) for use in ("deal", "bot", "against"))
    game = new_game(batch.game, seed=deal, players=players, **batch.options)
    seat = 0 if batch.against is None else turn % players
    measured = _measured_bot(batch, own)
    rival = measured if batch.against is None else bot(batch.against, other)
    state = game.state
    times: dict[int, float] = {}
    while state.outcome is None:
        chooser = measured if state.awaited == seat else rival
        began = time.process_time()
        move = chooser.choose(state)
        if chooser is measured:
            # Set-up has no turns: each of its decisions counts as one.
            key = state.turn or -len(game.history)
            times[key] = times.get(key, 0.0) + time.process_time() - began
        assert move is not None
        game.apply(game.check(move))
        game.deal()
    winners = state.outcome.winners
    share = (seat in winners) / (1 if state.box.cooperative else max(len(winners), 1))
    spent = times.values()
    result = Result(
        number, share, state.outcome.reason, len(spent), sum(spent), max(spent, default=0)
    )
    return result, game


def _measured_bot(batch: Batch, seed: int) -> Bot:
    chosen = bot(batch.bot, seed)
    if batch.weights is not None and isinstance(chosen, Planner):
        return Planner(chosen.level, seed, _weights(batch.weights, box(batch.game).name))
    return chosen


_weights = cache(weights_from)


def _seed(seed: int, number: int, use: str) -> int:
    return int.from_bytes(hashlib.sha256(f"{seed} {number} {use}".encode()).digest()[:8], "big")
