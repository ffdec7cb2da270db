import pytest
from starlette.websockets import WebSocketDisconnect

import rescapes
from rescapes.play.replay import replay


def play_to_the_end(host):
    view = host.view()
    while view["outcome"] is None:
        view = host.play(view["moves"][-1]["text"])
    return view


def test_a_table_offers_the_engines_position_and_moves(sit):
    view = sit(options={"difficulty": "elite"}, seats=["human"] * 3, seed=8).view()
    game = rescapes.new_game("island", players=3, difficulty="elite", seed=8)
    assert view["position"] == game.state.position()
    assert [move["text"] for move in view["moves"]] == game.legal_moves()
    assert (view["outcome"], view["seed"]) == (None, "8")


def test_refusals_come_in_the_contracts_order(client, sit):
    host = sit(seats=["human", "random"], seed=1)
    version = host.view()["version"]

    def status(url, headers, version, move):
        body = {"version": version, "move": move}
        return client.post(f"{url}/moves", json=body, headers=headers).status_code

    assert status("/api/tables/nowhere", {}, 99, "p2 nonsense") == 404
    assert status(host.url, {}, 99, "p2 nonsense") == 401
    assert status(host.url, sit().headers, 99, "p2 nonsense") == 401
    assert status(host.url, host.headers, 99, "p2 nonsense") == 409
    assert status(host.url, host.headers, version, "p2 end") == 403
    assert status(host.url, host.headers, version, "p1 nonsense") == 422
    assert status(host.url, host.headers, version, "p1 capture fire") == 422
    assert status(host.url, host.headers, version, "draw treasure fire") == 422
    assert host.view()["version"] == version
    assert status(host.url, host.headers, version, "p1 end") == 200
    assert status(host.url, host.headers, version, "p1 end") == 409


def test_a_refusal_has_a_code_its_arguments_and_a_sentence(sit):
    expected = {"code": "not_your_turn", "args": {"seat": "p1"}, "message": "it is p1's turn"}
    assert sit().attempt("p2 end").json() == expected


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "missing_field"),
        ({"game": "chess"}, "unknown_word"),
        ({"game": "island", "seats": []}, "not_a_number"),
        ({"game": "island", "seats": ["human", "oracle"]}, "unknown_word"),
        ({"game": "island", "seats": ["human"] * 2, "options": {"players": 3}}, "contradiction"),
        ({"game": "island", "names": ["a\nb"]}, "bad_name"),
        ({"game": "island", "seed": -1}, "bad_seed"),
        ({"game": "island", "colour": "red"}, "bad_request"),
        ({"record": "hello"}, "not_a_record"),
    ],
)
def test_a_bad_table_is_refused(client, body, code):
    response = client.post("/api/tables", json=body)
    assert (response.status_code, response.json()["code"]) == (422, code)


def test_a_drawn_seed_stays_secret_until_the_end(sit):
    host = sit()
    assert host.view()["seed"] is None
    assert "seed" not in host.get("/record").text
    view = play_to_the_end(host)
    game = replay(host.get("/record").text)
    assert (str(game.dealer.seed), game.state.position()) == (view["seed"], view["position"])


def test_a_table_starts_from_a_record(sit):
    game = rescapes.new_game("island", seed=2, names=["Zoé"])
    game.play("p1 end")
    host = sit(record=game.record().text())
    assert host.view()["seats"][0]["name"] == "Zoé"
    assert replay(host.get("/record").text).history[: len(game.history)] == game.history
    assert len(host.get("/log").json()) == host.view()["log_length"]


def test_people_can_enter_the_draws(sit):
    host = sit(by_hand=True)
    assert host.view()["prompt"] == {"code": "draw", "args": {"deck": "role"}}
    assert host.play("draw role pilot")["position"]["roles"] == ["pilot", None]
    assert host.undo().json()["position"]["roles"] == [None, None]


def test_frames_lead_from_one_scene_to_the_next(sit):
    host = sit(seed=6)
    view = host.view()
    while view["outcome"] is None:
        scene = view["position"] | view["facts"]
        view = host.play(view["moves"][-1]["text"])
        for frame in view["frames"]:
            scene |= frame["changes"]
        for field in ("flooded", "sunk", "hands", "pawns", "water", "critical"):
            assert scene[field] == (view["position"] | view["facts"])[field]


def test_undo_goes_back_to_the_last_draw_and_the_version_still_grows(sit):
    host = sit({"roles": ["pilot", "diver"]})
    start = host.view()
    host.play("p1 fly watchtower", "p1 move twilight_hollow")
    host.undo()
    back = host.undo().json()
    assert (back["position"], back["log_length"]) == (start["position"], start["log_length"])
    assert back["version"] == start["version"] + 4
    assert host.undo().json()["code"] == "nothing_to_undo"
    assert not host.play("p1 end")["can_undo"]


def test_a_walk_is_one_version_and_one_undo(sit):
    host = sit({"roles": ["engineer", "diver"]})
    start = host.view()
    steps = start["shortcuts"][-1]["steps"]
    walked = host.play(steps)
    assert (walked["version"], len(walked["frames"])) == (start["version"] + 1, len(steps))
    assert host.undo().json()["position"] == start["position"]


def test_only_a_shortcut_is_played_in_one_request(sit):
    host = sit()
    assert host.attempt(["p1 end", "draw treasure fire"]).json()["code"] == "not_now"
    assert host.attempt([]).is_client_error
    assert host.view()["version"] == 1


def test_a_practice_table_rewinds_past_draws_and_deals_them_again(sit):
    host = sit(practice=True)
    start, ended = host.view(), host.play("p1 end")
    assert host.undo().json()["position"] == start["position"]
    assert host.play("p1 end")["position"] == ended["position"]


def test_an_unavailable_pick_says_why(sit):
    host = sit({"sunk": ["watchtower"]})
    answer = host.get("/why", picks=["tile:watchtower"]).json()
    assert answer == {"code": "tile_sunk", "args": {"tile": "watchtower"}}
    assert host.get("/why", picks=["moon"]).json()["code"] == "not_now"


def test_the_socket_sends_the_table_then_each_version_until_it_is_deleted(client, sit):
    host = sit()
    with client.websocket_connect(host.socket) as socket:
        assert socket.receive_json()["table"] == host.view()
        played = host.play("p1 end")
        assert socket.receive_json()["table"] == played
        assert host.send("", "DELETE").status_code == 204
        with pytest.raises(WebSocketDisconnect):
            socket.receive_json()
    assert host.get().status_code == 404


def test_a_bot_plays_its_seat(client, sit):
    host = sit(seats=["random", "random"])
    with client.websocket_connect(host.socket) as socket:
        while (view := socket.receive_json()["table"])["outcome"] is None:
            pass
    assert replay(host.get("/record").text).outcome.reason == view["outcome"]["reason"]


def test_the_shelf_lists_the_tables_asked_for(client, sit):
    mine, _ = sit(), sit()
    shelf = client.post("/api/shelf", json={"ids": [mine.id, "gone"]}).json()
    assert [(table["id"], table["turn"]) for table in shelf] == [(mine.id, 1)]
