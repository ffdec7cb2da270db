"""Pandemic, by Matt Leacock."""

from rescapes.core.box import Box
from rescapes.core.text.notation import Notation
from rescapes.core.text.spellings import Spellings
from rescapes.games.pandemic.rules import components
from rescapes.games.pandemic.rules.notation import VERBS
from rescapes.games.pandemic.rules.state import PandemicState
from rescapes.games.pandemic.text import position
from rescapes.games.pandemic.text.diagram import diagram
from rescapes.games.pandemic.text.obstacles import why_unwinnable
from rescapes.games.pandemic.text.refusals import explain

_PLAYERS = range(2, 5)

BOX: Box[PandemicState] = Box(
    name="pandemic",
    designer="Matt Leacock",
    players=_PLAYERS,
    age=8,
    minutes=45,
    cooperative=True,
    rules_version=1,
    roles=components.ROLES.names.names,
    options={"difficulty": components.DIFFICULTIES.names, "events": (True, False)},
    reasons=components.REASONS,
    components={
        **components.MAP,
        "colours": components.COLOURS.names,
        "events": components.CARDS.names.say_all(components.ALL_EVENTS),
        "epidemics": {
            name: components.FEWEST_EPIDEMICS + level
            for name, level in components.DIFFICULTIES.numbers.items()
        },
        "cards_dealt": {str(players): components.cards_dealt(players) for players in _PLAYERS},
        "infection_track": list(components.INFECTION_TRACK),
        "last_outbreak": components.LAST_OUTBREAK,
        "cubes": components.CUBES_A_COLOUR,
        "stations": components.STATIONS,
        "hand_limit": components.HAND_LIMIT,
        "cards_to_cure": components.CARDS_TO_CURE,
        "actions": components.ACTIONS_A_TURN,
    },
    notation=Notation(
        VERBS,
        {name: cards.names for name, cards in components.DECKS.items()},
        Spellings.printed(__name__),
    ),
    read_options=position.read_options,
    write_options=position.write_options,
    read_position=position.read_position,
    write_position=position.write_position,
    diagram=diagram,
    explain=explain,
    why_unwinnable=why_unwinnable,
)
