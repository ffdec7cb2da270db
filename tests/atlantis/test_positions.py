import pytest

import rescapes
from tests.atlantis.table import BEACHES, HILLS, ISLAND, atlantis, but
from tests.table import odds, play, seen

PLACING = {"phase": "placing", "sunk": [], "boats": None}
SWIMMER = {"swimmers": {"p1": ["a1"]}}
SYMBOL = {"phase": "symbol", "sinking": "g3"}
LANDLOCKED = {"phase": "symbol", "sinking": "g6", "sunk": [*BEACHES, *HILLS, "g6"]}
FULL = {"p1": ["f6", "f7", "g5"] * 3, "p2": ["g7", "h6", "h7"] * 3}


@pytest.mark.parametrize(
    ("field", "fields"),
    [
        ("sunk", {"sunk": ["a1"]}),
        ("sunk", {"sunk": ["g3", "g3"]}),
        ("sunk", {"sunk": ["g4"]}),
        ("boats", {"boats": ["g6"]}),
        ("boats", {"boats": ["a1", "a1"]}),
        ("boats", {"sunk": [], "boats": ["a1", "a2", "a3"]}),
        ("animals.whale", {"animals": {"whale": ["a1"]}}),
        ("animals.shark", {"animals": {"shark": ["g6"]}}),
        ("animals.shark", {"animals": {"shark": ["a1"] * 4}}),
        ("animals.shark", {"animals": {"shark": ["a1"] * 70}}),
        ("animals.monster", {"animals": {"monster": ["a1"]}, "boats": ["a1"]}),
        ("pawns.p1", {"pawns": {"p1": ["z9"]}}),
        ("pawns.p1", {"pawns": {"p1": ["a1"]}}),
        ("pawns.p2", {"pawns": {"p1": ["g6", "g6"], "p2": ["g6", "g6"]}}),
        ("pawns.p3", {"pawns": {"p3": ["g6"]}}),
        ("swimmers.p1", {"swimmers": {"p1": ["g6"]}}),
        ("swimmers.p1", {"swimmers": {"p1": ["a1"] * 12}}),
        ("swimmers.p1", SWIMMER | {"animals": {"shark": ["a1"]}}),
        ("saved.p1", {"saved": {"p1": ["coral_nw"] * 12}}),
        ("saved.p1", {"saved": {"p1": ["b1"]}}),
        ("points", {"points": 4}),
        ("points", {"phase": "sinking", "points": 1}),
        ("tired", {"points": 2, "tired": ["a1"]}),
        ("tired", SWIMMER | {"tired": ["a1"]}),
        ("jumped", SWIMMER | {"points": 1, "tired": ["a1"], "jumped": ["a1"]}),
        ("sinking", {"sinking": "g8"}),
        ("sinking", {"phase": "evacuation"}),
        ("sinking", {"phase": "evacuation", "sinking": "g6"}),
        ("sinking", SYMBOL | {"sinking": "g8"}),
        ("sinking", SYMBOL | {"sunk": [*BEACHES, "g8"]}),
        ("sinking", SYMBOL | {"boats": ["g3"]}),
        ("sinking", SYMBOL | {"animals": {"shark": ["g3"]}}),
        ("sinking", SYMBOL | {"swimmers": {"p1": ["g3"]}}),
        ("sinking", LANDLOCKED | {"pawns": FULL, "swimmers": {"p1": ["g6"] * 3, "p2": ["g6"]}}),
        ("spin", {"spin": "shark_1"}),
        ("spin", {"phase": "animal", "spin": "shark_1"}),
        ("hidden.hill", {"hidden": {"hill": {"shark": 2}}}),
        ("hidden.beach.shark", {"sunk": [], "hidden": {"beach": {"shark": 18}}}),
        ("quiet_turns", {"quiet_turns": 1}),
        ("quiet_turns", SWIMMER | {"sunk": ISLAND, "quiet_turns": 41}),
        ("window", {"window": True}),
        ("outcome", {"outcome": "all_ashore"}),
        ("phase", {"phase": "over"}),
        ("pawns", PLACING | {"pawns": {"p1": ["g3"], "p2": ["g3"]}}),
        ("pawns", PLACING | {"pawns": {"p1": [], "p2": ["g3"]}}),
        ("boats", PLACING | {"boats": ["a1"]}),
    ],
)
def test_what_could_not_be_on_a_table_is_refused_by_name(field, fields):
    with pytest.raises(rescapes.BadPosition) as error:
        atlantis(**fields)
    assert error.value.arguments["field"] == field


def test_a_position_with_no_pawn_is_a_new_game():
    assert rescapes.from_position({"game": "atlantis"}) == rescapes.new_state("atlantis")


def test_pawns_that_had_nowhere_to_go_may_be_swimming_over_the_symbol():
    game = atlantis(**LANDLOCKED, pawns=FULL, swimmers={"p1": ["g6"] * 3})
    assert play(game, "draw symbol shark").count("swimmer_lost") == 3


def test_hidden_symbols_left_out_allow_for_the_pieces_in_play():
    game = atlantis(sunk=["g3", "g9"], animals={"shark": ["a1"], "monster": ["a2"]})
    assert seen(game, "hidden")["beach"] == seen(game, "symbols")["beach"] | {
        "shark": 2,
        "monster": 2,
    }


def test_a_position_can_fix_the_last_symbol_of_a_terrain():
    game = atlantis(phase="sinking", sunk=but(BEACHES, "g3"), hidden={"beach": {"whirlpool": 1}})
    play(game, "p1 sink g3")
    assert odds(game) == {"whirlpool": 1}


def test_the_order_of_pieces_and_of_moves_leaves_no_trace_in_the_key():
    one = atlantis(swimmers={"p1": ["a1", "e10"]}, boats=["m1", "m7"])
    other = atlantis(swimmers={"p1": ["e10", "a1"]}, boats=["m7", "m1"])
    play(one, "p1 swim a1 a2", "p1 sail m1 m2", "p1 swim e10 d9")
    play(other, "p1 swim e10 d9", "p1 swim a1 a2", "p1 sail m1 m2")
    fresh = atlantis(swimmers={"p1": ["d9", "a2"]}, boats=["m2", "m7"], points=0)
    assert one.state.key() == other.state.key() == fresh.state.key()


def test_the_diagram_shows_the_board():
    game = atlantis(
        pawns={"p1": ["g3", "g4"]},
        boats=["g3"],
        swimmers={"p2": ["g9"]},
        animals={"dolphin": ["g9"]},
    )
    assert "g   .   .   B1  h1  m   m   m   h   ~D  .   ." in str(game).splitlines()
