import pytest

from tests.island.table import FIVE_CARDS, LIFT, TILES, island, playing
from tests.table import offered, play, seen, verbs


@pytest.mark.parametrize("actions", [3, 0])
@pytest.mark.parametrize("holder", ["p1", "p2"])
def test_sandbags_dry_any_flooded_tile_for_no_action(holder, actions):
    flooded = ["coral_palace", "watchtower"]
    game = island(hands={holder: ["sandbags"]}, flooded=flooded, actions=actions)
    assert offered(game, f"{holder} sandbags") == set(flooded)
    game.play(f"{holder} sandbags watchtower")
    assert (seen(game, "flooded"), seen(game, "actions")) == (["coral_palace"], actions)
    assert (seen(game, "hands")[holder], seen(game, "treasure_discard")) == ([], ["sandbags"])


def test_sandbags_come_too_late_once_the_flood_card_is_turned():
    game = island(phase="flood", hands={"p1": ["sandbags"]}, flooded=["watchtower"])
    game.play("draw flood watchtower")
    assert (seen(game, "sunk"), verbs(game)) == (["watchtower"], {"flood"})


def test_a_lift_carries_any_group_from_one_tile_and_its_holder_need_not_go():
    pawns = {"p2": "watchtower", "p3": "watchtower"}
    game = island(players=3, pawns=pawns, hands={"p1": [LIFT]})
    assert offered(game, "p1 lift coral_palace") == {"p1", "p2", "p3", "p2 p3"}
    game.play("p1 lift coral_palace p3 p2")
    assert seen(game, "pawns") == {"p1": "iron_gate", "p2": "coral_palace", "p3": "coral_palace"}
    assert (seen(game, "actions"), seen(game, "treasure_discard")) == (3, [LIFT])


def test_a_lift_lands_on_any_other_tile_that_has_not_sunk():
    game = island(hands={"p2": [LIFT, LIFT]}, flooded=["gold_gate"], sunk=["watchtower"])
    tiles = {move.split()[0] for move in offered(game, "p2 lift") if move.endswith(" p1")}
    assert tiles == set(TILES) - {"iron_gate", "watchtower"}


def test_a_lift_leaves_the_pilot_his_flight():
    game = playing("pilot", "watchtower", hands={"p1": [LIFT]})
    game.play("p1 lift gold_gate p1")
    assert "fly" in verbs(game)


def test_a_window_opens_between_any_two_draws_and_the_active_player_closes_it():
    game = island(hands={"p2": [LIFT]})
    game.play("p1 end")
    for card in ("treasure fire", "treasure waters_rise", "flood watchtower"):
        game.play(f"draw {card}")
        assert (game.state.to_act, verbs(game)) == (0, {"lift", "continue"})
        game.play("p1 continue")
    game.play("draw flood observatory")
    assert (seen(game, "active"), seen(game, "window")) == ("p2", False)


@pytest.mark.parametrize("hand", [[], ["fire"], ["sandbags"]])
def test_no_window_opens_when_nobody_could_play(hand):
    game = island(phase="treasure", hands={"p2": hand})
    game.play("draw treasure fire")
    assert game.state.is_chance


def test_a_card_just_drawn_can_be_played_before_the_next_draw():
    game = island(phase="treasure", flooded=["watchtower"])
    play(game, "draw treasure sandbags", "p1 sandbags watchtower")
    assert (game.state.is_chance, seen(game, "draws")) == (True, 1)


def test_a_window_stays_open_for_a_second_card():
    game = island(phase="flood", hands={"p1": [LIFT], "p2": ["sandbags"]})
    play(game, "draw flood watchtower", "p1 lift gold_gate p1")
    assert set(game.legal_moves()) == {"p2 sandbags watchtower", "p1 continue"}


def test_sandbags_after_waters_rise_save_a_tile_from_sinking():
    tile = ["watchtower"]
    game = island(
        phase="treasure", draws=1, flooded=tile, flood_discard=tile, hands={"p2": ["sandbags"]}
    )
    play(game, "draw treasure waters_rise", "p2 sandbags watchtower", "draw flood watchtower")
    assert (seen(game, "flooded"), seen(game, "sunk")) == (tile, [])


@pytest.mark.parametrize(
    ("card", "move"),
    [
        ("sandbags", "p1 sandbags watchtower"),
        ("sandbags", "p1 discard sandbags"),
        (LIFT, "p1 lift watchtower p2"),
        (LIFT, f"p1 discard {LIFT}"),
    ],
)
def test_a_special_card_is_a_sixth_card_and_may_be_played_or_discarded(card, move):
    game = island(phase="treasure", hands={"p1": FIVE_CARDS}, flooded=["watchtower"])
    play(game, f"draw treasure {card}", move)
    assert (seen(game, "hands")["p1"], game.state.is_chance) == (FIVE_CARDS, True)


def test_a_team_mate_may_play_during_a_discard_which_is_still_owed():
    game = island(phase="treasure", hands={"p1": FIVE_CARDS, "p2": [LIFT]})
    play(game, "draw treasure ocean", "p2 lift watchtower p1")
    assert (game.state.to_act, verbs(game)) == (0, {"discard"})
