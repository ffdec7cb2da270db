"""Everybody's first try at the deal of the day."""

import pytest

from tests.server.databases import ENGINES

DAY = "2026-03-01"


@pytest.fixture
def deal(client):
    found = client.get("/api/daily/island", params={"day": DAY}).json()
    return {name: found[name] for name in ("game", "options", "seed")}


def lose(host):
    while (view := host.view())["outcome"] is None:
        host.play(view["moves"][-1]["text"])
    return host


@pytest.mark.parametrize("engine_name", ENGINES)
def test_only_a_first_try_counts_and_help_is_marked(client, sit, deal):
    def begin(member, name):
        return sit(**deal, daily=DAY, member=member, names=[name, ""])

    def listed(member):
        return {
            one["names"][0]: (one["hints"], one["undo"], one["yours"])
            for one in client.post("/api/club", json=deal | {"member": member}).json()
        }

    plain, helped, abandoned = begin("a", "Ada"), begin("b", "Bea"), begin("c", "Cy")
    helped.play(next(move["text"] for move in helped.view()["moves"] if move["verb"] == "move"))
    helped.undo()
    helped.get("/risks")
    assert listed("a") == {}
    abandoned.send("", "DELETE")
    for host in plain, helped, begin("a", "Again"), begin("c", "Cy"), sit(**deal, member="d"):
        lose(host).get("/review")
    assert listed("a") == {"Ada": (False, False, True), "Bea": (True, True, False)}


def test_a_game_is_shown_only_to_whoever_has_played_the_deal(client, sit, deal):
    first = lose(sit(**deal, daily=DAY, member="a", names=["Ada", ""]))
    second = sit(**deal, challenge={}, member="b")
    answer = client.post("/api/club", json=deal)
    assert first.id not in answer.text
    path = f"/club/{answer.json()[0]['number']}"
    assert second.send(path, "GET").json()["code"] == "play_it_first"
    assert lose(second).send(path, "GET").text == first.get("/record").text
    assert first.get(path).status_code == 401
    assert lose(sit(seed=5)).send(path, "GET").status_code == 404


def test_the_shelf_says_whose_turn_it_is(client, sit):
    host = sit(seed=1)
    host.play("p1 end")
    [summary] = client.post("/api/shelf", json={"ids": [host.id]}).json()
    assert summary["waiting"] == host.view()["waiting"] != []


def test_puzzles_are_served_by_game(client):
    assert len(client.get("/api/puzzles/desert").json()) >= 200
    assert client.get("/api/puzzles/chess").status_code == 422
