"""Which of Pandemic's moves are worth a look."""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.pandemic.search import pruning, pruning_expansion
from rescapes.bots.pandemic.search.cures import events_held, missing_cards
from rescapes.bots.pandemic.search.features import write_features
from rescapes.bots.pandemic.search.shared_features import SharedFeatures
from rescapes.bots.pandemic.search.travel import by_land_or_shuttle, cities_of_all, drives_to
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.bots.search.heuristics import (
    EFFORT,
    LOCAL_WORK,
    POINTLESS,
    WORTH_A_LOOK,
    Heuristics,
    hash_combine,
)
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import NONE, bit, count, has, lowest, set_of
from rescapes.core.primitives.moves import first_of, seat_of, second_of, set_in, verb_of
from rescapes.games.pandemic.rules import notation, unwinnable
from rescapes.games.pandemic.rules.actions import pawn_moved
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    ALL_CITIES,
    BORROWED_ACTIONS,
    BORROWED_TIME_CARD,
    BRINK_EVENTS,
    CARDS_A_TURN,
    COLOUR_COUNT,
    DISPATCHER,
    LINKS,
    MOST_SEATS,
    OPERATIONS_EXPERT,
    RESEARCHER,
    TROUBLESHOOTER,
    cities_of,
    colour_of,
)
from rescapes.games.pandemic.rules.event_cards import card_of, occupied
from rescapes.games.pandemic.rules.odds import Odds, next_seat

_TAKING_A_CARD: Final = notation.EVENTS | set_of(
    [notation.DIRECT_FLIGHT, notation.CHARTER_FLIGHT, notation.EXPERT_FLIGHT, notation.BUILD]
)
_A_CARD: Final = 0.02
_A_TREATMENT: Final = -0.01  # It never does harm, which the network can't be relied on to see.
_AN_ACTION: Final = 0.12
_A_LAST_MOVE: Final = 3.0  # When the deck is spent, only a win is worth the trouble.
_UNKNOWN: Final = -1


