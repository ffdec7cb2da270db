"""The puzzles that ship with each game. `rescapes puzzles` mines them."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from rescapes import games
from rescapes.coach.rollouts import checked_plan
from rescapes.core.engine.state import State
from rescapes.core.errors import RescapesError
from rescapes.core.queries import after, ends_plan
from rescapes.school.goals import Goal


@dataclass(frozen=True)
class Puzzle:
    id: str
    theme: str
    rating: int  # Estimated by a model, from how hard the solution is to find.
    goal: Goal
    position: dict[str, Any]
    solution: list[str]
    # The figures behind it: `plans` searched; the `risk` of doing nothing; and a rollout's `games`,
    # `win_rate` and `rival_rate`.
    proof: Mapping[str, float]

    @property
    def state(self) -> State:
        return games.from_position(self.position)

    def check(self, moves: Iterable[str | int]) -> bool:
        """Whether these moves reach the goal, before any draw. A last `end` may be left out."""
        start = end = self.state
        try:
            *first, last = checked_plan(start, list(moves))
        except RescapesError:
            return False
        for move in first:
            if ends_plan(start, move, end := after(end, move)):
                return False
        return self.goal.is_reached(start, after(end, last))


def puzzles(game: str) -> list[Puzzle]:
    return [
        Puzzle(**{**fields, "goal": Goal(**fields["goal"])})
        for fields in json.loads(puzzles_json(games.box(game).name))
    ]


@cache
def puzzles_json(game: str) -> str:
    """A game that was added from a file has none."""
    path = files("rescapes.school").joinpath("mined", f"{game}.json")
    return path.read_text("utf-8") if path.is_file() else "[]"
