"""Atlantis, by Julian Courtland-Smith: the 1986 edition, with the spinner."""

from rescapes.core.box import Box
from rescapes.core.positions.house import ranges
from rescapes.core.text.notation import Notation
from rescapes.core.text.spellings import Spellings
from rescapes.games.atlantis.rules import components
from rescapes.games.atlantis.rules.notation import VERBS
from rescapes.games.atlantis.rules.state import AtlantisState
from rescapes.games.atlantis.text import options, position
from rescapes.games.atlantis.text.diagram import diagram
from rescapes.games.atlantis.text.obstacles import why_unwinnable
from rescapes.games.atlantis.text.picture import picture
from rescapes.games.atlantis.text.refusals import explain

BOX: Box[AtlantisState] = Box(
    name="atlantis",
    designer="Julian Courtland-Smith",
    players=range(2, 5),
    seats=range(2, 5),
    age=8,
    minutes=60,
    cooperative=False,
    rules_version=1,
    roles=(),
    options={"hurricane": (False, True), "dolphins_protect": (True, False)},
    reasons=components.REASONS,
    components={
        **{part: data for part, data in components.RECONSTRUCTION.items() if part != "note"},
        "terrains": components.TERRAINS.names,
        "animals": components.ANIMALS.names,
        "pawns": options.HOUSE["pawns"].default,
        "points": options.HOUSE["points"].default,
        "house": ranges(options.HOUSE),
        "capacity": components.CAPACITY,
    },
    notation=Notation(VERBS, components.DECKS, Spellings.printed(__name__)),
    read_options=options.read_options,
    write_options=options.write_options,
    read_position=position.read_position,
    write_position=position.write_position,
    diagram=diagram,
    explain=explain,
    why_unwinnable=why_unwinnable,
    picture=picture,
)
