import random
from collections import Counter

import pytest

import rescapes
from tests.pandemic.table import BRINK_EVENTS, CITIES, EVENTS, MUTATIONS, pandemic
from tests.table import play, seen


@pytest.mark.parametrize("options", [{"players": 5}, {"roles": ["generalist"]}])
def test_five_players_or_a_new_role_imply_the_expansion(options):
    assert rescapes.new_state("pandemic", **options).position()["brink"]


def test_five_players_get_two_cards_each_and_ten_events_are_in_the_game():
    game = rescapes.new_game("pandemic", players=5, difficulty="legendary", seed=1)
    assert [len(hand) for hand in seen(game, "hands").values()] == [2] * 5
    assert (len(seen(game, "piles")), sum(seen(game, "piles"))) == (7, 48 + 10 - 10 + 7)


@pytest.mark.parametrize(("brink", "roles"), [(False, 7), (True, 13)])
def test_the_new_roles_are_dealt_only_with_the_expansion(brink, roles):
    assert len(rescapes.new_state("pandemic", brink=brink, virulent=True).chances()) == roles


def test_the_seventh_epidemic_leaves_the_rate_at_four():
    game = pandemic(difficulty="legendary", epidemics=6, phase="increase")
    play(game, "draw infection lima")
    assert (seen(game, "epidemics"), seen(game, "draws")) == (7, 4)


def test_the_odds_of_unseen_events_are_those_of_a_real_shuffle():
    """Each real deck is followed card by card, and surprises the engine as often as it says."""
    luck, expected, drawn = random.Random(1), Counter(), Counter()
    start = pandemic(brink=True, mutation=True, hands={"p1": ["airlift"]}, phase="draw").state
    kinds = {card: card for card in [*EVENTS, *BRINK_EVENTS, *MUTATIONS, "epidemic"]}
    for _ in range(1500):
        cards = CITIES + luck.sample(EVENTS[1:] + BRINK_EVENTS, 3) + MUTATIONS
        pile = [*luck.sample(cards, start.position()["piles"][0] - 1), "epidemic"]
        state = start.copy()
        for card in luck.sample(pile, 2):
            for move, odds in state.chances():
                expected[kinds.get(state.text(move).split()[-1], "city")] += odds
            drawn[kinds.get(card, "city")] += 1
            state.apply(state.parse(f"draw player {card}"))
    assert len(expected) == 12 + 3 + 2
    assert sum((drawn[kind] - mean) ** 2 / mean for kind, mean in expected.items()) < 39  # χ², 0.1%


def test_the_dealer_keeps_to_the_odds_of_unseen_events():
    state, luck = pandemic(brink=True, mutation=True, phase="draw").state, random.Random(1)
    drawn = Counter(state.pick_draw(luck.getrandbits(56)) for _ in range(30_000))
    gaps = [(drawn[move] - 30_000 * odds) ** 2 / (30_000 * odds) for move, odds in state.chances()]
    assert len(gaps) == 65 and sum(gaps) < 105  # χ², 0.1%
