"""One bot's games, added up. Of each it keeps twelve bytes, with which to pair it with others."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from rescapes.core.intervals import normal, wilson
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.lab.match import Row


class Tally:
    """Games in which a bot failed are counted apart."""

    def __init__(self) -> None:
        self.reasons: Counter[str] = Counter()
        self.lengths: Counter[int] = Counter()
        self.seeds, self.wins = array("Q"), array("f")
        self._shares: defaultdict[str, float] = defaultdict(float)
        self._sums: defaultdict[str, float] = defaultdict(float)
        self._slowest = 0.0

    def add(self, row: Row) -> None:
        sums = self._sums
        if row["error"]:
            sums["errors"] += 1
            return
        self.reasons[row["reason"]] += 1
        self.lengths[row["turns"]] += 1
        self.seeds.append(row["seed"])
        self.wins.append(row["win"])
        sums["wins"] += row["win"]
        if row["seat"]:
            winners = row["winners"].split()
            for seat, bot in zip(SEATS.names, row["seats"].split(","), strict=False):
                self._shares[bot] += (seat in winners) / max(len(winners), 1)
        if turns := row.get("bot_turns"):
            sums["bot_turns"] += turns
            sums["seconds"] += turns * row["seconds_a_turn"]
            self._slowest = max(self._slowest, row["slowest_turn"])
        if (luck := row.get("luck")) is not None:
            sums["lucky_games"] += 1
            sums["adjusted"] += row["win"] - luck
            sums["adjusted_squares"] += (row["win"] - luck) ** 2

    def join(self, other: "Tally") -> None:
        self.reasons += other.reasons
        self.lengths += other.lengths
        self.seeds += other.seeds
        self.wins += other.wins
        self._slowest = max(self._slowest, other._slowest)
        for own, theirs in (self._shares, other._shares), (self._sums, other._sums):
            for name, value in theirs.items():
                own[name] += value

    def figures(self, uses: float = 1) -> dict[str, Any]:
        """A deal that had several `uses` counts once in the interval."""
        games, sums = len(self.wins), self._sums
        found: dict[str, Any] = {
            "games": games,
            "win_rate": sums["wins"] / games if games else None,
            "interval": list(wilson(sums["wins"] / uses, games / uses)) if games else None,
            "reasons": dict(self.reasons.most_common()),
            "errors": int(sums["errors"]),
        }
        if len(self._shares) > 1:
            found["shares"] = {bot: share / games for bot, share in self._shares.items()}
        if sums["bot_turns"]:
            found["seconds_a_turn"] = sums["seconds"] / sums["bot_turns"]
            found["slowest_turn"] = self._slowest
        if games > 1 and sums["lucky_games"] == games:
            found["without_luck"] = self._without_luck(uses)
        return found

    def _without_luck(self, uses: float) -> dict[str, Any]:
        games, wins = len(self.wins), self._sums["wins"]
        total, squares = self._sums["adjusted"], self._sums["adjusted_squares"]
        spread, plain = squares - total**2 / games, wins - wins**2 / games
        return {
            "win_rate": total / games,
            "interval": list(normal(total / uses, squares / uses, games / uses)),
            "games_worth": plain / spread if plain and spread > 0 else None,
        }

    def paired_with(self, other: "Tally") -> tuple[Sequence[float], Sequence[float]]:
        """The wins of both, on the deals that they share."""
        if self.seeds == other.seeds:
            return self.wins, other.wins
        theirs = dict(zip(other.seeds, other.wins, strict=True))
        shared = [place for place, seed in enumerate(self.seeds) if seed in theirs]
        return [self.wins[place] for place in shared], [
            theirs[self.seeds[place]] for place in shared
        ]


def joined(tallies: Iterable[Tally]) -> Tally:
    whole = Tally()
    for tally in tallies:
        whole.join(tally)
    return whole
