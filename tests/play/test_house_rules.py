"""Who starts, and each house rule."""

from collections import Counter

import pytest

import rescapes
from rescapes.play.replay import replay
from tests.invariants.playing import GAMES, house_rules
from tests.table import offered, play, seen, verbs

TEAMS = ["island", "desert", "pandemic"]


def at(game, **fields):
    return rescapes.Game(rescapes.from_position({"game": game, **fields}))


@pytest.mark.parametrize("name", GAMES)
def test_the_seat_named_starts(name):
    game = rescapes.new_game(name, players=3, first="P3", seed=1)
    assert game.state.to_act == 2
    while not game.state.turn:
        game.play(game.legal_moves()[0])
    assert replay(game.record().text()).state.active == 2


@pytest.mark.parametrize("name", GAMES)
def test_lots_are_even_and_shift_no_other_draw(name):
    start = rescapes.new_state(name, players=3, first="random")
    assert [(start.text(m), p) for m, p in start.chances()] == [
        (f"draw first p{n}", 1 / 3) for n in (1, 2, 3)
    ]
    game = rescapes.new_game(name, players=3, first="random", seed=4)
    first = f"p{game.state.to_act + 1}"
    assert game.state == rescapes.new_game(name, players=3, first=first, seed=4).state


@pytest.mark.parametrize(("name", "rule"), [(n, rule) for n in GAMES for rule in house_rules(n)])
def test_a_rule_is_refused_outside_its_range_and_its_default_changes_nothing(name, rule):
    usual, low, high = house_rules(name)[rule]
    assert rescapes.new_state(name, house={rule: usual}) == rescapes.new_state(name)
    for value in (low - 1, high + 1, "3", True):
        with pytest.raises(rescapes.BadOptions, match=f"house.{rule} must be .* {low} to {high}"):
            rescapes.new_state(name, house={rule: value})


@pytest.mark.parametrize(
    ("name", "options", "code"),
    [
        ("island", {"house": {"hand_limit": 3}}, "hand_too_small"),
        ("island", {"house": {"hand_limt": 6}}, "misspelt_field"),
        ("island", {"first": "p3"}, "unknown_word"),
        ("island", {"layout": "xxxx/xxxx"}, "layout_tile_count"),
        ("island", {"layout": "xxxxxx/xxxxxx/....../xxxxxx/xxxxxx"}, "layout_in_pieces"),
        ("island", {"layout": "xxxxxxxxxxxx/xxxxxxxxxxxx"}, "layout_too_large"),
        ("island", {"layout": "xx?/xx"}, "bad_layout"),
        ("pandemic", {"house": {"hand_limit": 5}, "virulent": True}, "hand_too_small"),
        ("atlantis", {"house": {"beach_shark": 4}}, "wrong_length"),
        (
            "atlantis",
            {"house": {r: 0 for r in house_rules("atlantis") if "spin" in r}},
            "empty_spinner",
        ),
    ],
)
def test_a_set_that_cannot_be_played_is_refused(name, options, code):
    with pytest.raises(rescapes.BadOptions) as refused:
        rescapes.new_state(name, **options)
    assert refused.value.code == code


@pytest.mark.parametrize("name", TEAMS)
def test_actions_and_roles_with_no_power(name):
    game = rescapes.new_game(name, roles=["none", "none"], house={"actions": 6}, seed=1)
    assert (seen(game, "actions"), seen(game, "roles")) == (6, ["none", "none"])
    start = rescapes.new_state(name)
    assert "draw role none" not in map(start.text, start.legal_moves())


def test_a_record_takes_house_rules_as_they_are_typed():
    text = "rescapes 1\ngame island\nFirst P2\nHouse Hand_limit = 6, actions=4 # for Zoé\n"
    assert replay(text).start == rescapes.new_state(
        "island", first="p2", house={"actions": 4, "hand_limit": 6}
    )


