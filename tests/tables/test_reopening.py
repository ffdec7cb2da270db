"""A downloaded game comes back as it was, and opening it draws nothing."""

import time

import pytest

import rescapes
from rescapes.play.replay import replay
from tests.browser.scripts import whole_game
from tests.invariants.playing import GAMES
from tests.tables.hosts import on_the_server

SAME = ("position", "seats", "practice", "by_hand", "coach", "options")


def reopen(sit, host, **body):
    view = host.view()
    return sit(game=view["game"], record=host.get("/record").text, **body)


def kept(host):
    view = host.view()
    return {field: view[field] for field in SAME}


def stop(script, holds):
    return next(n for n, state in enumerate(script.states) if state.turn > 1 and holds(state))


def test_bots_and_settings_come_back(sit):
    seats = ["human", "casual", "open"]
    host = sit(seats=seats, names=["Zoé"], practice=True, coach=False, consent=True)
    again = reopen(sit, host)
    assert kept(again) == kept(host)
    assert again.get("/record").text == host.get("/record").text


def test_the_request_overrules_the_record(sit):
    host = sit(seats=["human", "casual"], practice=True)
    view = reopen(sit, host, seats=["human", "human"], practice=False).view()
    assert (view["seats"][1]["kind"], view["practice"]) == ("human", False)


def test_a_bot_of_another_server_leaves_its_seat_free(sit, request):
    host = sit(record='rescapes 1\ngame island\nseats ["human", "my bot #2"]')
    # No guest can come to the static site, so its one player takes the seat.
    assert host.view()["seats"][1]["kind"] == (
        "human" if "[browser]" in request.node.name else "open"
    )


@pytest.mark.parametrize("line", ["seats human", "practice often", "by_hand true\nseed 1"])
def test_a_wrong_setting_is_refused_at_its_line(line):
    with pytest.raises(rescapes.BadRecord, match="line 3"):
        replay(f"rescapes 1\ngame island\n{line}")


def test_a_game_beside_the_box_comes_back_there(sit, tmp_path):
    host = sit(by_hand=True)
    assert kept(reopen(sit, host)) == kept(host)
    host.play("draw role pilot")
    assert kept(reopen(sit, host)) == kept(host)
    (tmp_path / "game").write_text(text := host.get("/record").text)
    game = rescapes.load(tmp_path / "game")
    assert (game.dealer, game.record().text()) == (None, text)


def test_a_record_of_0_1_0_that_waits_for_an_entry_comes_back_beside_the_box(sit):
    view = sit(record="rescapes 1\ngame island\ndraw role pilot").view()
    assert view["entry"]["deck"] == "role"


@pytest.mark.parametrize("game", [game for game in GAMES if game != "atlantis"])
def test_a_pause_between_draws_lasts_until_someone_continues(sit, game):
    script = whole_game(game)
    index = stop(script, lambda state: state.at_window)
    host = sit(game=game, record=script.record(index))
    time.sleep(0.1)  # The table's own timer would have closed it at once.
    position = script.states[index].position()
    assert host.view()["position"] == position
    assert host.play(f"{position['active']} continue")["position"] != position


@pytest.mark.parametrize("game", GAMES)
def test_a_record_that_stops_at_a_draw_waits_there(sit, game, tmp_path):
    script = whole_game(game)
    index = stop(script, lambda state: state.is_chance)
    state, record = script.states[index], script.record(index)
    (tmp_path / "game").write_text(record, "utf-8")
    assert rescapes.load(tmp_path / "game").state == state

    host = sit(game=game, record=record)
    view = host.view()
    assert (view["position"], view["prompt"]["code"]) == (state.position(), "paused")
    assert host.attempt(state.text(state.legal_moves()[0])).json()["code"] == "not_now"
    [offer] = view["moves"]
    host.play(offer["text"])
    assert replay(host.get("/record").text).history[index] == script.game.history[index]


def test_a_finished_record_is_told_from_a_game_finished_here(sit):
    script = whole_game("island")
    index = len(script.states) - 1
    host = sit(record=script.record(index))
    assert not host.play(*script.moves(index))["opened_finished"]
    assert reopen(sit, host).view()["opened_finished"]


@on_the_server
def test_a_table_remembers_where_its_deal_came_from(sit, client):
    deal = client.get("/api/daily/island", params={"day": "2026-03-01"}).json()
    body = {"game": "island", "options": deal["options"], "seed": deal["seed"]}
    score = {"name": "<b>Zoé</b>", "won": True, "turns": 12, "points": None}
    ids = [sit(**body, daily="2026-03-01").id, sit(**body, challenge={"score": score}).id]
    shelf = client.post("/api/shelf", json={"ids": ids}).json()
    assert [(table["daily"], table["challenge"]) for table in shelf] == [
        ("2026-03-01", None),
        (None, {"score": score}),
    ]
    assert client.post("/api/tables", json=body | {"daily": "2026-03-02"}).status_code == 422
