"""Actions and observations for learning libraries."""

from math import comb
from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.engine.encoding import Block, TeamEncoding, rank
from rescapes.core.engine.observation import View
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import NONE, bit, but_lowest, count, has, lowest
from rescapes.core.primitives.moves import first_of, seat_of, second_of, set_in, verb_of
from rescapes.games.pandemic.rules import actions, notation
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    ACTIONS_A_TURN,
    ALL_EVENTS,
    CARDS,
    CARDS_A_TURN,
    CARDS_FORECAST,
    CARDS_TO_CURE,
    CITY_COUNT,
    COLOUR_COUNT,
    CUBES_A_CITY,
    DIFFICULTIES,
    EPIDEMIC,
    FEWEST_EPIDEMICS,
    HAND_LIMIT,
    INFECTION_TRACK,
    LAST_OUTBREAK,
    STATIONS,
    cards_dealt,
    cities_of,
    colour_of,
)
from rescapes.games.pandemic.rules.player_deck import PlayerDeck

_PHASES: Final = len(Phase)
_EVENTS: Final = count(ALL_EVENTS)
_CARDS_HELD: Final = CITY_COUNT + _EVENTS
_MOST_EPIDEMICS: Final = FEWEST_EPIDEMICS + len(DIFFICULTIES) - 1
_DECK_SIZE: Final = _CARDS_HELD + _MOST_EPIDEMICS
_FASTEST_RATE: Final = max(INFECTION_TRACK)

# For each subset of a full hand, how many smaller ones have as many cards.
_SUBSETS: Final = vec[i64](
    [
        sum(count(smaller) == count(subset) for smaller in range(subset))
        for subset in range(2**HAND_LIMIT)
    ]
)


