"""People who go away, or come back on another device."""

import time
from contextlib import contextmanager

import httpx2
import pytest
from websockets.sync.client import connect

from rescapes.server.storage.repository import Write
from rescapes.table import absence
from tests.server.databases import POSTGRES
from tests.server.test_multiplayer import TWO, heard, link_to
from tests.server.test_processes import hear
from tests.server.test_repeats import GUIDE, NAVIGATOR
from tests.server.visitor import open_table

THREE = {"roles": ["pilot", "diver", "explorer"], "turn": 1}


@contextmanager
def online(visitor):
    with visitor.client.websocket_connect(visitor.socket) as socket:
        socket.send_json({"type": "hello", "token": visitor.token})
        heard(socket, "you")
        yield socket


def stand_ins(visitor):
    return [seat["stand_in"] for seat in visitor.view()["seats"]]


@pytest.fixture
def no_grace(monkeypatch):
    monkeypatch.setattr(absence, "GRACE", 0)


@pytest.mark.usefixtures("no_grace")
def test_the_others_together_seat_a_bot_until_the_host_returns(sit):
    host = sit(THREE, seats=[*TWO, "open"], seed=1)
    one, other = host.join(1), host.join(2)
    with online(one), online(other):
        assert one.send("/stand-in").json()["votes"] == [1]
        assert stand_ins(one) == [None, None, None]
        other.send("/stand-in")
        assert stand_ins(one) == ["expert", None, None]
        assert one.until(lambda view: view["waiting"] != [0])["host"] == 0
        with online(host):
            host.until(lambda view: view["seats"][0]["stand_in"] is None)
            assert one.send("/stand-in").json()["code"] == "host_is_here"


@pytest.mark.usefixtures("no_grace")
def test_a_guest_who_is_gone_too_blocks_nothing_and_is_replaced(sit):
    host = sit(THREE | {"turn": 2}, seats=[*TWO, "open"])
    here, gone = host.join(1), host.join(2)
    here.send("/stand-in")
    assert stand_ins(here) == ["expert", None, "expert"]
    gone.send("/me", "PUT", always_allow=True)
    assert stand_ins(here) == ["expert", None, None]


def test_the_wait_counts_from_when_the_host_left(client, sit):
    host = sit(NAVIGATOR | {"turn": 2}, seats=TWO)
    guest, repository = host.join(1), client.app.state.service.repository
    assert guest.send("/stand-in").json()["code"] == "host_just_left"

    def wind_back():
        table = repository.get(host.id)
        table.people.host_seen = time.time() - absence.GRACE
        assert repository.save_all([Write(table)]) == [True]

    with online(host) as socket:
        wind_back()
        assert guest.send("/stand-in").json()["code"] == "host_is_here"
        socket.close()
        guest.until(lambda _: guest.get("/stand-in").json()["seconds"] > 0)
    assert guest.send("/stand-in").json()["code"] == "host_just_left"
    wind_back()
    assert guest.send("/stand-in").json()["seats"][0]["stand_in"] == "expert"


@pytest.mark.parametrize("engine_name", [POSTGRES])
def test_a_host_on_another_process_is_not_taken_for_absent(serve):
    one, other = serve(), serve()
    with httpx2.Client(base_url=one.url) as near, httpx2.Client(base_url=other.url) as far:
        host = open_table(near, seats=TWO)
        guest = host.join(1)
        guest.client = far
        with connect(f"ws://127.0.0.1:{one.port}{host.url}/live") as socket:
            socket.send(f'{{"type": "hello", "token": "{host.token}"}}')
            hear(socket, "you")
            assert guest.send("/stand-in").json()["code"] == "host_is_here"


def test_a_ping_is_answered(sit):
    with online(sit()) as socket:
        socket.send_json({"type": "ping"})
        assert heard(socket, "pong") == {"type": "pong"}


def walk(visitor):
    return visitor.play(next(m["text"] for m in visitor.view()["moves"] if m["verb"] == "move"))


@pytest.mark.parametrize("seats", [["human", "open"], ["human", "human"]])
def test_a_new_device_keeps_undo_and_the_stop_at_draws(client, sit, seats):
    laptop = sit(NAVIGATOR, seats=seats)
    start = laptop.view()["position"]
    laptop.send("/hold", "PUT", hold=True)
    walk(laptop)
    walk(laptop)
    phone = laptop.join(0, code=link_to(laptop, 0))
    if seats[1] == "human":
        phone.send("/seats/1/take", code=link_to(laptop, 1))
    tablet = phone if seats[1] == "human" else phone.join(0, code=link_to(phone, 0))
    assert tablet.view()["holding"] == [tablet.send("/me", "GET").json()["person"]]
    assert tablet.undo().status_code == 200
    assert tablet.undo().json()["position"] == start
    assert tablet.undo().json()["code"] == "nothing_to_undo"


def test_a_stranger_in_a_freed_seat_inherits_nothing(sit):
    host = sit(NAVIGATOR | {"turn": 2}, seats=TWO)
    guest = host.join(1)
    guest.send("/hold", "PUT", hold=True)
    walk(guest)
    host.send("/seats/1", "PUT", kind="open")
    stranger = host.join(1)
    assert (stranger.view()["holding"], stranger.undo().status_code) == ([], 422)


def test_a_request_that_lapses_is_not_marked_as_answered(sit):
    host = sit(NAVIGATOR, seats=TWO)
    guest = host.join(1)
    first = host.attempt(GUIDE).json()["asking"]["number"]
    assert guest.answer("allow").json()["answered"] == first
    assert host.attempt("p1 navigate p2 fools_landing").status_code == 202
    view = guest.send("/seats/1", "PUT", kind="random").json()
    assert (view["asking"], view["answered"]) == (None, first)


@pytest.mark.parametrize(
    ("game", "hands", "card", "status"),
    [
        ("pandemic", {"p1": ["atlanta"], "p2": []}, "atlanta", 202),
        ("island", {"p1": ["fire"], "p2": ["wind"] * 5}, "fire", 202),
        ("island", {"p1": ["fire"], "p2": ["wind"] * 4}, "fire", 200),
    ],
)
def test_a_gift_that_may_cost_a_card_asks_first(sit, game, hands, card, status):
    roles = ["medic", "scientist"] if game == "pandemic" else ["messenger", "pilot"]
    host = sit({"roles": roles, "hands": hands, "turn": 1}, game, seats=TWO)
    guest = host.join(1)
    assert host.attempt(f"p1 give p2 {card}").status_code == status
    if status == 202:
        assert card not in host.view()["position"]["hands"]["p2"]
        guest.answer("allow")
    assert card in host.view()["position"]["hands"]["p2"]
