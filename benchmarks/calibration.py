"""Fits the coach's chance of winning to the expert's games, and measures how true it then is.

The games are those that `benchmarks.strength` has played. Each is judged by a curve fitted without
it. With `--record`, the coach takes the curve, and states its chances wherever they held.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from rich.console import Console
from rich.table import Table

import rescapes
from benchmarks.deals import stored
from benchmarks.settings import SETTINGS
from rescapes import games
from rescapes.bots.search.beam import CERTAIN
from rescapes.coach.calibration import labels, options_of

FITS = Path(__file__).parents[1] / "src" / "rescapes" / "coach" / "calibration.json"
FOLDS = 7  # Prime to the cycles of players and difficulties.
SHRINKAGE = 25.0  # Towards 0, of each option's shift. A deal's positions share one outcome.
# For a family of settings to be recorded.
FEWEST_DEALS = 100
WIDEST_GAP = 0.05


class Position(NamedTuple):
    deal: tuple[str, int]
    family: str
    options: dict[str, Any]
    opinion: float
    won: float


def positions(game: str) -> list[Position]:
    settings, found = {setting.name: setting for setting in SETTINGS[game]}, []
    for deal in stored(game, "expert"):
        setting = settings[deal.setting]
        options = options_of(rescapes.new_state(game, **setting.options(deal.number)))
        found += [Position(deal[:2], setting.family, options, *pair) for pair in deal.opinions]
    return found


def fitted(x: np.ndarray, won: np.ndarray) -> np.ndarray:
    """Logistic regression, by Newton's method. The first two columns aren't shrunk."""
    is_open = np.abs(x[:, 0]) < CERTAIN
    x, won, weights = x[is_open], won[is_open], np.zeros(x.shape[1])
    prior = np.diag([0, 0] + [SHRINKAGE] * (len(weights) - 2))
    for _ in range(25):
        p = 1 / (1 + np.exp(-x @ weights))
        weights += np.linalg.solve(
            (x.T * p * (1 - p)) @ x + prior, x.T @ (won - p) - prior @ weights
        )
    return weights


def fit(rows: list[Position]) -> tuple[dict[str, Any], np.ndarray]:
    """The curve, and each position's chance by the curve of the other folds."""
    named = [labels(row.options) for row in rows]
    names = sorted({name for each in named for name in each})
    names = [name for name in names if not all(name in each for each in named)]
    x = np.array(
        [[r.opinion, 1, *(n in each for n in names)] for r, each in zip(rows, named, strict=True)]
    )
    won, folds = np.array([r.won for r in rows]), np.array([r.deal[1] % FOLDS for r in rows])
    stated = np.zeros(len(rows))
    for fold in range(FOLDS):
        weights = fitted(x[folds != fold], won[folds != fold])
        stated[folds == fold] = 1 / (1 + np.exp(-x[folds == fold] @ weights))
    slope, shift, *shifts = np.round(fitted(x, won), 3).tolist()
    return {"slope": slope, "shift": shift, "shifts": dict(zip(names, shifts, strict=True))}, stated


def measure(rows: list[Position], stated: np.ndarray) -> dict[str, float]:
    won = np.array([row.won for row in rows])
    levels = np.array([str(row.options.get("difficulty", row.options["players"])) for row in rows])
    rates = {level: won[levels == level].mean() for level in set(levels)}
    deciles = np.array_split(np.argsort(stated, kind="stable"), 10)
    figures = {
        "bias": (stated - won).mean(),
        "gap": np.mean([abs((stated[each] - won[each]).mean()) for each in deciles]),
        "brier": np.mean((stated - won) ** 2),
        "plain_brier": np.mean((np.array([rates[level] for level in levels]) - won) ** 2),
    }
    deals = len({row.deal for row in rows})
    return {"deals": deals} | {name: round(float(value), 3) for name, value in figures.items()}


def covered(rows: list[Position]) -> dict[str, list[Any]]:
    found = defaultdict(list)
    for option, value in (pair for row in rows for pair in row.options.items()):
        found[option] += [value] * (value not in found[option])
    return found


def holds(found: dict[str, float]) -> bool:
    is_close = found["gap"] <= WIDEST_GAP and found["brier"] <= found["plain_brier"]
    return found["deals"] >= FEWEST_DEALS and is_close


def calibrate(game: str) -> tuple[dict[str, Any], Table]:
    rows = positions(game)
    curve, stated = fit(rows)
    groups = defaultdict(list)
    for place, row in enumerate(rows):
        for name in ["all", f"family {row.family}", *set(labels(row.options)) & {*curve["shifts"]}]:
            groups[name].append(place)
    table = Table("", "Deals", "Bias", "Gap", "Brier", "Plain Brier", "Stated", title=game)
    measured = []
    for name, places in sorted(groups.items()):
        some = [rows[place] for place in places]
        found, verdict = measure(some, stated[places]), ""
        if name.startswith("family"):
            verdict = "yes" if holds(found) else "no"
            measured += [{"options": covered(some), **found}] * holds(found)
        table.add_row(name, *map(str, found.values()), verdict)
    return curve | {"measured": measured}, table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=games.GAMES.names, metavar="GAME")
    parser.add_argument("--record", action="store_true", help=f"writes {FITS.name}")
    given = parser.parse_args()
    for game in given.names:
        if not stored(game, "expert"):
            parser.error(f"the expert has played no {game} yet: run benchmarks.strength")
        entry, table = calibrate(game)
        Console().print(table)
        if given.record:
            FITS.write_text(
                json.dumps(json.loads(FITS.read_text()) | {game: entry}, indent=2) + "\n"
            )


if __name__ == "__main__":
    main()
