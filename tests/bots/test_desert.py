from itertools import permutations

import pytest
from librt.vecs import vec
from mypy_extensions import i64

import rescapes
from rescapes.bots.desert.remarks import remark
from rescapes.bots.desert.search.heuristics import DesertHeuristics
from rescapes.bots.desert.search.routes import FAR, Routes
from rescapes.bots.desert.search.schedule import Schedule
from rescapes.bots.desert.search.storm_odds import StormOdds
from rescapes.core.primitives.bits import NONE
from rescapes.core.queries import after
from rescapes.games.desert.rules.grid import CELLS
from tests.bots.thinking import every_level, until_a_draw
from tests.desert.table import PARTS, PICKS_UP, SUN, TUNNELS, team
from tests.table import play

NORTH, EAST = "wind_north_1", "wind_east_2"
BUILT = {"dug": {"b2": "launch_pad"}, "taken": PARTS}
PARCHED = {"water": {"p1": 0}, "storm_deck": [[SUN], [NORTH]]}
AT_A_WINDOW = {"phase": "storm", "draws": 1, "window": True}


def holding(seat, card):
    return {"hands": {seat: [card]}}


def survives_the_turn(game, level):
    """A card that isn't known is the last listed: an oasis is the mirage."""
    bot, state = rescapes.bot(level, seed=1), game.state
    turn = state.turn
    while game.outcome is None and state.turn == turn:
        game.play(state.legal_moves()[-1] if state.is_chance else bot.choose(state))
    return game.outcome is None


WINS = {
    "walking": (["water_carrier d4", "explorer b2"], {}),
    "digging in": (["water_carrier b4", "explorer b2"], {"sand": {"b2": 3}}),
    "archeologist": (["archeologist b3", "explorer b2"], {"sand": {"b2": 7}}),
    "climber": (["climber b5", "explorer b4"], {"sand": {"b4": 4, "b3": 4}}),
    "explorer": (["explorer e5", "climber b2"], {}),
    "navigator": (["navigator b3", "explorer e5", "climber e2"], {}),
    "tunnel": (["climber e5", "explorer b2"], {"dug": {"e5": "tunnel", "b1": "tunnel"}}),
    "dune blaster": (
        ["climber b4", "explorer b2"],
        {"sand": {"b2": 9}, **holding("p2", "dune_blaster")},
    ),
    "jet pack": (["meteorologist b4", "explorer e5", "archeologist e5"], holding("p3", "jet_pack")),
    "jet pack at a window": (
        ["climber b2", "explorer e5"],
        AT_A_WINDOW | holding("p2", "jet_pack"),
    ),
    "time throttle": (["climber e5", "explorer b2"], holding("p1", "time_throttle")),
    "the last part": (
        ["climber b4", "explorer b2"],
        {"dug": {"b4": "gear"}, "taken": PARTS[1:], "parts": {PARTS[0]: "b4"}},
    ),
}


@every_level
@pytest.mark.parametrize("way", WINS)
def test_it_takes_off_when_it_can(level, way):
    seats, fields = WINS[way]
    dug = BUILT["dug"] | fields.get("dug", {})
    game = team(*seats, **BUILT | fields | {"dug": dug})
    until_a_draw(game, level)
    assert game.outcome.reason == "escaped"


# All 48 markers are out, and a north wind needs one more.
NO_SAND = {"sand": {"a1": 24, "e1": 24}, "storm_deck": [[NORTH], [SUN]]}
ESCAPES = {
    "a tunnel": (["explorer b4"], PARCHED | {"dug": TUNNELS}),
    "a mate's water": (["explorer b4", "climber b1"], PARCHED),
    "water at a window": (["explorer b4", "climber b4"], PARCHED | AT_A_WINDOW),
    "the carrier next door": (["explorer b4", "water_carrier b5"], PARCHED | AT_A_WINDOW),
    "a refill": (
        ["water_carrier a5"],
        PARCHED | {"dug": {"a3": "well"}, "sand": {"e5": 2}, "water": {"p1": 0, "p2": 1}},
    ),
    "a calm": (["meteorologist a1"], PARCHED),
    "a guide": (["navigator a1", "explorer e5"], PARCHED | {"dug": TUNNELS, "water": {"p2": 0}}),
    "the shield": (["explorer a1"], PARCHED | AT_A_WINDOW | holding("p1", "solar_shield")),
    "the reserve": (["climber a1"], PARCHED | AT_A_WINDOW | holding("p1", "secret_water_reserve")),
    "a flight": (["explorer a1"], PARCHED | AT_A_WINDOW | holding("p2", "jet_pack")),
    "digging": (["explorer b3"], NO_SAND),
    "a blast": (
        ["explorer b5", "climber a2"],
        NO_SAND | AT_A_WINDOW | holding("p2", "dune_blaster"),
    ),
}


