"""Pandemic, by Matt Leacock."""

from rescapes.core.box import Box
from rescapes.core.positions.house import ranges
from rescapes.core.text.notation import Notation
from rescapes.core.text.spellings import Spellings
from rescapes.games.pandemic.rules import components
from rescapes.games.pandemic.rules.notation import VERBS
from rescapes.games.pandemic.rules.state import PandemicState
from rescapes.games.pandemic.text import options, position
from rescapes.games.pandemic.text.diagram import diagram
from rescapes.games.pandemic.text.obstacles import why_unwinnable
from rescapes.games.pandemic.text.picture import picture
from rescapes.games.pandemic.text.refusals import explain

_SEATS = range(2, components.MOST_SEATS + 1)

BOX: Box[PandemicState] = Box(
    name="pandemic",
    designer="Matt Leacock",
    players=range(2, 5),
    seats=_SEATS,
    age=8,
    minutes=45,
    cooperative=True,
    rules_version=1,
    roles=components.ROLES.names.names,
    options={
        "difficulty": components.DIFFICULTIES.names,
        "events": (True, False),
        **dict.fromkeys(options.EXPANSION, (False, True)),
    },
    reasons=components.REASONS,
    components={
        **components.MAP,
        "colours": components.COLOURS.names[: components.COLOUR_COUNT],
        "events": components.CARDS.names.say_all(components.BASE_EVENTS),
        "brink_events": components.CARDS.names.say_all(components.BRINK_EVENTS),
        "brink_roles": components.ROLES.say(components.BRINK_ROLES),
        "virulent_cards": components.VIRULENT_CARDS.names.names,
        "lasting_effects": components.VIRULENT_CARDS.say(components.LASTING_EFFECTS),
        "mutation_events": components.MUTATIONS.names,
        "purple_cubes": components.PURPLE_CUBES,
        "samples_a_cure": components.SAMPLES_A_CURE,
        "cards_saved_by_samples": components.CARDS_SAVED_BY_SAMPLES,
        "epidemics": {
            name: components.FEWEST_EPIDEMICS + level
            for name, level in components.DIFFICULTIES.numbers.items()
        },
        "cards_dealt": {str(players): components.cards_dealt(players) for players in _SEATS},
        "infection_track": list(components.INFECTION_TRACK),
        "last_outbreak": options.HOUSE["outbreaks"].default,
        **{
            name: options.HOUSE[name].default
            for name in ("cubes", "stations", "hand_limit", "cards_to_cure", "actions")
        },
        "house": ranges(options.HOUSE),
    },
    notation=Notation(
        VERBS,
        components.DECKS,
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
