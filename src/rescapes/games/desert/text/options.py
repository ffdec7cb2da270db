"""What a table can choose before the game."""

from typing import Any

from rescapes.core.box import Box
from rescapes.core.positions import team_fields
from rescapes.core.positions.house import HouseRule, defaults, read_first, read_house, write_house
from rescapes.core.primitives.bits import count
from rescapes.core.text.fields import Fields
from rescapes.games.desert.rules import set_up
from rescapes.games.desert.rules.components import (
    DIFFICULTIES,
    LARGEST_CANTEEN,
    STORM_CARDS,
    USUAL_CANTEEN,
)
from rescapes.games.desert.rules.house import DesertRules
from rescapes.games.desert.rules.state import DesertState


def _copies(card: str, usual: int, fewest: int = 0) -> HouseRule:
    return HouseRule(usual, fewest, count(STORM_CARDS.run[STORM_CARDS.names.numbers[card]]))


HOUSE = {
    "actions": HouseRule(4, 1, 8),
    "sand_markers": HouseRule(48, 12, 99),
    # The other roles' canteens stay one smaller or one larger.
    "canteen": HouseRule(USUAL_CANTEEN, 2, LARGEST_CANTEEN - 1),
    # In each direction.
    **{f"wind_{tiles}": _copies(f"wind_north_{tiles}", 4 - tiles) for tiles in (1, 2, 3)},
    "sun_beats_down": _copies("sun_beats_down", 4),
    "storm_picks_up": _copies("storm_picks_up", 3, 1),  # Nothing else is sure to end a game.
}
USUAL = DesertRules(defaults(HOUSE), {})


def read_options(box: Box[DesertState], fields: Fields) -> DesertState:
    roles = team_fields.read_roles(box, fields)
    rules = DesertRules(defaults(HOUSE), read_house(fields, HOUSE))
    desert = DesertState(box, len(roles), fields.word("difficulty", DIFFICULTIES, 0), rules)
    desert.cast(roles)
    read_first(desert, fields)
    set_up.begin(desert)
    return desert


def write_options(desert: DesertState) -> dict[str, Any]:
    return team_fields.write_options(desert) | write_house(desert)
