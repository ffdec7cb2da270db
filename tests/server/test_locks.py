"""Another program holds a lock in the database, or has damaged part of it."""

import asyncio
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
import sqlalchemy as sa

from rescapes.server.storage.group_commit import GroupCommit
from rescapes.server.storage.repository import Busy, Write
from rescapes.table import referee
from tests.server.databases import ENGINES, POSTGRES, run_sql

# More than the server has threads or connections.
CROWD = 50


@contextmanager
def holding(database, statement):
    url = database if "://" in database else f"sqlite:///{database}"
    engine = sa.create_engine(url, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool)
    with engine.connect() as db:
        db.exec_driver_sql("BEGIN")
        db.exec_driver_sql(statement)
        yield
        db.exec_driver_sql("ROLLBACK")


def locking(database, table):
    return holding(database, f"UPDATE tables SET version = version WHERE id = '{table.id}'")


@pytest.fixture
def patience(monkeypatch):
    return lambda seconds: monkeypatch.setattr(
        "rescapes.server.storage.group_commit.LOCK_PATIENCE", seconds
    )


@pytest.fixture
def lock_met(monkeypatch):
    """Set once a write has found the lock taken."""
    met = threading.Event()

    def note(self, *arguments):
        met.set()
        super(Busy, self).__init__(*arguments)

    monkeypatch.setattr(Busy, "__init__", note)
    return met


@pytest.mark.parametrize("engine_name", ENGINES)
def test_only_the_requests_concerned_wait_for_a_lock(database, sit, patience, lock_met):
    patience(600)
    locked, other = sit(), sit()
    with ThreadPoolExecutor(CROWD + 1) as pool:
        with locking(database, locked):
            chat = pool.submit(locked.send, "/chat", text="Hello")
            moves = [
                pool.submit(locked.send, "/moves", version=1, move="p1 end") for _ in range(CROWD)
            ]
            assert lock_met.wait(60)
            assert locked.view()["version"] == other.view()["version"] == 1
            if "://" in database:  # SQLite locks the whole file for writing.
                assert other.play("p1 end")["version"] == 2
                assert other.send("/chat", text="Hello").status_code == 201
            assert not any(request.done() for request in [chat, *moves])
        assert chat.result().status_code == 201
        assert sorted(move.result().status_code for move in moves) == [200] + [409] * (CROWD - 1)


@pytest.mark.parametrize("engine_name", ENGINES)
def test_a_lock_that_lasts_gives_503_and_changes_nothing(database, sit, patience):
    patience(0.05)
    host = sit()
    before = host.view()
    with locking(database, host):
        replies = [host.attempt("p1 end"), host.send("/chat", text="Hi"), host.send("", "DELETE")]
    assert {(each.status_code, each.json()["code"]) for each in replies} == {(503, "storage_down")}
    assert (host.view(), host.get("/chat").json()) == (before, [])
    assert host.play("p1 end")["version"] == 2


def test_a_new_table_waits_for_a_brief_lock(database, sit, patience, lock_met):
    patience(600)
    first = sit()
    with ThreadPoolExecutor(1) as pool:
        with locking(database, first):
            second = pool.submit(sit)
            assert lock_met.wait(60)
        assert second.result().view()["version"] == 1


@pytest.mark.parametrize("engine_name", [POSTGRES])
def test_a_locked_table_spares_the_moves_that_share_its_commit(client, database, sit, patience):
    patience(0.05)
    repository, hosts = client.app.state.service.repository, [sit(), sit()]
    tables = [repository.get(host.id) for host in hosts]
    writes = [Write(table, [referee.play(table, 0, ["p1 end"], 0)]) for table in tables]

    async def together():
        return await asyncio.gather(
            *map(GroupCommit(repository).save, writes), return_exceptions=True
        )

    with locking(database, hosts[0]):
        assert list(map(type, client.portal.call(together))) == [Busy, type(None)]
    assert [host.view()["version"] for host in hosts] == [1, 2]


@pytest.mark.parametrize("engine_name", [POSTGRES])
def test_no_other_lock_is_waited_for_without_end(database, sit, patience):
    patience(0.05)
    host = sit({"roles": ["pilot", "diver"]})
    host.play("p1 fly watchtower")
    with holding(database, "SELECT * FROM steps FOR UPDATE"):
        assert host.undo().status_code == 503
    with holding(database, "LOCK TABLE chat"):
        assert host.get("/chat").status_code == 503
    assert host.undo().status_code == 200


def test_sqlite_itself_never_waits_to_write(client):
    with client.app.state.service.repository.writing() as db:
        assert db.exec_driver_sql("PRAGMA busy_timeout").scalar() == 0


def test_a_reader_holds_up_no_deletion_and_the_chat_goes_when_it_leaves(database, sit):
    doomed, other = sit(), sit()
    doomed.send("/chat", text="Meet me at noon")
    log = Path(f"{database}-wal")
    with holding(database, "SELECT count(*) FROM chat"):
        assert doomed.send("", "DELETE").status_code == 204
        assert other.play("p1 end")["version"] == 2
        assert b"at noon" in log.read_bytes()
    deadline = time.monotonic() + 60
    while log.stat().st_size:
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert b"at noon" not in Path(database).read_bytes()


def check_only_it_is_lost(client, damaged, sound):
    shelf = client.post("/api/shelf", json={"ids": [damaged.id, sound.id]})
    assert [table["id"] for table in shelf.json()] == [sound.id]
    assert (damaged.get().status_code, damaged.view()["code"]) == (410, "damaged_table")


@pytest.mark.parametrize(
    ("engine_name", "damage"),
    [
        ("sqlite", "progress = CAST(x'ff' AS TEXT)"),
        ("sqlite", "progress = '{'"),
        ("sqlite", "updated = 'never'"),
        pytest.param("postgres", "updated = 'infinity'", marks=POSTGRES.marks),
    ],
)
def test_a_value_that_can_not_be_read_spares_the_shelf(client, database, sit, damage):
    damaged, sound = sit(), sit()
    run_sql(database, f"UPDATE tables SET {damage} WHERE id = :id", id=damaged.id)
    check_only_it_is_lost(client, damaged, sound)
    assert damaged.send("", "DELETE").status_code == 204


def test_a_bad_page_of_the_file_spares_the_shelf(client, database, sit):
    damaged, sound = sit(), sit()
    # So long a row runs over several pages, each of which begins with the number of the next.
    long = "UPDATE tables SET progress = progress || :spaces WHERE id = :id"
    run_sql(database, long, spaces=" " * 20_000, id=damaged.id)
    client.app.state.service.repository.engine.dispose()
    with closing(sqlite3.connect(database)) as db:
        [size] = db.execute("PRAGMA page_size").fetchone()
    content = bytearray(Path(database).read_bytes())
    page = next(at for at in range(0, len(content), size) if content[at + 4 : at + size].isspace())
    content[page : page + 4] = b"\x7f" * 4
    Path(database).write_bytes(content)
    check_only_it_is_lost(client, damaged, sound)
