"""Several people at one table."""

import pytest

from rescapes.play.replay import replay
from rescapes.table.model import Plan
from tests.server.visitor import Visitor, open_table
from tests.tables.test_windows import QUIET

TWO = ["human", "open"]
LIFT = {"roles": ["pilot", "diver", "explorer"], "hands": {"p1": ["helicopter_lift"]}}
DANGER = QUIET | {"flooded": ["fools_landing"], "flood_deck": [["watchtower"], ["fools_landing"]]}


def heard(socket, kind):
    while (message := socket.receive_json())["type"] != kind:
        pass
    return message


def test_a_guest_takes_an_open_seat_and_acts_only_for_it(client, sit):
    host = sit(QUIET, seats=TWO)
    version = host.view()["version"]
    assert host.attempt("p2 lift watchtower p2").status_code == 403
    guest = host.join(1, name="<b>Zoé</b> # 1")
    assert client.post(f"{host.url}/seats/1/take", json={}).json()["code"] == "seat_taken"
    assert guest.view()["version"] == version
    assert guest.attempt("p1 end").status_code == 403
    assert host.attempt("p2 lift watchtower p2").status_code == 403
    guest.play("p2 lift watchtower p2")
    assert replay(host.get("/record").text).names == ["", "<b>Zoé</b> # 1"]


def test_one_token_can_hold_several_seats(sit):
    guest = sit(seats=[*TWO, "open"]).join(1)
    assert guest.send("/seats/2/take").json()["token"] == guest.token
    assert [seat["person"] for seat in guest.view()["seats"]] == [0, 1, 1]


def test_a_personal_link_moves_a_seat_once(client, sit):
    host = sit(seats=TWO)
    laptop = host.join(1, name="Zoé")
    assert laptop.send("/seats/0/link").status_code == 403
    code = laptop.send("/seats/1/link").json()["code"]
    assert code not in host.get().text
    phone = host.join(1, code=code)
    assert phone.view()["seats"][1] == {
        "kind": "human",
        "name": "Zoé",
        "person": 2,
        "stand_in": None,
    }
    assert laptop.send("/me", "GET").status_code == 401
    assert client.post(f"{host.url}/seats/1/take", json={"code": code}).json()["code"] == "bad_link"


def link_to(visitor, seat):
    return visitor.send(f"/seats/{seat}/link").json()["code"]


def test_the_hosts_powers_follow_their_only_seat(sit):
    laptop = sit(seats=TWO)
    guest = laptop.join(1)
    phone = laptop.join(0, code=link_to(laptop, 0))
    assert phone.view()["host"] == phone.send("/me", "GET").json()["person"]
    for path, method in (("/end", "POST"), ("", "DELETE")):
        assert laptop.send(path, method).status_code == 401
        assert guest.send(path, method).status_code == 403
    for kind in ("random", "human"):
        assert phone.send("/seats/1", "PUT", kind=kind).status_code == 200
    phone.send("/seats/0", "PUT", kind="open")
    assert phone.send("/end").json()["ended"]
    assert phone.send("", "DELETE").status_code == 204


def test_a_host_who_hands_out_several_seats_stays_the_host(sit):
    screen = sit()
    codes = [link_to(screen, seat) for seat in (0, 1)]
    for seat, code in enumerate(codes):
        assert screen.join(seat, code=code).send("/end").status_code == 403
    assert screen.send("/end").json()["ended"]


def host_link(visitor):
    return visitor.send("/host/link").json()["code"]


def take_hosting(table, code):
    return table.client.post(f"{table.url}/host/take", json={"code": code})


def test_a_host_with_no_seat_moves_to_another_device_once(client, sit):
    desk = sit(seats=["open", "open"])
    guest, _ = desk.join(0), desk.join(1)
    seats = desk.view()["seats"]
    assert take_hosting(desk, "none-made").json()["code"] == "bad_link"
    assert guest.send("/host/link").json()["code"] == "host_only"
    replaced, code = host_link(desk), host_link(desk)
    assert code not in desk.get().text
    assert take_hosting(desk, replaced).json()["code"] == "bad_link"
    phone = Visitor(client, take_hosting(desk, code).json())
    assert take_hosting(desk, code).json()["code"] == "bad_link"
    assert desk.send("/end").status_code == 401
    assert phone.view()["seats"] == seats
    assert phone.send("/end").json()["ended"]


def test_a_guest_takes_over_as_host_and_a_question_still_stands(sit):
    host = sit({"roles": ["navigator", "pilot"]}, seats=TWO)
    guest = host.join(1)
    assert host.attempt("p1 navigate p2 bronze_gate").status_code == 202
    assert guest.send("/host/take", code=host_link(host)).json()["token"] == guest.token
    assert guest.answer("allow").json()["position"]["pawns"]["p2"] == "bronze_gate"
    assert host.send("/end").json()["code"] == "host_only"
    assert guest.send("/end").json()["ended"]


