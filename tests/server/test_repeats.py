"""Each request is sent again as if its answer had been dropped."""

import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from rescapes.table import absence
from rescapes.table.idempotency import RECEIPTS_KEPT
from tests.server.databases import ENGINES, run_sql
from tests.server.visitor import Visitor
from tests.tables.test_windows import QUIET

TWO = ["human", "open"]
NEW = {"game": "island", "seats": TWO}
NAVIGATOR = {"roles": ["navigator", "pilot"], "turn": 3}
GUIDE = "p1 navigate p2 bronze_gate"

# Each gives a visitor (None for a stranger), a method, a path and a body.
CASES = {}


def case(method, route):
    def register(prepare):
        CASES[prepare.__name__] = method, route, prepare
        return prepare

    return register


def sender(client, url, method="POST", visitor=None, body=None):
    headers = {"Idempotency-Key": str(uuid.uuid4()), **(visitor.headers if visitor else {})}
    return lambda: client.request(method, url, json=body, headers=headers)


def at_version(visitor, **body):
    return {"version": visitor.view()["version"], **body}


def code(visitor, place):
    return {"code": visitor.send(f"{place}/link").json()["code"]}


@case("POST", "/seats/{seat}/take")
def an_open_seat(host, guest):
    host.send("/seats/1", "PUT", kind="open")
    return None, 1, {"name": "Zoé"}


@case("POST", "/seats/{seat}/take")
def the_hosts_personal_link(host, guest):
    return None, 0, code(host, "/seats/0")


@case("POST", "/seats/{seat}/take")
def a_second_seat(host, guest):
    return guest, 0, code(host, "/seats/0")


@case("POST", "/host/take")
def hosting(host, guest):
    return None, None, code(host, "/host")


@case("POST", "/host/take")
def hosting_by_a_guest(host, guest):
    return guest, None, code(host, "/host")


@case("POST", "/seats/{seat}/link")
def a_personal_link(host, guest):
    return guest, 1, None


@case("POST", "/host/link")
def a_host_link(host, guest):
    return host, None, None


@case("PUT", "/seats/{seat}")
def leaving_ones_last_seat(host, guest):
    return guest, 1, {"kind": "open"}


@case("POST", "/moves")
def a_move(host, guest):
    return host, None, at_version(host, move="p1 end")


@case("POST", "/moves")
def a_move_that_asks(host, guest):
    return host, None, at_version(host, move=GUIDE)


@case("POST", "/undo")
def an_undo(host, guest):
    for _ in range(2):
        host.play(next(m["text"] for m in host.view()["moves"] if m["verb"] == "move"))
    return host, None, at_version(host)


def answering(answer):
    def prepare(host, guest):
        number = host.attempt(GUIDE).json()["asking"]["number"]
        return host if answer == "withdraw" else guest, None, {"number": number, "answer": answer}

    prepare.__name__ = answer
    case("POST", "/consent")(prepare)


for each in ("allow", "always", "refuse", "withdraw"):
    answering(each)


@case("POST", "/chat")
def a_line(host, guest):
    return guest, None, {"text": "Bonjour"}


@case("PUT", "/hold")
def holding(host, guest):
    return guest, None, {"hold": True}


@case("PUT", "/me")
def trusting(host, guest):
    return guest, None, {"always_allow": True}


@case("PUT", "/coach")
def the_coach(host, guest):
    return host, None, {"coach": False}


@case("POST", "/stand-in")
def a_stand_in(host, guest):
    host.play("p1 end")
    return guest, None, None


@case("PUT", "/next")
def the_next_table(host, guest):
    return host, None, host.client.post("/api/tables", json=NEW).json()


@case("POST", "/begin")
def the_start(host, guest):
    return host, None, None


@case("POST", "/end")
def the_end(host, guest):
    return host, None, None


@pytest.mark.parametrize("name", CASES)
def test_a_repeat_gets_the_same_answer_and_changes_nothing(client, sit, name, monkeypatch):
    monkeypatch.setattr(absence, "GRACE", 0)
    method, route, prepare = CASES[name]
    host = sit(NAVIGATOR, seats=TWO, seed=1)
    visitor, seat, body = prepare(host, host.join(1))
    send = sender(client, host.url + route.format(seat=seat), method, visitor, body)
    before = host.view(), host.get("/chat").json()
    dropped = send()
    after = host.view(), host.get("/chat").json()
    again = send()
    assert dropped.is_success, dropped.text
    assert (again.status_code, again.text) == (dropped.status_code, dropped.text)
    assert before != after == (host.view(), host.get("/chat").json())
    if route.endswith("/take"):
        assert Visitor(client, again.json()).send("/me", "GET").status_code == 200
    if route.endswith("/link"):
        take = host.url + route.format(seat=seat).replace("link", "take")
        assert client.post(take, json=again.json()).status_code == 200


