import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from rescapes import cli
from rescapes.server.app import create_app
from rescapes.server.database import metadata, open_database


def run_sql(database, statement, *values):
    with closing(sqlite3.connect(database)) as db, db:
        return db.execute(statement, values).fetchall()


def test_migrations_give_the_schema_that_the_code_uses(database):
    with open_database(database).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_an_acknowledged_move_is_there_for_the_next_server(database, sit):
    host, twin = sit(seed=3), sit(seed=3)
    played = host.play("p1 end")
    twin.play("p1 end")
    with TestClient(create_app(open_database(database)), "http://127.0.0.1") as host.client:
        assert host.view() == played
        move = played["moves"][-1]["text"]
        assert host.play(move)["position"] == twin.play(move)["position"]


def test_only_one_of_two_racing_moves_is_played(sit):
    host = sit()
    version = host.view()["version"]
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda _: host.send("/moves", version=version, move="p1 end"), range(8))
        assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7


def test_tokens_are_not_stored(database, sit):
    token = sit().headers["Authorization"].split()[1]
    assert token not in str(run_sql(database, "SELECT * FROM tables"))


def test_a_damaged_table_does_not_stop_the_others(client, database, sit):
    damaged, sound = sit(), sit()
    run_sql(database, "UPDATE tables SET progress = '{oops' WHERE id = ?", damaged.id)
    assert damaged.view()["code"] == "damaged_table"
    shelf = client.post("/api/shelf", json={"ids": [damaged.id, sound.id]}).json()
    assert [table["id"] for table in shelf] == [sound.id]


def refusal(*arguments):
    result = CliRunner().invoke(cli.app, ["serve", "--no-browser", *arguments])
    assert result.exit_code == 1
    return result.stderr.splitlines()[-1]


def test_a_database_from_a_newer_release_is_refused_untouched(database):
    open_database(database).dispose()
    run_sql(database, "UPDATE alembic_version SET version_num = 'future'")
    before = Path(database).read_bytes()
    assert "newer release" in refusal("--port", "0", "--db", database)
    assert Path(database).read_bytes() == before


@pytest.mark.parametrize("place", ["{folder}", "{folder}/notes.txt", "nonsense://here"])
def test_an_unusable_database_gives_one_sentence(tmp_path, place):
    (tmp_path / "notes.txt").write_text("Not a database. " * 100)
    message = refusal("--port", "0", "--db", place.format(folder=tmp_path))
    assert message.endswith("choose another with --db.")


def test_a_port_in_use_gives_one_sentence(database):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        message = refusal("--port", str(taken.getsockname()[1]), "--db", database)
    assert message.endswith("choose another --port or --host.")