@mypyc_attr(acyclic=True)
class PandemicEncoding(TeamEncoding):
    def __init__(self, start: World) -> None:
        super().__init__(start, 0, CARDS)
        players = start.players
        self.block(
            [notation.DRIVE, notation.SHUTTLE_FLIGHT, notation.DISPATCH], [players, CITY_COUNT]
        )
        self.block([notation.DIRECT_FLIGHT], [players, CITY_COUNT])
        self.block([notation.CHARTER_FLIGHT], [players, CITY_COUNT])
        self.block([notation.EXPERT_FLIGHT], [CITY_COUNT])
        self.block([notation.BUILD], [STATIONS])
        self.block([notation.TREAT], [COLOUR_COUNT])
        self.block([notation.GIVE, notation.TAKE], [players, CITY_COUNT])
        # The Scientist has the most ways, and a hand is too small for two cures.
        self.block([notation.CURE], [comb(HAND_LIMIT, CARDS_TO_CURE - 1)])
        self.block([notation.STORE], [_EVENTS])
        self.block([notation.PAY, notation.DISCARD, notation.PLACE], [_CARDS_HELD])
        self.block([notation.AIRLIFT], [players, CITY_COUNT])
        self.block([notation.GOVERNMENT_GRANT], [STATIONS, CITY_COUNT])
        self.block([notation.FORECAST], [])
        self.block([notation.ONE_QUIET_NIGHT], [])
        self.block([notation.RESILIENT_POPULATION], [CITY_COUNT])

        self.turns = (_DECK_SIZE - players * cards_dealt(players)) // CARDS_A_TURN + 1
        # The actions, a fare, `end`, two windows in each epidemic and one before each infection.
        a_turn = ACTIONS_A_TURN + 2 + 2 * CARDS_A_TURN + _FASTEST_RATE
        # Each card may be discarded, and each event played twice, the Forecast with its order.
        self.longest = self.turns * a_turn + _CARDS_HELD + 2 * (_EVENTS + CARDS_FORECAST - 1)

    def index(self, state: State, move: i64, block: Block) -> i64:
        world = cast(World, state)
        verb, seat, first, second = verb_of(move), seat_of(move), first_of(move), second_of(move)
        if has(notation.JOURNEYS, verb):
            return block.at(self.after(seat, actions.pawn_moved(move)), first)
        if verb in (notation.AIRLIFT, notation.GIVE):
            return block.at(self.after(world.awaited, first), second)
        if verb == notation.GOVERNMENT_GRANT:
            return block.at(_station_moved(world, second), first)
        if verb == notation.TAKE:
            return block.at(0, second)
        if verb == notation.BUILD:
            return block.at(_station_moved(world, first))
        if verb == notation.CURE:
            return block.at(_way_to_cure(world.hands[seat], set_in(move, 0)))
        if verb == notation.STORE:
            return block.at(first - CITY_COUNT)
        return block.at(first)

    def fill(self, state: State, view: View) -> None:
        world = cast(World, state)
        self.fill_team(world, view, CITY_COUNT, _CARDS_HELD, ACTIONS_A_TURN)
        _fill_turn(world, view)
        view.members("stations", world.stations, CITY_COUNT)
        view.part("cubes", COLOUR_COUNT, CITY_COUNT, CUBES_A_CITY)
        for plane in range(len(world.planes)):
            view.add_each(plane // CUBES_A_CITY, world.planes[plane])
        view.members("cured", world.cured, COLOUR_COUNT)
        view.members("eradicated", world.eradicated, COLOUR_COUNT)
        view.amount("outbreaks", world.outbreaks, LAST_OUTBREAK)
        view.amount("epidemics", world.epidemics, _MOST_EPIDEMICS)
        view.deck("infection_deck", world.infection_deck)
        _fill_player_deck(world.player_deck, view)


def _station_moved(world: World, maybe_city: i64) -> i64:
    if not maybe_city:
        return 0
    return rank(world.stations, maybe_city - 1)


def _way_to_cure(hand: i64, cards: i64) -> i64:
    held = hand & cities_of(colour_of(lowest(cards)))
    subset: i64 = 0
    while cards:
        subset |= bit(rank(held, lowest(cards)))
        cards = but_lowest(cards)
    return _SUBSETS[subset]


def _fill_turn(world: World, view: View) -> None:
    view.flag("events", world.events)
    view.one_of("phase", world.phase.value, _PHASES)
    view.amount("draws", world.draws, _FASTEST_RATE)
    view.amount("epidemics_pending", world.epidemics_pending, CARDS_A_TURN)
    view.flag("flown", world.flown)
    view.one_of("flight", world.flight, CITY_COUNT)
    view.part("stored", 1, _EVENTS)
    if world.stored != NONE:
        view.add(0, world.stored - CITY_COUNT)
    view.flag("quiet_night", world.quiet_night)
    view.seat("forecaster", world.forecaster)
    view.members("forecast_hand", world.forecast_hand, CITY_COUNT)
    view.part("forecast_placed", 1, CITY_COUNT, CARDS_FORECAST)
    for place in range(len(world.forecast_placed)):
        view.add(0, world.forecast_placed[place], place + 1)


def _fill_player_deck(deck: PlayerDeck, view: View) -> None:
    view.members("player_deck", deck.unseen, _CARDS_HELD)
    view.members("player_discard", deck.discards, _CARDS_HELD)
    view.part("piles", 1, _MOST_EPIDEMICS, _DECK_SIZE)
    view.add(0, 0, deck.pile)
    for place in range(len(deck.below)):
        view.add(0, place + 1, deck.below[place])
    view.flag("epidemic_in_pile", deck.epidemic_in_pile)
    view.part("player_top", 1, _DECK_SIZE, _DECK_SIZE)
    epidemics: i64 = 0
    for place in range(len(deck.known)):
        if deck.known[place] == EPIDEMIC:
            view.add(0, EPIDEMIC + epidemics, place + 1)
            epidemics += 1
        else:
            view.add(0, deck.known[place], place + 1)
