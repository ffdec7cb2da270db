from collections import Counter

import pytest

import rescapes
from rescapes.games.atlantis.rules.components import BESIDE, CELLS, CORAL_AT, CORALS
from tests.atlantis.table import BEACHES, HILLS, ISLAND, MOUNTAINS, SEA
from tests.table import offered, play, seen


def test_the_box_matches_its_list_of_components():
    assert [len(cells) for cells in (BEACHES, HILLS, MOUNTAINS, SEA)] == [18, 12, 7, 96]
    symbols = sum(map(Counter, seen(rescapes.new_game("atlantis"), "hidden").values()), Counter())
    assert symbols == Counter(dolphin=6, shark=6, octopus=6, monster=6, boat=8, whirlpool=5)


def test_each_coral_has_one_landing():
    landings = {CELLS.say(cell): CORALS.say(c) for cell, c in enumerate(CORAL_AT) if c >= 0}
    assert landings == {"b1": "coral_nw", "b10": "coral_ne", "l1": "coral_sw", "l10": "coral_se"}


def test_hexes_touch_as_on_the_board():
    assert all(cell in BESIDE[other] for cell in range(len(CELLS)) for other in BESIDE[cell])
    assert [CELLS.say(cell) for cell in BESIDE[CELLS.numbers["b1"]]] == ["b2", "c1", "c2"]


@pytest.mark.parametrize(
    ("players", "boats"),
    [(2, ["g2", "g10"]), (3, ["c6", "g2", "g10", "k6"]), (4, ["c6", "g2", "g10", "k6"])],
)
def test_a_game_starts_with_boats_and_no_animal(players, boats):
    game = rescapes.new_game("atlantis", players=players)
    assert seen(game, "boats") == boats
    assert not any(seen(game, "animals").values())
    assert offered(game, "p1 place") == set(ISLAND)


def test_a_beach_takes_one_pawn_and_another_hex_three():
    game = rescapes.new_game("atlantis")
    play(game, "p1 place g3", "p2 place g4", "p1 place g4", "p2 place g6", "p1 place g6")
    assert offered(game, "p2 place") == set(ISLAND) - {"g3"}
    play(game, "p2 place g4", "p1 place g6")
    assert offered(game, "p2 place") == set(ISLAND) - {"g3", "g4", "g6"}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_seats_place_twelve_pawns_in_turn_and_then_p1_starts(players):
    game, seats = rescapes.new_game("atlantis", players=players), []
    while not game.state.turn:
        seats.append(game.state.to_act)
        game.play(game.legal_moves()[0])
    assert seats == list(range(players)) * 12
    assert (game.state.to_act, seen(game, "points")) == (0, 3)


def test_symbols_can_be_those_of_another_box_and_survive_a_record(tmp_path):
    game = rescapes.new_game("atlantis", symbols={"hill": {"shark": 5, "boat": 7}})
    assert +Counter(seen(game, "hidden")["hill"]) == {"shark": 5, "boat": 7}
    assert seen(game, "hidden")["beach"]["boat"] == 4
    game.save(tmp_path / "game.rescapes")
    assert rescapes.load(tmp_path / "game.rescapes").state == game.state
    assert game.state != rescapes.new_state("atlantis")


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"players": 1}, "players"),
        ({"players": 5}, "players"),
        ({"roles": ["pilot"]}, "roles"),
        ({"hurricane": "yes"}, "hurricane"),
        ({"dolphins_protect": 0}, "dolphins_protect"),
        ({"symbols": [3, 3]}, "symbols"),
        ({"symbols": {"forest": {}}}, "symbols.forest"),
        ({"symbols": {"hill": 12}}, "symbols.hill"),
        ({"symbols": {"hill": {"shark": 11}}}, "symbols.hill"),
        ({"symbols": {"hill": {"shark": 12, "boat": 1}}}, "symbols.hill"),
        ({"symbols": {"hill": {"shark": 12, "whale": 0}}}, "symbols.hill.whale"),
        ({"symbols": {"hill": {"dolphin": -1, "shark": 12, "boat": 1}}}, "symbols.hill.dolphin"),
    ],
)
def test_bad_options_are_refused_by_name(options, field):
    with pytest.raises(rescapes.BadOptions) as error:
        rescapes.new_state("atlantis", **options)
    assert error.value.arguments["field"] == field
