"""Thinking bots as company."""

import pickle
from types import SimpleNamespace

import rescapes
from rescapes.bots.planner import Planner
from rescapes.table import bot_seats
from tests.server.test_multiplayer import DANGER

WITH_A_BOT = ["human", "expert"]
TREASURES = ["earth", "wind", "fire", "ocean"]
HOME = {"p1": "fools_landing", "p2": "fools_landing"}


def codes(host):
    return [event["code"] for event in host.get("/log").json()]


def test_a_bot_plays_its_card_at_a_window_in_a_persons_turn(sit):
    host = sit(DANGER | {"hands": {"p2": ["sandbags"]}}, seats=WITH_A_BOT)
    host.play("p1 end")
    host.until(lambda view: view["turn"] > 1)
    told = codes(host)
    assert told[told.index("sandbagged") - 1] == "remark-saving"


def test_a_persons_continue_does_not_rob_a_bot(sit):
    hands = {"p1": ["helicopter_lift"], "p2": ["sandbags"]}
    host = sit(DANGER | {"hands": hands}, seats=WITH_A_BOT)
    host.play("p1 end")
    host.attempt("p1 continue")
    assert host.until(lambda view: view["turn"] > 1 or view["outcome"])["outcome"] is None


def test_a_window_kept_open_for_a_bot_does_not_wait_for_a_person(sit):
    position = DANGER | {
        "flooded": ["temple_of_the_sun"],
        "flood_deck": [["temple_of_the_sun"], ["watchtower"]],
        "hands": {"p1": ["helicopter_lift"], "p2": ["sandbags"]},
    }
    host = sit(position, seats=WITH_A_BOT)
    paused = host.play("p1 end")
    assert (paused["position"]["window"], paused["waiting"]) == (True, [1])
    host.until(lambda view: view["turn"] > 1)


def test_a_bot_breaks_into_a_persons_turn_to_win(sit):
    position = {"pawns": HOME, "captured": TREASURES, "hands": {"p2": ["helicopter_lift"]}}
    host = sit(position, seats=WITH_A_BOT)
    assert host.until(lambda view: view["outcome"])["outcome"]["reason"] == "escaped"


def test_a_bot_never_plays_a_persons_card(sit):
    position = {"pawns": HOME, "captured": TREASURES, "hands": {"p2": ["helicopter_lift"]}}
    host = sit(position | {"treasure_deck": [["fire"], ["wind"]]}, seats=WITH_A_BOT[::-1], seed=1)
    assert host.until(lambda view: view["waiting"] == [1])["outcome"] is None


def test_a_bot_plays_a_card_when_asked_but_keeps_its_own_turn(sit):
    host = sit({"hands": {"p2": ["sandbags"]}, "flooded": ["watchtower"]}, seats=WITH_A_BOT)
    move = {"version": host.view()["version"], "move": "p2 sandbags watchtower"}
    assert host.send("/moves", **move).status_code == 403
    assert host.send("/moves", **move, ask=True).json()["position"]["flooded"] == []


def test_a_table_of_bots_plays_to_the_end_and_its_record_holds_no_remark(sit):
    host = sit(seats=["casual", "expert", "random"], seed=1)
    host.until(lambda view: view["outcome"])
    assert any(code.startswith("remark-") for code in codes(host))
    assert "remark" not in host.get("/record").text


def test_a_bot_that_stands_in_gets_its_own_look_at_the_open_window(sit):
    position = {
        "roles": ["explorer", "archeologist"],
        "phase": "storm",
        "window": True,
        "draws": 1,
        "water": {"p1": 0, "p2": 1},
        "pawns": {"p1": "a1", "p2": "e5"},
        "storm_deck": [["sun_beats_down"]],
        "hands": {"p1": ["solar_shield"], "p2": ["solar_shield"]},
    }
    host = sit(position, "desert", seats=WITH_A_BOT)
    host.until(lambda view: view["revision"] > 0 and view["waiting"] == [0])
    host.send("/seats/0", "PUT", kind="expert")
    host.until(lambda view: view["turn"] > 1 or view["outcome"])
    assert "shielded" in codes(host)


def test_a_refusal_holds_for_the_whole_plan_and_not_only_for_its_first_move():
    state = rescapes.from_position(
        {
            "game": "island",
            "roles": ["navigator", "diver"],
            "pawns": {"p1": "fools_landing", "p2": "watchtower"},
        }
    )
    table = SimpleNamespace(progress=SimpleNamespace(refusals=[("navigate", 1)]))
    refused = pickle.loads(pickle.dumps(bot_seats.refused_moves(table, state)))
    later = state.parse("p1 navigate p2 bronze_gate")
    assert later not in state.legal_moves()
    assert later in refused
    assert refused == bot_seats.refused_moves(table, state)
    assert state.parse("p1 move bronze_gate") not in refused
    lines = Planner("casual", 1).ranked(state, [0], refused)
    assert not [move for line in lines for move in line.moves() if "navigate" in state.text(move)]
