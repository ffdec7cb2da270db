"""Atlantis, by Julian Courtland-Smith: the 1986 edition, with the spinner."""

from rescapes.core.box import Box
from rescapes.core.notation import Notation
from rescapes.core.spellings import Spellings
from rescapes.games.atlantis import components, position
from rescapes.games.atlantis.diagram import diagram
from rescapes.games.atlantis.encoding import AtlantisEncoding
from rescapes.games.atlantis.guide import AtlantisGuide
from rescapes.games.atlantis.guide_unwinnable import why_unwinnable
from rescapes.games.atlantis.instructions import AtlantisInstructions
from rescapes.games.atlantis.refusals import explain
from rescapes.games.atlantis.state import AtlantisState
from rescapes.games.atlantis.words import VERBS

BOX: Box[AtlantisState] = Box(
    name="atlantis",
    designer="Julian Courtland-Smith",
    players=range(2, 5),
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
        "pawns": components.PAWNS_EACH,
        "points": components.POINTS_A_TURN,
        "capacity": components.CAPACITY,
    },
    notation=Notation(VERBS, components.DECKS, Spellings.printed(__name__)),
    guide=AtlantisGuide(),
    instructions=AtlantisInstructions(),
    read_options=position.read_options,
    write_options=position.write_options,
    read_position=position.read_position,
    write_position=position.write_position,
    diagram=diagram,
    explain=explain,
    why_unwinnable=why_unwinnable,
    encoding=AtlantisEncoding,
)
