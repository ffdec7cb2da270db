"""A training run's learning curve, as a CSV file that grows with the run."""

import csv
from collections import Counter
from pathlib import Path

from rescapes.games import box
from rescapes.lab.self_play import Experience

GAMES_A_POINT = 2000


class Curve:
    """Each point tells of the games played since the one before."""

    def __init__(self, game: str, folder: Path) -> None:
        self.file = folder / f"{game}.curve.csv"
        self._box = box(game)
        self._rounds: list[Experience] = []

    def add(self, experience: Experience) -> None:
        self._rounds.append(experience)

    def point(self, games: int) -> dict[str, float]:
        """Writes the share won at each difficulty, and that of each ending."""
        played, won, reasons = (
            sum((getattr(each, count) for each in self._rounds), Counter[str]())
            for count in ("played", "won", "reasons")
        )
        self._rounds = []
        levels = [str(level) for level in self._box.options.get("difficulty", ())]
        shares = {level: won[level] / played[level] for level in levels if played[level]}
        shares |= {reason: count / played.total() for reason, count in reasons.most_common()}
        with self.file.open("a", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, ["games", *levels, *self._box.reasons])
            if not file.tell():
                writer.writeheader()
            writer.writerow({"games": games} | {name: round(n, 4) for name, n in shares.items()})
        return shares
