"""Adds a batch's rows up, keeping no more than one bit for each."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from rescapes.core.errors import BadOptions
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.games import box
from rescapes.lab.errors import Mistake
from rescapes.lab.intervals import paired, wilson
from rescapes.lab.match import Row

_FAILURES_LISTED = 10
_ROWS_A_MASK = 4096


class Tally:
    """One bot's games. Those in which a bot failed are counted apart."""

    def __init__(self) -> None:
        self.reasons: Counter[str] = Counter()
        self.lengths: Counter[int] = Counter()
        self._shares: defaultdict[str, float] = defaultdict(float)
        self._errors = self._bot_turns = 0
        self._wins = self._seconds = self._slowest = 0.0

    def add(self, row: Row) -> None:
        if row["error"]:
            self._errors += 1
            return
        self.reasons[row["reason"]] += 1
        self.lengths[row["turns"]] += 1
        self._wins += row["win"]
        if row["seat"]:
            winners = row["winners"].split()
            for seat, bot in zip(SEATS.names, row["seats"].split(","), strict=False):
                self._shares[bot] += (seat in winners) / max(len(winners), 1)
        if turns := row.get("bot_turns"):
            self._bot_turns += turns
            self._seconds += turns * row["seconds_a_turn"]
            self._slowest = max(self._slowest, row["slowest_turn"])

    def figures(self, uses: int) -> dict[str, Any]:
        """A deal that had several `uses` counts once in the interval."""
        games = self.reasons.total()
        found: dict[str, Any] = {
            "games": games,
            "win_rate": self._wins / games if games else None,
            "interval": list(wilson(self._wins / uses, games / uses)) if games else None,
            "reasons": dict(self.reasons.most_common()),
            "errors": self._errors,
        }
        if len(self._shares) > 1:
            found["shares"] = {bot: share / games for bot, share in self._shares.items()}
        if self._bot_turns:
            found["seconds_a_turn"] = self._seconds / self._bot_turns
            found["slowest_turn"] = self._slowest
        return found


class Contest:
    """The games of one bot, or of two on the same deals."""

    def __init__(self) -> None:
        self.tallies: defaultdict[str, Tally] = defaultdict(Tally)
        self._last: Row | None = None
        self._pairs, self._gaps, self._squares = 0, 0.0, 0.0

    def add(self, row: Row) -> None:
        self.tallies[row["bot"]].add(row)
        last, self._last = self._last, row
        if last is None or last["bot"] == row["bot"] or last["error"] or row["error"]:
            return
        if (last["seed"], last["setting"]) == (row["seed"], row["setting"]):
            gap = last["win"] - row["win"]
            self._pairs += 1
            self._gaps += gap if last["bot"] == next(iter(self.tallies)) else -gap
            self._squares += gap * gap

    def figures(self, uses: int = 1) -> dict[str, Any]:
        found = [{"bot": bot, **tally.figures(uses)} for bot, tally in self.tallies.items()]
        first, *others = found or [Tally().figures(uses)]
        if others:
            pairs, gaps, squares = self._pairs, self._gaps, self._squares
            interval = list(paired(gaps / uses, squares / uses, pairs / uses)) if pairs else None
            first["compared"] = others[0]
            first["gap"] = {
                "pairs": pairs,
                "mean": gaps / pairs if pairs else None,
                "interval": interval,
            }
        return first


class Summary:
    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self.whole = Contest()
        self.rows = 0
        self.game = ""
        self.options: dict[str, dict[str, None]] = {}  # The values met, in order.
        self._settings: defaultdict[str, Contest] = defaultdict(Contest)
        self._failures: list[Row] = []
        self._seen: defaultdict[tuple[str, int], int] = defaultdict(int)  # Masks of row numbers.
        for row in rows:
            self.add(row)

    def add(self, row: Row) -> None:
        if not self.rows:
            self.game = row["game"]
            self.options = {
                name: {}
                for name in ("players", *box(self.game).options, "first", "house")
                if name in row
            }
        self._admit(row)
        self.rows += 1
        for name, values in self.options.items():
            values[str(row.get(name)).lower()] = None
        self.whole.add(row)
        if row["setting"]:
            self._settings[row["setting"]].add(row)
        if row["error"] and len(self._failures) < _FAILURES_LISTED:
            self._failures.append({key: row[key] for key in ("number", "seed", "error", "record")})

    def _admit(self, row: Row) -> None:
        """Refuses a row that the figures would leave out, mix up or count twice."""
        if row["game"] != self.game:
            raise BadOptions(Mistake.SEVERAL_GAMES, games=[self.game, row["game"]])
        if len(bots := self.whole.tallies) == 2 and row["bot"] not in bots:
            raise BadOptions(Mistake.TOO_MANY_COMPARED, bots=[*bots, row["bot"]])
        block, place = divmod(int(row["row"]), _ROWS_A_MASK)
        if self._seen[row["batch"], block] >> place & 1:
            raise BadOptions(Mistake.REPEATED_ROW, row=row["row"], batch=row["batch"])
        self._seen[row["batch"], block] |= 1 << place

    def figures(self) -> dict[str, Any]:
        found = self.whole.figures(max(len(self._settings), 1))
        if self._settings:
            found["sweep"] = [
                {"setting": setting, **contest.figures()}
                for setting, contest in self._settings.items()
            ]
        if self._failures:
            found["failures"] = self._failures
        return found


def summarize(rows: Iterable[Row]) -> dict[str, Any]:
    """What `rescapes simulate --json` prints, for one batch's rows in their order."""
    return Summary(rows).figures()
