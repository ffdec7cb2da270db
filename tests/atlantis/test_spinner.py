import pytest

from tests.atlantis.table import BEACHES, HILLS, ISLAND, SEA, atlantis, spun
from tests.table import odds, offered, play, seen, verbs

ANIMALS = ["dolphin", "shark", "octopus", "monster"]


def test_the_spinner_has_sixteen_equal_results():
    results = [f"{animal}_{reach}" for animal in ANIMALS for reach in (1, 2, 3, "dive")]
    game = atlantis(phase="spin")
    assert odds(game) == dict.fromkeys(results, 1 / 16)
    assert [game.state.text(game.state.pick_draw(n)).split()[-1] for n in range(16)] == results


def test_an_animal_not_in_play_passes_the_turn():
    game = atlantis(phase="spin", animals={"shark": ["a1"]})
    assert play(game, "draw spinner monster_dive") == ["spun", "no_animal", "turn_began"]


def test_one_animal_of_the_kind_must_move():
    game = atlantis(phase="spin", animals={"shark": ["a1", "a1", "m7"], "monster": ["e10"]})
    play(game, "draw spinner shark_1")
    assert verbs(game) == {"send"}
    assert offered(game, "p1 send") == {"a1 a2", "a1 b2", "a1 b3", "m7 m6", "m7 l8", "m7 l9"}
    assert play(game, "p1 send a1 a2") == ["animal_moved", "turn_began"]
    assert seen(game, "animals")["shark"] == ["a1", "a2", "m7"]


@pytest.mark.parametrize(("steps", "cells"), [(1, 6), (2, 18), (3, 36)])
def test_an_animal_ends_one_to_n_steps_away(steps, cells):
    game = spun(f"shark_{steps}", sunk=ISLAND, swimmers={"p1": ["a1"]}, animals={"shark": ["g6"]})
    assert len(offered(game, "p1 send g6")) == cells


def test_steps_are_counted_by_sea():
    game = spun("shark_2", sunk=[*BEACHES, "e5", "e7"], animals={"shark": ["e5"]})
    assert "e7" not in offered(game, "p1 send e5")
    game = spun("shark_3", sunk=[*BEACHES, "e5", "e7"], animals={"shark": ["e5"]})
    assert "e7" in offered(game, "p1 send e5")


def test_a_dive_ends_on_any_other_sea_cell_occupied_or_not():
    game = spun("octopus_dive", animals={"octopus": ["a1"], "shark": ["m7"]}, boats=["l1"])
    assert offered(game, "p1 send a1") == set(SEA + BEACHES) - {"a1"}


def test_a_landlocked_animal_can_only_dive():
    fields = {"phase": "spin", "sunk": [*BEACHES, *HILLS, "g6"], "animals": {"shark": ["g6"]}}
    assert play(atlantis(**fields), "draw spinner shark_3") == [
        "spun",
        "animal_stuck",
        "turn_began",
    ]
    assert play(atlantis(**fields), "draw spinner shark_dive", "p1 send g6 a1")[1] == "animal_dived"


def test_an_animal_passes_through_guarded_cells_without_stopping():
    guards = ["a2", "b2", "b3"]
    fields = {"swimmers": {"p2": guards}, "animals": {"dolphin": guards, "shark": ["a1"]}}
    assert "animal_stuck" in play(atlantis(phase="spin", **fields), "draw spinner shark_1")
    game = atlantis(phase="spin", **fields)
    play(game, "draw spinner shark_2")
    assert offered(game, "p1 send a1") == {"a3", "b1", "b4", "c2", "c3", "c4"}


@pytest.mark.parametrize("protect", [True, False])
@pytest.mark.parametrize("reach", ["1", "dive"])
@pytest.mark.parametrize("animal", ANIMALS)
def test_a_dolphin_and_a_swimmer_bar_every_other_animal(animal, reach, protect):
    animals = {"dolphin": ["e10"]}
    animals[animal] = [*animals.get(animal, []), "d9"]
    game = spun(
        f"{animal}_{reach}", animals=animals, swimmers={"p2": ["e10"]}, dolphins_protect=protect
    )
    assert ("e10" in offered(game, "p1 send d9")) != protect


def test_without_protection_the_swimmer_is_eaten_and_the_dolphin_survives():
    animals = {"dolphin": ["e10"], "shark": ["d9"]}
    game = spun("shark_1", animals=animals, swimmers={"p2": ["e10"]}, dolphins_protect=False)
    play(game, "p1 send d9 e10")
    assert (seen(game, "swimmers")["p2"], seen(game, "animals")["dolphin"]) == ([], ["e10"])


@pytest.mark.parametrize(
    ("animal", "crew", "boats", "aboard", "swimming", "told"),
    [
        ("monster", 2, 0, 0, 0, ["crew_lost", "crew_lost", "boat_lost", "swimmer_lost"]),
        ("monster", 0, 0, 0, 0, ["boat_lost", "swimmer_lost"]),
        ("shark", 2, 1, 2, 0, ["boat_spared", "swimmer_lost"]),
        ("octopus", 2, 0, 0, 3, ["swimmers_spared", "capsized"]),
        ("octopus", 0, 1, 0, 1, ["swimmers_spared", "boat_spared"]),
        ("dolphin", 2, 1, 2, 1, []),
    ],
)
def test_what_each_animal_does_to_a_boat_and_a_swimmer(animal, crew, boats, aboard, swimming, told):
    game = spun(
        f"{animal}_1",
        animals={animal: ["d9"]},
        boats=["e10"],
        pawns={"p2": ["h7"] + ["e10"] * crew},
        swimmers={"p2": ["e10"]},
    )
    assert play(game, "p1 send d9 e10")[1:-1] == told
    left = seen(game, "boats"), seen(game, "pawns")["p2"], seen(game, "swimmers")["p2"]
    assert [cells.count("e10") for cells in left] == [boats, aboard, swimming]


@pytest.mark.parametrize(("dolphins", "left"), [([], []), (["e10"], ["e10"])])
def test_a_capsized_crew_falls_to_a_shark_unless_a_dolphin_is_there(dolphins, left):
    animals = {"octopus": ["d9"], "shark": ["e10"], "dolphin": dolphins}
    game = spun("octopus_1", animals=animals, boats=["e10"], pawns={"p2": ["e10"]})
    play(game, "p1 send d9 e10")
    assert seen(game, "swimmers")["p2"] == left


def test_a_dolphin_doesnt_guard_a_crew_from_a_monster():
    animals = {"monster": ["d9"], "dolphin": ["e10"]}
    game = spun("monster_1", animals=animals, boats=["e10"], pawns={"p2": ["e10"]})
    assert play(game, "p1 send d9 e10")[1:3] == ["crew_lost", "boat_lost"]


def test_only_the_last_cell_is_attacked_and_animals_never_harm_each_other():
    animals = {"monster": ["a1"], "dolphin": ["a3"], "shark": ["a3"]}
    game = spun("monster_2", animals=animals, swimmers={"p2": ["a2"]}, boats=["a2"])
    assert play(game, "p1 send a1 a3") == ["animal_moved", "turn_began"]
    assert seen(game, "animals") == animals | {"monster": ["a3"], "octopus": []}


@pytest.mark.parametrize(("sharks", "left"), [([], ["e10"]), (["e10"], [])])
def test_a_spun_dolphin_leaves_its_swimmer_unprotected(sharks, left):
    animals = {"dolphin": ["e10"], "shark": sharks}
    game = spun("dolphin_2", active="p2", animals=animals, swimmers={"p1": ["e10"]})
    play(game, "p2 send e10 c9")
    assert seen(game, "swimmers")["p1"] == left
