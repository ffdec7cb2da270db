import random

import pytest

import rescapes
from rescapes.bots.island.remarks import remark
from rescapes.bots.island.search.floods import TURNS, Floods
from rescapes.bots.island.search.routes import Routes
from rescapes.games.island.rules.components import TILE_COUNT, TILES
from tests.bots.thinking import every_level, until_a_draw
from tests.island.table import FIVE_CARDS, LIFT, TREASURES, island, playing
from tests.table import seen

LANDING_NEXT = {"flooded": ["fools_landing"], "flood_deck": [["fools_landing"]]}


@every_level
def test_it_captures_the_last_treasure_walks_home_and_takes_off(level):
    game = playing(
        "pilot",
        "temple_of_the_sun",
        captured=["wind", "fire", "ocean"],
        hands={"p1": ["earth"] * 4, "p2": [LIFT]},
    )
    until_a_draw(game, level)
    assert game.outcome.reason == "escaped"


@every_level
def test_it_spends_one_lift_to_gather_and_the_other_to_leave(level):
    game = playing("diver", "watchtower", captured=TREASURES, hands={"p1": [LIFT], "p2": [LIFT]})
    until_a_draw(game, level)
    assert game.outcome.reason == "escaped"


@every_level
def test_the_navigator_brings_a_straggler_home(level):
    game = island(
        roles=["navigator", "diver"],
        pawns={"p1": "fools_landing", "p2": "cliffs_of_abandon"},
        captured=TREASURES,
        hands={"p1": [LIFT]},
    )
    until_a_draw(game, level)
    assert game.outcome.reason == "escaped"


@every_level
@pytest.mark.parametrize(("role", "start"), [("diver", "iron_gate"), ("pilot", "watchtower")])
def test_it_dries_the_landing_that_would_sink_next(level, role, start):
    game = playing(role, start, **LANDING_NEXT)
    until_a_draw(game, level)
    assert "fools_landing" not in seen(game, "flooded")


@every_level
def test_it_plays_sandbags_out_of_turn_at_the_last_moment(level):
    fields = {"phase": "flood", "window": True, "hands": {"p2": ["sandbags"]}, **LANDING_NEXT}
    game = playing("diver", "watchtower", **fields)
    assert until_a_draw(game, level, seats=[1]) == ["p2 sandbags fools_landing"]


@every_level
def test_it_keeps_sandbags_when_nothing_is_at_stake(level):
    fields = {"flooded": ["fools_landing"], "flood_deck": [["lost_lagoon"], ["observatory"]]}
    game = playing(
        "diver", "watchtower", phase="flood", window=True, hands={"p2": ["sandbags"]}, **fields
    )
    assert until_a_draw(game, level, seats=[1]) == []


@every_level
def test_a_full_hand_loses_no_card_of_a_set(level):
    hand = ["earth"] * 4 + ["wind", "fire"]
    game = playing("diver", "watchtower", phase="treasure", draws=1, hands={"p1": hand})
    assert until_a_draw(game, level) in (["p1 discard wind"], ["p1 discard fire"])


def test_a_bot_with_no_say_in_a_discard_waits():
    game = island(phase="treasure", draws=1, hands={"p1": [*FIVE_CARDS, "fire"], "p2": [LIFT]})
    assert rescapes.bot("expert").choose(game.state, seats=[1]) is None


@pytest.mark.parametrize(
    ("fields", "moves", "said"),
    [
        (LANDING_NEXT, ["p1 move gold_gate", "p1 shore_up fools_landing"], "saving"),
        ({"hands": {"p1": ["fire"] * 3, "p2": ["fire"]}}, ["p1 end"], "asking"),
        ({"hands": {"p1": ["fire"], "p2": ["fire"] * 3}}, ["p1 end"], "offering"),
        ({"captured": TREASURES}, ["p1 end"], "hoping_for_a_lift"),
    ],
)
def test_a_remark_comes_from_the_plan(fields, moves, said):
    state = island(**fields).state
    assert remark(state, [state.parse(move) for move in moves]).code == said


def test_a_bot_does_not_claim_a_team_mates_deed():
    state = playing("diver", "watchtower", hands={"p1": ["earth"] * 4, "p2": [LIFT]}).state
    moves = ["p2 lift temple_of_the_sun p1", "p1 capture earth", "p1 end"]
    assert remark(state, [state.parse(move) for move in moves]) is None


def test_this_turns_flood_odds_agree_with_play():
    discard = ["watchtower", "observatory", "lost_lagoon"]
    start = island(flood_discard=discard, flood_deck=[["misty_marsh"]]).state
    floods, luck, samples = Floods(), random.Random(1), 3000
    floods.work_out(start)
    drawn = dict.fromkeys(TILES.names, 0)
    for _ in range(samples):
        state = start.copy()
        while state.turn == start.turn:
            if state.is_chance:
                move = luck.choices(*zip(*state.chances(), strict=True))[0]
            else:
                move = state.parse("p1 continue" if state.at_window else "p1 end")
            state.apply(move)
        for tile in state.position()["flooded"]:
            drawn[tile] += 1 / samples
    assert len(floods.once) == TURNS * TILE_COUNT
    assert list(floods.once)[:TILE_COUNT] == pytest.approx(list(drawn.values()), abs=0.02)


@pytest.mark.parametrize(("layout", "borders"), [("classic", 36), ("atoll", 24)])
def test_a_ring_has_fewer_neighbours_than_the_classic_island(layout, borders):
    state = rescapes.new_game("island", seed=1, layout=layout).state
    routes = Routes(state)
    routes.reset(state.copy())
    assert routes.neighbours == pytest.approx(2 * borders / TILE_COUNT)
