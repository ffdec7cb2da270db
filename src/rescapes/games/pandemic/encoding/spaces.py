"""Actions and observations for learning libraries."""

from math import comb
from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.engine.encoding import Block, TeamEncoding, rank
from rescapes.core.engine.observation import View
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import NONE, but_lowest, count, has, lowest
from rescapes.core.primitives.moves import first_of, seat_of, second_of, set_in, verb_of
from rescapes.games.pandemic.encoding import expansion
from rescapes.games.pandemic.rules import actions, notation
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    ALL_CITIES,
    ALL_EVENTS,
    BASE_EVENTS,
    BORROWED_ACTIONS,
    CARDS,
    CARDS_A_TURN,
    CARDS_FORECAST,
    CITY_COUNT,
    CUBES_A_CITY,
    DECKS,
    DIFFICULTIES,
    EPIDEMIC,
    FEWEST_EPIDEMICS,
    FIRST_MUTATION,
    INFECTION_CARDS,
    INFECTION_TRACK,
    MUTATIONS,
    PURPLE,
    cards_dealt,
    cities_of,
    colour_of,
)
from rescapes.games.pandemic.rules.player_deck import PlayerDeck

_LEGENDARY: Final = DIFFICULTIES.numbers["legendary"]
_FASTEST_RATE: Final = max(INFECTION_TRACK)
_LARGEST_HAND: Final = 16
_WAYS: Final = vec[i64]([comb(n, k) for n in range(_LARGEST_HAND) for k in range(_LARGEST_HAND)])


