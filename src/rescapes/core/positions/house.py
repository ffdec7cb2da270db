"""The options that every game has: house rules, and who starts."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from rescapes.core.engine.state import BY_CUSTOM, BY_LOT, State
from rescapes.core.errors import BadOptions, Cause, Problem, quote
from rescapes.core.positions.turn_fields import seats
from rescapes.core.primitives.vocabulary import SEATS, Names
from rescapes.core.text.fields import Fields

BY_CHANCE = "random"


class HouseRule(NamedTuple):
    default: int
    min: int
    max: int


House = Mapping[str, HouseRule]


class Unplayable(Cause):
    HAND_TOO_SMALL = (
        "hand_limit must be at least {needed}, or nobody could hold enough cards to win"
    )
    EMPTY_SPINNER = "the spinner needs at least one face"
    BAD_LAYOUT = "a layout is rows of x for a tile and . for the sea, with a / between two rows"
    LAYOUT_TOO_LARGE = "a layout may have {rows} rows and {columns} columns at most"
    LAYOUT_TILE_COUNT = "a layout needs {needed:# tile|# tiles}, and this one has {count}"
    LAYOUT_IN_PIECES = "a layout's tiles must all be joined by their sides"


def defaults(house: House) -> dict[str, int]:
    return {name: rule.default for name, rule in house.items()}


def ranges(house: House) -> dict[str, dict[str, int]]:
    return {name: rule._asdict() for name, rule in house.items()}


def read_house(fields: Fields, house: House) -> dict[str, int]:
    """Only the rules given."""
    given = fields.entries("house", list(house))
    return {name: rules.number(name, *house[name][1:], 0) for _, name, rules in given}


def read_first(state: State, fields: Fields, custom: str = "") -> None:
    """`custom` names the game's own way to choose, if it has one, which is then the default."""
    choices = {**seats(state).numbers, BY_CHANCE: BY_LOT} | ({custom: BY_CUSTOM} if custom else {})
    names = Names(choices)
    state.first = choices[names.say(fields.word("first", names, len(names) - 1 if custom else 0))]


def write_house(state: State, usual_first: int = 0) -> dict[str, Any]:
    """What is usual is left out, so that a game without these options reads as it always has."""
    written: dict[str, Any] = {}
    if state.first != usual_first:
        written["first"] = BY_CHANCE if state.first == BY_LOT else SEATS.say(state.first)
    if house := state.house_rules().house:
        written["house"] = dict(house)
    return written


def house_typed(text: str) -> dict[str, int | str]:
    """From `hand_limit=8, actions=5`. What isn't a number is left for `read_house` to refuse."""
    house: dict[str, int | str] = {}
    for entry in re.findall(r"[^\s,;]+", re.sub(r" ?([=:]) ?", "=", " ".join(text.split()))):
        name, _, value = entry.partition("=")
        if name in house:
            raise BadOptions(Problem.REPEATED_FIELD, field=f"house.{quote(name)}")
        house[name] = int(value) if re.fullmatch("[0-9]{1,9}", value) else value
    return house
