"""Who should find each cure, and how the missing cards could reach that player."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.pandemic.search.travel import Travel, drives_to
from rescapes.core.primitives.bits import NONE, bit, but_lowest, count, has, lowest
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.components import (
    EPIDEMIOLOGIST,
    GRANT_CARD,
    MOST_SEATS,
    OPERATIONS_EXPERT,
    RESEARCHER,
    cities_of,
)

NEVER: Final = 30  # In actions or in turns.
# In actions: what waiting to draw a card is like, and the bother of any meeting.
_A_DRAW: Final = 14
_A_MEETING: Final = 3


def missing_cards(world: World, seat: i64, colour: i64) -> i64:
    return world.cards_short(seat, colour)


def shares_freely(world: World, giver: i64, taker: i64) -> bool:
    """Whether any card can change hands between them, in any city."""
    return world.roles[giver] == RESEARCHER or world.roles[taker] == EPIDEMIOLOGIST


def events_held(world: World) -> i64:
    events: i64 = 0
    for seat in range(world.players):
        events |= world.events_of(seat)
    return events


@mypyc_attr(acyclic=True)
class Quest:
    """One player's way to one cure. Players are places, and turn 0 is the next."""

    def __init__(self) -> None:
        self._colour: i64 = 0
        self.keeper: i64 = 0
        self.missing: i64 = 0
        self.cost: i64 = 0  # Of the missing cards, in actions.
        self.offered: i64 = 0  # How many cards the others hold.
        self.researched: i64 = 0  # How many of them can change hands anywhere.
        # What the three cheapest take to change hands.
        self.first: i64 = NEVER
        self.second: i64 = NEVER
        self.third: i64 = NEVER
        # The earliest meeting.
        self.giver: i64 = NONE
        self.venue: i64 = NONE
        self.meeting_turn: i64 = NEVER
        self.to_station: i64 = 0
        self.cure_turn: i64 = NEVER  # If it takes one meeting at most, and no luck.

    def work_out(self, world: World, travel: Travel, colour: i64, keeper: i64) -> None:
        self._colour, self.keeper = colour, keeper
        self.missing = missing_cards(world, travel.seats[keeper], colour)
        self.offered = self.researched = 0
        self.first = self.second = self.third = self.meeting_turn = self.cure_turn = NEVER
        self.giver = self.venue = NONE
        self.to_station = _actions_to_cure(world, travel, colour, keeper)
        if not self.missing:
            self.cost = 0
            self.cure_turn = _turn_of(world, keeper, self.to_station + 1)
            return
        for giver in range(world.players):
            cards = world.hands[travel.seats[giver]] & cities_of(colour)
            if cards and giver != keeper:
                self._ask(world, travel, giver, cards)
        self.cost = self.missing * _A_DRAW - _saving(self.first)
        if self.missing > 1:
            self.cost -= _saving(self.second)
        if self.missing > 2:
            self.cost -= _saving(self.third)

    def _ask(self, world: World, travel: Travel, giver: i64, cards: i64) -> None:
        number, seat = count(cards), travel.seats[giver]
        self.offered += number
        if not shares_freely(world, seat, travel.seats[self.keeper]):
            while cards:
                self._rank(self._meet(world, travel, giver, lowest(cards)))
                cards = but_lowest(cards)
            return
        self.researched = number
        actions = min(
            self._meet(world, travel, giver, world.pawns[seat]),
            self._meet(world, travel, giver, world.pawns[travel.seats[self.keeper]]),
        )
        for _card in range(min(number, i64(3))):
            self._rank(actions)

    def _rank(self, actions: i64) -> None:
        if actions < self.first:
            self.first, self.second, self.third = actions, self.first, self.second
        elif actions < self.second:
            self.second, self.third = actions, self.second
        elif actions < self.third:
            self.third = actions

    def _meet(self, world: World, travel: Travel, giver: i64, city: i64) -> i64:
        """Notes when a card could change hands in this city, and returns the actions it takes."""
        keeper = self.keeper
        own = travel.actions_for(world, keeper, bit(city), self._colour)
        other = travel.actions_for(world, giver, bit(city), self._colour)
        actions = own + other + 1
        taken = _after(world, _turn_of(world, keeper, own + 1), _turn_of(world, giver, other))
        given = _after(world, _turn_of(world, giver, other + 1), _turn_of(world, keeper, own))
        turn = min(taken, given)
        if actions > 2 and (dispatcher := travel.dispatcher) != NONE:
            # One of the two gets there, and he sends the other.
            actions = min(actions, min(own, other) + 2)
            if dispatcher == keeper or dispatcher == giver:  # noqa: SIM109 (faster when compiled)
                turn = min(turn, _turn_of(world, dispatcher, actions))
            else:
                sent = _turn_of(world, dispatcher, actions - 1)
                turn = min(turn, min(_after(world, keeper, sent), _after(world, giver, sent)))
        if turn < self.meeting_turn:
            self.meeting_turn, self.giver, self.venue = turn, giver, city
        if self.missing == 1:
            drives = drives_to(city, world.stations)
            if _builds_freely(world, travel.seats[keeper]):
                drives = min(drives, i64(1))
            if turn == taken:
                cure = _after(world, _turn_of(world, keeper, own + drives + 2), turn)
            else:
                cure = (
                    _after(world, keeper, turn + 1) + drives // world.rules.actions * world.players
                )
            self.cure_turn = min(self.cure_turn, cure)
        return actions


