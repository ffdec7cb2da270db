import pytest

import rescapes
from rescapes.games.atlantis.text.refusals import Refusal
from tests.atlantis.table import BEACHES, ISLAND, atlantis, but

PLACING = {
    "phase": "placing",
    "sunk": [],
    "boats": None,
    "pawns": {"p1": ["g3", "g4"], "p2": ["g4", "g4"]},
}
SINKING = {"phase": "sinking"}
EVACUATING = {"phase": "evacuation", "sinking": "g8", "pawns": {"p1": ["g8"], "p2": ["g7"] * 3}}
NO_ROOM = EVACUATING | {
    "sunk": but(ISLAND, "g6", "g7"),
    "sinking": "g6",
    "animals": {"shark": ["g5"]},
}
NO_ROOM["pawns"] = {"p1": ["g6"], "p2": ["g7"] * 3}
SPUN = {"phase": "animal", "spin": "shark_1", "animals": {"shark": ["g3"], "dolphin": ["g2"]}}
SHORE = {
    "pawns": {"p1": ["f5", "g3"], "p2": ["g4"] * 3 + ["f4"] * 3},
    "swimmers": {"p1": ["g3", "f4", "b1"]},
    "boats": ["g3", "f4"],
    "animals": {"monster": ["g2"], "dolphin": ["f4"]},
}
TIRED = SHORE | {"points": 1, "tired": ["g3", "b1"]}
JUMPED = SHORE | {"points": 1, "jumped": ["f4", "b1"]}

CASES = [
    ("must_place", PLACING, "p1 end"),
    ("all_placed", {}, "p1 place g6"),
    ("must_end_movement", {}, "p1 sink g8"),
    ("must_sink", SINKING, "p1 move h6 g6"),
    ("must_evacuate", EVACUATING, "p1 end"),
    ("must_send", SPUN, "p1 end"),
    ("one_hex_a_turn", EVACUATING, "p1 sink g4"),
    ("one_hex_a_turn", SPUN, "p1 sink g4"),
    ("no_point_left", {"points": 0}, "p1 move h6 g6"),
    ("not_land", PLACING, "p1 place g2"),
    ("not_land", SINKING, "p1 sink g3"),
    ("not_land", SHORE, "p1 climb g3 f3"),
    ("not_sea", SHORE, "p1 jump f5 g5"),
    ("not_sea", SHORE, "p1 swim f4 f5"),
    ("not_sea", SHORE, "p1 ride f4 f5"),
    ("not_sea", SHORE, "p1 sail g3 g4"),
    ("not_sea", SPUN, "p1 send g3 g4"),
    ("not_adjacent", {}, "p1 move h6 f6"),
    ("not_adjacent", SHORE, "p1 swim g3 a1"),
    ("not_adjacent", SHORE, "p1 sail g3 a1"),
    ("not_adjacent", NO_ROOM, "p1 evacuate p1 a1"),
    ("hex_full", PLACING, "p1 place g4"),
    ("hex_full", SHORE, "p1 move f5 g4"),
    ("hex_full", SHORE, "p1 climb g3 g4"),
    ("hex_full", EVACUATING, "p1 evacuate p1 g7"),
    ("beach_taken", PLACING, "p1 place g3"),
    ("no_pawn", {}, "p1 move h7 g7"),
    ("no_pawn", SHORE, "p1 land b1 aboard"),
    ("no_pawn", EVACUATING, "p1 evacuate p2 g6"),
    ("no_swimmer", {}, "p1 swim a1 a2"),
    ("other_stance", TIRED, "p1 board g3"),
    ("other_stance", SHORE, "p1 land b1 tired"),
    ("already_swum", TIRED, "p1 swim g3 f3"),
    ("already_swum", TIRED, "p1 land b1"),
    ("already_swum", TIRED, "p1 land b1 tired"),
    ("just_jumped", JUMPED, "p1 climb f4 f5"),
    ("just_jumped", JUMPED, "p1 ride f4 f3 jumped"),
    ("just_jumped", JUMPED, "p1 land b1 jumped"),
    ("not_a_swimmer", SHORE, "p1 board g3 aboard"),
    ("jump_from_boat", SHORE, "p1 jump g3 f3"),
    ("no_dolphin", SHORE, "p1 ride g3 f3"),
    ("not_a_landing", SHORE, "p1 land g3"),
    ("no_boat", SHORE, "p1 move f5 e4"),
    ("no_boat", SHORE, "p1 board b1"),
    ("no_boat", SHORE, "p1 overboard f5"),
    ("no_boat", {}, "p1 sail a1 a2"),
    ("boat_full", SHORE, "p1 move f5 f4"),
    ("boat_full", SHORE, "p1 board f4"),
    ("outnumbered", SHORE, "p1 sail f4 f3"),
    ("boat_in_the_way", SHORE, "p1 sail g3 f4"),
    ("animal_in_the_way", SHORE, "p1 sail g3 g2"),
    ("animal_in_the_way", NO_ROOM, "p1 evacuate p1 g5"),
    ("lower_land_first", SINKING | {"sunk": but(BEACHES, "g3")}, "p1 sink g8"),
    ("lower_land_first", SINKING, "p1 sink g6"),
    ("hex_is_sinking", EVACUATING, "p1 evacuate p1 g8"),
    ("room_on_land", EVACUATING, "p1 evacuate p1 g9"),
    ("no_such_animal", SPUN, "p1 send g2 g1"),
    ("animal_must_leave", SPUN, "p1 send g3 g3"),
    ("too_far", SPUN, "p1 send g3 g1"),
    ("dolphin_guards", SPUN | {"swimmers": {"p2": ["g2"]}}, "p1 send g3 g2"),
    ("not_your_turn", {}, "p2 move h7 g7"),
    ("not_your_turn", {}, "p2 end"),
    ("no_window", {}, "p1 continue"),
    ("draw_awaited", {"phase": "spin"}, "p1 sink g4"),
    ("no_such_seat", EVACUATING, "p1 evacuate p3 g6"),
]


@pytest.mark.parametrize(("code", "fields", "move"), CASES)
def test_a_refusal_names_its_cause(code, fields, move):
    game = atlantis(**fields)
    with pytest.raises(rescapes.IllegalMove) as refusal:
        game.play(move)
    assert refusal.value.code == code


def test_a_second_hex_is_refused_at_each_moment_after_the_first():
    game = atlantis(phase="sinking")
    for move in ("p1 sink g8", "draw symbol shark", "draw spinner shark_1", "p1 send g8 g9"):
        game.play(move)
        with pytest.raises(rescapes.IllegalMove):
            game.play("p1 sink g4")


def test_every_cause_is_tried():
    assert {cause.name.lower() for cause in Refusal} <= {code for code, _, _ in CASES}
