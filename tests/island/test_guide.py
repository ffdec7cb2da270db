import pytest

import rescapes
from rescapes.games.island.ui import UI
from tests.island.table import FIVE_CARDS, LIFT, TILES, TREASURES, cornered, island, playing
from tests.table import play

GUIDE = UI.guide
CARDS = {"hands": {"p2": [LIFT, "sandbags"]}}
SIX_CARDS = {"actions": 2, "hands": {"p2": [*FIVE_CARDS, "fire"]}}
WINDOW = {"phase": "flood", "draws": 1, "window": True, **CARDS}
SWIMMING = {"phase": "flood", "draws": 1, "pawns": {"p2": "watchtower"}, "sunk": ["watchtower"]}
STRANDED = {**SWIMMING, **CARDS, "sunk": ["watchtower", "observatory", "twilight_hollow"]}
READY = {"captured": TREASURES, "pawns": {"p1": "fools_landing", "p2": "fools_landing"}}


def shortcuts(game):
    return {
        (shortcut.verb, shortcut.arguments["tile"]): [game.state.text(m) for m in shortcut.steps]
        for shortcut in GUIDE.shortcuts(game.state)
    }


@pytest.mark.parametrize(
    ("text", "picks", "cost", "is_precious"),
    [
        ("p1 move gold_gate", [["tile:gold_gate"]], 1, False),
        ("p1 shore_up gold_gate", [["tile:gold_gate"]], 1, False),
        ("p1 fly gold_gate", [["power:fly"], ["tile:gold_gate"]], 1, False),
        ("p1 give p2 fire", [["card:p1:fire"], ["pawn:p2"]], 1, False),
        ("p1 capture fire", [["treasure:fire"]], 1, False),
        ("p1 navigate p2 gold_gate", [["pawn:p2"], ["tile:gold_gate"]], 1, False),
        ("p2 swim gold_gate", [["tile:gold_gate"]], 0, False),
        ("p2 discard ocean", [["card:p2:ocean"]], 0, False),
        (f"p2 discard {LIFT}", [[f"card:p2:{LIFT}"]], 0, True),
        ("p2 sandbags gold_gate", [["card:p2:sandbags"], ["tile:gold_gate"]], 0, True),
        (
            "p2 lift gold_gate p1 p2",
            [[f"card:p2:{LIFT}"], ["pawn:p1", "pawn:p2"], ["tile:gold_gate"]],
            0,
            True,
        ),
        ("p2 take_off", [["take_off"]], 0, False),
    ],
)
def test_each_move_has_things_to_touch_a_cost_and_perhaps_a_warning(text, picks, cost, is_precious):
    state = island().state
    move = state.parse(text)
    assert GUIDE.picks(state, move) == picks
    assert (GUIDE.cost(state, move), GUIDE.is_precious(state, move)) == (cost, is_precious)


def test_engineers_second_tile_is_offered_free():
    game = playing("engineer", "watchtower", flooded=["watchtower", "observatory"])
    game.play("p1 shore_up watchtower")
    assert GUIDE.cost(game.state, game.check("p1 shore_up observatory")) == 0
    assert GUIDE.cost(game.state, game.check("p1 move observatory")) == 1
    assert GUIDE.prompt(game.state) == ("shore_up_again", {"seat": "p1", "actions": 2})


def test_a_far_tile_is_reached_by_the_shortest_walk_that_the_actions_allow():
    game = playing("engineer", "watchtower", sunk=["observatory"])
    way = ["p1 move twilight_hollow", "p1 move misty_marsh"]
    assert shortcuts(game) == {
        ("walk", "misty_marsh"): way,
        ("walk", "lost_lagoon"): [*way, "p1 move lost_lagoon"],
        ("walk", "breakers_bridge"): [*way, "p1 move breakers_bridge"],
    }


def test_pilot_flies_by_touching_a_tile_that_is_not_one_step_away():
    far = set(TILES) - {"watchtower", "observatory", "twilight_hollow"}
    game = playing("pilot", "watchtower", actions=1)
    assert shortcuts(game) == {("fly", tile): [f"p1 fly {tile}"] for tile in far}


@pytest.mark.parametrize("fields", [{"actions": 1}, SIX_CARDS, WINDOW, SWIMMING])
def test_no_shortcut_is_offered_without_two_actions_to_spend(fields):
    assert shortcuts(island(**fields)) == {}


@pytest.mark.parametrize(
    ("fields", "code", "arguments"),
    [
        ({}, "act", {"seat": "p1", "actions": 3}),
        (READY, "act", {"seat": "p1", "actions": 3}),
        (SIX_CARDS, "discard", {"seat": "p2"}),
        (WINDOW, "window", {"seat": "p1"}),
        (SWIMMING, "swim", {"seat": "p2"}),
        (STRANDED, "rescue", {"seat": "p2", "pawns": ["p2"]}),
        (READY | CARDS, "take_off", {"seat": "p2"}),
    ],
)
def test_the_prompt_says_who_must_do_what(fields, code, arguments):
    assert GUIDE.prompt(island(**fields).state) == (code, arguments)


