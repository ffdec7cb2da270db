"""Deals that a bot has played, kept in `played/` so that a long measure can be resumed.

Other weights, or another level, get a file of their own: delete the one that it replaces. After any
other change to the bots, delete the file too.
"""

import csv
import hashlib
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import rescapes
from benchmarks.settings import SETTINGS
from rescapes.bots.config import config_for
from rescapes.bots.loading import shipped_weights
from rescapes.coach.win_chance import WinChance
from rescapes.core.queries import win_share
from rescapes.lab.workers import spread

FOLDER = Path(__file__).with_name("played")
SAMPLED = 1 / 3  # Of the expert's turns, at whose start the network's opinion is noted.


class Deal(NamedTuple):
    setting: str
    number: int
    roles: list[str]
    won: bool  # By the first seat.
    reason: str
    turns: int
    # The network's log odds for whoever was to play, and their share of the win.
    opinions: list[tuple[float, float]]


def dealt(game: str, name: str, number: int) -> tuple[rescapes.Game, int, Random]:
    """A game, its seed, and dice for the rest. Training draws its own, so it has met none."""
    options = next(each for each in SETTINGS[game] if each.name == name).options(number)
    luck = Random(f"{game} {name} {number}")
    seed = luck.getrandbits(32)
    return rescapes.new_game(game, seed=seed, **options), seed, luck


def play(game: str, bot: str, task: tuple[str, int]) -> Deal:
    table, seed, luck = dealt(game, *task)
    player, roles, starts = rescapes.bot(bot, seed), table.state.position().get("roles", []), {}
    while table.outcome is None:
        if table.state.turn not in starts:
            starts[table.state.turn] = table.state.copy()
        table.play(player.choose(table.state))
    end, coach = table.state, WinChance(game)
    opinions = [
        (round(coach.opinion(state), 2), round(win_share(end, state.active), 2))
        for state in starts.values()
        if bot == "expert" and luck.random() < SAMPLED
    ]
    return Deal(*task, roles, 0 in end.outcome.winners, end.outcome.reason, end.turn, opinions)


def file_of(game: str, bot: str) -> Path:
    weights, level = shipped_weights(game), config_for(game).levels[bot]._replace(when=None)
    played_by = b"".join(weights[name].tobytes() for name in sorted(weights)) + repr(level).encode()
    return FOLDER / f"{game}-{bot}-{hashlib.sha256(played_by).hexdigest()[:8]}.csv"


def stored(game: str, bot: str) -> list[Deal]:
    path = file_of(game, bot)
    return list(map(_read, csv.reader(path.read_text().splitlines()))) if path.exists() else []


def _read(row: list[str]) -> Deal:
    setting, number, roles, won, reason, turns, opinions = row
    pairs = [(float(a), float(b)) for a, b in (pair.split(":") for pair in opinions.split())]
    return Deal(setting, int(number), roles.split(), won == "1", reason, int(turns), pairs)


def _row(deal: Deal) -> Iterable[object]:
    opinions = " ".join(f"{opinion:g}:{share:g}" for opinion, share in deal.opinions)
    return [*deal[:2], " ".join(deal.roles), int(deal.won), deal.reason, deal.turns, opinions]


def extend(game: str, bot: str, wanted: dict[str, int], jobs: int) -> Iterator[Deal]:
    """Plays what is missing of so many deals in each setting, all the settings abreast."""
    path, done = file_of(game, bot), {deal[:2] for deal in stored(game, bot)}
    FOLDER.mkdir(exist_ok=True)
    tasks = {(name, number) for name, count in wanted.items() for number in range(count)} - done
    in_order = sorted(tasks, key=lambda task: (task[1] / wanted[task[0]], task))
    for deal in spread(partial(play, game, bot), in_order, jobs):
        with path.open("a", newline="") as file:
            csv.writer(file, lineterminator="\n").writerow(_row(deal))
        yield deal