def test_a_former_hosts_link_is_void(sit):
    laptop = sit(seats=TWO)
    code = host_link(laptop)
    laptop.join(0, code=link_to(laptop, 0))
    assert take_hosting(laptop, code).json()["code"] == "bad_link"


def test_the_host_hands_a_seat_to_a_bot_and_back(sit):
    host = sit({"turn": 2}, seats=TWO)
    guest = host.join(1)
    assert guest.send("/seats/0", "PUT", kind="random").status_code == 403
    host.send("/seats/1", "PUT", kind="random")
    host.until(lambda view: view["turn"] > 2 or view["to_act"] == 0)
    assert guest.attempt("p2 end").status_code == 403
    assert host.send("/seats/1", "PUT", kind="human").json()["seats"][1]["stand_in"] is None
    assert guest.attempt("p2 capture fire").status_code == 422


def test_the_host_ends_the_table(sit):
    host = sit(seats=TWO)
    assert host.join(1).send("/end").json()["code"] == "host_only"
    view = host.send("/end").json()
    assert (view["ended"], view["moves"], view["prompt"]["code"]) == (True, [], "ended")
    assert host.attempt("p1 end").json()["code"] == "table_ended"


def test_undo_stops_at_another_persons_move(sit):
    host = sit(QUIET, seats=TWO)
    guest = host.join(1)
    host.play("p1 fly watchtower")
    assert guest.undo().json()["code"] == "nothing_to_undo"
    guest.play("p2 lift observatory p2")
    assert host.undo().json()["code"] == "nothing_to_undo"
    assert guest.undo().json()["undo_by"] == 0


def test_a_move_waits_for_everyone_whose_pawn_it_takes(sit):
    host = sit(LIFT | {"pawns": {"p2": "observatory", "p3": "observatory"}}, seats=[*TWO, "open"])
    second, third = host.join(1), host.join(2)
    asked = host.attempt("p1 lift watchtower p2 p3")
    assert (asked.status_code, asked.json()["waiting"]) == (202, [1, 2])
    assert host.answer("allow").json()["code"] == "nothing_asked"
    assert second.answer("allow").json()["position"]["pawns"]["p2"] == "observatory"
    played = third.answer("allow").json()
    assert (played["position"]["pawns"]["p2"], played["asking"]) == ("watchtower", None)


def test_consent_can_be_refused_withdrawn_or_given_for_good(sit):
    host = sit({"roles": ["navigator", "pilot"]}, seats=TWO)
    guest, move = host.join(1), "p1 navigate p2 bronze_gate"
    start = host.view()["position"]
    host.attempt(move)
    refused = guest.answer("refuse").json()
    assert (refused["position"], refused["asking"]["refused_by"]) == (start, 1)
    number = host.attempt(move).json()["asking"]["number"]
    assert host.answer("withdraw").json()["asking"] is None
    host.attempt(move)
    assert guest.send("/consent", number=number, answer="allow").status_code == 409
    guest.answer("always")
    host.play("p1 navigate p2 fools_landing")
    guest.send("/me", "PUT", always_allow=False)
    assert host.attempt(move).status_code == 202


@pytest.mark.parametrize(
    ("game", "position", "move", "status"),
    [
        ("island", LIFT, "p1 lift watchtower p1", 200),
        ("pandemic", {"hands": {"p2": ["atlanta"]}}, "p1 take p2 atlanta", 202),
        ("pandemic", {"hands": {"p1": ["atlanta"]}}, "p1 give p2 atlanta", 202),
        ("pandemic", {"hands": {"p1": ["airlift"]}}, "p1 airlift p2 paris", 202),
        ("pandemic", {"roles": ["dispatcher", "medic"]}, "p1 drive miami p2", 202),
        ("desert", {"hands": {"p1": ["jet_pack"]}}, "p1 jet_pack e5 p2", 202),
    ],
)
def test_each_game_says_which_moves_need_consent(sit, game, position, move, status):
    host = sit(position | {"players": 3}, game, seats=[*TWO, "human"])
    host.join(1)
    assert host.attempt(move).status_code == status


def test_one_token_is_never_asked(sit):
    assert sit(LIFT).attempt("p1 lift watchtower p2").status_code == 200


def test_a_bot_asks_and_takes_no_for_an_answer(sit, monkeypatch):
    async def pushy(_, table_id, job):
        state, refused = job.state, job.refused
        moves = [state.text(move) for move in state.legal_moves() if move not in refused]
        return Plan(moves=[next((move for move in moves if "navigate" in move), moves[-1])])

    monkeypatch.setattr("rescapes.server.runtime.bot_pool.BotPool.plan", pushy)
    host = sit({"roles": ["navigator", "pilot"]}, seats=["random", "human"], consent=True)
    assert host.until(lambda view: view["asking"])["asking"]["verb"] == "navigate"
    host.answer("refuse")
    after = host.until(lambda view: view["turn"] == 2)
    assert after["position"]["pawns"]["p2"] == "fools_landing"


