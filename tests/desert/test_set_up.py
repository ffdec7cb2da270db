import random
from collections import Counter

import pytest

import rescapes
from rescapes.play.dealer import Dealer
from tests.desert.audit import CANTEENS, FACES
from tests.desert.table import desert, storm, team
from tests.table import fact, odds, play, seen


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_everyone_starts_on_the_crash_site_with_a_full_canteen(players):
    position = rescapes.new_game("desert", players=players, seed=players).state.position()
    assert Counter(position["backs"].values()) == {"crash_site": 1, "oasis": 3, "dunes": 20}
    assert position["storm"] == "c3"
    assert position["sand"] == dict.fromkeys(["a3", "b2", "b4", "c1", "c5", "d2", "d4", "e3"], 1)
    assert [position["backs"][c] for c in position["pawns"].values()] == ["crash_site"] * players
    assert list(position["water"].values()) == [CANTEENS[role] for role in position["roles"]]
    assert (position["active"], position["actions"], position["faces"]) == ("p1", 4, {})


def test_roles_left_to_chance_are_drawn_then_the_backs():
    game = rescapes.Game(rescapes.new_state("desert", roles=[None, "climber"]))
    assert set(odds(game)) == set(CANTEENS) - {"climber"}
    play(game, "draw role explorer")
    assert odds(game) == {"crash_site": 1 / 24, "oasis": 3 / 24, "dunes": 20 / 24}


@pytest.mark.parametrize(
    ("players", "track"),
    [(2, "2333444455566"), (3, "23333444455566"), (4, "23333444455566"), (5, "233333444455566")],
)
def test_the_storm_meter(players, track):
    ticks = range(1, len(track) + 1)
    assert (
        "".join(str(fact(desert(players=players, tick=t), "storm_level")) for t in ticks) == track
    )
    assert desert(players=players, tick=len(track) + 1).outcome.reason == "swept_away"


def test_each_difficulty_starts_one_tick_higher():
    levels = ["novice", "normal", "elite", "legendary"]
    games = [rescapes.new_game("desert", difficulty=level, seed=1) for level in levels]
    assert [seen(game, "tick") for game in games] == [1, 2, 3, 4]


@pytest.mark.parametrize(("cell", "back"), [("a1", "crash_site"), ("a2", "oasis"), ("b1", "dunes")])
def test_a_face_comes_from_the_pool_for_its_back(cell, back):
    game = team(f"explorer {cell}")
    play(game, "p1 excavate")
    assert odds(game) == {face: n / FACES[back].total() for face, n in FACES[back].items()}


def test_a_face_seen_has_left_its_pool():
    game = team("explorer a2", faces={"a4": "well"})
    play(game, "p1 excavate")
    assert odds(game) == {"well": 0.5, "mirage": 0.5}


def faces_by_tile(seed, order, path):
    """Looks under every tile in a random order, with winds, saves and loads in between."""
    luck = random.Random(order)
    position = rescapes.new_game("desert", seed=seed).state.position()
    while unseen := sorted(set(position["tiles"]) - set(position["faces"])):
        position |= {"phase": "storm", "actions": 0, "draws": 2, "window": False, "sand": {}}
        position |= {"storm_deck": [], "storm_discard": [], "hands": {"p1": ["terrascope"]}}
        position |= {"equipment_deck": [], "equipment_discard": []}
        game = rescapes.Game(rescapes.from_position(position))
        tile = position["tiles"][luck.choice(unseen)]
        storm(game, f"wind_{luck.choice(['north', 'east', 'south', 'west'])}_2")
        game.dealer = Dealer(seed)
        game.save(path)
        game = rescapes.load(path)
        cell = next(cell for cell, number in seen(game, "tiles").items() if number == tile)
        game.apply(game.check(f"p1 terrascope {cell}"))
        game.apply(game.dealer.deal(game.state, game.drawn))
        position = game.state.position()
    assert any(cell != tile for cell, tile in position["tiles"].items())
    return {position["tiles"][cell]: face for cell, face in position["faces"].items()}


def test_a_seed_puts_the_same_face_under_the_same_tile_whatever_is_turned_first(tmp_path):
    path = tmp_path / "game.rescapes"
    faces = faces_by_tile(7, 0, path)
    assert Counter(faces.values()) == sum(FACES.values(), Counter())
    assert faces_by_tile(7, 1, path) == faces_by_tile(7, 2, path) == faces
    assert faces_by_tile(8, 0, path) != faces

    start = rescapes.new_game("desert", seed=7).state.position()
    for cell, face in faces.items():
        state = rescapes.from_position(start | {"pawns": {"p1": cell}, "sand": {}})
        game = rescapes.Game(state, Dealer(7))
        play(game, "p1 excavate")
        assert seen(game, "faces") == {cell: face}
