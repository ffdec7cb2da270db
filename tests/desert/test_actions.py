import pytest

from tests.desert.audit import EQUIPMENT
from tests.desert.table import TUNNELS, storm, team
from tests.table import fact, odds, offered, play, seen, verbs


def test_a_pawn_steps_to_unblocked_sides_and_never_into_the_storm():
    assert offered(team("navigator b3", sand={"b2": 1, "b4": 2}), "p1 move") == {"a3", "b2"}


def test_rows_do_not_wrap():
    assert offered(team("navigator a5"), "p1 move") == {"a4", "b5"}
    assert offered(team("navigator b1", sand={"a5": 1}), "p1 dig") == set()


def test_tunnels_link_if_excavated_and_unblocked():
    steps = {"a2", "b1", "b3", "c2"}
    game = team("navigator b2", dug=TUNNELS, sand={"d4": 1, "e1": 2})
    assert offered(game, "p1 move") == steps | {"d4"}
    for hidden in ("b2", "d4"):
        dug = {cell: "tunnel" for cell in ("b2", "d4") if cell != hidden}
        game = team("navigator b2", dug=dug, faces={hidden: "tunnel"})
        assert offered(game, "p1 move") == steps


def test_digging_removes_one_sand_here_or_beside():
    game = team("navigator b2", sand={"b2": 1, "b3": 3, "a1": 1, "b4": 1})
    assert offered(game, "p1 dig") == {"b2", "b3"}
    play(game, "p1 dig b3")
    assert (seen(game, "sand")["b3"], fact(game, "sand_left")) == (2, 43)


def test_a_buried_pawn_can_only_dig_its_own_tile():
    game = team("explorer b2", sand={"b2": 3, "b3": 1})
    play(game, "p1 dig b2")
    assert game.legal_moves() == ["p1 dig b2", "p1 end"]
    play(game, "p1 dig b2")
    assert "move" in verbs(game)


def test_the_rulebooks_turn_two_digs_a_step_and_an_excavation():
    game = team("water_carrier b1", sand={"b2": 2})
    play(game, "p1 dig b2", "p1 dig b2", "p1 move b2", "p1 excavate", "draw face launch_pad")
    assert (seen(game, "excavated"), game.legal_moves()) == (["b2"], ["p1 end"])


def test_only_a_clear_face_down_tile_is_excavated():
    assert "excavate" not in verbs(team("explorer b2", sand={"b2": 1}))
    assert "excavate" not in verbs(team("explorer b2", dug={"b2": "gear"}))


@pytest.mark.parametrize(("cell", "face"), [("a1", "gear"), ("b2", "gear"), ("b2", "tunnel")])
def test_a_gear_draws_equipment(cell, face):
    game = team("climber e5", f"explorer {cell}", active="p2")
    play(game, "p2 excavate", f"draw face {face}")
    assert odds(game) == {card: copies / 12 for card, copies in EQUIPMENT.items()}
    play(game, "draw equipment jet_pack")
    assert seen(game, "hands") == {"p1": [], "p2": ["jet_pack"]}


def test_a_gear_gives_nothing_if_a_position_dealt_every_card():
    game = team("explorer a1", equipment_discard=list(EQUIPMENT.elements()))
    play(game, "p1 excavate", "draw face gear")
    assert game.state.to_act == 0


@pytest.mark.parametrize(("face", "after"), [("well", [2, 3, 1]), ("mirage", [0, 2, 1])])
def test_a_well_waters_those_on_it_once_and_a_mirage_nobody(face, after):
    game = team("explorer a2", "climber a2", "navigator a3", water={"p1": 0, "p2": 2, "p3": 1})
    play(game, "p1 excavate", f"draw face {face}", "p1 move a3", "p1 move a2")
    assert list(seen(game, "water").values()) == after


@pytest.mark.parametrize(
    ("row", "column", "cell"),
    [("b1", "d4", "b4"), ("b1", "b4", "b4"), ("b2", "e2", "b2"), ("c1", "e3", "c3")],
)
def test_a_part_appears_where_its_clues_cross(row, column, cell):
    game = team(f"explorer {column}", dug={row: "solar_crystal_row"})
    assert seen(game, "parts") == {}
    play(game, "p1 excavate", "draw face solar_crystal_column")
    assert seen(game, "parts") == {"solar_crystal": cell}


def test_a_clue_points_from_where_it_lies_now():
    game = team("climber a1", "explorer e5", dug={"b3": "engine_row"}, phase="storm", draws=1)
    storm(game, "wind_south_1")
    play(game, "p2 excavate", "draw face engine_column")
    assert seen(game, "parts") == {"engine": "c5"}


def test_parts_are_taken_one_at_a_time_from_an_excavated_tile():
    game = team("explorer b2", parts={"engine": "b2", "propeller": "b2", "solar_crystal": "b3"})
    assert "take" not in verbs(game)
    play(game, "p1 excavate", "draw face launch_pad")
    assert offered(game, "p1 take") == {"engine", "propeller"}
    play(game, "p1 take engine")
    assert (seen(game, "taken"), seen(game, "actions")) == (["engine"], 2)
    assert offered(game, "p1 take") == {"propeller"}


def test_water_passes_freely_on_a_tile_up_to_the_canteen_even_when_buried():
    water = {"p1": 1, "p2": 2, "p3": 1}
    game = team("explorer b2", "climber b3", "navigator b2", water=water, sand={"b2": 2})
    assert offered(game, "p3 give_water") == {"p1 1"}
    assert offered(game, "p2 give_water") == set()
    game = team("climber b2", "navigator b2", water={"p1": 1}, actions=0)
    assert offered(game, "p2 give_water") == {"p1 1", "p1 2"}
    play(game, "p2 give_water p1 2")
    assert seen(game, "water") == {"p1": 3, "p2": 2}


def test_equipment_passes_freely_on_a_tile():
    game = team("explorer b2", "climber b2", "navigator b3", hands={"p2": ["jet_pack"] * 2})
    assert offered(game, "p2 give") == {"p1 jet_pack"}
    play(game, "p2 give p1 jet_pack")
    assert (seen(game, "hands")["p1"], seen(game, "actions")) == (["jet_pack"], 4)


def test_a_seat_gives_ten_times_a_turn_at_most():
    game = team("explorer b2", "navigator b2", water={"p2": 2}, hands={"p1": ["terrascope"]})
    for gift, back in [("give {} terrascope", "p1"), ("give_water {} 1", "p1")] * 5:
        play(game, f"p1 {gift.format('p2')}", f"p2 {gift.format(back)}")
    assert not verbs(game) & {"give", "give_water"}
    play(game, "p1 end")
    storm(game, "wind_north_1")
    assert "give_water" not in verbs(game)
    storm(game, "wind_south_1")
    assert verbs(game) >= {"give", "give_water"}
