"""The few uses of On the Brink's powers and events that are worth a thought."""

from typing import Final

from mypy_extensions import i64

from rescapes.bots.pandemic.search.cures import NEVER
from rescapes.core.primitives.bits import bit, but_lowest, count, has, lowest, set_of
from rescapes.core.primitives.moves import first_of, seat_of, second_of, verb_of
from rescapes.games.pandemic.rules import notation, removals
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    ALL_CITIES,
    ALL_COLOURS,
    CUBES_A_CITY,
    EPIDEMIOLOGIST,
    GENERALIST,
    MEDIC,
    PURPLE,
    QUARANTINE_SPECIALIST,
    REMOTE_CARD,
    REMOTE_CUBES,
    RESEARCHER,
    SCIENTIST,
    cities_of,
    colour_of,
)

_ROLES_TO_TRY: Final = set_of(
    [MEDIC, QUARANTINE_SPECIALIST, RESEARCHER, SCIENTIST, EPIDEMIOLOGIST, GENERALIST]
)
_LOW_SUPPLY: Final = 4


def is_useful(world: World, move: i64, is_pressed: bool) -> bool:
    """An event waits for the moment at which it helps most, unless its holder must discard."""
    verb, seat, first, second = verb_of(move), seat_of(move), first_of(move), second_of(move)
    is_opening = world.actions >= world.rules.actions
    is_infecting = world.phase is Phase.INFECT and not world.has_begun_infecting()
    if verb == notation.BORROWED_TIME:
        return is_pressed or not world.actions
    if verb == notation.TRAVEL_BAN:
        return is_pressed or is_infecting
    if verb == notation.MOBILE_HOSPITAL or verb == notation.SPECIAL_ORDERS:
        return is_pressed or is_opening
    if verb == notation.NEW_ASSIGNMENT:
        is_time = is_pressed or (world.actions > 0 and second == SCIENTIST) or is_opening
        return is_time and first == world.active and has(_ROLES_TO_TRY, second)
    if verb == notation.REEXAMINED_RESEARCH:
        colour = colour_of(second)
        is_first = second == lowest(world.player_deck.discards & cities_of(colour))
        is_needed = 0 < world.cards_short(first, colour) <= 1 + 2 * i64(is_pressed)
        is_time = is_pressed or (first == world.active and world.actions > 0)
        return is_first and is_needed and is_time and not has(world.cured, colour)
    if verb == notation.VACCINE:
        return has(_fullest(world, ALL_CITIES, world.just_cured), first)
    if verb == notation.REMOTE_TREATMENT:
        may_win = world.cured & ALL_COLOURS == ALL_COLOURS
        return (is_pressed or is_infecting or may_win) and _is_worst(world, first, second)
    if verb == notation.REMOVE:
        if world.removing == REMOTE_CARD:
            return _is_worst(world, first, second)
        return first == lowest(_fullest(world, removals.removable(world, second), second))
    if verb == notation.RETURN_SAMPLE:
        return world.supply(first) <= _LOW_SUPPLY
    if verb == notation.FREE_TAKE:
        cards = world.hands[first] & cities_of(colour_of(second))
        return second == lowest(cards) or second == world.pawns[seat]
    return verb == notation.RESOLVE


def cards_for_purple(world: World, seat: i64) -> i64:
    """One that names a purple city, and those that the other cures need least."""
    hand = world.hands[seat] & ALL_CITIES
    cards = _least_needed(world, hand, hand & world.cities_with(1, PURPLE))
    while count(cards) < world.fewest_cards(seat, PURPLE):
        cards |= _least_needed(world, hand, hand & ~cards)
    return cards


def _least_needed(world: World, hand: i64, cards: i64) -> i64:
    best: i64 = 0
    least: i64 = NEVER
    while cards:
        colour = colour_of(lowest(cards))
        need = count(hand & cities_of(colour)) * i64(not has(world.cured, colour))
        if need < least:
            best, least = bit(lowest(cards)), need
        cards = but_lowest(cards)
    return best


def _fullest(world: World, cities: i64, colour: i64) -> i64:
    cubes: i64 = CUBES_A_CITY
    while cubes > 1 and not cities & world.cities_with(cubes, colour):
        cubes -= 1
    return cities & world.cities_with(cubes, colour)


def _is_worst(world: World, city: i64, colour: i64) -> bool:
    """A full city, a disease's last cubes, or else one of the colour's fullest cities."""
    if world.cubes(city, colour) == CUBES_A_CITY:
        return True
    if world.on_board(colour) <= REMOTE_CUBES and (colour == PURPLE or has(world.cured, colour)):
        return True
    return city == lowest(_fullest(world, ALL_CITIES, colour))
