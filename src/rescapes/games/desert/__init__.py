"""Forbidden Desert, by Matt Leacock."""

from collections import Counter

from rescapes.core.box import Box
from rescapes.core.positions.house import ranges
from rescapes.core.text.notation import Notation
from rescapes.core.text.spellings import Spellings
from rescapes.games.desert.rules import components
from rescapes.games.desert.rules.grid import CELLS
from rescapes.games.desert.rules.notation import VERBS
from rescapes.games.desert.rules.state import DesertState
from rescapes.games.desert.text import options, position
from rescapes.games.desert.text.diagram import diagram
from rescapes.games.desert.text.obstacles import why_unwinnable
from rescapes.games.desert.text.picture import picture
from rescapes.games.desert.text.refusals import explain

BOX: Box[DesertState] = Box(
    name="desert",
    designer="Matt Leacock",
    players=range(2, 6),
    seats=range(2, 6),
    age=10,
    minutes=45,
    cooperative=True,
    rules_version=1,
    roles=components.ROLES.names.names,
    options={"difficulty": components.DIFFICULTIES.names},
    reasons=components.REASONS,
    components={
        "cells": CELLS.names,
        "faces": {
            back: dict(Counter(components.FACES.say(components.POOLS[number])))
            for back, number in components.BACKS.names.numbers.items()
        },
        "parts": components.PARTS.names,
        "storm_cards": dict(Counter(components.STORM_CARDS.say(options.USUAL.storm_cards))),
        "winds": {
            card: {"direction": direction, "tiles": tiles}
            for card, (direction, tiles) in components.WINDS.items()
        },
        "equipment": dict(Counter(components.EQUIPMENT.say(components.EQUIPMENT.all))),
        "canteens": components.ROLE_CANTEENS,
        "storm_tracks": {str(n): list(track) for n, track in components.STORM_TRACKS.items()},
        "start_tick": {name: n + 1 for name, n in components.DIFFICULTIES.numbers.items()},
        "sand_markers": options.USUAL.sand_markers,
        "actions": options.USUAL.actions,
        "house": ranges(options.HOUSE),
        "gifts": components.GIFTS_A_TURN,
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