def test_every_route_that_changes_a_table_is_tried(client):
    prefix = "/api/tables/{id}"
    routes = {
        (method.upper(), path.removeprefix(prefix))
        for path, methods in client.app.openapi()["paths"].items()
        for method in methods
        if path.startswith(prefix) and method != "get"
    }
    apart = {("POST", "/erased"), ("DELETE", "")}
    apart |= {("POST", "/rollout"), ("POST", "/verdict")}  # Questions, which change nothing.
    assert routes == {(method, route) for method, route, _ in CASES.values()} | apart


@pytest.mark.parametrize("engine_name", ENGINES)
def test_a_table_is_made_once_and_deleted_once(client):
    make = sender(client, "/api/tables", body={"game": "island"})
    dropped, again = make(), make()
    assert (again.status_code, again.json()) == (201, dropped.json())
    host = Visitor(client, again.json())
    assert sender(client, "/api/tables", body={"game": "island"})().json()["id"] != host.id
    line = sender(client, f"{host.url}/chat", visitor=host, body={"text": "Bonjour"})
    assert [line().json()] == [line().json()] == host.get("/chat").json()
    delete = sender(client, host.url, "DELETE", host)
    assert (delete().status_code, delete().json()["code"]) == (204, "no_such_table")


@pytest.mark.parametrize("engine_name", ENGINES)
def test_a_repeat_may_overtake_its_request(client, database):
    def at_once(send):
        with ThreadPoolExecutor(4) as pool:
            replies = list(pool.map(lambda _: send(), range(4)))
        assert {(reply.is_success, reply.text) for reply in replies} == {(True, replies[0].text)}
        return replies[0].json()

    host = Visitor(client, at_once(sender(client, "/api/tables", body=NEW)))
    assert run_sql(database, "SELECT count(*) FROM steps") == [(1,)]
    guest = Visitor(client, at_once(sender(client, f"{host.url}/seats/1/take", body={})))
    line = at_once(sender(client, f"{host.url}/chat", visitor=guest, body={"text": "Bonjour"}))
    assert host.get("/chat").json() == [line]


def test_one_erased_entry_is_skipped_once(client, sit):
    host = sit(by_hand=True)
    for _ in range(5):
        entry = host.view()["entry"]
        host.play(f"draw {entry['deck']} {entry['possible'][0]}")
    host.send("/undo", **at_version(host, step=host.get("/entries").json()[0]["step"]))
    skip = sender(client, f"{host.url}/erased", visitor=host, body=at_version(host, choice="skip"))
    before, once = host.view()["erased"], skip().json()["erased"]
    assert before != once == skip().json()["erased"]


def test_a_late_repeat_undoes_nothing_that_came_after(client, sit):
    host = sit(QUIET, seats=TWO)
    link = sender(client, f"{host.url}/seats/1/link", visitor=host)
    spent = link().json()
    host.join(1, **spent)
    assert link().json() == spent
    assert client.post(f"{host.url}/seats/1/take", json=spent).json()["code"] == "bad_link"


def test_a_seat_is_recovered_however_late_and_only_with_its_key(client, sit):
    host = sit(seats=TWO)
    guest, url, body = host.join(1), f"{host.url}/seats/0/take", code(host, "/seats/0")
    take = sender(client, url, body=body)
    dropped = take().json()
    for _ in range(RECEIPTS_KEPT + 1):
        sender(client, f"{host.url}/me", "PUT", guest, {"always_allow": True})()
    assert len(client.app.state.service.repository.people(host.id).receipts) == RECEIPTS_KEPT
    assert take().json() == dropped
    assert sender(client, url, body=body)().json()["code"] == "bad_link"


def test_a_key_that_could_be_guessed_is_refused(client):
    reply = client.post("/api/tables", json={"game": "island"}, headers={"Idempotency-Key": "1"})
    assert (reply.status_code, reply.json()["args"]) == (422, {"field": "idempotency-key"})
