"""The layered flood deck against really shuffled piles, by listing every order."""

from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

import rescapes

DECK = ["watchtower", "observatory", "lost_lagoon", "misty_marsh"]
DISCARD = ["phantom_rock", "crimson_forest"]
WATERS_RISE, FIRE = "waters_rise", "fire"


def with_real_piles(deck, discard, turns):
    """The odds of each sequence of flood cards. Three a turn; a tile drawn twice has sunk."""
    odds = Counter()

    def shuffle(top, under, flooded, steps, seen, chance):
        orders = list(permutations(top))
        for order in orders:
            go([*order, *under], [], flooded, steps, seen, chance / len(orders))

    def go(pile, discard, flooded, steps, seen, chance):
        if not steps:
            odds[seen] += chance
        elif steps[0] == WATERS_RISE:
            shuffle(discard, pile, flooded, steps[1:], seen, chance)
        else:
            card, *pile = pile
            discard = discard if card in flooded else [*discard, card]
            after = (flooded | {card}, steps[1:], (*seen, card), chance)
            go(pile, discard, *after) if pile else shuffle(discard, [], *after)

    steps = [step for turn in turns for step in [*filter(WATERS_RISE.__eq__, turn), *["flood"] * 3]]
    orders = list(permutations(deck))
    for order in orders:
        go(list(order), discard, frozenset(), steps, (), Fraction(1, len(orders)))
    return odds


def with_layers(deck, discard, turns):
    position = {
        "game": "island",
        "water": 3,
        "flood_deck": [deck],
        "flood_discard": discard,
        "treasure_deck": [[card] for turn in turns for card in turn],
    }
    state = rescapes.from_position(position)
    # The other tiles stay on the island, but their cards are left out of this small deck.
    state.flood_deck.below = state.flood_deck.below[:0]
    odds = Counter()

    def go(state, seen, chance):
        if state.turn > len(turns):
            odds[seen] += chance
            return
        for move, probability in state.chances() or [(state.legal_moves()[-1], 1)]:
            following = state.copy()
            following.apply(move)
            words = state.text(move).split()
            drawn = (words[2],) if words[:2] == ["draw", "flood"] else ()
            go(following, seen + drawn, chance * Fraction(probability).limit_denominator(100))

    go(state, (), Fraction(1))
    return odds


@pytest.mark.parametrize(
    "turns",
    [
        [(FIRE, FIRE), (FIRE, FIRE)],
        [(WATERS_RISE, FIRE), (FIRE, FIRE)],
        [(FIRE, FIRE), (FIRE, WATERS_RISE)],
        [(WATERS_RISE, FIRE), (WATERS_RISE, FIRE)],
        [(WATERS_RISE, WATERS_RISE), (FIRE, FIRE)],
    ],
)
def test_layers_give_the_odds_of_shuffled_piles(turns):
    expected = with_real_piles(DECK, DISCARD, turns)
    assert sum(expected.values()) == 1
    assert with_layers(DECK, DISCARD, turns) == expected
