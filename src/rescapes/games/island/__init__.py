"""Forbidden Island, by Matt Leacock."""

from rescapes.core.box import Box
from rescapes.core.positions.house import ranges
from rescapes.core.text.notation import Notation
from rescapes.core.text.spellings import Spellings
from rescapes.games.island.rules import components
from rescapes.games.island.rules.layouts import LAYOUT_NAMES, LAYOUTS
from rescapes.games.island.rules.notation import VERBS
from rescapes.games.island.rules.state import IslandState
from rescapes.games.island.text import options, position
from rescapes.games.island.text.diagram import diagram
from rescapes.games.island.text.obstacles import why_unwinnable
from rescapes.games.island.text.picture import picture
from rescapes.games.island.text.refusals import explain

BOX: Box[IslandState] = Box(
    name="island",
    designer="Matt Leacock",
    players=range(2, 5),
    seats=range(1, 5),
    age=10,
    minutes=30,
    cooperative=True,
    rules_version=1,
    roles=components.ROLES.names.names,
    options={"difficulty": components.DIFFICULTIES.names, "layout": LAYOUT_NAMES.names},
    reasons=components.REASONS,
    components={
        "tiles": components.TILES.names,
        "treasures": components.TREASURE_TILES,
        "starts": components.START_TILES,
        "layouts": {layout.name: layout.rows for layout in LAYOUTS},
        "flood_track": list(components.FLOOD_TRACK),
        "start_water": {name: n + 1 for name, n in components.DIFFICULTIES.numbers.items()},
        **{
            name: options.HOUSE[name].default
            for name in ("hand_limit", "cards_to_capture", "actions")
        },
        "house": ranges(options.HOUSE),
    },
    notation=Notation(
        VERBS,
        {name: cards.names for name, cards in components.DECKS.items()},
        Spellings.printed(__name__),
    ),
    read_options=options.read_options,
    write_options=options.write_options,
    read_position=position.read_position,
    write_position=position.write_position,
    diagram=diagram,
    explain=explain,
    why_unwinnable=why_unwinnable,
    picture=picture,
)
