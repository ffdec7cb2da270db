import pytest

from tests.atlantis.table import atlantis
from tests.table import offered, play, seen, verbs


def swimming(*cells, **fields):
    """`p1` has these swimmers, and no other pawn."""
    return atlantis(pawns={"p1": []}, swimmers={"p1": list(cells)}, **fields)


def test_each_pawn_swims_one_cell_a_turn():
    game = swimming("e10", "e10")
    play(game, "p1 swim e10 d9")
    assert not offered(game, "p1 swim d9")
    play(game, "p1 swim e10 d9")
    assert verbs(game) == {"end"}


def test_the_limit_ends_with_the_turn():
    game = swimming("e10")
    play(game, "p1 swim e10 d9", "p1 end", "p1 sink g8", "draw symbol boat", "draw spinner shark_1")
    play(game, "p2 end", "p2 sink g4", "draw symbol boat", "draw spinner shark_1")
    assert len(offered(game, "p1 swim d9")) == 6


def test_climbing_out_counts_as_the_swim():
    game = swimming("g2", "g3", "b2")
    play(game, "p1 swim g2 f3", "p1 swim b2 b1")
    assert (offered(game, "p1 climb"), offered(game, "p1 land")) == ({"g3 g4"}, set())
    game = swimming("g2")
    play(game, "p1 swim g2 g3")
    assert verbs(game) == {"end"}


def test_a_pawn_that_climbed_out_walks_on():
    game = swimming("g3")
    play(game, "p1 climb g3 g4", "p1 move g4 g5")
    assert seen(game, "pawns")["p1"] == ["g5"]


def test_a_pawn_that_jumps_in_may_only_board_and_is_then_crew():
    game = atlantis(pawns={"p1": ["g4"]}, boats=["g3"], animals={"dolphin": ["g3"]})
    play(game, "p1 jump g4 g3")
    assert (verbs(game), seen(game, "swimmers")["p1"]) == ({"board", "sail", "end"}, ["g3"])
    play(game, "p1 board g3 jumped", "p1 move g3 g4")
    assert seen(game, "pawns")["p1"] == ["g4"]


def test_a_pawn_that_goes_overboard_at_a_landing_stays_put():
    game = atlantis(pawns={"p1": ["b1"]}, boats=["b1"], animals={"dolphin": ["b1"]})
    play(game, "p1 overboard b1")
    assert verbs(game) == {"board", "sail", "end"}


def test_boarding_never_resets_the_limit():
    game = swimming("d9", boats=["d9"], tired=["d9"], points=2)
    play(game, "p1 board d9 tired")
    assert "swim" not in verbs(game)
    game = swimming("d9", boats=["d9"])
    play(game, "p1 board d9", "p1 overboard d9")
    assert "swim" not in verbs(game)


def test_moves_tell_apart_the_pawns_of_one_cell():
    game = atlantis(
        pawns={"p1": ["g4", "g3"]},
        swimmers={"p1": ["g3", "g3", "g2"]},
        boats=["g3"],
        animals={"dolphin": ["g3"]},
    )
    play(game, "p1 swim g2 g3", "p1 jump g4 g3")
    assert offered(game, "p1 board") == {"g3", "g3 tired", "g3 jumped"}
    assert {move for move in offered(game, "p1 ride g3") if "g2" in move} == {"g2", "g2 tired"}


def test_reaching_a_dolphin_moves_nothing_by_itself():
    game = swimming("e10", animals={"dolphin": ["d9"]})
    assert play(game, "p1 swim e10 d9") == ["swam"]
    assert (seen(game, "points"), len(offered(game, "p1 ride d9"))) == (2, 6)


def test_a_dolphin_carries_one_rider_through_a_boats_cell_and_riding_is_no_swim():
    game = swimming("e10", "e10", animals={"dolphin": ["e10"]}, boats=["e9"])
    play(game, "p1 ride e10 e9", "p1 ride e9 e8", "p1 swim e8 d8")
    assert seen(game, "swimmers")["p1"] == ["d8", "e10"]
    assert (seen(game, "animals")["dolphin"], seen(game, "boats")) == (["e8"], ["e9"])


def test_a_dolphin_never_goes_ashore():
    assert "g4" not in offered(swimming("g3", animals={"dolphin": ["g3"]}), "p1 ride g3")


def test_a_rider_that_has_swum_lands_and_the_dolphin_stays():
    game = swimming("b3", animals={"dolphin": ["b2"]})
    play(game, "p1 swim b3 b2", "p1 ride b2 b1 tired", "p1 land b1 tired")
    assert (seen(game, "saved")["p1"], seen(game, "animals")["dolphin"]) == (["coral_nw"], ["b1"])


def test_a_ridden_dolphin_may_stop_with_another_dolphin_and_its_swimmer():
    game = swimming("e10", "d9", animals={"dolphin": ["e10", "d9"]})
    play(game, "p1 ride e10 d9")
    assert seen(game, "animals")["dolphin"] == ["d9", "d9"]


@pytest.mark.parametrize("protect", [True, False])
@pytest.mark.parametrize("dolphins", [[], ["g3"]])
@pytest.mark.parametrize("animal", ["shark", "monster", "octopus"])
@pytest.mark.parametrize("move", ["p1 swim g2 g3", "p1 jump g4 g3"])
def test_entering_a_predators_cell_is_fatal_without_a_protecting_dolphin(
    move, animal, dolphins, protect
):
    game = atlantis(
        pawns={"p1": ["g4"]},
        swimmers={"p1": ["g2"]},
        animals={animal: ["g3"], "dolphin": dolphins},
        dolphins_protect=protect,
    )
    events = play(game, move)
    fate = [] if animal == "octopus" else ["protected" if dolphins and protect else "swimmer_lost"]
    assert events[1:] == fate
    assert ("g3" in seen(game, "swimmers")["p1"]) == (fate != ["swimmer_lost"])
    assert seen(game, "animals")["dolphin"] == dolphins


def test_going_overboard_onto_a_shark_is_fatal():
    game = atlantis(pawns={"p1": ["e10", "e10"]}, boats=["e10"], animals={"shark": ["e10"]})
    assert play(game, "p1 overboard e10") == ["went_overboard", "swimmer_lost"]
    assert seen(game, "pawns")["p1"] == ["e10"]


def test_riding_off_leaves_the_other_swimmers_to_the_shark():
    animals = {"dolphin": ["e10"], "shark": ["e10", "d9"]}
    game = atlantis(swimmers={"p1": ["e10"], "p2": ["e10"]}, animals=animals)
    assert play(game, "p1 ride e10 d9") == ["rode", "swimmer_lost", "protected"]
    assert seen(game, "swimmers") == {"p1": ["d9"], "p2": []}


def test_riding_still_works_when_dolphins_dont_protect():
    game = swimming("e10", animals={"dolphin": ["e10"], "shark": ["c9"]}, dolphins_protect=False)
    assert play(game, "p1 ride e10 d9", "p1 ride d9 c9") == ["rode", "rode", "swimmer_lost"]
    assert seen(game, "animals")["dolphin"] == ["c9"]


def test_boarding_under_an_octopus_is_safe():
    game = swimming("e10", boats=["e10"], animals={"octopus": ["e10"]})
    assert play(game, "p1 board e10", "p1 end") == ["boarded"]
    assert seen(game, "pawns")["p1"] == ["e10"]
