from collections import Counter

import pytest

import rescapes
from tests.island.table import LIFT, ROLES, TILES, TREASURES
from tests.table import odds, play, seen

STARTS = {
    "diver": "iron_gate",
    "engineer": "bronze_gate",
    "explorer": "copper_gate",
    "messenger": "silver_gate",
    "navigator": "gold_gate",
    "pilot": "fools_landing",
}


def before_the_deal(**options):
    """The first six tiles, which are all the start tiles, are flooded."""
    game = rescapes.Game(rescapes.new_state("island", **options))
    play(game, *(f"draw tile {tile}" for tile in TILES))
    play(game, *(f"draw flood {tile}" for tile in TILES[:6]))
    return game


def test_the_default_game_is_two_novices_on_the_classic_island():
    position = rescapes.new_state("island").position()
    assert (position["players"], position["difficulty"]) == (2, "novice")
    assert (position["layout"], position["roles"]) == ("classic", [None, None])


def test_roles_left_to_chance_are_drawn_among_those_still_free():
    game = rescapes.Game(rescapes.new_state("island", roles=[None, "pilot", None]))
    assert odds(game) == dict.fromkeys(ROLES[:5], 1 / 5)
    game.play("draw role diver")
    assert odds(game) == dict.fromkeys(ROLES[1:5], 1 / 4)
    game.play("draw role navigator")
    assert seen(game, "roles") == ["diver", "pilot", "navigator"]


def test_tiles_are_laid_at_random_in_reading_order():
    game = rescapes.Game(rescapes.new_state("island", roles=ROLES[:2]))
    assert odds(game) == dict.fromkeys(TILES, 1 / 24)
    play(game, "draw tile watchtower", "draw tile observatory", "draw tile iron_gate")
    assert seen(game, "tiles") == {"a3": "watchtower", "a4": "observatory", "b2": "iron_gate"}
    assert set(odds(game)) == set(TILES) - {"watchtower", "observatory", "iron_gate"}


@pytest.mark.parametrize("role", ROLES)
def test_each_pawn_starts_on_its_tile_even_flooded(role):
    game = before_the_deal(roles=[role, "pilot" if role == "diver" else "diver"])
    assert seen(game, "pawns")["p1"] == STARTS[role]
    assert STARTS[role] in seen(game, "flooded")


def test_waters_rise_is_never_dealt_and_joins_the_deck_afterwards():
    game = before_the_deal(roles=ROLES[:2])
    assert odds(game) == {**dict.fromkeys(TREASURES, 5 / 25), LIFT: 3 / 25, "sandbags": 2 / 25}
    play(game, *(f"draw treasure {card}" for card in ["fire", "fire", LIFT, "sandbags"]))
    assert seen(game, "hands") == {"p1": ["fire", "fire"], "p2": [LIFT, "sandbags"]}
    [deck] = seen(game, "treasure_deck")
    assert Counter(deck) == Counter(
        earth=5, wind=5, fire=3, ocean=5, helicopter_lift=2, sandbags=1, waters_rise=3
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_game_opens_on_six_floods_two_cards_each_and_the_first_seat(players):
    game = rescapes.new_game("island", players=players, seed=players)
    assert sorted(seen(game, "tiles").values()) == sorted(TILES)
    assert len(seen(game, "flooded")) == 6
    assert seen(game, "flood_discard") == seen(game, "flooded")
    assert [len(hand) for hand in seen(game, "hands").values()] == [2] * players
    assert len(set(seen(game, "roles"))) == players
    assert (game.state.turn, game.state.to_act, seen(game, "actions")) == (1, 0, 3)


@pytest.mark.parametrize(
    ("difficulty", "tick"), [("novice", 1), ("normal", 2), ("elite", 3), ("legendary", 4)]
)
def test_the_difficulty_sets_the_water(difficulty, tick):
    assert seen(rescapes.new_game("island", difficulty=difficulty, seed=1), "water") == tick


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("players", 0),
        ("players", 5),
        ("difficulty", "heroic"),
        ("layout", "square"),
        ("roles", ["pilot", "pilot"]),
        ("roles", ["medic"]),
        ("roles", ROLES[:5]),
    ],
)
def test_an_option_that_the_box_does_not_offer_is_refused(field, value):
    with pytest.raises(rescapes.BadOptions) as refusal:
        rescapes.new_state("island", **{field: value})
    assert refusal.value.arguments["field"] == field
