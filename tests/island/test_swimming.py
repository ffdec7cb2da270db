import pytest

from tests.island.table import LIFT, TILES, cornered, island, playing
from tests.table import offered, play, seen, verbs

LANDLOCKED = ["engineer", "messenger", "navigator"]


def sinking(role, tile, **fields):
    game = playing(role, tile, phase="flood", flooded=[tile, *fields.pop("flooded", [])], **fields)
    game.play(f"draw flood {tile}")
    return game


def crowd_sinking(roles, **fields):
    """Everyone is on the watchtower, which sinks."""
    pawns = {f"p{seat + 1}": "watchtower" for seat in range(len(roles))}
    game = island(roles=roles, pawns=pawns, phase="flood", flooded=["watchtower"], **fields)
    game.play("draw flood watchtower")
    return game


@pytest.mark.parametrize("role", [*LANDLOCKED, "diver"])
def test_a_pawn_swims_to_a_neighbour_flooded_or_not_and_the_floods_go_on(role):
    game = sinking(role, "watchtower", flooded=["observatory"])
    assert set(game.legal_moves()) == {"p1 swim observatory", "p1 swim twilight_hollow"}
    game.play("p1 swim observatory")
    assert (seen(game, "pawns")["p1"], verbs(game)) == ("observatory", {"flood"})


def test_explorer_swims_diagonally_too():
    game = cornered("explorer")
    game.play("draw flood watchtower")
    assert offered(game, "p1 swim") == {"misty_marsh", "phantom_rock"}


def test_diver_swims_to_the_nearest_tiles_and_picks_among_ties():
    game = cornered("diver", flooded=["misty_marsh"])
    game.play("draw flood watchtower")
    assert offered(game, "p1 swim") == {"misty_marsh", "cliffs_of_abandon", "phantom_rock"}


def test_diver_swims_no_further_than_he_must():
    game = sinking("diver", "watchtower", sunk=["observatory"])
    assert offered(game, "p1 swim") == {"twilight_hollow"}


def test_pilot_cut_off_on_a3_picks_any_tile():
    tiles = {"a3": "watchtower", "a4": "observatory", "b3": "phantom_rock"}
    game = sinking("pilot", "watchtower", tiles=tiles, sunk=["observatory", "phantom_rock"])
    assert offered(game, "p1 swim") == set(TILES) - set(tiles.values())


def test_a_swim_after_the_last_flood_card_costs_neither_an_action_nor_the_flight():
    game = sinking("pilot", "watchtower", active="p2", draws=1)
    assert seen(game, "active") == "p2"
    game.play("p1 swim coral_palace")
    assert (seen(game, "active"), seen(game, "actions")) == ("p1", 3)
    assert "fly" in verbs(game)


def test_pawns_swim_in_seat_order_from_the_active_player():
    game = crowd_sinking(LANDLOCKED, active="p2")
    for seat in ("p2", "p3", "p1"):
        assert {move.split()[0] for move in game.legal_moves()} == {seat}
        game.play(f"{seat} swim observatory")
    assert game.state.is_chance


def test_special_cards_may_be_played_while_someone_must_swim():
    game = sinking(
        "engineer", "watchtower", flooded=["gold_gate"], hands={"p2": [LIFT, "sandbags"]}
    )
    game.play("p2 sandbags gold_gate")
    assert verbs(game) == {"swim", "lift"}
    game.play("p2 lift gold_gate p1")
    assert (seen(game, "pawns")["p1"], game.state.is_chance) == ("gold_gate", True)


@pytest.mark.parametrize("hand", [[], ["sandbags"]])
@pytest.mark.parametrize("role", LANDLOCKED)
def test_with_nowhere_to_swim_and_no_lift_a_pawn_drowns_at_once(role, hand):
    game = cornered(role, hands={"p2": hand}, flooded=["gold_gate"])
    game.play("draw flood watchtower")
    assert game.outcome == ((), "drowned")


@pytest.mark.parametrize("role", LANDLOCKED)
def test_a_team_mates_lift_saves_a_stranded_pawn_and_nothing_else_may_be_played(role):
    game = cornered(role, hands={"p2": [LIFT, "sandbags"]}, flooded=["gold_gate"])
    game.play("draw flood watchtower")
    assert game.state.to_act == 1
    assert all(move.startswith("p2 lift") and move.endswith("p1") for move in game.legal_moves())
    game.play("p2 lift gold_gate p1")
    assert (game.outcome, seen(game, "pawns")["p1"]) == (None, "gold_gate")


def test_a_rescue_waits_for_the_first_holder_and_carries_every_stranded_pawn():
    game = crowd_sinking(
        ["engineer", "explorer", "messenger"],
        active="p2",
        sunk=["twilight_hollow", "observatory"],
        hands={"p1": [LIFT], "p3": [LIFT]},
    )
    assert (game.state.to_act, verbs(game)) == (2, {"lift"})
    for holder in ("p1", "p3"):
        assert offered(game, f"{holder} lift gold_gate") == {"p1 p3", "p1 p2 p3"}
    play(game, "p1 lift gold_gate p1 p3")
    assert offered(game, "p2 swim") == {"misty_marsh", "phantom_rock"}


def test_one_pawn_that_drowns_loses_the_game_before_the_others_swim():
    game = crowd_sinking(["pilot", "engineer"], sunk=["twilight_hollow", "observatory"])
    assert game.outcome == ((), "drowned")
