from collections import Counter, defaultdict
from fractions import Fraction
from itertools import permutations

from rescapes.core.queries import after
from rescapes.games.desert.rules.components import STORM_CARDS
from tests.desert.audit import STORM
from tests.desert.table import PICKS_UP, SUN, storm, team
from tests.table import odds, offered, play, seen, verbs

NORTH, SOUTH, EAST = "wind_north_1", "wind_south_1", "wind_east_1"


def looking(*cards, **fields):
    game = team("meteorologist b2", tick=2, **fields)
    play(game, "p1 look")
    storm(game, *cards)
    return game


def all_but(*cards):
    return list((STORM - Counter(cards)).elements())


def test_a_look_shows_the_storm_level_in_cards_and_resolves_none():
    game = looking(SUN, PICKS_UP, NORTH, hands={"p1": ["jet_pack"]})
    assert offered(game, "p1 bottom") == offered(game, "p1 place") == {SUN, PICKS_UP, NORTH}
    assert verbs(game) == {"bottom", "place"}
    assert (seen(game, "actions"), seen(game, "tick"), seen(game, "water")["p1"]) == (3, 2, 4)


def test_one_card_goes_to_the_bottom_and_the_last_places_itself():
    game = looking(SUN, PICKS_UP, NORTH)
    play(game, f"p1 bottom {SUN}")
    assert verbs(game) == {"place"}
    play(game, f"p1 place {PICKS_UP}")
    deck = seen(game, "storm_deck")
    assert (deck[:2], len(deck[2]), deck[3:]) == ([[PICKS_UP], [NORTH]], 28, [[SUN]])
    play(game, "p1 end")
    assert odds(game) == {PICKS_UP: 1}


def test_the_bottom_is_optional_and_the_position_shows_the_cards_placed():
    game = looking(SUN, PICKS_UP, NORTH)
    play(game, f"p1 place {SUN}")
    assert (seen(game, "looked"), seen(game, "placed")) == ([NORTH, PICKS_UP], [SUN])
    assert verbs(game) == {"place"}
    play(game, f"p1 place {PICKS_UP}")
    assert seen(game, "storm_deck")[:-1] == [[SUN], [PICKS_UP], [NORTH]]


def test_cards_all_alike_leave_one_choice():
    game = looking(SUN, SUN, SUN)
    assert game.legal_moves() == [f"p1 place {SUN}", f"p1 bottom {SUN}"]
    assert play(game, f"p1 place {SUN}") == [*["card_placed"] * 3, "cards_returned"]


def test_sparing_does_not_shorten_a_look():
    assert seen(looking(SUN, SUN, spared=2), "phase") == "look"


def test_a_short_deck_is_seen_whole_and_never_rebuilt():
    game = looking(SUN, NORTH, storm_discard=all_but(SUN, NORTH))
    assert verbs(game) == {"place"}
    play(game, f"p1 place {SUN}")
    assert (seen(game, "storm_deck"), len(seen(game, "storm_discard"))) == ([[SUN], [NORTH]], 29)


# The second look comes after a rebuild, and the third sees a deck that is running out.
SMALL_DECK = [SUN, SUN, NORTH, SOUTH, EAST]
SCRIPT = ["look", *["draw"] * 6, "look", "draw", "draw", "look", "draw", "draw"]


def arranged(cards):
    """One way to use what is seen: the first card under the deck, and the rest reversed."""
    return cards[0], cards[:0:-1]


def odds_with_real_piles():
    found = Counter()
    orders = list(permutations(SMALL_DECK))
    for first in orders:
        for second in orders:
            pile, shown = list(first), []
            for step in SCRIPT:
                if step == "look":
                    cards, pile = pile[:3], pile[3:]
                    under, on_top = arranged(cards)
                    pile, shown = [*on_top, *pile, under], shown + cards
                else:
                    shown.append(pile.pop(0))
                    pile = pile or list(second)
            found[tuple(shown)] += 1
    return {shown: Fraction(times, len(orders) ** 2) for shown, times in found.items()}


def each_draw(state, shown, chance):
    for move, share in state.chances():
        card = state.text(move).split()[-1]
        yield after(state, move), (*shown, card), chance * Fraction(share).limit_denominator(31)


def each_look(state, shown, chance):
    state = after(state, state.parse("p1 look"))
    branches = [(state, shown, chance)]
    while branches[0][0].is_chance:
        branches = [following for branch in branches for following in each_draw(*branch)]
    for state, now_shown, chance in branches:
        under, on_top = arranged(now_shown[len(shown) :])
        if state.parse(f"p1 bottom {under}") in state.legal_moves():
            state.apply(state.parse(f"p1 bottom {under}"))
        for card in on_top:
            if state.looked:
                state.apply(state.parse(f"p1 place {card}"))
        yield state, now_shown, chance


def odds_with_layers():
    start = team("meteorologist a1", tick=2, dug={"a1": "tunnel", "e5": "tunnel"}).state
    start.storm_deck.top = 0
    for card in SMALL_DECK:
        start.storm_deck.top = STORM_CARDS.add(
            start.storm_deck.top, STORM_CARDS.names.numbers[card]
        )
    branches = [(start, (), Fraction(1))]
    for step in SCRIPT:
        following = []
        for state, shown, chance in branches:
            if step == "draw" and not state.is_chance:
                state.apply(state.parse(f"p{state.active + 1} end"))
            elif step == "look" and state.is_chance:
                state = acting_again(state, start)
            following += (each_look if step == "look" else each_draw)(state, shown, chance)
        branches = following
    found = defaultdict(Fraction)
    for _, shown, chance in branches:
        found[shown] += chance
    return found


def acting_again(state, start):
    """The Meteorologist's actions, with the deck as this state has it."""
    fresh = start.copy()
    fresh.storm_deck.become(state.storm_deck)
    return fresh


def test_layers_give_the_odds_of_really_shuffled_piles():
    real = odds_with_real_piles()
    assert len(real) == 60 * 60
    assert odds_with_layers() == real
