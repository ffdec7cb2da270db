import pytest

import rescapes
from rescapes import games
from rescapes.table import move_options
from tests.atlantis.table import ISLAND, atlantis, but, spun
from tests.table import offer, play, seen

SHORE = {
    "points": 2,
    "pawns": {"p1": ["g4", "b1"], "p2": ["f4"]},
    "swimmers": {"p1": ["g3", "g3"]},
    "tired": ["g3"],
    "boats": ["g3", "b1", "f4"],
    "animals": {"dolphin": ["g3"], "shark": ["h4"]},
}
EVACUATING = {"phase": "evacuation", "sinking": "g8", "pawns": {"p2": ["g8"]}}
MIXED = EVACUATING | {"pawns": {"p1": ["g8"], "p2": ["g8"]}}
SPUN = {"phase": "animal", "spin": "shark_2", "animals": {"shark": ["a1"]}}


def facts(game):
    return games.ui(game.state).guide.facts(game.state)


def routes(game, piece):
    found = [s for s in move_options.shortcuts(game.state) if s.picks[0] == [piece]]
    return {(s.args["to"], s.args["ends"]): s.steps for s in found}


@pytest.mark.parametrize(
    ("fields", "move", "picks", "cost"),
    [
        (SHORE, "move g4 g3", "pawn:p1:g4 cell:g3", 1),
        (SHORE, "jump g4 g3", "pawn:p1:g4 cell:g3", 1),
        (SHORE, "overboard b1", "pawn:p1:b1 cell:b1", 1),
        (SHORE, "land b1 aboard", "pawn:p1:b1 coral:coral_nw", 1),
        (SHORE, "board g3 tired", "swimmer:p1:g3:tired cell:g3", 1),
        (SHORE, "swim g3 g2", "swimmer:p1:g3 cell:g2", 1),
        (SHORE, "climb g3 g4", "swimmer:p1:g3 cell:g4", 1),
        (SHORE, "ride g3 g2 tired", "swimmer:p1:g3:tired cell:g2", 1),
        (SHORE, "sail g3 g2", "boat:g3 cell:g2", 1),
        ({"phase": "sinking"}, "sink g8", "cell:g8", 0),
        (EVACUATING, "evacuate p2 g6", "cell:g6", 0),
        (MIXED, "evacuate p2 g6", "pawn:p2:g8 cell:g6", 0),
        (SPUN, "send a1 a3", "cell:a3", 0),
        (SPUN | {"animals": {"shark": ["a1", "m1"]}}, "send a1 a3", "animal:shark:a1 cell:a3", 0),
    ],
)
def test_a_move_is_a_piece_and_then_a_place(fields, move, picks, cost):
    found = offer(atlantis(**fields), f"p1 {move}")
    assert (found.picks, found.cost) == ([[pick] for pick in picks.split()], cost)


def test_a_place_in_a_boat_is_precious():
    warned = [
        o.text for o in move_options.offers(atlantis(**SHORE).state) if o.warning == "precious"
    ]
    assert warned == ["p1 overboard b1"]


def test_a_move_is_fatal_when_it_loses_ones_own_pawn():
    warned = [o.text for o in move_options.offers(atlantis(**SHORE).state) if o.warning == "fatal"]
    assert sorted(warned) == ["p1 jump g4 h4", "p1 swim g3 h4"]
    game = atlantis(**SPUN, swimmers={"p1": ["a2"], "p2": ["a3"]})
    assert [o.text for o in move_options.offers(game.state) if o.warning] == ["p1 send a1 a2"]


def test_a_pawn_is_offered_its_journeys_on_foot_and_by_boat():
    found = routes(atlantis(sunk=[], pawns={"p1": ["g4"]}, boats=["g2"]), "pawn:p1:g4")
    assert found["g1", "boat"] == ["p1 move g4 g3", "p1 move g3 g2", "p1 sail g2 g1"]
    assert found["g6", "land"] == ["p1 move g4 g5", "p1 move g5 g6"]
    assert not {("g5", "land"), ("g4", "land"), ("g8", "land")} & found.keys()


def test_a_swimmer_is_offered_a_ride_to_coral():
    game = atlantis(swimmers={"p1": ["b3"]}, animals={"dolphin": ["b2"]})
    steps = ["p1 swim b3 b2", "p1 ride b2 b1 tired", "p1 land b1 tired"]
    assert routes(game, "swimmer:p1:b3")["coral_nw", "coral"] == steps


