import pytest

from tests.atlantis.table import atlantis
from tests.table import offered, play, seen, verbs

AROUND_E10 = {"d9", "d10", "e9", "e11", "f10", "f11"}


def test_a_pawn_on_land_walks_boards_or_jumps():
    game = atlantis(sunk=[], pawns={"p1": ["g3"]}, boats=["g2"])
    assert offered(game, "p1 move g3") == {"f4", "g4", "h4", "g2"}
    assert offered(game, "p1 jump g3") == {"f3", "g2", "h3"}
    assert verbs(game) == {"move", "jump", "sail", "end"}


def test_a_pawn_aboard_leaves_for_land_another_boat_or_its_own_cell():
    game = atlantis(sunk=[], pawns={"p1": ["g2"]}, boats=["g2", "g1"])
    assert offered(game, "p1 move g2") == {"g1", "g3"}
    assert verbs(game) == {"move", "overboard", "sail", "end"}
    play(game, "p1 overboard g2")
    assert seen(game, "swimmers")["p1"] == ["g2"]


def test_a_beach_holds_three_after_set_up_and_nobody_passes_a_full_hex_or_boat():
    pawns = {"p1": ["g4", "f4", "h4"], "p2": ["g3", "g3", "f3", "f3", "f3"]}
    game = atlantis(sunk=[], pawns=pawns, boats=["f3"], swimmers={"p1": ["f3"]})
    assert "g3" in offered(game, "p1 climb f3")
    play(game, "p1 move g4 g3")
    assert not {"g3", "f3"} & offered(game, "p1 move f4")
    assert offered(game, "p1 climb f3") == {"f4"}
    assert "board" not in verbs(game)


def test_three_points_and_the_step_still_needs_its_end():
    game = atlantis()
    play(game, "p1 move h6 g6", "p1 move g6 f6", "p1 move f6 e6")
    assert game.legal_moves() == ["p1 end"]


def test_moving_is_optional():
    game = atlantis()
    play(game, "p1 end")
    assert (verbs(game), seen(game, "points")) == ({"sink"}, 0)


@pytest.mark.parametrize(
    ("fields", "moves", "saved"),
    [
        (
            {"sunk": [], "pawns": {"p1": ["g4"]}, "boats": ["g2"]},
            ["move g4 g3", "move g3 g2", "sail g2 f2"],
            0,
        ),
        (
            {"pawns": {"p1": ["b2", "b2"]}, "boats": ["b2"]},
            ["sail b2 b1", "land b1 aboard", "land b1 aboard"],
            2,
        ),
        (
            {"pawns": {"p1": ["b3"]}, "boats": ["b3", "b1"]},
            ["sail b3 b2", "move b2 b1", "land b1 aboard"],
            1,
        ),
        (
            {"swimmers": {"p1": ["e10"]}, "boats": ["d9"]},
            ["swim e10 d9", "board d9 tired", "sail d9 c9"],
            0,
        ),
        (
            {"swimmers": {"p1": ["e10"]}, "animals": {"dolphin": ["d9"]}},
            ["swim e10 d9", "ride d9 c10 tired", "ride c10 b10 tired"],
            0,
        ),
    ],
)
def test_the_rulebooks_examples_cost_three_points(fields, moves, saved):
    game = atlantis(**fields)
    play(game, *(f"p1 {move}" for move in moves))
    assert (seen(game, "points"), len(seen(game, "saved")["p1"])) == (0, saved)


@pytest.mark.parametrize(
    ("crew", "captains"),
    [
        ([], ["p1", "p2", "p3"]),
        (["p1"], ["p1"]),
        (["p1", "p2"], ["p1", "p2"]),
        (["p1", "p2", "p2"], ["p2"]),
        (["p1", "p2", "p3"], ["p1", "p2", "p3"]),
    ],
)
@pytest.mark.parametrize("seat", ["p1", "p2", "p3"])
def test_a_boat_obeys_whoever_has_most_aboard(crew, captains, seat):
    pawns = {name: ["g6"] + ["e10"] * crew.count(name) for name in ("p1", "p2", "p3")}
    game = atlantis(players=3, active=seat, pawns=pawns, boats=["e10"])
    assert offered(game, f"{seat} sail e10") == (AROUND_E10 if seat in captains else set())


def test_a_boat_carries_its_crew_and_leaves_swimmers():
    pawns, swimmers = {"p1": ["e10"], "p2": ["e10"]}, {"p1": ["e10"], "p2": ["d9"]}
    game = atlantis(pawns=pawns, swimmers=swimmers, boats=["e10"])
    play(game, "p1 sail e10 d9")
    assert (seen(game, "pawns"), seen(game, "swimmers")) == ({"p1": ["d9"], "p2": ["d9"]}, swimmers)


@pytest.mark.parametrize("animal", ["dolphin", "shark", "octopus", "monster"])
def test_a_boat_never_sails_into_an_animal_or_a_boat(animal):
    game = atlantis(pawns={"p1": ["e10"]}, boats=["e10", "e9"], animals={animal: ["d9"]})
    assert offered(game, "p1 sail e10") == AROUND_E10 - {"d9", "e9"}


def test_a_boat_may_leave_an_animal_but_not_the_sea():
    game = atlantis(boats=["g3"], animals={"shark": ["g3"]})
    assert offered(game, "p1 sail g3") == {"f3", "f4", "g2", "h3", "h4"}


def test_coral_is_reached_only_from_its_landing_and_never_left():
    game = atlantis(swimmers={"p1": ["b1", "b2", "c1"]}, saved={"p2": ["coral_nw"] * 5})
    assert offered(game, "p1 land") == {"b1"}
    play(game, "p1 land b1")
    assert seen(game, "saved")["p1"] == ["coral_nw"]
    assert not [move for move in game.legal_moves() if move.split()[2:3] == ["b1"]]


def test_a_player_with_no_pawn_in_play_skips_moving_and_still_sinks_and_spins():
    game = atlantis(phase="spin", pawns={"p2": []}, boats=["a1"])
    assert play(game, "draw spinner shark_1")[-2:] == ["turn_began", "movement_skipped"]
    play(game, "p2 sink g8", "draw symbol shark", "draw spinner shark_1")
    assert (game.state.to_act, verbs(game)) == (1, {"send"})


def test_a_player_who_lands_the_last_pawn_keeps_the_points_left():
    game = atlantis(pawns={"p1": ["b1"]}, boats=["b1"])
    play(game, "p1 land b1 aboard")
    assert verbs(game) == {"sail", "end"}
