"""What the position editor can change."""

from collections.abc import Iterator
from functools import partial

from rescapes.core.primitives.bits import each
from rescapes.core.ui import editor
from rescapes.core.ui.editor import Amounts, Draft, Members, Tool
from rescapes.core.ui.instructions import Position
from rescapes.games.pandemic import BOX
from rescapes.games.pandemic.rules.components import CITIES, COLOUR_COUNT, COLOURS


def _tools(position: Position) -> Iterator[Tool]:
    state = BOX.from_position(dict(position))
    roles = [state.box.roles[role] for role in each(state.role_pool())]
    colours = COLOURS.names[: COLOUR_COUNT + position.get("mutation", False)]
    for colour in colours:
        path = partial(_cubes_in, colour)
        yield Amounts("cubes", {"colour": colour}, "pick:city", CITIES.names, path)
    yield Members("stations", {}, "pick:city", CITIES.names, ["stations"])
    yield from editor.team_tools(position, "city", CITIES.names, roles)
    held = [card for hand in position["hands"].values() for card in hand]
    cards = sorted(position["player_deck"] + position["player_discard"] + held)
    yield from editor.card_tools(position, "player", cards, held=True, has_layers=False)
    infections = editor.cards_of(position, "infection")
    yield from editor.card_tools(position, "infection", infections, held=False)
    yield Members("cured", {}, "colour", colours, ["cured"])
    yield from editor.turn_tools(position, "actions", "outbreaks", "epidemics")


def _cubes_in(colour: str, city: str) -> list[str]:
    return ["cubes", city, colour]


def _tidy(before: Position, draft: Draft) -> None:
    del draft["eradicated"]
    if any(draft[field] != before[field] for field in ("player_deck", "epidemics")):
        del draft["piles"]


EDITOR = editor.Editor(_tools, _tidy)
