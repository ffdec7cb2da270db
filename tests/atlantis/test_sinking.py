import random
from collections import Counter

import pytest

import rescapes
from tests.atlantis.table import BEACHES, HILLS, ISLAND, MOUNTAINS, atlantis, but
from tests.table import odds, offered, play, seen

CROWDED = {"p1": ["g7", "g7", "g6"], "p2": ["g7", "g6"]}


def last_two(**fields):
    """g7 is sinking with three pawns, and g6, the only other hex, has room for one."""
    sunk = but(ISLAND, "g6", "g7")
    return atlantis(phase="evacuation", sinking="g7", sunk=sunk, pawns=CROWDED, **fields)


@pytest.mark.parametrize(
    ("sunk", "choices"),
    [
        ([], BEACHES),
        (but(BEACHES, "g3"), ["g3"]),
        (BEACHES, HILLS),
        (BEACHES + HILLS, MOUNTAINS),
    ],
)
def test_beaches_sink_first_then_hills_then_mountains_inland_or_not(sunk, choices):
    assert offered(atlantis(phase="sinking", sunk=sunk), "p1 sink") == set(choices)


def test_once_the_island_has_gone_the_spin_follows_the_movement():
    game = atlantis(sunk=ISLAND, swimmers={"p1": ["a1"]})
    play(game, "p1 end")
    assert "shark_1" in odds(game)


def test_the_sinking_player_moves_every_colour_to_any_hex_with_room():
    game = atlantis(phase="sinking", pawns={"p1": ["g8", "g4", "g4", "g4"], "p2": ["g8", "g8"]})
    play(game, "p1 sink g8")
    free = set(but(HILLS + MOUNTAINS, "g8", "g4"))
    assert offered(game, "p1 evacuate p1") == offered(game, "p1 evacuate p2") == free
    play(game, "p1 evacuate p2 i5", "p1 evacuate p1 g6")
    assert not offered(game, "p1 evacuate p1")
    assert play(game, "p1 evacuate p2 e5") == ["evacuated", "sank"]
    assert seen(game, "pawns")["p2"] == ["e5", "i5"]


def test_only_with_no_room_do_pawns_go_to_adjacent_sea_without_animals():
    game = last_two(animals={"dolphin": ["f7"], "shark": ["f8"]}, boats=["g8"])
    assert offered(game, "p1 evacuate") == {"p1 g6", "p2 g6"}
    play(game, "p1 evacuate p1 g6")
    assert offered(game, "p1 evacuate p2") == {"g8", "h7", "h8"}
    assert play(game, "p1 evacuate p2 g8") == ["put_to_sea"]
    assert seen(game, "swimmers")["p2"] == ["g8"]


@pytest.mark.parametrize(
    ("symbol", "left"),
    [("shark", 0), ("monster", 0), ("whirlpool", 0), ("octopus", 2), ("dolphin", 2), ("boat", 2)],
)
def test_with_no_such_cell_they_swim_where_the_hex_was_and_meet_its_symbol(symbol, left):
    animals = {"octopus": ["f7", "f8", "g8"], "dolphin": ["h7", "h8"]}
    game = last_two(
        animals=animals, hidden={"mountain": {symbol: 1, "shark" if left else "boat": 1}}
    )
    play(game, "p1 evacuate p1 g6")
    assert seen(game, "swimmers") == {"p1": ["g7"], "p2": ["g7"]}
    play(game, f"draw symbol {symbol}")
    assert sum(map(len, seen(game, "swimmers").values())) == left


@pytest.mark.parametrize("symbol", ["dolphin", "shark", "octopus", "monster", "boat"])
def test_an_animal_or_a_boat_appears_on_the_cell(symbol):
    game = atlantis(phase="sinking")
    play(game, "p1 sink g8", f"draw symbol {symbol}")
    pieces = seen(game, "animals") | {"boat": seen(game, "boats")}
    assert {name: cells for name, cells in pieces.items() if cells} == {symbol: ["g8"]}


def test_a_whirlpool_empties_the_adjacent_sea_and_spares_the_land():
    game = atlantis(
        phase="sinking",
        pawns={"p1": ["g7", "g9"], "p2": ["g9", "g10"]},
        swimmers={"p1": ["f9"], "p2": ["f9", "f10"]},
        boats=["g9", "h9", "g10"],
        animals={"dolphin": ["f9", "f9"], "shark": ["h9", "h10"]},
    )
    play(game, "p1 sink g8", "draw symbol whirlpool")
    assert seen(game, "pawns") == {"p1": ["g7"], "p2": ["g10"]}
    assert (seen(game, "swimmers"), seen(game, "boats")) == ({"p1": [], "p2": ["f10"]}, ["g10"])
    assert seen(game, "animals") == {"dolphin": [], "shark": ["h10"], "octopus": [], "monster": []}
    play(game, "draw spinner dolphin_1", "p2 sail g10 g9", "p2 sail g9 g8")


def test_each_terrain_has_its_own_pool_which_shrinks():
    game = atlantis(phase="sinking")
    play(game, "p1 sink g8")
    animals = dict.fromkeys(["dolphin", "shark", "octopus", "monster"], 2)
    assert odds(game) == {s: n / 12 for s, n in (animals | {"boat": 3, "whirlpool": 1}).items()}
    play(game, "draw symbol whirlpool", "draw spinner shark_1", "p2 end", "p2 sink g4")
    assert odds(game) == {s: n / 11 for s, n in (animals | {"boat": 3}).items()}


def symbols_found(seed, order, path=None):
    """Sinks the whole island in a random order, saving and loading at each turn if given a path."""
    game, luck, found = rescapes.new_game("atlantis", seed=seed), random.Random(order), {}
    while len(found) < len(ISLAND):
        moves = game.legal_moves()
        is_end = moves[-1].endswith("end")
        if is_end and path and game.state.turn % 6 == 0:
            game.save(path)
            game = rescapes.load(path)
        for code, arguments in game.play(moves[-1] if is_end else luck.choice(moves)):
            if code == "symbol_shown":
                found[arguments["cell"]] = arguments["symbol"]
    return found


def test_a_seed_hides_the_same_symbol_under_the_same_hex_whatever_sinks_first(tmp_path):
    first, second = symbols_found(7, order=1), symbols_found(7, order=2)
    assert list(first) != list(second)
    assert first == second == symbols_found(7, order=3, path=tmp_path / "game.rescapes")
    assert first != symbols_found(8, order=1)
    assert Counter(first[cell] for cell in HILLS) == seen(atlantis(), "symbols")["hill"]
