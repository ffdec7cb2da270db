"""The owner's link, and the cookie that brings a browser's seats back."""

import json
import re
import shutil
import subprocess
import sys

import httpx2
import pytest

from rescapes.server.storage import keyring, owner
from tests.browser.serving import Server
from tests.promises.keep import RELEASES, server
from tests.server.databases import ENGINES, POSTGRES, run_sql
from tests.server.test_multiplayer import TWO, heard
from tests.server.visitor import Visitor, open_table

either_engine = pytest.mark.parametrize("engine_name", ENGINES)


def ask_as_owner(client, secret, **headers):
    return client.get("/api/owner/keys", headers={"Authorization": f"Bearer {secret}", **headers})


def secret_of(client):
    return owner.establish(client.app.state.service.repository.engine)


def owned(client, secret=None):
    keys = ask_as_owner(client, secret or secret_of(client)).json()
    return [Visitor(client, key) for key in keys]


def exchange(client, *visitors, **headers):
    keys = [{"id": visitor.id, "token": visitor.token} for visitor in visitors]
    return client.post("/api/browser/keys", json={"keys": keys}, headers=headers)


def person(visitor):
    return visitor.send("/me", "GET").json().get("person")


@either_engine
def test_the_owner_lists_every_table_and_plays_on(client, sit):
    first, second = sit(seats=TWO), sit({"turn": 1})
    guest = first.join(1)
    for wrong in ("wrong", guest.token, first.token, owned(client)[0].token):
        assert ask_as_owner(client, wrong).json()["code"] == "bad_owner_link"
    assert client.get("/api/owner/keys").status_code == 403
    tables = {table.id: table for table in owned(client)}
    assert set(tables) == {first.id, second.id}
    tables[second.id].play("p1 end")
    with client.websocket_connect(first.socket) as socket:
        socket.send_json({"type": "hello", "token": tables[first.id].token})
        assert heard(socket, "you")["person"] == 0
    assert (person(first), person(guest)) == (0, 1)
    assert person(Visitor(client, {"id": first.id, "token": tables[second.id].token})) is None
    assert tables[first.id].send("", "DELETE").status_code == 204


def test_a_cookie_alone_changes_nothing_and_serves_no_other_site(client, sit):
    host = sit()
    assert {"HttpOnly", "SameSite=strict"} <= set(
        exchange(client, host).headers["set-cookie"].split("; ")
    )
    cookies = {"cookie": "; ".join(f"{name}={value}" for name, value in client.cookies.items())}
    assert client.delete(host.url, headers=cookies).status_code == 401
    elsewhere = {"origin": "http://127.0.0.1:9"}
    assert ask_as_owner(client, secret_of(client), **elsewhere).status_code == 403
    assert exchange(client, **elsewhere).status_code == 403
    secure = exchange(client, host, origin="https://127.0.0.1").headers["set-cookie"]
    assert secure.startswith("__Host-")
    assert {"Secure", "Path=/"} <= set(secure.split("; "))


def test_a_new_link_shuts_out_the_old_with_its_tokens(client, sit):
    host, engine = sit(), client.app.state.service.repository.engine
    old = owner.establish(engine)
    [table] = owned(client, old)
    exchange(client, table)
    assert not client.cookies
    new = owner.establish(engine, replace=True)
    assert (ask_as_owner(client, old).status_code, person(table)) == (403, None)
    assert person(host) == person(owned(client, new)[0]) == 0


def test_the_owner_finds_the_tables_of_the_first_release(tmp_path):
    expected = json.loads((RELEASES / "0.1.0/island.expected.json").read_text("utf-8"))
    with server(shutil.copy(RELEASES / "0.1.0/island.db", tmp_path)) as client:
        tables = {table.id: table for table in owned(client)}
        assert set(tables) == {key["id"] for key in expected["tables"]}
        tables[expected["tables"][0]["id"]].play("p1 end")
        guest = Visitor(client, expected["tables"][1])
        exchange(client, guest)
        assert person(Visitor(client, exchange(client).json()[0])) == person(guest) == 1


def secrets_in(text):
    return re.findall(r"/owner#([\w-]+)", text)


@pytest.mark.parametrize("engine_name", ["sqlite", POSTGRES])
def test_the_printed_link_outlives_its_process_and_stays_out_of_a_hosts_log(
    serve, database, tmp_path
):
    first = serve()
    with httpx2.Client(base_url=first.url) as client:
        table = open_table(client)
    first.kill()
    [secret] = secrets_in(first.output.read_text())
    hosted = Server(tmp_path, database, "--public-url", "https://games.example.org")
    with hosted, httpx2.Client(base_url=hosted.url) as client:
        assert [each.id for each in owned(client, secret)] == [table.id]
        command = [sys.executable, "-m", "rescapes", "owner", "--db", database, "--replace"]
        [new] = secrets_in(subprocess.check_output(command, text=True))
        assert [ask_as_owner(client, each).status_code for each in (secret, new)] == [403, 200]
    assert "rescapes owner" in hosted.output.read_text()
    assert secret not in hosted.output.read_text()


@either_engine
def test_the_cookie_brings_back_the_seats_that_storage_lost(client, sit, database):
    host, elsewhere = sit({"turn": 1}), sit(seats=TWO)
    guest, revision = elsewhere.join(1), host.view()["revision"]
    assert exchange(client, host, guest).json() == []
    spares = {spare["id"]: spare for spare in exchange(client).json()}
    assert (spares[host.id]["guest"], spares[guest.id]["guest"]) == (False, True)
    assert host.view()["revision"] == revision
    Visitor(client, spares[host.id]).play("p1 end")
    spare = Visitor(client, spares[guest.id])
    assert (person(spare), spare.send("/end").status_code) == (1, 403)
    stored = str(run_sql(database, "SELECT * FROM spare_keys"))
    assert not any(text in stored for text in (spare.token, guest.token, *client.cookies.values()))

    elsewhere.send("/seats/1", "PUT", kind="open")
    assert person(spare) is None
    assert client.delete(f"/api/browser/keys/{host.id}").status_code == 204
    assert exchange(client).json() == []


def test_a_wrong_token_earns_no_spare(client, sit):
    host = sit()
    exchange(client, sit(), Visitor(client, {"id": host.id, "token": "wrong"}))
    assert host.id not in exchange(client).text


def test_neither_the_cookie_nor_the_database_grows_without_end(client, sit, database):
    tables = [sit() for _ in range(3)]
    one = exchange(client, tables[0]).headers["set-cookie"]
    assert exchange(client, *tables).headers["set-cookie"] == one
    for _ in range(keyring.SPARES_KEPT + 2):
        client.cookies.clear()
        exchange(client, tables[0])
    assert run_sql(database, "SELECT count(*) FROM spare_keys") == [(keyring.SPARES_KEPT + 2,)]
    tables[0].send("", "DELETE")
    assert run_sql(database, "SELECT count(*) FROM spare_keys") == [(2,)]
