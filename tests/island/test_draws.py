import pytest

from tests.island.table import FIVE_CARDS, LIFT, TILES, TREASURES, island
from tests.table import odds, play, seen, verbs

TREASURE_DECK = [*TREASURES * 5, *[LIFT, "waters_rise"] * 3, "sandbags", "sandbags"]


def down_to(card, hand=()):
    """The treasure deck holds this card alone."""
    discard = list(TREASURE_DECK)
    for held in [card, *hand]:
        discard.remove(held)
    return island(phase="treasure", treasure_discard=discard, hands={"p1": hand})


def test_the_treasure_deck_has_28_cards_and_the_flood_deck_one_for_each_tile():
    expected = {card: TREASURE_DECK.count(card) / 28 for card in TREASURE_DECK}
    assert odds(island(phase="treasure")) == expected
    assert odds(island(phase="flood")) == dict.fromkeys(TILES, 1 / 24)


@pytest.mark.parametrize(("active", "following"), [("p1", "p2"), ("p2", "p3"), ("p3", "p1")])
def test_a_turn_ends_with_two_treasure_cards_and_the_floods_then_passes_on(active, following):
    game = island(players=3, active=active)
    play(game, f"{active} end", "draw treasure fire", "draw treasure ocean")
    play(game, "draw flood watchtower", "draw flood observatory")
    assert seen(game, "hands")[active] == ["fire", "ocean"]
    assert (seen(game, "active"), seen(game, "actions")) == (following, 3)


@pytest.mark.parametrize(("tick", "cards"), list(enumerate([2, 2, 3, 3, 3, 4, 4, 5, 5], start=1)))
def test_the_water_sets_the_number_of_flood_cards(tick, cards):
    game = island(phase="treasure", draws=1, water=tick)
    game.play("draw treasure fire")
    while game.state.is_chance:
        game.play(game.legal_moves()[0])
    assert len(seen(game, "flooded")) == cards


def test_waters_rise_is_discarded_not_replaced_and_counts_this_turn():
    game = island(phase="treasure", water=2)
    play(game, "draw treasure fire", "draw treasure waters_rise")
    assert seen(game, "hands")["p1"] == ["fire"]
    assert seen(game, "treasure_discard") == ["waters_rise"]
    assert (seen(game, "water"), seen(game, "phase"), seen(game, "draws")) == (3, "flood", 3)


def test_waters_rise_puts_the_flood_discard_on_top_of_the_deck():
    game = island(phase="treasure", draws=1, water=2, flood_discard=TILES[-2:])
    assert play(game, "draw treasure waters_rise") == [
        "card_drawn",
        "waters_rose",
        "floods_returned",
    ]
    assert odds(game) == dict.fromkeys(TILES[-2:], 1 / 2)
    game.play("draw flood watchtower")
    assert odds(game) == {"twilight_hollow": 1}
    game.play("draw flood twilight_hollow")
    assert set(odds(game)) == set(TILES[:-2])


def test_two_waters_rise_raise_the_marker_twice_and_shuffle_once():
    game = island(phase="treasure", flood_discard=TILES[-2:])
    events = play(game, "draw treasure waters_rise", "draw treasure waters_rise")
    assert (seen(game, "water"), events.count("floods_returned")) == (3, 1)
    assert seen(game, "flood_deck") == [TILES[-2:], TILES[:-2]]


def test_waters_rise_stacks_on_what_an_earlier_one_left():
    game = island(phase="treasure", flood_discard=["watchtower"], flood_deck=[["observatory"]])
    game.play("draw treasure waters_rise")
    assert seen(game, "flood_deck")[:2] == [["watchtower"], ["observatory"]]


def test_a_dry_tile_floods_and_its_card_is_discarded():
    game = island(phase="flood")
    assert play(game, "draw flood watchtower") == ["flooded"]
    assert seen(game, "flooded") == seen(game, "flood_discard") == ["watchtower"]


def test_a_flooded_tile_sinks_and_its_card_leaves_the_game():
    game = island(phase="flood", flooded=["watchtower"])
    assert play(game, "draw flood watchtower") == ["sank"]
    assert (seen(game, "sunk"), seen(game, "flooded")) == (["watchtower"], [])
    assert (seen(game, "flood_deck"), seen(game, "flood_discard")) == ([TILES[:-1]], [])


def test_the_last_flood_card_joins_the_new_deck_and_can_come_straight_back():
    game = island(phase="flood", flood_discard=TILES[:-1])
    assert play(game, "draw flood watchtower") == ["flooded", "deck_rebuilt"]
    assert set(odds(game)) == set(TILES)
    game.play("draw flood watchtower")
    assert seen(game, "sunk") == ["watchtower"]


def test_a_last_flood_card_that_sinks_its_tile_stays_out_of_the_new_deck():
    game = island(phase="flood", draws=1, flood_discard=TILES[:-1], flooded=["watchtower"])
    game.play("draw flood watchtower")
    assert (seen(game, "flood_deck"), seen(game, "flood_discard")) == ([TILES[:-1]], [])


def test_waters_rise_drawn_last_joins_the_new_treasure_deck():
    game = down_to("waters_rise")
    game.play("draw treasure waters_rise")
    assert (odds(game)["waters_rise"], seen(game, "treasure_discard")) == (3 / 28, [])


def test_a_discard_for_the_hand_limit_comes_after_the_rebuilding():
    game = down_to("ocean", hand=FIVE_CARDS)
    play(game, "draw treasure ocean", "p1 discard fire")
    assert (odds(game)["fire"], seen(game, "treasure_discard")) == (4 / 22, ["fire"])


def test_each_sixth_card_forces_a_discard_before_the_next_draw():
    game = island(phase="treasure", hands={"p1": FIVE_CARDS})
    for next_deck in ("treasure", "flood"):
        game.play("draw treasure ocean")
        assert verbs(game) == {"discard"}
        game.play("p1 discard ocean")
        assert verbs(game) == {next_deck}


def test_waters_rise_is_not_a_sixth_card():
    game = island(phase="treasure", hands={"p1": FIVE_CARDS})
    game.play("draw treasure waters_rise")
    assert game.state.is_chance
