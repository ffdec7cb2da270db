"""What a table can choose before the game."""

from typing import Any

from rescapes.core.box import Box
from rescapes.core.engine.state import BY_CUSTOM
from rescapes.core.positions import team_fields
from rescapes.core.positions.house import (
    HouseRule,
    Unplayable,
    defaults,
    read_first,
    read_house,
    write_house,
)
from rescapes.core.primitives.bits import NONE, has, set_of
from rescapes.core.text.fields import Fields
from rescapes.games.pandemic.rules import set_up
from rescapes.games.pandemic.rules.components import (
    ALL_EVENTS,
    BASE_EVENTS,
    BRINK_ROLES,
    CARDS,
    DIFFICULTIES,
    FEWEST_EPIDEMICS,
    MOST_CARDS_TO_CURE,
    VIRULENT_CARDS,
)
from rescapes.games.pandemic.rules.house import PandemicRules
from rescapes.games.pandemic.rules.state import PandemicState

_EVENTS = CARDS.names.say_all(ALL_EVENTS)
HOUSE = {
    "actions": HouseRule(4, 1, 8),
    "hand_limit": HouseRule(7, 4, 12),
    "cards_to_cure": HouseRule(5, 3, MOST_CARDS_TO_CURE),
    "cubes": HouseRule(24, 18, 48),  # Set-up may put 18 of one colour on the board.
    "stations": HouseRule(6, 1, 12),
    "outbreaks": HouseRule(8, 1, 16),
    "epidemics": HouseRule(FEWEST_EPIDEMICS, 0, len(VIRULENT_CARDS.names)),
    **{name: HouseRule(int(has(BASE_EVENTS, CARDS.names.numbers[name])), 0, 1) for name in _EVENTS},
}
EXPANSION = ("brink", "virulent", "mutation")
BY_POPULATION = "population"


def read_options(box: Box[PandemicState], fields: Fields) -> PandemicState:
    roles = team_fields.read_roles(box, fields)
    difficulty = fields.word("difficulty", DIFFICULTIES, 0)
    flags = {"events": fields.flag("events", True)} | {
        name: fields.flag(name) for name in EXPANSION
    }
    named = set_of([role for role in roles if role != NONE])
    flags["brink"] |= len(roles) not in box.players or named & BRINK_ROLES != 0
    usual = defaults(HOUSE) | {"epidemics": FEWEST_EPIDEMICS + difficulty}
    if flags["brink"] or not flags["events"]:
        usual |= dict.fromkeys(_EVENTS, int(flags["events"]))
    rules = PandemicRules(usual, read_house(fields, HOUSE), flags)
    if rules.hand_limit < (needed := rules.cards_to_cure + rules.virulent):
        raise fields.error(Unplayable.HAND_TOO_SMALL, needed=needed)
    world = PandemicState(box, len(roles), difficulty, rules)
    world.cast(roles)
    read_first(world, fields, BY_POPULATION)
    set_up.open_box(world)
    return world


def write_options(world: PandemicState) -> dict[str, Any]:
    expansion = {name: True for name in EXPANSION if world.rules.flags[name]}
    usual = team_fields.write_options(world, events=world.rules.events)
    return usual | expansion | write_house(world, BY_CUSTOM)