@mypyc_attr(acyclic=True)
class PandemicHeuristics(Heuristics):
    def __init__(self) -> None:
        self._notes = SharedFeatures()
        self._turn: i64 = 0
        self._odds: dict[int, Odds] = {}  # Only event cards and the turn's end change them.
        # Of the state surveyed, worked out when first asked for.
        self._destinations = vec[i64]([_UNKNOWN] * MOST_SEATS)
        self._airlifts = vec[i64]([_UNKNOWN] * MOST_SEATS)
        self._sites: i64 = _UNKNOWN

    def begin_search(self, root: State) -> None:
        self._turn = root.turn
        self._odds = {}

    def may_stop(self, state: State) -> bool:
        world = cast(World, state)
        if world.at_window:
            return True
        is_choosing = world.forecaster != NONE or world.flight != NONE or world.removing != NONE
        return world.phase is Phase.ACTIONS and not is_choosing and world.over_the_limit() == NONE

    def prepare(self, state: State) -> None:
        for seat in range(state.players):
            self._destinations[seat] = self._airlifts[seat] = _UNKNOWN
        self._sites = _UNKNOWN

    def classify(self, state: State, move: i64) -> i64:
        world, verb = cast(World, state), verb_of(move)
        if has(notation.IN_THE_CITY, verb):
            if _is_useful_work(world, move):
                return LOCAL_WORK
            return POINTLESS
        if has(notation.JOURNEYS, verb) or verb == notation.EXPERT_FLIGHT:
            is_useful = self._is_useful_journey(world, move)
        elif verb == notation.PLACE:
            is_useful = first_of(move) == pruning.mildest(world, world.forecast_hand)
        elif verb == notation.PAY or verb == notation.DISCARD:
            is_useful = has(pruning.cheapest_cards(world, seat_of(move)), first_of(move))
        elif has(notation.EVENTS, verb):
            is_useful = self._is_useful_event(world, move)
        else:
            is_useful = pruning_expansion.is_useful(world, move, False)
            if is_useful and verb == notation.FREE_TAKE:
                return LOCAL_WORK
        if is_useful:
            return WORTH_A_LOOK
        return POINTLESS

    def _is_useful_journey(self, world: World, move: i64) -> bool:
        verb, pawn, city = verb_of(move), pawn_moved(move), first_of(move)
        if has(notation.FREE_JOURNEYS, verb):
            return True
        if verb == notation.DIRECT_FLIGHT and world.roles[seat_of(move)] == TROUBLESHOOTER:
            return not has(LINKS[world.pawns[pawn]], city)
        is_wanted = has(self._destinations_of(world, pawn), city)
        if not is_wanted and verb != notation.DIRECT_FLIGHT:
            return False
        actions = by_land_or_shuttle(world, world.pawns[pawn], city)
        if is_wanted:
            return actions > 1
        colour, seat = colour_of(city), seat_of(move)
        if has(world.cured, colour):
            return actions > 2
        return actions > 2 and pawn == seat and missing_cards(world, seat, colour) > 2

    def _destinations_of(self, world: World, seat: i64) -> i64:
        if self._destinations[seat] == _UNKNOWN:
            self._destinations[seat] = pruning.destinations(world, seat)
        return self._destinations[seat]

    def _is_useful_event(self, world: World, move: i64) -> bool:
        """An event waits for the last moment at which it helps, unless the hand is full."""
        verb, hand = verb_of(move), world.hands[seat_of(move)]
        is_pressed = not world.at_window and world.over_the_limit() != NONE
        if is_pressed and not (
            count(hand) > world.hand_limit(seat_of(move)) and has(hand, card_of(verb))
        ):
            return False
        if has(BRINK_EVENTS, card_of(verb)):
            return pruning_expansion.is_useful(world, move, is_pressed)
        if verb == notation.AIRLIFT:
            pawn = first_of(move)
            if self._airlifts[pawn] == _UNKNOWN:
                self._airlifts[pawn] = self._landings(world, pawn, is_pressed)
            return has(self._airlifts[pawn], second_of(move))
        if verb == notation.GOVERNMENT_GRANT:
            if self._sites == _UNKNOWN:
                self._sites = self._sites_to_grant(world, is_pressed)
            return has(self._sites, first_of(move)) and _is_movable(world, second_of(move) - 1)
        if verb == notation.RESILIENT_POPULATION:
            is_time = is_pressed or world.phase is Phase.INTENSIFY
            return is_time and has(pruning.worth_removing(world), first_of(move))
        if is_pressed:
            return True
        if world.phase is not Phase.INFECT:
            return False
        if verb == notation.FORECAST:
            return pruning.in_danger(world) != 0
        return not world.has_begun_infecting()

    def _landings(self, world: World, pawn: i64, is_pressed: bool) -> i64:
        if is_pressed or (pawn == world.active and world.actions):
            return self._destinations_of(world, pawn)
        if world.phase is Phase.INFECT:
            return pruning.rescues(world, pawn)
        if not world.actions:
            return 0
        return pruning.venues(world, pawn) & bit(world.pawns[world.active])

    def _sites_to_grant(self, world: World, is_pressed: bool) -> i64:
        if is_pressed:
            return occupied(world) | bit(pruning.new_hub(world))
        city = world.pawns[world.active]
        if not world.actions:
            return 0
        if not has(world.stations, city):
            return bit(city)
        return self._destinations_of(world, world.active) | bit(pruning.new_hub(world))

    def move_cost(self, state: State, move: i64) -> float:
        world, verb = cast(World, state), verb_of(move)
        if world.actions and _is_last_turn(world):
            return _A_LAST_MOVE
        if verb == notation.CURE or verb == notation.CURE_PURPLE or verb == notation.REMOVE:
            return 0.0
        if verb == notation.TREAT and not self.may_win(world):
            return _A_TREATMENT
        takes_a_card = has(_TAKING_A_CARD, verb)
        return _A_CARD if takes_a_card else EFFORT

    def potential(self, state: State) -> float:
        return _AN_ACTION * float(cast(World, state).actions)

    def hash(self, state: State) -> i64:
        """Actions are left out: the search meets the shortest way to a position first."""
        world = cast(World, state)
        digest = hash_combine(
            0, world.stations | (world.flight + 1) << 48 | (world.stored + 1) << 54
        )
        flags = world.cured << 2 | i64(world.flown) << 1 | i64(world.quiet_night)
        digest = hash_combine(digest, world.infection_deck.discards | flags << 50)
        digest = hash_combine(hash_combine(digest, world.forecast_hand), world.infection_deck.top)
        pawns: i64 = 0
        for seat in range(world.players):
            digest = hash_combine(digest, world.hands[seat])
            pawns = pawns << 10 | world.roles[seat] << 6 | world.pawns[seat]
        digest = hash_combine(digest, pawns)
        if world.rules.is_expanded:
            digest = _hash_expansion(digest, world)
        for colour in range(world.rules.colours):
            # Three planes hold two bits a city.
            twos = world.cities_with(2, colour)
            odd = world.cities_with(1, colour) ^ twos ^ world.cities_with(3, colour)
            digest = hash_combine(hash_combine(digest, odd), twos)
        return digest

    def diversity_key(self, state: State) -> i64:
        world = cast(World, state)
        cards = count(world.hands[world.active]) + 16 * count(events_held(world))
        diversity_key = world.pawns[world.active] | cards << 6 | world.cured << 14
        if world.roles[world.active] == DISPATCHER or world.orders:
            return hash_combine(diversity_key, occupied(world))
        return diversity_key

    def describe(self, state: State, buffer: FeatureBuffer) -> float:
        world = cast(World, state)
        is_next_turn = world.turn != self._turn
        deck = world.infection_deck
        moment = (
            world.epidemics << 3
            | i64(world.ban != NONE) << 2
            | i64(is_next_turn) << 1
            | i64(world.quiet_night)
        )
        key: int = hash_combine(hash_combine(0, deck.discards | moment << 50), deck.top)
        odds = self._odds.get(key)
        if odds is None:
            odds = self._odds[key] = Odds(world, is_next_turn)
        return write_features(self._notes, world, odds, next_seat(world, is_next_turn), buffer)

    def is_unwinnable(self, state: State, is_stopping: bool) -> bool:
        return unwinnable.obstacle(cast(World, state), is_stopping) != NONE

    def may_win(self, root: State) -> bool:
        world = cast(World, root)
        actions: i64 = 0
        for colour in range(i64(COLOUR_COUNT)):
            if has(world.cured, colour):
                continue
            missing = missing_cards(world, world.active, colour)
            offered: i64 = 0
            for seat in range(world.players):
                if seat != world.active:
                    offered |= world.hands[seat] & cities_of(colour)
            if count(offered) + i64(world.rules.has_powers) < missing:
                return False
            actions += missing + 1
        if world.rules.has_powers:  # A card may come for no action, and two more actions.
            actions -= 1 + BORROWED_ACTIONS * i64(has(events_held(world), BORROWED_TIME_CARD))
        return actions <= world.actions

    def progress(self, state: State, seat: i64) -> float:
        world = cast(World, state)
        points: i64 = 0
        for colour in range(i64(COLOUR_COUNT)):
            fewest: i64 = 5
            for holder in range(world.players):
                fewest = min(fewest, missing_cards(world, holder, colour))
            points += 10 if has(world.cured, colour) else 5 - fewest
        return float(points) / 40.0


