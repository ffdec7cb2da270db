"""The layered decks against piles that are really shuffled, in every order they can take."""

from collections import Counter
from fractions import Fraction
from itertools import chain, permutations, product

import pytest

from rescapes.core.queries import after
from tests.pandemic.table import BLUE, CITIES, RED, pandemic

EPIDEMIC = "epidemic"


def uniform(results):
    counts = Counter(results)
    return {result: Fraction(n, counts.total()) for result, n in counts.items()}


def exact_chances(state):
    """A float is the correctly rounded value of one fraction only, among those this small."""
    chances = [(move, Fraction(p).limit_denominator(10_000), p) for move, p in state.chances()]
    assert all(float(fraction) == p for _, fraction, p in chances)
    return [(move, fraction) for move, fraction, _ in chances]


def sequences(state, deck, length, choose=lambda state: state.legal_moves()[-1]):
    """The odds of each run of cards from one deck. Other decks give their first card."""
    if not length:
        return {(): Fraction(1)}
    if not state.is_chance or state.text(state.legal_moves()[0]).split()[1] != deck:
        move = state.legal_moves()[0] if state.is_chance else choose(state)
        return sequences(after(state, move), deck, length, choose)
    return {
        (state.text(move).split()[-1], *rest): chance * later
        for move, chance in exact_chances(state)
        for rest, later in sequences(after(state, move), deck, length - 1, choose).items()
    }


@pytest.mark.parametrize("sizes", [(2, 2), (3, 1), (2, 1, 0), (1, 1, 1)])
def test_an_epidemic_in_each_pile(sizes):
    cards = RED[: sum(sizes)]

    def really_shuffled():
        for order in permutations(cards):
            rest = iter(order)
            piles = [[*(next(rest) for _ in range(size)), EPIDEMIC] for size in sizes]
            for shuffled in product(*map(permutations, piles)):
                yield tuple(chain(*shuffled))

    game = pandemic(
        player_deck=cards,
        piles=[size + 1 for size in sizes],
        epidemics=4 - len(sizes),
        eradicated=["blue", "yellow", "red"],
    )
    assert sequences(game.state, "player", 6) == uniform(really_shuffled())


def with_infection_deck(layers, discard, **fields):
    """The cards that play no part lie in the middle, out of reach of both ends."""
    top, bottom = layers
    middle = [city for city in CITIES if city not in top + bottom + discard]
    deck = [top, middle, bottom]
    return pandemic(infection_deck=deck, infection_discard=discard, **fields).state


def test_intensify_after_the_bottom_draw():
    top, bottom, discard = RED[:2], RED[2:5], RED[5:7]

    def really_shuffled():
        for upper, lower in product(permutations(top), permutations(bottom)):
            for returned in permutations([*discard, lower[-1]]):
                yield (lower[-1], *returned, upper[0])

    state = with_infection_deck(
        (top, bottom), discard, phase="epidemic", difficulty="heroic", epidemics=5
    )
    assert sequences(state, "infection", 5) == uniform(really_shuffled())


def test_two_epidemics_in_a_row():
    deck = RED[:3]

    def really_shuffled():
        # Each epidemic takes the bottom card, and the second city then lies alone on top.
        for order in permutations(deck):
            yield order[-1], order[-2], order[-2]

    discard = [city for city in CITIES if city not in deck]
    state = pandemic(phase="epidemic", epidemics_pending=1, infection_discard=discard).state
    assert sequences(state, "infection", 3) == uniform(really_shuffled())


def test_a_forecast_across_two_layers():
    """The holder sorts the six cards; seven are then drawn, over two turns."""
    upper, lower = BLUE[:3], RED[:4]

    def really_shuffled():
        for above, below in product(permutations(upper), permutations(lower)):
            deck = above + below
            yield (*deck[:6], *sorted(deck[:6], key=CITIES.index, reverse=True), deck[6])

    game = pandemic(
        infection_deck=[upper, lower],
        hands={"p1": ["forecast"]},
        difficulty="heroic",
        epidemics=6,
        player_top=CITIES[12:16],
    )
    game.play("p1 forecast")
    assert sequences(game.state, "infection", 13) == uniform(really_shuffled())


@pytest.mark.parametrize(("piles", "epidemics"), [([3, 3], 2), ([1, 5], 2), ([2, 3], 3)])
def test_the_dealer_picks_at_exactly_the_listed_odds(piles, epidemics):
    state = pandemic(phase="draw", player_deck=RED[:4], piles=piles, epidemics=epidemics).state
    assert uniform(map(state.pick_draw, range(120))) == dict(exact_chances(state))