@every_level
@pytest.mark.parametrize("way", ESCAPES)
def test_it_prevents_a_certain_loss(level, way):
    seats, fields = ESCAPES[way]
    idle = team(*seats, **fields)
    play(idle, "p1 continue" if idle.state.at_window else "p1 end")
    idle.play(idle.state.chances()[0][0])
    assert idle.outcome is not None
    assert survives_the_turn(team(*seats, **fields), level)


@every_level
def test_the_meteorologist_puts_the_fatal_card_under_the_deck(level):
    looked = [PICKS_UP, NORTH, NORTH, NORTH, EAST, EAST]
    game = team("meteorologist a1", tick=13, phase="bottom", actions=0, looked=looked)
    assert until_a_draw(game, level)[0] == f"p1 bottom {PICKS_UP}"


@every_level
def test_it_uses_a_terrascope_before_digging_deep_for_the_last_clue(level):
    game = team(
        "explorer a1",
        dug={"b1": "launch_pad", "b2": "propeller_row"},
        taken=PARTS[1:],
        faces=dict.fromkeys(["b3", "b4", "b5", "c1", "c2", "c4"], "gear"),
        sand={"a5": 5, "c5": 5, "d1": 5, "d2": 5, "d3": 5, "d4": 5},
        **holding("p2", "terrascope"),
    )
    assert until_a_draw(game, level)[-1].startswith("p2 terrascope")


@every_level
def test_it_keeps_cards_that_would_do_nothing(level):
    hand = ["dune_blaster", "jet_pack", "solar_shield", "secret_water_reserve"]
    game = team(
        "explorer b2",
        hands={"p1": hand},
        sand={"b3": 1},
        water={"p1": 3},
        storm_deck=[[NORTH]],
        **AT_A_WINDOW,
    )
    assert until_a_draw(game, level) == ["p1 continue"]


def weather_of(game):
    storm_odds = StormOdds()
    storm_odds.read(game.state)
    return storm_odds


def test_the_odds_of_suns_agree_with_every_order_of_the_cards():
    layers = [[SUN, NORTH], [SUN, SUN, EAST, PICKS_UP, NORTH]]
    suns = weather_of(team("explorer a1", storm_deck=layers)).suns
    orders = [top + rest for top in permutations(layers[0]) for rest in permutations(layers[1])]
    for wanted in (1, 2, 3):
        waits = [
            [n for n, card in enumerate(order, 1) if card == SUN][wanted - 1] for order in orders
        ]
        assert suns.wait(wanted) == pytest.approx(sum(waits) / len(orders))
        for cards in range(8):
            share = sum(wait <= cards for wait in waits) / len(orders)
            assert suns.odds(wanted, cards) == pytest.approx(share)


@pytest.mark.parametrize("storm", ["c3", "a1", "d5"])
def test_the_sand_expected_from_a_card_agrees_with_drawing_each(storm):
    game = team("explorer b2", storm=storm, storm_discard=[NORTH, EAST, SUN])
    storm_odds, state = weather_of(game), game.state
    game.play("p1 end")
    falls = [
        odds * (state.sand_left - after(state, card).sand_left) for card, odds in state.chances()
    ]
    assert storm_odds.sand[1] == pytest.approx(sum(falls))


@pytest.mark.parametrize("role", ["archeologist", "climber", "explorer", "water_carrier"])
def test_routes_agree_with_trying_every_step_and_dig(role):
    sand = {"a2": 2, "b1": 3, "c1": 1, "c2": 2, "a3": 4, "b3": 2}
    state = team(f"{role} a1", dug={"b2": "tunnel", "d4": "tunnel"}, sand=sand).state
    routes, states = Routes(), [state]
    routes.read(state)
    reached = set()
    for actions in range(5):
        reached |= {each.pawns[0] for each in states}
        assert {
            cell for cell in range(len(CELLS)) if routes.walk(0, 1 << cell) <= actions
        } == reached
        following = (
            after(each, move)
            for each in states
            for move in each.legal_moves()
            if each.text(move).split()[1] in ("move", "dig")
        )
        states = list({each.key(): each for each in following}.values())
    assert routes.walk(0, 1 << state.storm) == FAR


