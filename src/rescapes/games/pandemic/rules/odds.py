"""What the decks hold in store, from their layers and piles.

Time is counted in steps. Step 0 is what remains of this turn once its actions are over; each later
step is the draws of one more turn. The cards that the two challenges add to a step are left out.
"""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.primitives.bits import NONE, but_lowest, count, lowest
from rescapes.core.primitives.moves import CONTINUE, pack
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    ALL_CITIES,
    CARDS_A_TURN,
    COLOUR_COUNT,
    EPIDEMIC,
    INFECTION_CARDS,
    MOST_CARDS_TO_CURE,
    MOST_SEATS,
    cities_of,
    rate_after,
)

STEPS: Final = 8

# How long a player has to draw the cards for a cure.
SOON: Final = 0
EVER: Final = 1

_DEPTHS: Final = 33  # So many steps draw 0 to 32 cards.
_COUNTS: Final = MOST_CARDS_TO_CURE + 2
_ZEROS: Final = vec[float]([0.0] * (count(INFECTION_CARDS.all) * STEPS))


def next_seat(world: World, is_next_turn: bool) -> i64:
    """Who acts after step 0."""
    return world.active if is_next_turn else world.seat_after(world.active)


@mypyc_attr(acyclic=True)
class Odds:
    """With `is_next_turn`, the active player has yet to act, and step 0 is empty."""

    def __init__(self, world: World, is_next_turn: bool) -> None:
        if world.phase is Phase.INTENSIFY:
            world = cast(World, world.copy())
            world.apply(pack(CONTINUE, world.active))
        deck = world.infection_deck
        self.bottom = deck.bottom()
        self.discards = count(deck.discards)
        self.top = count(deck.top)
        self.drawn_before = (
            deck.discards & ALL_CITIES
        )  # The cities that every epidemic brings back.
        self.cards_due: i64 = 0  # From the player deck, in step 0.
        if world.phase is Phase.DRAW:
            self.cards_due = world.draws
        elif world.phase in (Phase.ACTIONS, Phase.PEEK) and not is_next_turn:
            self.cards_due = CARDS_A_TURN
        cards = world.player_deck.size() - self.cards_due
        self.turns_left: i64 = 0  # In which someone acts, after step 0.
        if cards >= 0:
            self.turns_left = cards // CARDS_A_TURN + 1
        self.epidemics = world.epidemics  # Those that have struck.
        due = world.epidemics_pending
        if world.phase is Phase.EPIDEMIC:
            self.epidemics, due = world.epidemics - 1, due + 1

        self._infections_due: i64 = NONE  # In step 0, if they are no longer the rate.
        if is_next_turn:
            self._infections_due = 0
        elif world.phase is Phase.INFECT and world.has_begun_infecting():
            self._infections_due = world.draws
        self._quiet_step: i64 = STEPS
        if world.quiet_night:
            self._quiet_step = i64(self._infections_due != NONE)
        self._banned_steps: i64 = 0
        if world.ban != NONE:
            turns = (world.ban - world.active + world.players - 1) % world.players + 1
            self._banned_steps = turns + i64(is_next_turn)

        # By the end of each step.
        self.epidemic = _ZEROS[:STEPS]  # The chance of one at least.
        self.strikes = _ZEROS[:STEPS]  # How many are expected.
        self.infections = _ZEROS[:STEPS]  # Likewise.
        self._redrawn = _ZEROS[:STEPS]  # The chance for a card of the discard.
        self._depths = _ZEROS[: STEPS * _DEPTHS]  # The chance of getting so far into today's deck.
        self._cities = _ZEROS[:]
        self.expected = _ZEROS[:COLOUR_COUNT]  # The cities of each colour infected in two steps.
        self._cards = _ZEROS[: 2 * MOST_SEATS * COLOUR_COUNT * _COUNTS]
        self._time_epidemics(world, due)
        self._spread_over_cities(world)
        self._count_cards(world)

    def infection(self, city: i64, step: i64) -> float:
        """The chance that the city's card comes up by the end of a step, in an epidemic or not."""
        return self._cities[city * STEPS + step]

    def drawing(self, term: i64, place: i64, colour: i64, cards: i64) -> float:
        """Roughly, the chance that the nth player to act draws so many cards in time."""
        return self._cards[((term * MOST_SEATS + place) * COLOUR_COUNT + colour) * _COUNTS + cards]

    def _step_of(self, depth: i64) -> i64:
        """When the player card at this depth is drawn."""
        return (depth + CARDS_A_TURN - self.cards_due) // CARDS_A_TURN

    def _time_epidemics(self, world: World, due: i64) -> None:
        """A timing holds the number of epidemics in each step, on four bits."""
        deck, timing = world.player_deck, due
        depth: i64 = 0
        for card in deck.known:
            if card == EPIDEMIC and self._step_of(depth) < STEPS:
                timing += 1 << 4 * self._step_of(depth)
            depth += 1
        if deck.epidemic_in_pile:
            self._time_pile(deck.below, 0, depth, deck.pile, timing, 1.0)
        else:
            self._time_next_pile(deck.below, 0, depth + deck.pile, timing, 1.0)

    def _time_next_pile(
        self, piles: vec[i64], pile: i64, depth: i64, timing: i64, chance: float
    ) -> None:
        if pile < len(piles) and self._step_of(depth) < STEPS:
            self._time_pile(piles, pile + 1, depth, piles[pile], timing, chance)
        else:
            self._follow(timing, chance)

    def _time_pile(
        self, piles: vec[i64], following: i64, depth: i64, size: i64, timing: i64, chance: float
    ) -> None:
        end = depth + size
        while depth < end:
            step = self._step_of(depth)
            if step >= STEPS:
                self._follow(timing, chance * float(end - depth) / float(size))
                return
            cards = min(self.cards_due + step * CARDS_A_TURN, end) - depth
            share = chance * float(cards) / float(size)
            self._time_next_pile(piles, following, end, timing + (1 << 4 * step), share)
            depth += cards

    def _follow(self, timing: i64, chance: float) -> None:
        """Once the epidemics are timed, how deep the draws go is certain."""
        struck: i64 = 0
        drawn: i64 = 0
        depth: i64 = 0
        discards = self.discards
        returned: i64 = 0  # The layer that holds today's discard, after the first epidemic.
        redrawn: i64 = 0  # Out of that layer.
        cover: i64 = 0  # The cards that later epidemics put over it.
        for step in range(i64(STEPS)):
            epidemics = timing >> 4 * step & 15
            cards: i64 = 0
            if step < self.turns_left:
                if epidemics:
                    if not struck:
                        returned, discards = discards + 1, -1
                    cover += discards + epidemics
                    struck += epidemics
                    discards = 0
                if step != self._quiet_step:
                    cards = rate_after(self.epidemics + struck)
                if cards and step < self._banned_steps:
                    cards = 1
                if not step and self._infections_due != NONE:
                    cards = self._infections_due
            drawn += cards
            discards += cards
            from_cover = min(cards, cover)
            from_returned = min(cards - from_cover, returned - redrawn)
            cover -= from_cover
            redrawn += from_returned
            depth += cards - from_cover - from_returned
            self._depths[step * _DEPTHS + depth] += chance
            self.infections[step] += chance * float(drawn)
            if struck:
                self.epidemic[step] += chance
                self.strikes[step] += chance * float(struck)
                self._redrawn[step] += chance * float(redrawn) / float(returned)

    def _spread_over_cities(self, world: World) -> None:
        deck = world.infection_deck
        self._set(deck.discards, self._redrawn)
        chances = _ZEROS[:STEPS]
        above: i64 = 0
        layer, index = deck.top, i64(len(deck.below))
        while layer:
            size = count(layer)
            for step in range(i64(STEPS)):
                cards = 0.0 if index else self.strikes[step]
                for depth in range(above + 1, min(4 * step + 5, i64(_DEPTHS))):
                    cards += self._depths[step * _DEPTHS + depth] * float(min(depth - above, size))
                chances[step] = min(cards / float(size), 1.0)
            self._set(layer, chances)
            if not index:
                return
            self.drawn_before |= layer & ALL_CITIES
            above += size
            index -= 1
            layer = deck.below[index]

    def _set(self, cities: i64, chances: vec[float]) -> None:
        cells = self._cities
        for colour in range(i64(COLOUR_COUNT)):
            self.expected[colour] += chances[1] * float(count(cities & cities_of(colour)))
        while cities:
            first = lowest(cities) * STEPS
            cities = but_lowest(cities)
            for step in range(i64(STEPS)):
                cells[first + step] = chances[step]

    def _count_cards(self, world: World) -> None:
        deck, players = world.player_deck, world.players
        size = float(max(deck.size(), i64(1)))
        for term in range(i64(2)):
            turns = self.turns_left if term == EVER else min(self.turns_left, i64(STEPS))
            for place in range(players):
                # The cards drawn after a player's last actions come too late.
                cards = max((turns - 1 - place) // players, i64(0)) * CARDS_A_TURN
                if place == players - 1 and place < turns:
                    cards += self.cards_due
                for colour in range(i64(COLOUR_COUNT)):
                    first = ((term * MOST_SEATS + place) * COLOUR_COUNT + colour) * _COUNTS
                    left = count(deck.unseen & cities_of(colour))
                    self._at_least(first, left, min(float(cards) / size, 0.9))

    def _at_least(self, first: i64, cards: i64, chance: float) -> None:
        """The binomial law, as if each card fell to the player independently."""
        exactly = 1.0
        for _card in range(cards):
            exactly *= 1.0 - chance
        ratio, rest = chance / (1.0 - chance), 1.0
        for number in range(min(cards + 1, i64(_COUNTS))):
            self._cards[first + number] = max(rest, 0.0)
            rest -= exactly
            exactly *= ratio * float(cards - number) / float(number + 1)
