"""The options with which the bots' strength and the coach's chances are measured."""

import argparse
import re
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from rescapes import games

Options = dict[str, Any]


class Setting(NamedTuple):
    name: str
    family: str  # The coach states its chances in a whole family, or not at all.
    options: Callable[[int], Options]  # Given the deal's number.
    share: float = 1.0  # Of the games asked for.


def _rotating(game: str, **fixed: Any) -> Callable[[int], Options]:
    """Deals go through every number of players and, unless it is fixed, every difficulty."""
    box = games.box(game)

    def options(deal: int) -> Options:
        turn, size = divmod(deal, len(box.players))
        levels = box.options.get("difficulty")
        level = {"difficulty": levels[turn % len(levels)]} if levels else {}
        return {"players": box.players[size], **level, **fixed}

    return options


def _levels(game: str, family: str = "usual", count: int = 4, **fixed: Any) -> list[Setting]:
    levels = games.box(game).options["difficulty"][:count]
    suffix = f", {family}" if fixed else ""
    return [
        Setting(f"{level}{suffix}", family, _rotating(game, difficulty=level, **fixed))
        for level in levels
    ]


def _brink(name: str, **fixed: Any) -> Setting:
    return Setting(name, "brink", _rotating("pandemic", **{"players": 4, "brink": True, **fixed}))


def _any_brink(deal: int) -> Options:
    box, luck = games.box("pandemic"), Random(deal)
    return {
        "players": luck.choice(box.seats),
        "difficulty": luck.choice(box.options["difficulty"]),
        **luck.choice([{"brink": True}] * 4 + [{"virulent": True}, {"mutation": True}]),
        **{flag: True for flag in ("virulent", "mutation") if luck.random() < 0.3},
    }


SETTINGS = {
    "island": [
        *_levels("island"),
        Setting("one pawn", "one pawn", _rotating("island", players=1)),
        *(
            Setting(str(layout), "layouts", _rotating("island", layout=layout), 0.5)
            for layout in games.box("island").options["layout"][1:]
        ),
    ],
    "desert": _levels("desert"),
    "pandemic": [
        *_levels("pandemic", count=3),
        Setting("legendary", "usual", _rotating("pandemic", difficulty="legendary"), 0.3),
        *_levels("pandemic", "no events", 3, events=False),
        _brink("brink standard, virulent", difficulty="standard", virulent=True),
        _brink("brink heroic, virulent", difficulty="heroic", virulent=True),
        _brink("brink legendary", difficulty="legendary"),
        _brink("brink standard, mutation", difficulty="standard", mutation=True)._replace(
            share=0.5
        ),
        _brink("brink standard, five", difficulty="standard", players=5)._replace(share=0.5),
        Setting("brink, any options", "brink", _any_brink),
    ],
    "atlantis": [Setting("usual", "usual", _rotating("atlantis"))],
}


def matching(game: str, pattern: str) -> list[Setting]:
    return [setting for setting in SETTINGS[game] if re.fullmatch(pattern, setting.name)]


def parser_of_settings(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("names", nargs="*", default=games.GAMES.names, metavar="GAME")
    parser.add_argument("--bot", choices=["casual", "expert", "master"], default="expert")
    parser.add_argument("--settings", default=".*", help="a pattern that their names must match")
    return parser
