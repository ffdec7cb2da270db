"""The actions and observations that On the Brink adds."""

from typing import Final

from mypy_extensions import i64

from rescapes.core.engine.encoding import Encoding, rank
from rescapes.core.engine.observation import View
from rescapes.core.primitives.bits import NONE, count, has
from rescapes.games.pandemic.rules import mutation, notation
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.components import (
    ALL_EVENTS,
    BASE_ROLES,
    BRINK_EVENTS,
    BRINK_ROLES,
    CARDS_A_TURN,
    CITY_COUNT,
    COLOUR_COUNT,
    CUBES_LOST,
    MUTATIONS,
    VACCINE_CUBES,
    VIRULENT_CARDS,
)
from rescapes.games.pandemic.rules.house import PandemicRules

# A loose bound on what its powers add to a turn: cubes chosen, samples, windows, cards taken back.
MOST_MOVES_A_TURN: Final = 40


def add_blocks(encoding: Encoding, rules: PandemicRules) -> None:
    players, colours = encoding.players, rules.colours
    if rules.mutation:
        encoding.block([notation.RESOLVE], [len(MUTATIONS)])
    if not rules.has_powers:
        return
    for verb in (notation.RETRIEVE, notation.BORROWED_TIME, notation.TRAVEL_BAN):
        encoding.block([verb], [])
    encoding.block([notation.MOBILE_HOSPITAL, notation.STOP], [])
    encoding.block([notation.FREE_TAKE], [players, CITY_COUNT])
    encoding.block([notation.SAMPLE], [colours])
    encoding.block([notation.RETURN_SAMPLE], [colours])
    encoding.block([notation.NEW_ASSIGNMENT], [players, count(BASE_ROLES | BRINK_ROLES)])
    encoding.block([notation.VACCINE], [CITY_COUNT])
    encoding.block([notation.REEXAMINED_RESEARCH], [players, CITY_COUNT])
    encoding.block([notation.REMOTE_TREATMENT, notation.REMOVE], [CITY_COUNT, colours])
    encoding.block([notation.SPECIAL_ORDERS], [players])


def fill(world: World, view: View) -> None:
    if world.rules.has_powers:
        _fill_powers(world, view)
    if world.rules.virulent:
        _fill_strain(world, view)
    if world.rules.mutation:
        view.members("mutations", world.player_deck.mutations, len(MUTATIONS.names))
        view.members("mutations_pending", world.mutations_pending, len(MUTATIONS.names))
        view.one_of("mutating", world.mutating, len(MUTATIONS.names))
        view.amount("bottom_draws", world.bottom_draws, mutation.CITIES_SPREAD_TO)


def _fill_powers(world: World, view: View) -> None:
    rules, deck = world.rules, world.player_deck
    view.cards("powers_used", world.powers_used, BRINK_ROLES)
    view.part("samples", 1, rules.colours, rules.cubes)
    for colour in range(rules.colours):
        view.add(0, colour, world.samples_of(colour))
    view.flag("hospital", world.hospital)
    view.part("orders", 1, world.players)
    for seat in range(world.players):
        view.add(0, view.place_of(seat), i64(has(world.orders, seat)))
    view.seat("ban", world.ban)
    view.flag("ban_was_stored", world.ban_was_stored)
    view.one_of("just_cured", world.just_cured, rules.colours)
    view.part("removing", 1, count(BRINK_EVENTS))
    if world.removing != NONE:
        view.add(0, rank(BRINK_EVENTS, world.removing))
    view.amount("removals", world.removals, VACCINE_CUBES)
    view.members("vaccinated", world.vaccinated, CITY_COUNT)
    view.cards("possible_events", deck.possible_events, ALL_EVENTS)
    view.amount("unknown_events", deck.unknown_events, count(ALL_EVENTS))


def _fill_strain(world: World, view: View) -> None:
    cards = count(VIRULENT_CARDS.all)
    view.one_of("strain", world.strain, COLOUR_COUNT)
    view.members("virulent_done", world.virulent_done, cards)
    view.part("virulent_drawn", CARDS_A_TURN, cards)
    for place in range(len(world.virulent_drawn)):
        view.add(place, world.virulent_drawn[place])
    view.amount("cubes_lost", world.cubes_lost, CUBES_LOST)
    view.part("treated", COLOUR_COUNT, CITY_COUNT)
    for colour in range(i64(COLOUR_COUNT)):
        view.add_each(colour, world.treated_for(colour))
    view.flag("rate_raised", world.rate_raised)
