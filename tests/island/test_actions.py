import pytest

from tests.island.table import FIVE_CARDS, LIFT, island, playing
from tests.table import offered, play, seen, verbs

AROUND_BREAKERS = {"howling_garden", "tidal_palace", "cliffs_of_abandon", "misty_marsh"}
SHRINES = {
    "temple_of_the_moon": "earth",
    "temple_of_the_sun": "earth",
    "howling_garden": "wind",
    "whispering_garden": "wind",
    "cave_of_embers": "fire",
    "cave_of_shadows": "fire",
    "coral_palace": "ocean",
    "tidal_palace": "ocean",
}


@pytest.mark.parametrize("role", ["diver", "engineer", "messenger", "navigator", "pilot"])
def test_a_pawn_moves_to_its_four_neighbours(role):
    assert offered(playing(role, "breakers_bridge"), "p1 move") == AROUND_BREAKERS


def test_a_pawn_enters_a_flooded_tile_but_neither_enters_nor_crosses_a_gap():
    game = playing("pilot", "watchtower", flooded=["twilight_hollow"], sunk=["observatory"])
    assert offered(game, "p1 move") == {"twilight_hollow"}


def test_after_three_actions_the_turn_still_waits_for_end():
    game = island()
    play(game, "p1 move gold_gate", "p1 move copper_gate", "p1 move temple_of_the_sun")
    assert seen(game, "pawns")["p1"] == "temple_of_the_sun"
    assert game.legal_moves() == ["p1 end"]


def test_a_player_may_end_without_acting():
    game = island()
    game.play("p1 end")
    assert (seen(game, "phase"), seen(game, "draws"), seen(game, "actions")) == ("treasure", 2, 0)


def test_a_pawn_shores_up_its_own_tile_or_a_neighbour_but_no_diagonal():
    flooded = ["breakers_bridge", "misty_marsh", "observatory", "twilight_hollow"]
    game = playing("pilot", "breakers_bridge", flooded=flooded)
    assert offered(game, "p1 shore_up") == {"breakers_bridge", "misty_marsh"}
    play(game, "p1 shore_up breakers_bridge", "p1 shore_up misty_marsh")
    assert (seen(game, "flooded"), seen(game, "actions")) == (flooded[2:], 1)


def test_each_card_given_on_a_shared_tile_costs_an_action():
    game = island(pawns={"p2": "iron_gate"}, hands={"p1": ["fire", "fire", "ocean"]})
    play(game, "p1 give p2 fire", "p1 give p2 ocean")
    assert seen(game, "hands") == {"p1": ["fire"], "p2": ["fire", "ocean"]}
    assert seen(game, "actions") == 1


def test_only_treasure_cards_are_given_and_only_to_a_player_on_the_same_tile():
    hands = {"p1": ["fire", "fire", LIFT, "sandbags"], "p3": ["wind"]}
    game = island(players=3, pawns={"p3": "iron_gate"}, hands=hands)
    assert offered(game, "p1 give") == {"p3 fire"}
    assert offered(game, "p3 give") == set()


def test_the_card_of_a_captured_treasure_can_still_be_given():
    game = island(pawns={"p2": "iron_gate"}, hands={"p1": ["fire"]}, captured=["fire"])
    assert offered(game, "p1 give") == {"p2 fire"}


def test_a_sixth_card_given_forces_a_discard_out_of_turn():
    game = island(pawns={"p2": "iron_gate"}, hands={"p1": ["ocean"], "p2": FIVE_CARDS})
    game.play("p1 give p2 ocean")
    assert (game.state.to_act, verbs(game)) == (1, {"discard"})
    assert offered(game, "p2 discard") == {"earth", "wind", "fire", "ocean"}
    game.play("p2 discard wind")
    assert (game.state.to_act, seen(game, "actions")) == (0, 2)
    assert seen(game, "treasure_discard") == ["wind"]


@pytest.mark.parametrize("is_flooded", [False, True])
@pytest.mark.parametrize(("tile", "treasure"), SHRINES.items())
def test_four_cards_capture_a_treasure_on_either_tile_flooded_or_not(tile, treasure, is_flooded):
    game = island(pawns={"p1": tile}, hands={"p1": [treasure] * 4}, flooded=[tile] * is_flooded)
    game.play(f"p1 capture {treasure}")
    assert (seen(game, "captured"), seen(game, "actions")) == ([treasure], 2)
    assert seen(game, "treasure_discard") == [treasure] * 4


def test_a_capture_leaves_the_fifth_card_in_hand():
    game = island(pawns={"p1": "cave_of_embers"}, hands={"p1": ["fire"] * 5})
    game.play("p1 capture fire")
    assert seen(game, "hands")["p1"] == ["fire"]


def test_two_players_cannot_pool_their_cards_for_a_capture():
    pawns = {"p1": "cave_of_embers", "p2": "cave_of_embers"}
    game = island(pawns=pawns, hands={"p1": ["fire"] * 3, "p2": ["fire"] * 2})
    assert "capture" not in verbs(game)