@mypyc_attr(acyclic=True)
class Cures:
    def __init__(self) -> None:
        self.missing = vec[i64]([0] * MOST_SEATS)  # For the colour last asked about, by place.
        self.fewest: i64 = 0
        self._best = Quest()
        self._other = Quest()

    def quest(self, world: World, travel: Travel, colour: i64) -> Quest:
        """The cheapest way to an uncured colour's cure. It holds until the next call."""
        fewest: i64 = NEVER
        for place in range(world.players):
            self.missing[place] = missing_cards(world, travel.seats[place], colour)
            fewest = min(fewest, self.missing[place])
        self.fewest = fewest
        least: i64 = NONE
        for place in range(world.players):
            missing = self.missing[place]
            if missing > fewest and (missing > fewest + 1 or missing > 3 or not fewest):
                continue
            quest = self._other
            quest.work_out(world, travel, colour, place)
            cost = quest.cost * 8 + quest.to_station
            if least == NONE or cost < least:
                least = cost
                self._best, self._other = quest, self._best
        return self._best


def _saving(actions: i64) -> i64:
    """Of a meeting, over waiting for the card."""
    if actions == NEVER:
        return 0
    return max(_A_DRAW - _A_MEETING - actions, i64(1))


def _turn_of(world: World, place: i64, actions: i64) -> i64:
    """The turn in which a player makes so many actions' last, or -1 for none."""
    if not actions:
        return -1
    return place + (actions - 1) // world.rules.actions * world.players


def _after(world: World, turn: i64, earliest: i64) -> i64:
    """The same player's first turn from `earliest` on."""
    while turn < earliest:
        turn += world.players
    return turn


def _builds_freely(world: World, seat: i64) -> bool:
    return world.roles[seat] == OPERATIONS_EXPERT or has(events_held(world), GRANT_CARD)


def _actions_to_cure(world: World, travel: Travel, colour: i64, place: i64) -> i64:
    """To stand at a station, which may be built for the occasion."""
    seat = travel.seats[place]
    actions = travel.actions_for(world, place, world.stations, colour)
    if actions < 2:
        return actions
    if _builds_freely(world, seat):
        return 1
    sites = world.hands[seat]
    if count(sites & cities_of(colour)) <= world.fewest_cards(seat, colour):
        sites &= ~cities_of(colour)
    return min(actions, drives_to(world.pawns[seat], sites) + 1)
