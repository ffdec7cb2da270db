import pytest

from tests.desert.table import TUNNELS, storm, team
from tests.table import fact, offered, play, seen, verbs


@pytest.mark.parametrize(("sand", "left"), [(1, {}), (2, {}), (3, {"b3": 1})])
def test_the_archeologist_digs_up_to_two(sand, left):
    game = team("archeologist b2", sand={"b3": sand})
    play(game, "p1 dig b3")
    assert (seen(game, "sand"), seen(game, "actions")) == (left, 3)


def test_the_climber_enters_blocked_tiles_with_one_passenger_or_none():
    game = team("climber a1", "explorer a1", "navigator a1", "archeologist a2", sand={"a2": 4})
    trips = {f"{cell}{rider}" for cell in ("a2", "b1") for rider in ("", " p2", " p3")}
    assert (offered(game, "p1 move"), fact(game, "buried")) == (trips, ["p4"])
    assert play(game, "p1 move a2 p3") == ["moved", "carried"]
    assert (seen(game, "pawns")["p3"], fact(game, "buried")) == ("a2", [])
    play(game, "p1 move a3")
    assert fact(game, "buried") == ["p3", "p4"]


def test_a_pawn_beside_the_climber_on_her_tile_walks_off_but_not_onto_a_blocked_one():
    game = team("navigator a1", "climber a1", sand={"a1": 2, "a2": 2})
    assert (offered(game, "p1 move"), offered(game, "p1 dig")) == ({"b1"}, {"a1", "a2"})


@pytest.mark.parametrize("blocked", ["b2", "d4"])
def test_the_climber_needs_both_ends_of_a_tunnel_clear(blocked):
    assert "d4" not in offered(team("climber b2", dug=TUNNELS, sand={blocked: 2}), "p1 move")


def test_the_climber_brings_a_passenger_through_a_tunnel():
    assert "d4 p2" in offered(team("climber b2", "explorer b2", dug=TUNNELS), "p1 move")


def test_the_climber_takes_no_part_from_a_blocked_tile():
    game = team("climber b2", dug={"b2": "gear"}, parts={"engine": "b2"}, sand={"b2": 2})
    assert "take" not in verbs(game)
    play(game, "p1 dig b2")
    assert offered(game, "p1 take") == {"engine"}


def test_the_explorer_moves_digs_and_blasts_diagonally_whoevers_turn_it_is():
    fields = {"sand": {"a1": 2, "c1": 1}, "hands": {"p1": ["dune_blaster"]}}
    game = team("explorer b2", **fields)
    assert offered(game, "p1 move") == {"a2", "a3", "b1", "b3", "c1", "c2"}
    assert offered(game, "p1 dig") == {"a1", "c1"}
    assert offered(team("explorer b2", active="p2", **fields), "p1 dune_blaster") == {"a1", "c1"}
    assert "dune_blaster" not in verbs(team("navigator b2", **fields))


def test_the_meteorologist_spares_a_card_an_action_this_turn_only():
    game = team("meteorologist b2")
    play(game, "p1 spare", "p1 end")
    storm(game, "wind_north_1")
    play(game, "p2 end")
    assert seen(game, "draws") == 2


def test_the_meteorologist_spares_down_to_none():
    game = team("meteorologist b2")
    play(game, "p1 spare", "p1 spare")
    assert "spare" not in verbs(game)
    assert play(game, "p1 end") == ["turn_began"]


@pytest.mark.parametrize("role", ["meteorologist", "navigator", "water_carrier"])
def test_burial_stops_a_roles_actions(role):
    game = team(f"{role} a2", dug={"a2": "well"}, sand={"a2": 2}, water={"p1": 1})
    assert verbs(game) == {"dig", "end"}


def test_the_navigator_moves_another_pawn_three_steps_an_action():
    game = team("navigator e5", "archeologist a1")
    assert offered(game, "p1 navigate") == {"p2 a2", "p2 b1"}
    left = []
    for cell in ("a2", "a3", "a4", "a5"):
        play(game, f"p1 navigate p2 {cell}")
        left.append(seen(game, "actions"))
    assert left == [3, 3, 3, 2]