@pytest.mark.parametrize(
    ("seats", "fields", "turns"),
    [
        (["explorer b2", "archeologist b5"], {}, 2),
        (["water_carrier e5", "explorer b2"], {}, 3),
        (["water_carrier e5", "explorer b2"], holding("p1", "time_throttle"), 1),
        (["navigator b3", "archeologist e5", "climber e2"], {}, 1),
        (["climber b5", "archeologist b5"], {}, 1),
        (["explorer b3", "archeologist e5"], holding("p2", "jet_pack"), 1),
    ],
)
def test_the_schedule_counts_the_turns_that_gathering_takes(seats, fields, turns):
    state, routes = team(*seats, **BUILT, **fields).state, Routes()
    routes.read(state)
    schedule = Schedule(routes, vec[i64](range(len(seats))))
    schedule.read(state, CELLS.numbers["b2"], ~state.excavated, 0)
    assert schedule.turns == turns


@pytest.mark.parametrize(("water", "move"), [(0, "p2 give_water p1 1"), (1, None)])
def test_in_imagined_storms_a_mate_shares_water_only_to_save_a_life(water, move):
    state = team("explorer b4", "climber b4", water={"p1": water}, **AT_A_WINDOW).state
    assert DesertHeuristics().obvious_move(state) == (state.parse(move) if move else NONE)


LYING = {"parts": {"engine": "b3"}, "dug": {"b3": "gear"}}


@pytest.mark.parametrize(
    ("role", "fields", "plan", "code", "arguments"),
    [
        ("explorer b2", LYING, "p1 move b3, p1 take engine, p1 end", "taking", {"part": "engine"}),
        ("explorer b2", LYING, "p1 move b3, p1 end", "fetching", {"part": "engine"}),
        ("explorer b2", {}, "p1 move b1, p1 excavate", "hoping_for_a_clue", {"cell": "b1"}),
        ("explorer a2", {}, "p1 excavate", "hoping_for_a_well", {"cell": "a2"}),
        ("explorer a1", {}, "p1 excavate", "hoping_for_equipment", {"cell": "a1"}),
        ("explorer b1", {"taken": PARTS}, "p1 excavate", "hoping_for_the_pad", {"cell": "b1"}),
        (
            "explorer b1",
            {"taken": PARTS[1:], "dug": {"b2": "propeller_row"}},
            "p1 excavate",
            "hoping_for_a_last_clue",
            {"part": "propeller"},
        ),
        ("explorer b1", BUILT, "p1 move b2, p1 end", "gathering", {"cell": "b2"}),
        ("explorer b1", {"dug": TUNNELS}, "p1 move b2, p1 end", "sheltering", {"cell": "b2"}),
        ("explorer b1", {"sand": {"b2": 2}}, "p1 dig b2, p1 end", "unblocking", {"cell": "b2"}),
        ("explorer b1", {"sand": {"b2": 3}}, "p1 dig b2, p1 end", "digging", {"count": 46}),
        (
            "navigator b1",
            {},
            "p1 navigate p2 e4, p1 navigate p2 e3, p1 end",
            "guiding",
            {"pawn": "p2", "cell": "e3"},
        ),
        ("meteorologist b1", {}, "p1 spare, p1 end", "calming", {}),
        ("explorer e5", PARCHED, "p2 give_water p1 1, p1 excavate", "sharing_water", {"to": "p1"}),
        (
            "explorer b1",
            holding("p2", "jet_pack"),
            "p2 jet_pack b1, p1 excavate",
            "flying",
            {"cell": "b1"},
        ),
        ("explorer b1", {}, "p1 end", None, None),
    ],
)
def test_the_first_to_move_says_what_its_own_moves_are_for(role, fields, plan, code, arguments):
    state = team(role, **fields).state
    said = remark(state, [state.parse(move) for move in plan.split(", ")])
    assert said == (code and (code, arguments))
