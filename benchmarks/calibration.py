"""Holds the coach's chance of winning against what the expert then does, or fits it.

Each deal is played by the expert, and gives four positions at which a turn begins. The coach states
a chance only with options that were measured here and recorded. A new fit drops those records.
"""

import argparse
import json
import random
import sys
from collections import Counter
from functools import partial
from pathlib import Path

import numpy as np

import rescapes
from rescapes import games
from rescapes.coach.calibration import options_of
from rescapes.coach.win_chance import WinChance
from rescapes.lab.workers import spread
from rescapes.play.dealer import Dealer
from tests.coach.careless import careless_states

ROOT = Path(__file__).parents[1]
FITS = ROOT / "src" / "rescapes" / "coach" / "calibration.json"
FITTING_SEEDS = 1_000_000  # And on. The measure's are below.
POSITIONS = 4
CERTAIN = 39
SLIPS = 0.3  # The share of random moves in careless play.
# For a measure to be recorded.
FEWEST_DEALS = 100
WIDEST_GAP = 0.05


def options_for(name, variant, seed):
    """Deals go through every number of players and every difficulty."""
    box = games.box(name)
    turn, size = divmod(seed, len(box.players))
    options = {"players": box.players[size]}
    if levels := box.options.get("difficulty"):
        options["difficulty"] = levels[turn % len(levels)]
    return options | variant


def play(name, variant, is_careless, seed):
    """For each position: its group, the network's opinion, and the share of the win."""
    box, luck, options = games.box(name), random.Random(seed), options_for(name, variant, seed)
    game, expert = rescapes.new_game(name, seed=seed, **options), rescapes.bot("expert", seed)
    if is_careless:
        states = careless_states(name, seed, SLIPS, **options)[:-1]
        turn = luck.choice(states).turn
        game = rescapes.Game(next(state for state in states if state.turn == turn), Dealer(seed))
    starts = {}
    while game.outcome is None:
        if game.state.turn not in starts:
            starts[game.state.turn] = game.state.copy()
        game.play(expert.choose(game.state))
    estimator, winners = WinChance(name), game.outcome.winners
    group = options.get("difficulty", options["players"])
    shares = 1 if box.cooperative else len(winners)
    positions = list(starts.values())
    chosen = positions[:1] if is_careless else luck.sample(positions, min(POSITIONS, len(starts)))
    return [
        (group, estimator.opinion(state), (state.active in winners) / shares) for state in chosen
    ]


def fit(rows):
    """Logistic regression, by Newton's method."""
    x = np.array([[opinion, 1] for _, opinion, _ in rows if abs(opinion) < CERTAIN])
    y = np.array([won for _, opinion, won in rows if abs(opinion) < CERTAIN])
    weights = np.zeros(2)
    for _ in range(25):
        p = 1 / (1 + np.exp(-x @ weights))
        weights += np.linalg.solve((x.T * p * (1 - p)) @ x, x.T @ (y - p))
    return {"slope": round(weights[0], 3), "shift": round(weights[1], 3)}


def measure(name, rows):
    estimator = WinChance(name)
    stated = np.array([estimator.calibrated(opinion) for _, opinion, _ in rows])
    won = np.array([won for *_, won in rows])
    played, wins = Counter(group for group, *_ in rows), Counter()
    for group, _, share in rows:
        wins[group] += share
    plain = np.array([wins[group] / played[group] for group, *_ in rows])
    deciles = [(stated[d].mean(), won[d].mean()) for d in np.array_split(np.argsort(stated), 10)]
    return {
        "positions": len(rows),
        "stated": stated.mean(),
        "observed": won.mean(),
        "gap": np.mean([abs(said - seen) for said, seen in deciles]),
        "brier": np.mean((stated - won) ** 2),
        "plain_brier": np.mean((plain - won) ** 2),
        "deciles": deciles,
    }


def record(name, variant, deals, report):
    if (
        deals < FEWEST_DEALS
        or report["gap"] > WIDEST_GAP
        or report["brier"] > report["plain_brier"]
    ):
        sys.exit(f"Not recorded: {name} had too few deals, or its chances are too far off.")
    covered = {}
    for seed in range(deals):
        state = rescapes.new_state(name, **options_for(name, variant, seed))
        for option, value in options_of(state).items():
            if value not in covered.setdefault(option, []):
                covered[option].append(value)
    figures = {key: round(report[key], 3) for key in ("gap", "brier", "plain_brier")}
    entry = json.loads(FITS.read_text())[name]
    others = [each for each in entry["measured"] if each["options"] != covered]
    write(name, entry | {"measured": [*others, {"options": covered, "deals": deals, **figures}]})


def write(name, entry):
    FITS.write_text(json.dumps(json.loads(FITS.read_text()) | {name: entry}, indent=2) + "\n")


def plot(reports, path):
    from matplotlib.figure import Figure

    figure = Figure((3 * len(reports), 3.5), layout="constrained")
    axes = figure.subplots(1, len(reports), sharey=True, squeeze=False)[0]
    for axis, (name, report) in zip(axes, reports.items(), strict=True):
        axis.plot([0, 100], [0, 100], color="0.75")
        axis.plot(*(100 * np.array(report["deciles"])).T, "o-", color="#0b6b74")
        axis.set(title=name.title(), xlabel="Stated, %", aspect="equal")
    axes[0].set_ylabel("Observed, %")
    figure.savefig(path, dpi=110)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=games.GAMES.names)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--options", type=json.loads, default={}, help='as {"layout": "skull"}')
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--fit", action="store_true", help=f"on other deals; writes {FITS.name}")
    mode.add_argument("--record", action="store_true", help="lets the coach state these chances")
    mode.add_argument("--careless", action="store_true", help="from where careless play leads")
    parser.add_argument("--plot", type=Path, help="a picture to write")
    given = parser.parse_args()
    first, reports = FITTING_SEEDS * given.fit, {}
    for name in given.games:
        work = partial(play, name, given.options, given.careless)
        deals = spread(work, range(first, first + given.deals), given.jobs)
        rows = [row for deal in deals for row in deal]
        reports[name] = fit(rows) if given.fit else measure(name, rows)
        print(name, json.dumps(reports[name]), flush=True)
        if given.fit:
            write(name, reports[name] | {"measured": []})
        elif given.record:
            record(name, given.options, given.deals, reports[name])
    if given.plot:
        plot(reports, given.plot)


if __name__ == "__main__":
    main()
