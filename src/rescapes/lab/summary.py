"""Adds rows up, setting by setting and bot by bot, and pairs those that share deals."""

from collections import defaultdict
from collections.abc import Iterable
from math import comb
from typing import Any

from rescapes.core.errors import BadOptions
from rescapes.core.intervals import gap
from rescapes.games import box
from rescapes.lab.batch import TEAMS
from rescapes.lab.errors import Mistake
from rescapes.lab.match import Row
from rescapes.lab.tally import Tally, joined

_FAILURES_LISTED = 10
_ROWS_A_MASK = 4096


Figures = dict[str, Any]
Contest = dict[str, Tally]  # One setting's games, by bot.


class Summary:
    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self.rows = 0
        self.game = ""
        self._tallies: defaultdict[tuple[str, str, str], Tally] = defaultdict(Tally)
        self._names: tuple[str, ...] = ()  # Of the options.
        self._options: defaultdict[str, dict[tuple[Any, ...], None]] = defaultdict(
            dict
        )  # By batch.
        self._failures: list[Row] = []
        self._seen: defaultdict[tuple[str, int], int] = defaultdict(int)  # Masks of row numbers.
        for row in rows:
            self.add(row)

    def add(self, row: Row) -> None:
        if not self.rows:
            self.game = row["game"]
            self._names = ("players", *box(self.game).options, "first", "house")
        self._admit(row)
        self.rows += 1
        self._options[row["batch"]][tuple(map(row.get, self._names))] = None
        self._tallies[row["batch"], row["setting"], row["bot"]].add(row)
        if row["error"] and len(self._failures) < _FAILURES_LISTED:
            self._failures.append({key: row[key] for key in ("number", "seed", "error", "record")})

    def _admit(self, row: Row) -> None:
        """Refuses a row that the figures would mix up or count twice."""
        if row["game"] != self.game:
            raise BadOptions(Mistake.SEVERAL_GAMES, games=[self.game, row["game"]])
        block, place = divmod(int(row["row"]), _ROWS_A_MASK)
        if self._seen[row["batch"], block] >> place & 1:
            raise BadOptions(Mistake.REPEATED_ROW, row=row["row"], batch=row["batch"])
        self._seen[row["batch"], block] |= 1 << place

    def options(self, *batches: str) -> dict[str, list[str]]:
        """The values met, in order."""
        met = [values for batch in batches or self._options for values in self._options[batch]]
        columns = zip(self._names, zip(*met, strict=True), strict=False)
        return {
            name: list(dict.fromkeys("usual" if v is None else str(v).lower() for v in values))
            for name, values in columns
            if any(value is not None for value in values)
        }

    def by_bot(self) -> Contest:
        bots = dict.fromkeys(bot for _, _, bot in self._tallies)
        return {bot: joined(t for key, t in self._tallies.items() if key[2] == bot) for bot in bots}

    def figures(self) -> Figures:
        contests, whole = self._contests(), self.by_bot()
        first = next(iter(whole.values()), Tally())
        uses = len(first.seeds) / max(len(set(first.seeds)), 1) if len(contests) > 1 else 1
        found = _figures(whole, list(contests.values()), max(uses, 1))
        if any(contests):
            found["sweep"] = _sweep(contests)
        if self._failures:
            found["failures"] = self._failures
        return found

    def _contests(self) -> dict[str, Contest]:
        """A batch whose options differ from another's is a setting of its own."""
        options = {batch: self.options(batch) for batch in self._options}
        differing = [
            n for n in self._names if len({str(each.get(n)) for each in options.values()}) > 1
        ]
        contests: dict[str, Contest] = {}
        for (batch, setting, bot), tally in self._tallies.items():
            own = [
                f"{n}={'+'.join(options[batch].get(n, ['usual']))}"
                for n in differing
                if f"{n}=" not in setting
            ]
            label = " ".join(filter(None, [setting, *own]))
            if (same := contests.get(label, {}).get(bot)) and same.paired_with(tally)[0]:
                label = f"{label} batch={batch}".strip()  # They differ in what no column shows.
            contests.setdefault(label, {}).setdefault(bot, Tally()).join(tally)
        return contests


def _figures(whole: Contest, contests: list[Contest], uses: float = 1) -> Figures:
    """The first bot's, with each other bot's and the gap to it."""
    if not whole:
        return Tally().figures()
    first, *others = [{"bot": bot, **tally.figures(uses)} for bot, tally in whole.items()]
    gaps = []
    for other in others:
        bots = first["bot"], other["bot"]
        pairs = [c[bots[0]].paired_with(c[bots[1]]) for c in contests if c.keys() >= set(bots)]
        own, theirs = ([win for pair in pairs for win in pair[side]] for side in (0, 1))
        gaps.append(gap(own, theirs, uses))
    if others:
        first |= {"compared": others[0], "gap": gaps[0]}
    if others[1:]:
        first["also_compared"] = [o | {"gap": g} for o, g in zip(others[1:], gaps[1:], strict=True)]
    return first


def _sweep(contests: dict[str, Contest]) -> list[Figures]:
    """Teams are ranked, and their gaps' intervals hold together for every pair of them."""
    entries = [{"setting": label, **_figures(each, [each])} for label, each in contests.items()]
    is_ranked = all(TEAMS + "=" in label for label in contests)
    if is_ranked:
        entries.sort(key=lambda entry: -(entry["win_rate"] or 0))
    among = max(comb(len(entries), 2), 1) if is_ranked else 1
    first, *others = [contests[entry["setting"]][entry["bot"]] for entry in entries]
    for entry, tally in zip(entries[1:], others, strict=True):
        entry["gap_to_first"] = gap(*tally.paired_with(first), among=among)
    for rank, entry in enumerate(entries if is_ranked else (), 1):
        interval = entry.get("gap_to_first", {}).get("interval")
        entry |= {"rank": rank, "could_be_best": not interval or interval[1] >= 0}
    return entries


def summarize(rows: Iterable[Row]) -> Figures:
    """What `rescapes simulate --json` prints. The rows may be those of several batches."""
    return Summary(rows).figures()