@pytest.mark.parametrize(
    ("fields", "picks", "code"),
    [
        ({}, ["tile:watchtower"], "out_of_reach"),
        ({"actions": 0}, ["tile:gold_gate"], "no_action_left"),
        (WINDOW, ["tile:gold_gate"], "actions_over"),
        (SIX_CARDS, ["tile:gold_gate"], "must_discard"),
        (SWIMMING, ["tile:gold_gate"], "out_of_reach"),
        (STRANDED, ["tile:gold_gate"], "must_rescue"),
        ({}, ["treasure:fire"], "too_few_cards"),
        ({}, ["pawn:p2"], "wrong_role"),
        ({"roles": ["navigator"]}, ["pawn:p2", "tile:watchtower"], "out_of_reach"),
        ({"roles": ["pilot"], "flown": True, "actions": 2}, ["power:fly"], "already_flown"),
        ({"hands": {"p1": ["fire"]}}, ["card:p1:fire"], "too_far_to_give"),
        ({"hands": {"p2": ["fire"]}}, ["card:p2:fire"], "not_your_turn"),
        ({"hands": {"p1": ["sandbags"]}}, ["card:p1:sandbags", "pawn:p2"], "special_card_gift"),
        (CARDS, ["card:p2:sandbags"], "nothing_flooded"),
        (CARDS | {"flooded": ["gold_gate"]}, ["card:p2:sandbags", "tile:iron_gate"], "not_flooded"),
        (CARDS, [f"card:p2:{LIFT}", "tile:watchtower"], "no_passenger"),
        (CARDS, [f"card:p2:{LIFT}", "pawn:p1", "pawn:p2"], "not_together"),
        (READY, ["take_off"], "not_in_hand"),
        (CARDS, ["take_off"], "treasures_missing"),
        ({**CARDS, "captured": TREASURES}, ["take_off"], "team_not_gathered"),
    ],
)
def test_a_touch_that_makes_no_move_is_told_why_not(fields, picks, code):
    game = island(**fields)
    with pytest.raises(rescapes.IllegalMove) as refusal:
        game.check(GUIDE.meant(game.state, picks))
    assert refusal.value.code == code


def test_the_board_marks_the_tiles_that_must_not_sink():
    game = island(sunk=["coral_palace", "cave_of_embers"], captured=["fire"], water=3)
    assert GUIDE.facts(game.state) == {
        "rows": ["..##..", ".####.", "######", "######", ".####.", "..##.."],
        "flood_cards": 3,
        "critical": ["fools_landing", "tidal_palace"],
        "swimmers": [],
        "lost_treasures": [],
    }
    assert GUIDE.facts(island(**SWIMMING).state)["swimmers"] == ["p2"]


def test_the_end_names_the_treasure_that_sank():
    game = island(sunk=["coral_palace", "tidal_palace", "cave_of_embers"])
    assert GUIDE.facts(game.state)["lost_treasures"] == ["ocean"]


@pytest.mark.parametrize(
    ("first", "second", "is_stacked"),
    [("waters_rise", "fire", True), ("fire", "waters_rise", True), ("fire", "fire", False)],
)
def test_the_deck_is_stacked_between_waters_rise_and_the_first_flood(first, second, is_stacked):
    game = island(phase="treasure", flood_discard=["watchtower"], flooded=["watchtower"], **CARDS)
    game.play(f"draw treasure {first}")
    assert not GUIDE.deck_is_stacked(game.state)
    play(game, "p1 continue", f"draw treasure {second}")
    assert GUIDE.deck_is_stacked(game.state) == is_stacked
    game.play("p1 continue")
    game.play(game.legal_moves()[0])
    assert not GUIDE.deck_is_stacked(game.state)


def test_a_deck_rebuilt_on_the_turn_before_is_not_stacked():
    game = island(phase="flood", draws=1, flood_discard=TILES[:-1])
    play(game, "draw flood watchtower", "p2 end", "draw treasure fire", "draw treasure sandbags")
    assert game.state.at_window
    assert not GUIDE.deck_is_stacked(game.state)


@pytest.mark.parametrize(
    ("fields", "could_lose"),
    [
        ({"flooded": ["fools_landing"]}, True),
        ({"flooded": ["fools_landing"], "flood_discard": ["fools_landing"]}, False),
        ({"flooded": ["fools_landing"], "flood_deck": [["watchtower"]]}, False),
        ({"flooded": ["coral_palace"], "sunk": ["tidal_palace"]}, True),
        ({"flooded": ["coral_palace", "tidal_palace"]}, False),
        ({"phase": "treasure", "water": 9}, True),
        ({"phase": "treasure", "water": 8}, False),
        ({"phase": "treasure", "water": 9, "treasure_discard": ["waters_rise"] * 3}, False),
    ],
)
def test_the_next_draw_could_lose_only_if_a_fatal_card_can_come(fields, could_lose):
    assert GUIDE.next_draw_could_lose(island(**{"phase": "flood", **fields}).state) == could_lose


def test_a_drowning_could_lose_only_without_a_lift():
    assert GUIDE.next_draw_could_lose(cornered("engineer").state)
    assert not GUIDE.next_draw_could_lose(cornered("engineer", **CARDS).state)