@pytest.mark.parametrize("between", ["p1 move e4", "p1 navigate p3 d5", "p3 give_water p1 1"])
def test_anything_else_ends_the_path(between):
    game = team("navigator e5", "archeologist a1", "explorer e5", water={"p1": 1})
    play(game, "p1 navigate p2 a2", between)
    before = seen(game, "actions")
    play(game, "p1 navigate p2 a3")
    assert seen(game, "actions") == before - 1


def test_the_last_action_still_has_its_three_steps():
    game = team("navigator e5", "archeologist a1", "explorer e1", actions=1)
    play(game, "p1 navigate p2 b1")
    assert offered(game, "p1") == {"navigate p2 a1", "navigate p2 b2", "navigate p2 c1", "end"}


def test_a_guided_pawn_moves_its_own_way_and_a_hop_is_one_step():
    game = team("navigator e5", "explorer a1", dug=TUNNELS, sand={"a2": 2})
    assert offered(game, "p1 navigate p2") == {"b1", "b2"}
    play(game, "p1 navigate p2 b2", "p1 navigate p2 d4", "p1 navigate p2 c5")
    assert seen(game, "actions") == 3


def test_the_navigator_rides_with_the_climber_and_passengers_change():
    game = team("navigator a1", "climber a1", "explorer a2", sand={"a2": 2})
    assert offered(game, "p1 navigate") == {"p2 a2", "p2 a2 p1", "p2 b1", "p2 b1 p1"}
    play(game, "p1 navigate p2 a2 p1", "p1 navigate p2 a3 p3")
    assert fact(game, "buried") == ["p1"]
    play(game, "p1 navigate p2 a4")
    assert seen(game, "pawns") == {"p1": "a2", "p2": "a4", "p3": "a3"}
    assert verbs(game) == {"dig", "end"}


def test_a_path_with_nowhere_to_go_is_over():
    game = team("navigator e5", "archeologist a2", "climber a2", sand={"a2": 2, "b1": 2})
    play(game, "p1 navigate p2 a1")
    assert (seen(game, "guided"), seen(game, "steps")) == (None, 0)


def test_the_water_carrier_refills_at_a_well_as_often_as_she_likes():
    game = team("water_carrier a2", "explorer a2", dug={"a2": "well"}, water={"p1": 2, "p2": 0})
    play(game, "p1 refill")
    assert seen(game, "water") == {"p1": 4, "p2": 0}
    play(game, "p1 refill")
    assert (seen(game, "water")["p1"], seen(game, "actions")) == (5, 2)
    assert "refill" not in verbs(game)


@pytest.mark.parametrize(
    ("fields", "can"),
    [
        ({"dug": {"a2": "well"}, "sand": {"a2": 3}}, True),
        ({"dug": {"a2": "mirage"}}, False),
        ({"faces": {"a2": "well"}}, False),
    ],
)
def test_a_refill_needs_an_excavated_well_under_any_sand(fields, can):
    game = team("water_carrier a2", "climber a2", water={"p1": 1}, **fields)
    assert ("refill" in verbs(game)) is can


def test_the_water_carrier_gives_water_but_no_card_to_her_sides_and_gets_none_back():
    seats = "water_carrier b2", "explorer b3", "climber a1"
    water, hands = {"p1": 1, "p2": 1, "p3": 1}, {"p1": ["time_throttle"]}
    game = team(*seats, water=water, hands=hands, active="p3", sand={"b2": 2, "b3": 2})
    assert [move for move in game.legal_moves() if "give" in move] == ["p1 give_water p2 1"]


def test_the_climber_excavates_only_a_clear_tile():
    assert "excavate" not in verbs(team("climber b2", sand={"b2": 2}))


def test_the_navigator_lends_no_power_and_borrows_none():
    game = team("navigator b2", "explorer b2", "climber b2", sand={"b3": 2})
    assert offered(game, "p1 move") == {"a2", "b1", "c2"}
    assert offered(game, "p1 navigate p2") == {"a1", "a2", "a3", "b1", "c1", "c2"}
    assert not offered(game, "p1 navigate p1")
