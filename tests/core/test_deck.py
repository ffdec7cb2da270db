from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from rescapes.core.primitives import bits
from rescapes.core.primitives.deck import Cards, Deck

CARDS = Cards({"ace": 3, "king": 1, "queen": 2})
ACE, KING, QUEEN = range(3)


def pile(*cards):
    made = 0
    for card in cards:
        made = CARDS.add(made, card)
    return made


@settings(derandomize=True, database=None)
@given(st.sets(st.integers(0, 61), min_size=1))
def test_a_mask_behaves_like_a_set(members):
    mask, ordered = bits.set_of(list(members)), sorted(members)
    assert bits.count(mask) == len(members)
    assert bits.each(mask) == ordered
    assert [bits.nth(mask, n) for n in range(len(members))] == ordered


def test_piles_that_look_alike_are_equal():
    assert CARDS.remove(pile(ACE, QUEEN, ACE, QUEEN), ACE) == pile(QUEEN, QUEEN, ACE)
    assert CARDS.say(pile(QUEEN, ACE, QUEEN)) == ["ace", "queen", "queen"]


def test_each_copy_is_as_likely_as_any_other():
    picks = Counter(CARDS.pick(CARDS.all, luck) for luck in range(60))
    assert picks == {ACE: 30, KING: 10, QUEEN: 20}


def test_a_layer_is_used_up_before_the_next_is_reached():
    deck = Deck(CARDS, pile(ACE, KING))
    deck.discard(QUEEN)
    deck.shuffle_discards_on_top()
    assert deck.say_layers() == [["queen"], ["ace", "king"]]
    deck.take(QUEEN)
    assert deck.say_layers() == [["ace", "king"]]


def test_an_empty_discard_adds_no_layer():
    deck = Deck(CARDS, pile(ACE))
    deck.shuffle_discards_on_top()
    assert deck.say_layers() == [["ace"]]


def test_a_copy_of_a_deck_goes_its_own_way():
    deck, twin = Deck(CARDS, pile(ACE)), Deck(CARDS, 0)
    deck.put_on_top(pile(KING))
    twin.become(deck)
    twin.put_on_top(pile(QUEEN))
    deck.put_on_top(pile(ACE))
    assert twin.say_layers() == [["queen"], ["king"], ["ace"]]
    assert deck.say_layers() == [["ace"], ["king"], ["ace"]]
