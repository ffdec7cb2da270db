import pytest

from tests.island.table import LIFT, ROLES, TILES, island, playing
from tests.table import offered, play, seen, verbs

SIDES = ["temple_of_the_sun", "whispering_garden"]  # c2 and c4, on each side of howling_garden.


def navigating(role, on, **fields):
    return island(roles=["navigator", role], pawns={"p2": on}, **fields)


def test_diver_crosses_a_flood_and_a_gap_and_stops_on_the_first_dry_tile():
    game = playing("diver", "temple_of_the_moon", flooded=SIDES[:1], sunk=["howling_garden"])
    assert offered(game, "p1 move") == {
        *SIDES,
        *["coral_palace", "copper_gate", "tidal_palace", "gold_gate", "breakers_bridge"],
    }
    game.play("p1 move whispering_garden")
    assert seen(game, "actions") == 2


def test_diver_turns_corners_under_water():
    game = playing("diver", "watchtower", sunk=["observatory", "phantom_rock", "crimson_forest"])
    assert "dunes_of_deception" in offered(game, "p1 move")


def test_diver_never_comes_back_to_his_own_tile():
    flooded = ["watchtower", "twilight_hollow", "misty_marsh", "observatory"]
    game = playing("diver", "watchtower", flooded=flooded)
    assert offered(game, "p1 move") & set(flooded) == set(flooded[1:])


def test_diver_shores_up_no_further_than_anyone_else():
    game = playing("diver", "temple_of_the_moon", flooded=["howling_garden"], sunk=SIDES[:1])
    assert "shore_up" not in verbs(game)


@pytest.mark.parametrize("actions", [3, 1])
def test_engineer_dries_two_tiles_for_one_action_even_his_last(actions):
    game = playing("engineer", "howling_garden", flooded=SIDES, actions=actions)
    play(game, *(f"p1 shore_up {tile}" for tile in SIDES))
    assert (seen(game, "flooded"), seen(game, "actions")) == ([], actions - 1)


def test_engineers_third_tile_costs_a_new_action_and_the_fourth_is_free():
    flooded = [*SIDES, "gold_gate", "breakers_bridge"]
    game = playing("engineer", "howling_garden", flooded=flooded)
    for tile, actions in zip(flooded, [2, 2, 1, 1], strict=True):
        game.play(f"p1 shore_up {tile}")
        assert seen(game, "actions") == actions


@pytest.mark.parametrize(
    ("between", "actions"),
    [
        ("p1 move whispering_garden", 0),
        ("p2 lift whispering_garden p1", 1),
        ("p2 lift watchtower p2", 2),
        ("p2 sandbags watchtower", 2),
    ],
)
def test_engineer_keeps_his_second_tile_only_if_he_stays_put(between, actions):
    hands = {"p2": [LIFT, "sandbags"]}
    game = playing("engineer", "howling_garden", flooded=[*SIDES, "watchtower"], hands=hands)
    play(game, "p1 shore_up temple_of_the_sun", between, "p1 shore_up whispering_garden")
    assert seen(game, "actions") == actions


def test_engineers_second_tile_lapses_when_none_is_left_or_the_turn_ends():
    for last in ("p2 sandbags whispering_garden", "p1 end"):
        game = playing("engineer", "howling_garden", flooded=SIDES, hands={"p2": ["sandbags"]})
        play(game, "p1 shore_up temple_of_the_sun", last)
        assert not seen(game, "second_shore_up")


def test_explorer_moves_and_shores_up_diagonally_even_between_two_gaps():
    sunk = ["twilight_hollow", "observatory"]
    game = playing("explorer", "watchtower", sunk=sunk, flooded=["misty_marsh"])
    assert offered(game, "p1 move") == {"misty_marsh", "phantom_rock"}
    assert offered(game, "p1 shore_up") == {"misty_marsh"}


def test_messenger_gives_treasure_cards_at_any_distance():
    game = playing("messenger", "watchtower", hands={"p1": ["fire", LIFT, "sandbags"]})
    assert offered(game, "p1 give") == {"p2 fire"}


def test_nobody_gives_to_the_messenger_from_afar():
    assert "give" not in verbs(playing("pilot", "watchtower", hands={"p1": ["fire"]}))


@pytest.mark.parametrize("role", ["diver", "engineer", "messenger", "pilot"])
def test_navigator_moves_another_pawn_one_or_two_steps_for_one_action(role):
    game = navigating(role, "watchtower")
    assert offered(game, "p1 navigate p2") == {
        *["twilight_hollow", "observatory"],
        *["misty_marsh", "cliffs_of_abandon", "phantom_rock"],
    }
    game.play("p1 navigate p2 phantom_rock")
    assert seen(game, "pawns") == {"p1": "gold_gate", "p2": "phantom_rock"}
    assert seen(game, "actions") == 2


def test_navigator_does_not_steer_himself():
    assert offered(navigating("pilot", "watchtower"), "p1 navigate p1") == set()


def test_navigator_moves_the_explorer_diagonally():
    assert "tidal_palace" in offered(navigating("explorer", "watchtower"), "p1 navigate p2")


@pytest.mark.parametrize(
    ("role", "tiles"),
    [("diver", {"misty_marsh", "phantom_rock"}), ("engineer", set()), ("pilot", set())],
)
def test_navigator_takes_only_the_diver_across_a_gap_and_only_across_one(role, tiles):
    sunk = ["twilight_hollow", "observatory", "cliffs_of_abandon"]
    assert offered(navigating(role, "watchtower", sunk=sunk), "p1 navigate p2") == tiles


def test_pilot_flies_to_any_other_tile_once_a_turn():
    game = playing("pilot", "watchtower", sunk=["iron_gate"], flooded=["gold_gate"])
    assert offered(game, "p1 fly") == set(TILES) - {"watchtower", "iron_gate"}
    game.play("p1 fly gold_gate")
    assert (seen(game, "pawns")["p1"], seen(game, "actions")) == ("gold_gate", 2)
    assert "fly" not in verbs(game)


def test_pilot_flies_again_on_his_next_turn():
    game = playing("pilot", "watchtower")
    game.play("p1 fly gold_gate")
    for seat, floods in [("p1", TILES[-2:]), ("p2", TILES[-4:-2])]:
        play(game, f"{seat} end", "draw treasure fire", "draw treasure wind")
        play(game, *(f"draw flood {tile}" for tile in floods))
    assert "p1 fly watchtower" in game.legal_moves()


@pytest.mark.parametrize("role", ROLES)
def test_flying_and_steering_belong_to_one_role_each(role):
    power = {"pilot": {"fly"}, "navigator": {"navigate"}}.get(role, set())
    assert verbs(playing(role, "watchtower")) == {"move", "end", *power}
