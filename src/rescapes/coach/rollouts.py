"""Plays rival moves out to the end of the game, on the same deals."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rescapes.bots.entrants import Entrant, entrant
from rescapes.core.engine.state import State
from rescapes.core.errors import BadOptions, Cause, IllegalMove
from rescapes.core.intervals import gap, wilson
from rescapes.core.primitives.moves import seat_of
from rescapes.core.queries import require_decision, win_share
from rescapes.core.text.fields import Fields
from rescapes.play.dealer import Dealer, checked_seed
from rescapes.play.game import Game

MAX_GAMES = 1_000_000

Plan = str | int | Sequence[str | int]


class PlanMistake(Cause):
    NO_PLAN = "give a list of one move at least"
    PLAN_DRAWS = "a plan stops before the first draw"


class Rollout(NamedTuple):
    move: str  # A plan's moves are joined by commas.
    games: int
    win_rate: float
    interval: tuple[float, float]
    gap: float  # To the best, so 0 or less.
    gap_interval: tuple[float, float]


@dataclass(frozen=True)
class Rollouts:
    """The games played so far. More can be added, in any process."""

    state: State
    plans: list[list[int]]
    bot: Entrant
    seed: int
    wins: list[list[float]]  # For each plan, deal by deal.

    @property
    def games(self) -> int:
        return len(self.wins[0])

    def extended(self, games: int) -> "Rollouts":
        deals = [_deal_seed(self.seed, self.games + number) for number in range(games)]
        wins = [
            [*earlier, *(self._play(plan, deal) for deal in deals)]
            for plan, earlier in zip(self.plans, self.wins, strict=True)
        ]
        return replace(self, wins=wins)

    def results(self) -> list[Rollout]:
        """In the plans' order. The gaps' intervals allow for how many are compared."""
        best, found = max(self.wins, key=sum), []
        for plan, wins in zip(self.plans, self.wins, strict=True):
            behind = gap(wins, best, among=max(len(self.plans) - 1, 1))
            found.append(
                Rollout(
                    move=", ".join(map(self.state.text, plan)),
                    games=self.games,
                    win_rate=sum(wins) / self.games,
                    interval=wilson(sum(wins), self.games),
                    gap=behind["mean"],
                    gap_interval=(0.0, 0.0) if wins is best else tuple(behind["interval"]),
                )
            )
        return found

    def _play(self, plan: list[int], seed: int) -> float:
        game, choose = Game(self.state, Dealer(seed)), self.bot.start(self.state.box.name, seed)
        for move in plan:
            game.apply(move)
        game.deal()
        while game.outcome is None:
            game.apply(game.check(choose(game.state, None, ())))
            game.deal()
        return win_share(game.state, seat_of(plan[0]))


def rollout(
    state: State, moves: Sequence[Plan], games: int = 400, bot: object = "casual", seed: int = 0
) -> list[Rollout]:
    """Each of `moves` is a move, or a list of moves. The bot plays every seat from there."""
    count = Fields({"games": games}, BadOptions).number("games", 1, MAX_GAMES, 400)
    return begin(state, moves, bot, seed).extended(count).results()


def begin(state: State, moves: Sequence[Plan], bot: object = "casual", seed: int = 0) -> Rollouts:
    if isinstance(moves, str) or not moves:
        raise BadOptions(PlanMistake.NO_PLAN)
    plans = [checked_plan(state, plan) for plan in moves]
    return Rollouts(state.copy(), plans, entrant(bot), checked_seed(seed), [[] for _ in plans])


def checked_plan(state: State, plan: Plan) -> list[int]:
    require_decision(state)
    game = Game(state)
    for move in plan if isinstance(plan, list | tuple) else [plan]:
        if game.state.is_chance:
            raise IllegalMove(PlanMistake.PLAN_DRAWS)
        game.apply(game.check(move))  # type: ignore[arg-type]
    if not game.history:
        raise BadOptions(PlanMistake.NO_PLAN)
    return game.history


def _deal_seed(seed: int, number: int) -> int:
    return random.Random(f"{seed} {number}").getrandbits(32)