def test_a_boat_sails_round_an_animal_and_its_crew_can_be_touched_instead():
    game = atlantis(pawns={"p1": ["a1"]}, boats=["a1"], animals={"shark": ["a2"]})
    assert routes(game, "boat:a1")["a3", "boat"] == [
        "p1 sail a1 b3",
        "p1 sail b3 b4",
        "p1 sail b4 a3",
    ]
    assert routes(game, "pawn:p1:a1")["b2", "boat"] == ["p1 sail a1 b2"]


def test_no_journey_loses_a_pawn():
    found = routes(atlantis(pawns={"p1": ["g5"]}, animals={"shark": ["g3"]}), "pawn:p1:g5")
    assert ("f4", "sea") in found
    assert ("g3", "sea") not in found


@pytest.mark.parametrize(
    ("fields", "picks", "code"),
    [
        (SHORE, "boat:f4", "outnumbered"),
        (SHORE, "pawn:p2:f4", "outnumbered"),
        (SHORE, "pawn:p1:g4 cell:g8", "not_adjacent"),
        (SHORE, "pawn:p1:g4 coral:coral_nw", "not_a_landing"),
        (SHORE, "swimmer:p1:g3:tired cell:a1", "not_adjacent"),
        (SHORE, "animal:shark:h4", "must_end_movement"),
        ({}, "pawn:p2:h7", "no_pawn"),
        ({"points": 0}, "pawn:p1:h6", "no_point_left"),
        ({"points": 0}, "cell:g8", "must_end_movement"),
        (
            {"points": 2, "swimmers": {"p1": ["a1"]}, "tired": ["a1"]},
            "swimmer:p1:a1:tired",
            "already_swum",
        ),
        ({"phase": "sinking"}, "cell:g6", "lower_land_first"),
        (EVACUATING, "cell:g9", "room_on_land"),
        (MIXED, "pawn:p2:g8 cell:g9", "room_on_land"),
        (SPUN, "cell:m1", "too_far"),
    ],
)
def test_what_cant_be_touched_says_why(fields, picks, code):
    assert move_options.why_not(atlantis(**fields).state, picks.split()).code == code


@pytest.mark.parametrize(
    ("fields", "code", "arguments"),
    [
        ({"phase": "placing", "sunk": [], "boats": None}, "place", {"left": 11}),
        (SHORE, "move", {"points": 2}),
        ({"phase": "sinking"}, "sink", {"terrain": "hill"}),
        (MIXED, "evacuate", {"cell": "g8", "left": 2}),
        (
            EVACUATING | {"sunk": but(ISLAND, "g6"), "sinking": "g6", "pawns": {"p2": ["g6"]}},
            "put_to_sea",
            {"cell": "g6", "left": 1},
        ),
        (SPUN, "send", {"animal": "shark", "steps": 2}),
        (SPUN | {"spin": "shark_dive"}, "dive", {"animal": "shark"}),
    ],
)
def test_the_prompt_says_what_is_wanted(fields, code, arguments):
    state = atlantis(**fields).state
    assert games.ui(state).guide.prompt(state) == (code, {"seat": "p1", **arguments})


def test_facts_hold_what_follows_from_the_rules():
    assert facts(atlantis(**SHORE, saved={"p2": ["coral_se"] * 2})) == {
        "spinner": list(rescapes.components("atlantis")["spinner"]),
        "scores": {"p1": 0, "p2": 2},
        "lost": {"p1": 8, "p2": 9},
        "to_place": {"p1": 0, "p2": 0},
        "suggested": None,
        "captains": {"b1": ["p1"], "f4": ["p2"], "g3": ["p1", "p2"]},
        "symbols_left": {"beach": 0, "hill": 12, "mountain": 7},
        "sinks_next": "hill",
        "deadly": ["h4"],
        "guarded": ["g3"],
        "turns_to_stalemate": None,
    }
    late = facts(
        spun(
            "shark_1",
            sunk=ISLAND,
            swimmers={"p1": ["m1"]},
            animals={"shark": ["a1"]},
            quiet_turns=33,
        )
    )
    assert (late["sinks_next"], late["turns_to_stalemate"]) == (None, 7)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_suggested_hexes_fill_the_set_up_starting_beside_the_boats(players):
    game = rescapes.new_game("atlantis", players=players)
    for left in range(12 * players, 0, -1):
        assert sum(facts(game)["to_place"].values()) == left
        play(game, f"p{game.state.to_act + 1} place {facts(game)['suggested']}")
    assert {"g3", "g9"} <= {cell for cells in seen(game, "pawns").values() for cell in cells}
    assert (game.state.turn, facts(game)["suggested"]) == (1, None)