def _hash_expansion(digest: i64, world: World) -> i64:
    turn = world.powers_used | world.orders << 14 | world.removals << 19 | world.bottom_draws << 22
    turn |= (world.just_cured + 1) << 24 | (world.removing + 1) << 27 | i64(world.hospital) << 34
    turn |= world.mutations_pending << 35 | (world.ban + 1) << 38
    digest = hash_combine(hash_combine(digest, turn), world.samples)
    return hash_combine(hash_combine(digest, world.vaccinated), world.held_back())


def _is_last_turn(world: World) -> bool:
    return world.player_deck.size() < CARDS_A_TURN


def _is_movable(world: World, station: i64) -> bool:
    return station == NONE or station == pruning.idlest_station(world)


def _is_useful_work(world: World, move: i64) -> bool:
    verb, seat = verb_of(move), seat_of(move)
    if verb == notation.BUILD:
        is_remote = drives_to(world.pawns[seat], world.stations) > 1
        is_free = world.roles[seat] == OPERATIONS_EXPERT
        return (is_remote or is_free) and _is_movable(world, first_of(move) - 1)
    if verb == notation.CURE:
        cards = set_in(move, 0)
        return cards == pruning.cards_to_spend(world, seat, colour_of(lowest(cards)))
    if verb == notation.CURE_PURPLE:
        return set_in(move, 0) == pruning_expansion.cards_for_purple(world, seat)
    if verb == notation.GIVE:
        return _is_worth_sharing(world, seat, second_of(move))
    if verb == notation.TAKE:
        return _is_worth_sharing(world, first_of(move), second_of(move))
    return True


def _is_worth_sharing(world: World, giver: i64, card: i64) -> bool:
    """Of the Researcher's cards, one of each colour stands for the others."""
    cards = world.hands[giver] & ALL_CITIES & ~cities_of_all(world.cured)
    if card == world.pawns[giver] or world.roles[giver] != RESEARCHER:
        return has(cards, card)
    return has(cards, card) and card == lowest(cards & cities_of(colour_of(card)))
