import json
import random

import pytest

import rescapes
from tests.island.table import FIVE_CARDS, LIFT, TILES, island
from tests.table import odds, seen

SIX_CARDS = [*FIVE_CARDS, "fire"]


def test_a_position_may_leave_everything_out():
    game = island()
    assert seen(game, "pawns") == {"p1": "iron_gate", "p2": "bronze_gate"}
    assert (seen(game, "turn"), seen(game, "phase"), seen(game, "actions")) == (1, "actions", 3)


def test_tiles_given_no_cell_fill_the_free_ones_in_order():
    assert list(seen(island(tiles={"a3": "watchtower"}), "tiles").values()) == [
        "watchtower",
        *TILES[:-1],
    ]


def test_cards_put_nowhere_lie_under_the_layers_given():
    game = island(phase="treasure", treasure_deck=[["fire"]], hands={"p2": ["fire"]})
    assert odds(game) == {"fire": 1}
    game.play("draw treasure fire")
    assert odds(game)["fire"] == 3 / 26


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"sunk": ["fools_landing"]}, "landing_sunk"),
        ({"sunk": ["coral_palace", "tidal_palace"]}, "treasure_sunk"),
        ({"phase": "flood", "sunk": ["bronze_gate", "fools_landing"]}, "landing_sunk"),
        ({"water": 10}, "waters_rose"),
    ],
)
def test_a_position_that_is_lost_says_so(fields, reason):
    assert island(**fields).outcome == ((), reason)


@pytest.mark.parametrize(
    ("field", "fields"),
    [
        ("tiles.a4", {"tiles": {"a3": "watchtower", "a4": "watchtower"}}),
        ("tiles.a1", {"tiles": {"a1": "watchtower"}}),
        ("flooded", {"flooded": ["atlantis"]}),
        ("flooded", {"flooded": ["watchtower", "watchtower"]}),
        ("flooded", {"flooded": ["watchtower"], "sunk": ["watchtower"]}),
        ("pawns", {"sunk": ["iron_gate"]}),
        ("pawns", {"phase": "flood", "sunk": ["iron_gate", "bronze_gate"]}),
        ("pawns.p3", {"pawns": {"p3": "watchtower"}}),
        ("captured", {"captured": ["fire", "fire"]}),
        ("water", {"water": 11}),
        ("water", {"water": 3, "difficulty": "legendary"}),
        ("hands", {"hands": {"p1": ["waters_rise"]}}),
        ("hands", {"hands": {"p1": [*SIX_CARDS, "ocean"]}}),
        ("hands", {"hands": {"p1": SIX_CARDS, "p2": SIX_CARDS}}),
        ("hands", {"hands": {"p1": SIX_CARDS}, "phase": "flood"}),
        ("hands.p2", {"hands": {"p1": [LIFT, LIFT], "p2": [LIFT, LIFT]}}),
        ("treasure_discard", {"hands": {"p1": ["sandbags"] * 2}, "treasure_discard": ["sandbags"]}),
        ("flood_discard", {"sunk": ["watchtower"], "flood_discard": ["watchtower"]}),
        ("flood_deck", {"flood_discard": ["watchtower"], "flood_deck": [["watchtower"]]}),
        ("actions", {"actions": 4}),
        ("actions", {"phase": "flood", "actions": 1}),
        ("draws", {"draws": 1}),
        ("draws", {"phase": "treasure", "draws": 3}),
        ("draws", {"phase": "flood", "draws": 3}),
        ("flown", {"flown": True, "actions": 2}),
        ("flown", {"flown": True, "roles": ["pilot"]}),
        ("second_shore_up", {"second_shore_up": True, "actions": 2, "flooded": ["iron_gate"]}),
        ("second_shore_up", {"second_shore_up": True, "actions": 2, "roles": ["engineer"]}),
        ("window", {"window": True, "hands": {"p1": [LIFT]}}),
        ("window", {"window": True, "phase": "flood"}),
        ("active", {"active": "p2", "turn": 1}),
        ("outcome", {"outcome": "escaped"}),
        ("outcome", {"outcome": "drowned", "water": 10}),
        ("phase", {"phase": "over"}),
        ("flooded", {"phase": "tiles", "roles": ["diver", "pilot"], "flooded": ["watchtower"]}),
        ("floded", {"floded": []}),
    ],
)
def test_what_could_not_be_on_a_table_is_refused_by_name(field, fields):
    with pytest.raises(rescapes.BadPosition) as refusal:
        island(**fields)
    assert refusal.value.arguments["field"] == field


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_moment_of_a_game_can_be_written_and_read_back(players):
    luck = random.Random(players)
    state = rescapes.new_state("island", players=players)
    while state.outcome is None:
        state.apply(luck.choice(state.legal_moves()))
        twin = rescapes.from_position(json.loads(json.dumps(state.position())))
        assert (twin, twin.legal_moves()) == (state, state.legal_moves())
