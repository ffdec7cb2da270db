"""The features of On the Brink and of house rules, which end the world's part."""

from typing import Final

from mypy_extensions import i64

from rescapes.bots.pandemic.search.cures import NEVER, events_held
from rescapes.bots.pandemic.search.shared_features import SharedFeatures, excess, near
from rescapes.bots.pandemic.search.travel import FAR, cities_of_all
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.core.primitives.bits import NONE, bit, but_lowest, count, has, lowest
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.components import (
    ALL_COLOURS,
    ARCHIVIST,
    BORROWED_TIME_CARD,
    COLOUR_COUNT,
    CUBES_A_CITY,
    MOST_SEATS,
    MUTATION_CARD,
    ORDERS_CARD,
    PURPLE,
    TROUBLESHOOTER,
)
from rescapes.games.pandemic.rules.odds import Odds

_POWERS: Final = 19
_PURPLE: Final = 17
EXPANSION_FEATURES: Final = 4 + _POWERS + _PURPLE


def write_expansion(notes: SharedFeatures, world: World, odds: Odds, buffer: FeatureBuffer) -> None:
    rules = world.rules
    buffer.amount(rules.actions - 4, 1.0)
    buffer.amount(rules.hand_limit - 7, 0.5)
    buffer.amount(rules.cards_to_cure - 5, 1.0)
    buffer.amount((rules.epidemics - odds.epidemics) * i64(rules.virulent), 0.25)
    if rules.has_powers:
        _write_powers(notes, world, buffer)
    else:
        buffer.blank(_POWERS)
    if rules.mutation:
        _write_purple(notes, world, odds, buffer)
    else:
        buffer.blank(_PURPLE)


def _write_powers(notes: SharedFeatures, world: World, buffer: FeatureBuffer) -> None:
    events, roles = events_held(world), world.roles_taken()
    buffer.put(1.0)
    buffer.flag(world.players == MOST_SEATS)
    for role in range(i64(ARCHIVIST), i64(TROUBLESHOOTER + 1)):
        buffer.flag(has(roles, role))
    for event in range(i64(BORROWED_TIME_CARD), i64(ORDERS_CARD + 1)):
        buffer.flag(has(events, event))
    buffer.flag(world.ban != NONE)
    buffer.amount(world.player_deck.unknown_events, 0.2)
    buffer.amount(
        count(world.player_deck.discards & ~cities_of_all(world.cured))
        * i64(has(roles, ARCHIVIST)),
        0.1,
    )


def _write_purple(notes: SharedFeatures, world: World, odds: Odds, buffer: FeatureBuffer) -> None:
    """Its cubes must all go unless it is cured, which matters more as the other cures come."""
    cities, cubes = world.cities_with(1, PURPLE), world.on_board(PURPLE)
    threes, supply = world.cities_with(CUBES_A_CITY, PURPLE), world.supply(PURPLE)
    is_cured, cures = has(world.cured, PURPLE), count(world.cured & ALL_COLOURS)
    short: i64 = NEVER
    for seat in range(world.players):
        short = min(short, world.cards_short(seat, PURPLE))
    growth = breaking = 0.0
    chores: i64 = 0
    while cities:
        city = lowest(cities)
        cities = but_lowest(cities)
        growth += odds.infection(city, 3)
        breaking += odds.infection(city, 1) * float(has(threes, city))
        steps: i64 = FAR
        for place in range(world.players):
            steps = min(steps, notes.travel.actions_to(place, bit(city)))
        chores += steps + world.cubes(city, PURPLE)
    if is_cured:
        chores = short = 0
    urgency = float(cures * cures + 1) / 17.0
    buffer.put(1.0)
    buffer.flag(is_cured)
    buffer.flag(has(world.eradicated, PURPLE))
    buffer.amount(cubes, 0.25)
    buffer.amount(count(threes), 0.7)
    buffer.put(excess(5, supply) * 0.4)
    buffer.put(growth)
    buffer.put(breaking * 2.0)
    buffer.amount(chores, 0.1)
    buffer.put(float(chores) * urgency * 0.2)
    buffer.put(min(float(chores) * 0.3 / float(odds.turns_left + 1), 2.0))
    buffer.flag(not cubes)
    buffer.amount(short, 0.3)
    buffer.put(near(short) * urgency)
    buffer.flag(cures == COLOUR_COUNT)
    buffer.put(odds.infection(MUTATION_CARD, 3))
    buffer.amount(count(world.player_deck.mutations), 0.4)
    notes.heuristic_value += 0.7 * float(is_cured) - 0.04 * float(cubes) - 0.12 * excess(5, supply)
    notes.heuristic_value -= 0.12 * float(chores) * urgency + 0.7 * breaking + 0.1 * growth