@mypyc_attr(acyclic=True)
class PandemicEncoding(TeamEncoding):
    def __init__(self, start: World) -> None:
        """The spaces grow only for the options that need it."""
        players, rules = start.players, start.rules
        self.events: i64 = ALL_EVENTS if rules.has_powers else BASE_EVENTS
        super().__init__(start, 0, CARDS, ALL_CITIES | self.events)
        self.options = _options(start)
        self.difficulties = max(start.difficulty + 1, _LEGENDARY)
        self.epidemics: i64 = max(rules.epidemics, FEWEST_EPIDEMICS + _LEGENDARY - 1)
        self.phases: i64 = len(Phase) if rules.is_expanded else Phase.OVER.value + 1
        self.deck_size = count(self.in_game) + self.epidemics + len(MUTATIONS) * i64(rules.mutation)
        self.most_actions = rules.actions + (1 + 2 * BORROWED_ACTIONS) * i64(rules.has_powers)
        self.is_plain = not (rules.is_expanded or rules.house)
        if rules.is_expanded:
            self.decks = len(DECKS)
        else:
            self.outcomes = EPIDEMIC + 1

        self.block(
            [notation.DRIVE, notation.SHUTTLE_FLIGHT, notation.DISPATCH], [players, CITY_COUNT]
        )
        self.block([notation.DIRECT_FLIGHT], [players, CITY_COUNT])
        self.block([notation.CHARTER_FLIGHT], [players, CITY_COUNT])
        self.block([notation.EXPERT_FLIGHT], [CITY_COUNT])
        self.block([notation.BUILD], [rules.stations])
        self.block([notation.TREAT], [rules.colours])
        self.block([notation.GIVE, notation.TAKE], [players, CITY_COUNT])
        hand = rules.hand_limit + i64(rules.has_powers)
        if self.is_plain:
            # The Scientist has the most ways, and a hand is too small for two cures.
            self.block([notation.CURE], [comb(hand, rules.cards_to_cure - 1)])
        else:
            self.block(
                [notation.CURE, notation.CURE_PURPLE], [rules.colours, 2, comb(hand, hand // 2)]
            )
        self.block([notation.STORE], [count(self.events)])
        self.block([notation.PAY, notation.DISCARD, notation.PLACE], [count(self.in_game)])
        self.block([notation.AIRLIFT], [players, CITY_COUNT])
        self.block([notation.GOVERNMENT_GRANT], [rules.stations, CITY_COUNT])
        self.block([notation.FORECAST], [])
        self.block([notation.ONE_QUIET_NIGHT], [])
        self.block([notation.RESILIENT_POPULATION], [CITY_COUNT])

        if rules.is_expanded:
            expansion.add_blocks(self, rules)

        self.turns = (self.deck_size - players * cards_dealt(players)) // CARDS_A_TURN + 1
        # The actions, a fare, `end`, two windows in each epidemic and one before each infection.
        a_turn = rules.actions + 2 + 2 * CARDS_A_TURN + _FASTEST_RATE
        # Each card may be discarded, and each event played twice, the Forecast with its order.
        self.longest = (
            self.turns * a_turn
            + count(self.in_game)
            + 2 * (count(self.events) + CARDS_FORECAST - 1)
        )
        if rules.is_expanded:
            self.longest += self.turns * expansion.MOST_MOVES_A_TURN

    def fits(self, state: State) -> bool:
        return super().fits(state) and _options(cast(World, state)) == self.options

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
        if verb == notation.CURE or verb == notation.CURE_PURPLE:
            return self._cure(world, move, block)
        if verb == notation.STORE:
            return block.at(rank(self.events, first))
        if verb == notation.DISCARD:
            return block.at(rank(self.in_game, first))
        if verb in (notation.FREE_TAKE, notation.NEW_ASSIGNMENT, notation.REEXAMINED_RESEARCH):
            return block.at(self.after(world.awaited, first), second)
        if verb == notation.SPECIAL_ORDERS:
            return block.at(self.after(world.awaited, first))
        return block.at(first, second)

    def _cure(self, world: World, move: i64, block: Block) -> i64:
        seat, cards = seat_of(move), set_in(move, 0)
        colour = colour_of(lowest(cards))
        held = world.hands[seat] & cities_of(colour)
        if verb_of(move) == notation.CURE_PURPLE:
            colour, held = i64(PURPLE), world.hands[seat]
        if self.is_plain:
            return block.at(_way_to_choose(held, cards))
        has_samples = count(cards) < world.cards_to_cure(seat, colour)
        return block.at(colour, i64(has_samples), _way_to_choose(held, cards))

    def fill(self, state: State, view: View) -> None:
        world = cast(World, state)
        self.fill_team(world, view, CITY_COUNT, self.most_actions)
        self._fill_turn(world, view)
        view.members("stations", world.stations, CITY_COUNT)
        view.part("cubes", world.rules.colours, CITY_COUNT, CUBES_A_CITY)
        for plane in range(len(world.planes)):
            view.add_each(plane // CUBES_A_CITY, world.planes[plane])
        view.members("cured", world.cured, world.rules.colours)
        view.members("eradicated", world.eradicated, world.rules.colours)
        view.amount("outbreaks", world.outbreaks, world.rules.outbreaks)
        view.amount("epidemics", world.epidemics, self.epidemics)
        view.deck("infection_deck", world.infection_deck, world.rules.infection_cards)
        self._fill_player_deck(world.player_deck, view)
        if world.rules.is_expanded:
            expansion.fill(world, view)

    def _fill_turn(self, world: World, view: View) -> None:
        infections = count(world.rules.infection_cards)
        view.flag("events", world.rules.events)
        view.one_of("phase", world.phase.value, self.phases)
        view.amount("draws", world.draws, _FASTEST_RATE)
        view.amount("epidemics_pending", world.epidemics_pending, CARDS_A_TURN)
        view.flag("flown", world.flown)
        view.one_of("flight", world.flight, CITY_COUNT)
        view.part("stored", 1, count(self.events))
        if world.stored != NONE:
            view.add(0, rank(self.events, world.stored))
        view.flag("quiet_night", world.quiet_night)
        view.seat("forecaster", world.forecaster)
        view.members("forecast_hand", world.forecast_hand, infections)
        view.part("forecast_placed", 1, infections, CARDS_FORECAST)
        placed: i64 = 0
        for place in range(len(world.forecast_placed)):
            longer = INFECTION_CARDS.add(placed, world.forecast_placed[place])
            view.add(0, lowest(longer ^ placed), place + 1)
            placed = longer

    def _fill_player_deck(self, deck: PlayerDeck, view: View) -> None:
        view.cards("player_deck", deck.unseen, self.in_game)
        view.cards("player_discard", deck.discards, self.in_game)
        view.part("piles", 1, self.epidemics, self.deck_size)
        view.add(0, 0, deck.pile)
        for place in range(len(deck.below)):
            view.add(0, place + 1, deck.below[place])
        view.flag("epidemic_in_pile", deck.epidemic_in_pile)
        view.part("player_top", 1, self.deck_size, self.deck_size)
        epidemic = count(self.in_game)
        for place in range(len(deck.known)):
            card = deck.known[place]
            if card == EPIDEMIC:
                view.add(0, epidemic, place + 1)
                epidemic += 1
            elif card >= FIRST_MUTATION:
                view.add(0, self.deck_size - 1 - (card - FIRST_MUTATION), place + 1)
            else:
                view.add(0, rank(self.in_game, card), place + 1)


def _options(world: World) -> tuple[bool, bool, bool, bool]:
    rules = world.rules
    return rules.brink, rules.virulent, rules.mutation, world.difficulty == _LEGENDARY


def _station_moved(world: World, maybe_city: i64) -> i64:
    if not maybe_city:
        return 0
    return rank(world.stations, maybe_city - 1)


def _way_to_choose(held: i64, cards: i64) -> i64:
    """The rank of a set of cards among those of its size, in the combinatorial number system."""
    way: i64 = 0
    chosen: i64 = 0
    while cards:
        chosen += 1
        way += _WAYS[rank(held, lowest(cards)) * _LARGEST_HAND + chosen]
        cards = but_lowest(cards)
    return way