def test_islands_numbers():
    house = {
        "hand_limit": 2,
        "cards_to_capture": 2,
        "cards_drawn": 1,
        "sandbags": 0,
        "waters_rise": 5,
    }
    game = at("island", house=house, hands={"p1": ["fire"] * 2}, pawns={"p1": "cave_of_embers"})
    deck = Counter(*seen(game, "treasure_deck"))
    assert (deck["sandbags"], deck["waters_rise"], deck["helicopter_lift"]) == (0, 5, 3)
    assert offered(game, "p1 capture") == {"fire"}
    play(game, "p1 end", "draw treasure wind", "p1 discard wind")
    assert seen(game, "phase") == "flood"


def test_the_one_pawn_island():
    game = rescapes.new_game("island", players=1, seed=1)
    assert (seen(game, "water"), len(seen(game, "roles"))) == (3, 1)
    game = at("island", players=1, hands={"p1": ["fire"] * 4 + ["wind"]})
    play(game, "p1 end", *["draw treasure ocean"] * 3)
    assert (verbs(game), len(seen(game, "hands")["p1"])) == ({"discard"}, 8)


@pytest.mark.parametrize(
    "drawing", ["XXXXXXXX/xxxxxxxx/xxxxxxxx", ["..########"] * 3, " x x x x x x x x\r\n" * 3]
)
def test_a_layout_is_drawn_in_any_plain_way(drawing):
    game = rescapes.new_game("island", layout=drawing, seed=1)
    assert (seen(game, "layout"), list(seen(game, "tiles"))[-1]) == ("/".join(["x" * 8] * 3), "c8")
    assert replay(game.record().text()).state == game.state


def test_a_drawing_of_a_known_layout_takes_its_name():
    assert rescapes.new_state("island", layout=["xxxxxx"] * 4).position()["layout"] == "shadows"


def test_deserts_numbers():
    house = {"sand_markers": 12, "canteen": 6, "wind_3": 0, "sun_beats_down": 7}
    game = rescapes.new_game("desert", roles=["climber", "water_carrier"], house=house, seed=1)
    assert (seen(game, "water"), game.state.sand_left) == ({"p1": 5, "p2": 7}, 4)
    deck = Counter(*seen(game, "storm_deck"))
    assert (deck["sun_beats_down"], deck["wind_east_3"], deck["wind_east_1"]) == (7, 0, 3)


def test_pandemics_numbers():
    house = {"hand_limit": 4, "cards_to_cure": 3, "cubes": 18, "stations": 1, "outbreaks": 1}
    hand = ["paris", "milan", "chicago", "lima"]
    game = at("pandemic", house=house, hands={"p1": hand}, cubes={"tokyo": 3})
    assert (len(offered(game, "p1 cure")), game.state.supply(3)) == (1, 15)
    play(game, "p1 drive chicago")
    assert offered(game, "p1 build") == {"atlanta"}
    play(game, "p1 end", "draw player essen", "draw player cairo", "p1 discard lima")
    play(game, "p1 discard cairo", "draw infection tokyo")
    assert game.outcome.reason == "outbreaks"


@pytest.mark.parametrize(("epidemics", "piles"), [(0, [45]), (8, [7] * 5 + [6] * 3)])
def test_pandemics_deck(epidemics, piles):
    house = {"epidemics": epidemics, "airlift": 0, "borrowed_time": 1}
    game = rescapes.new_game("pandemic", house=house, seed=1)
    cards = seen(game, "player_deck") + seen(game, "hands")["p1"] + seen(game, "hands")["p2"]
    assert (seen(game, "piles"), "airlift" in cards, "borrowed_time" in cards) == (
        piles,
        False,
        True,
    )


def test_atlantiss_numbers():
    house = {"pawns": 1, "points": 5, "beach_shark": 7, "beach_boat": 0, "spinner_shark_2": 3}
    game = rescapes.Game(rescapes.new_state("atlantis", house=house))
    for _ in range(2):
        game.play(game.legal_moves()[0])
    assert (seen(game, "points"), seen(game, "hidden")["beach"]["shark"]) == (5, 7)
    while seen(game, "phase") != "spin":
        game.play("p1 end" if "p1 end" in game.legal_moves() else game.legal_moves()[0])
    assert dict(game.state.chances())[game.parse("draw spinner shark_2")] == 3 / 18
