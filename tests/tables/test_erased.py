"""Correcting an entry without entering again all that followed it."""

import pytest

from tests.browser.scripts import whole_game
from tests.invariants.playing import GAMES
from tests.tables.hosts import on_the_server

CAST = {"game": "pandemic", "roles": ["medic", "scientist"], "phase": "infect"}


def sort(host, choice):
    answer = host.send("/erased", version=host.view()["version"], choice=choice)
    assert answer.status_code == 200, answer.text
    return answer.json()


def go_back(host, entry):
    step = host.get("/entries").json()[entry]["step"]
    return host.send("/undo", version=host.view()["version"], step=step).json()


def played(host):
    lines = host.get("/record").text.splitlines()
    return [line.strip() for line in lines if line.strip().startswith(("draw ", "p1 ", "p2 "))]


@pytest.fixture
def host(sit):
    host = sit(CAST, game="pandemic", by_hand=True)
    host.play("draw infection lima", "draw infection paris", "p2 end")
    host.play("draw player essen", "draw player cairo", "draw infection tokyo")
    return host


def test_what_followed_a_wrong_card_is_kept(host):
    before = played(host)
    erased = go_back(host, 0)["erased"]
    assert erased["wrong"]["args"]["city"] == "lima"
    assert host.play("draw infection miami")["erased"]["wrong"] is None
    view = sort(host, "keep")
    assert view["erased"] is None
    assert set(view["position"]["cubes"]) == {"miami", "paris", "tokyo"}
    assert played(host) == [move.replace("lima", "miami") for move in before]
    assert len(host.get("/log").json()) == view["log_length"]


def test_keeping_stops_at_an_entry_that_no_longer_fits(host):
    go_back(host, 0)
    host.play("draw infection paris")
    assert sort(host, "keep")["erased"]["wrong"]["args"]["city"] == "paris"
    host.play("draw infection lima")
    assert set(sort(host, "keep")["position"]["cubes"]) == {"lima", "paris", "tokyo"}


def test_a_card_is_not_kept_for_another_purpose(host):
    go_back(host, 3)
    host.play("draw player epidemic")
    view = sort(host, "keep")
    assert view["entry"]["question"]["code"] == "epidemic_struck"
    assert view["erased"]["wrong"]["args"]["city"] == "tokyo"
    assert host.play("draw infection milan")["erased"] == {"wrong": None, "count": 1}


def test_entries_made_again_by_hand_are_not_kept_twice(host):
    before = played(host)
    go_back(host, 0)
    host.play("draw infection lima", "draw infection paris", "p2 end", "draw player essen")
    sort(host, "keep")
    assert played(host) == before


def test_a_correction_can_be_undone_in_its_turn(host):
    go_back(host, 0)
    host.play("draw infection miami")
    assert host.undo().json()["erased"]["wrong"]["args"]["city"] == "miami"
    host.play("draw infection milan")
    assert set(sort(host, "keep")["position"]["cubes"]) == {"milan", "paris", "tokyo"}


def test_a_move_too_many_is_skipped(sit):
    host = sit(CAST | {"phase": "actions"}, game="pandemic", by_hand=True)
    host.play("p1 drive miami", "p1 end", "draw player essen")
    go_back(host, 0)
    assert sort(host, "skip")["erased"]["wrong"] is None
    sort(host, "keep")
    assert played(host) == ["p1 end", "draw player essen"]


@on_the_server
def test_only_the_host_sorts_and_may_forget(sit):
    host = sit(by_hand=True, seats=["human", "open"])
    guest = host.join(1)
    host.play("draw role pilot", "draw role diver")
    version = go_back(host, 0)["version"]
    assert guest.send("/erased", version=version, choice="forget").json()["code"] == "host_only"
    assert sort(host, "forget")["erased"] is None
    assert host.send("/erased", version=version, choice="keep").json()["code"] == "no_such_entry"


def test_bots_keep_the_moves_that_the_real_board_has_seen(sit):
    host = sit(CAST, game="pandemic", by_hand=True, seats=["human", "random"])
    host.play("draw infection lima", "draw infection paris")
    host.until(lambda view: view["entry"])
    host.play("draw player essen")
    before = played(host)
    go_back(host, 1)
    host.play("draw infection tokyo")
    host.until(lambda view: view["entry"])
    sort(host, "keep")
    assert played(host) == [move.replace("paris", "tokyo") for move in before]


@pytest.mark.parametrize("game", GAMES)
def test_a_long_game_is_kept_from_its_first_entry(sit, game):
    script = whole_game(game)
    start = next(n for n, state in enumerate(script.states) if state.turn)
    host = sit(game=game, record=script.record(start), by_hand=True)
    view = host.view()
    for move in script.moves(start, start + 70):
        if not (move.endswith(" continue") and (view["entry"] or not view["position"]["window"])):
            view = host.play(move)
    back = go_back(host, 0)
    index = next(n for n, state in enumerate(script.states) if state.position() == back["position"])
    host.play(*script.moves(index, index + 1))
    kept = sort(host, "keep")
    assert kept["erased"] is None
    assert kept["position"] == view["position"]