def test_a_window_waits_for_whoever_has_a_card_and_no_clock_runs_yet(sit):
    host = sit(DANGER, seats=TWO)
    guest = host.join(1)
    paused = host.play("p1 end")
    assert (paused["waiting"], paused["closes_in"]) == ([1], None)
    hurried = host.attempt("p1 continue")
    assert (hurried.status_code, hurried.json()["position"]) == (202, paused["position"])
    assert hurried.json()["closes_in"] > 0
    assert guest.play("p1 continue")["outcome"]["reason"] == "landing_sunk"


def test_an_absent_person_cannot_block_a_window(sit, monkeypatch):
    monkeypatch.setattr("rescapes.table.windows.PATIENCE", 0.05)
    host = sit(DANGER, seats=TWO)
    host.join(1).send("/hold", "PUT", hold=True)
    host.play("p1 end")
    host.attempt("p1 continue")
    assert host.until(lambda view: view["position"]["phase"] == "flood")["waiting"] == [1]


def test_someone_present_who_holds_is_given_more_time(client, sit, monkeypatch):
    monkeypatch.setattr("rescapes.table.windows.PATIENCE", 0.05)
    host = sit(QUIET, seats=TWO)
    guest = host.join(1)
    guest.send("/hold", "PUT", hold=True)
    with client.websocket_connect(host.socket) as socket:
        socket.send_json({"type": "hello", "token": guest.token})
        heard(socket, "presence")
        host.play("p1 end")
        hurried = host.attempt("p1 continue").json()
        later = host.until(lambda view: view["revision"] > hurried["revision"] + 1)
        assert later["version"] == hurried["version"]


def test_everyone_sees_who_is_there_what_they_point_at_and_what_they_say(client, sit):
    host = sit(seats=TWO)
    guest = host.join(1, name="Zoé")
    with client.websocket_connect(host.socket) as spectator:
        spectator.send_json({"type": "hello"})
        assert heard(spectator, "you")["person"] is None
        assert heard(spectator, "presence") == {"type": "presence", "persons": [], "spectators": 1}
        spectator.send_json({"type": "point", "pick": "tile:observatory"})
        with client.websocket_connect(host.socket) as socket:
            socket.send_json({"type": "hello", "token": guest.token})
            assert heard(spectator, "presence")["persons"] == [1]
            socket.send_json({"type": "point", "pick": "tile:watchtower"})
            assert heard(spectator, "point")["pick"] == "tile:watchtower"
        assert heard(spectator, "presence")["persons"] == []
        line = guest.send("/chat", text="<i>Ici</i> '; --").json()
        assert heard(spectator, "chat")["line"] == line
    assert host.get("/chat").json() == [line]
    assert (line["name"], line["text"]) == ("Zoé", "<i>Ici</i> '; --")
    assert client.post(f"{host.url}/chat", json={"text": "Boo"}).status_code == 401


def test_a_seat_that_changes_hands_keeps_its_trust_and_loses_its_undo(sit):
    host = sit({"roles": ["pilot", "diver"]})
    host.send("/me", "PUT", always_allow=True)
    host.play("p1 fly watchtower")
    phone = host.join(0, code=host.send("/seats/0/link").json()["code"])
    assert host.undo().json()["code"] == "nothing_to_undo"
    assert phone.send("/me", "GET").json()["always_allow"]


def test_no_seat_is_taken_at_an_ended_table(client, sit):
    host = sit(seats=TWO)
    host.send("/end")
    assert client.post(f"{host.url}/seats/1/take", json={}).json()["code"] == "game_over"


def test_a_window_does_not_close_on_a_question(client, sit, monkeypatch):
    host = sit(DANGER, seats=TWO)
    guest = host.join(1)
    with client.websocket_connect(host.socket) as socket:
        socket.send_json({"type": "hello", "token": guest.token})
        heard(socket, "presence")
        host.play("p1 end")
        assert guest.attempt("p2 lift observatory p1").status_code == 202
        monkeypatch.setattr("rescapes.table.windows.PATIENCE", 0.05)
        hurried = host.attempt("p1 continue").json()
        later = host.until(lambda view: view["revision"] > hurried["revision"] + 1)
        assert (later["version"], later["waiting"]) == (hurried["version"], [0])


def test_a_free_seat_cannot_be_asked_to_move(client):
    waiting = open_table(client, seats=["human", "open"])
    move = {"version": waiting.view()["version"], "move": "p2 end", "ask": True}
    assert waiting.send("/moves", **move).status_code == 403
