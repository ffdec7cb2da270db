"""The same on SQLite and on PostgreSQL."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from fastapi.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from rescapes.server.errors import CannotStart
from rescapes.server.http.app import create_app
from rescapes.server.storage import database as schema
from rescapes.server.storage.database import open_database
from rescapes.server.storage.group_commit import GroupCommit
from rescapes.server.storage.repository import Overtaken, Write
from rescapes.table import referee
from rescapes.table.errors import Refused
from tests.server.databases import ENGINES, run_sql

pytestmark = pytest.mark.parametrize("engine_name", ENGINES)


def another_server(database, **settings):
    return TestClient(create_app(open_database(database), **settings), "http://127.0.0.1")


def everything(database):
    return [run_sql(database, f"SELECT * FROM {name}") for name in schema.metadata.tables]


def test_migrations_give_the_schema_that_the_code_uses(database):
    engine = open_database(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    engine.dispose()


def test_an_older_database_is_brought_up_to_date(database, sit):
    host = sit()
    before = host.play("p1 end")
    for newer in ("chat_receipts", "chat", "spare_keys", "owner", "first_tries"):
        run_sql(database, f"DROP TABLE {newer}")
    run_sql(database, "DROP INDEX ix_tables_updated")
    run_sql(database, "UPDATE alembic_version SET version_num = '1'")
    with another_server(database) as host.client:
        assert host.view() == before
        assert host.send("/chat", text="Hello").status_code == 201


def test_a_database_from_a_newer_release_is_refused_untouched(database, sit):
    sit()
    run_sql(database, "UPDATE alembic_version SET version_num = 'future'")
    before = everything(database)
    with pytest.raises(CannotStart, match="newer release"):
        open_database(database)
    assert everything(database) == before
    assert run_sql(database, "SELECT * FROM alembic_version") == [("future",)]


def test_an_acknowledged_move_is_there_for_the_next_server(database, sit):
    host, twin = sit(seed=3), sit(seed=3)
    played = host.play("p1 end")
    twin.play("p1 end")
    with another_server(database) as host.client:
        assert host.view() == played
        move = played["moves"][-1]["text"]
        assert host.play(move)["position"] == twin.play(move)["position"]


def test_only_one_of_several_racing_moves_is_played(sit):
    host = sit()
    version = host.view()["version"]
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda _: host.send("/moves", version=version, move="p1 end"), range(8))
        assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7
    assert host.get("/record").text.count("p1 end") == 1


def test_only_one_of_several_racing_guests_gets_the_seat(client, sit):
    url = sit(seats=["human", "open"]).url + "/seats/1/take"
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda _: client.post(url, json={}), range(8))
        assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7


@pytest.mark.parametrize("is_damaged", [False, True])
def test_moves_that_share_a_commit_are_judged_one_by_one(client, database, sit, is_damaged):
    repository, (raced, calm, third) = client.app.state.service.repository, (sit(), sit(), sit())
    if is_damaged:
        run_sql(database, "UPDATE steps SET number = 1 WHERE table_id = :id", id=third.id)
    tables = [repository.get(host.id) for host in (raced, third, calm, raced)]
    writes = [Write(table, [referee.play(table, 0, ["p1 end"], 0)]) for table in tables]

    async def together():
        return await asyncio.gather(
            *map(GroupCommit(repository).save, writes), return_exceptions=True
        )

    first, of_third, of_calm, second = map(type, client.portal.call(together))
    assert {first, second} == {type(None), Overtaken}
    assert (of_calm, of_third) == (type(None), Refused if is_damaged else type(None))
    assert [host.get("/record").text.count("p1 end") for host in (raced, calm)] == [1, 1]
    assert third.view()["version"] == (1 if is_damaged else 2)


def test_undo_forgets_the_stored_move(sit):
    host = sit({"roles": ["pilot", "diver"]})
    host.play("p1 fly watchtower")
    host.undo()
    host.play("p1 fly observatory")
    assert host.get("/record").text.endswith("# Turn 1\np1 fly observatory\n")


def test_tokens_and_link_codes_are_not_stored(database, sit):
    host = sit(seats=["human", "open"])
    secrets = [host.token, host.join(1).token, host.send("/seats/0/link").json()["code"]]
    assert not [secret for secret in secrets if secret in str(everything(database))]


def test_deleting_a_table_takes_its_names_and_chat(database, sit):
    host = sit(seats=["human", "open"])
    guest = host.join(1, name="Zoé")
    guest.send("/chat", text="Hello")
    assert guest.send("", "DELETE").json()["code"] == "host_only"
    assert host.send("", "DELETE").status_code == 204
    assert not any(everything(database))


def test_only_the_latest_lines_of_chat_are_kept(sit, monkeypatch):
    monkeypatch.setattr("rescapes.server.storage.repository.CHAT_LINES_KEPT", 2)
    host, other = sit(), sit()
    other.send("/chat", text="Elsewhere")
    for text in "abc":
        host.send("/chat", text=text)
    assert [line["text"] for line in host.get("/chat").json()] == ["b", "c"]
    assert len(other.get("/chat").json()) == 1


def test_abandoned_tables_expire_only_if_asked(database, sit):
    old, recent = sit(), sit()
    long_ago = (datetime.now(UTC) - timedelta(days=31)).isoformat(" ")
    run_sql(database, f"UPDATE tables SET updated = '{long_ago}' WHERE id = :id", id=old.id)
    with another_server(database) as old.client:
        assert old.get().status_code == 200
    with another_server(database, expiry=timedelta(days=30)) as old.client:
        old.until(lambda view: view.get("code") == "no_such_table")
    assert recent.get().status_code == 200


def test_a_table_begun_under_other_rules_is_not_played_under_these(database, sit):
    host = sit()
    engine = open_database(database)
    with engine.begin() as db:
        setting = db.scalar(schema.tables.select().with_only_columns(schema.tables.c.setting))
        db.execute(schema.tables.update().values(setting={**setting, "rules": 0}))
    engine.dispose()
    assert host.get().status_code == 410


@pytest.mark.parametrize("damage", ["progress = '7'", "people = '{}'", "setting = '[]'"])
def test_a_damaged_table_does_not_stop_the_others(client, database, sit, damage):
    damaged, sound = sit(), sit()
    run_sql(database, f"UPDATE tables SET {damage} WHERE id = :id", id=damaged.id)
    assert (damaged.get().status_code, damaged.view()["code"]) == (410, "damaged_table")
    with (
        client.websocket_connect(damaged.socket) as socket,
        pytest.raises(WebSocketDisconnect) as closed,
    ):
        socket.receive_json()
    assert (closed.value.code, closed.value.reason) == (4410, "damaged_table")
    shelf = client.post("/api/shelf", json={"ids": [damaged.id, sound.id, "\0"]}).json()
    assert [table["id"] for table in shelf] == [sound.id]
    assert sound.play("p1 end")["version"] == 2


@pytest.mark.parametrize("damage", ['{"turn": "x"}', '{"game": "island", "players": 3}'])
def test_a_table_whose_game_is_damaged_spares_the_shelf_and_can_be_deleted(
    client, database, sit, damage
):
    host = sit()
    progress = f"""{{"position": {damage}, "outcome": null, "drawn": {{}}, "steps": 1,
        "log_length": 0, "frames": [], "undo_by": null}}"""
    run_sql(
        database,
        "UPDATE tables SET progress = CAST(:p AS json)"
        if "://" in database
        else "UPDATE tables SET progress = :p",
        p=progress,
    )
    assert host.get().status_code == 410
    assert client.post("/api/shelf", json={"ids": [host.id]}).status_code == 200
    run_sql(database, "UPDATE tables SET progress = '7'")
    assert host.send("", "DELETE").status_code == 204
