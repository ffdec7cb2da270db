"""A training run's learning curve."""

import csv
import io
from collections import Counter
from typing import TypedDict

from rescapes.games import box
from rescapes.lab.self_play import Experience

GAMES_A_POINT = 2000


class Point(TypedDict):
    """Counts, of the games played since the point before."""

    games: int  # In all.
    played: dict[str, int]  # By difficulty, as is `won`.
    won: dict[str, int]
    reasons: dict[str, int]


class Curve:
    def __init__(self, game: str, points: list[Point]) -> None:
        self.points = points
        self._levels = [str(level) for level in box(game).options.get("difficulty", ())]
        self._reasons = box(game).reasons

    def is_last_whole(self) -> bool:
        return _played(self.points[-1]) >= GAMES_A_POINT

    def add(self, experience: Experience, games: int) -> None:
        if not self.points or self.is_last_whole():
            self.points.append(Point(games=0, played={}, won={}, reasons={}))
        last = self.points[-1]
        self.points[-1] = Point(
            games=games,
            played=Counter(last["played"]) + experience.played,
            won=Counter(last["won"]) + experience.won,
            reasons=Counter(last["reasons"]) + experience.reasons,
        )

    def shares(self, point: Point) -> dict[str, float]:
        """The share won at each difficulty that was played, and that of each ending."""
        played, won, reasons = point["played"], point["won"], point["reasons"]
        shares = {each: won.get(each, 0) / played[each] for each in self._levels if each in played}
        return shares | {each: reasons.get(each, 0) / _played(point) for each in self._reasons}

    def as_csv(self) -> str:
        text = io.StringIO()
        writer = csv.DictWriter(text, ["games", "played", *self._levels, *self._reasons])
        writer.writeheader()
        for point in self.points:
            counts = {"games": point["games"], "played": _played(point)}
            writer.writerow(counts | {name: round(n, 4) for name, n in self.shares(point).items()})
        return text.getvalue()


def _played(point: Point) -> int:
    return sum(point["played"].values())
