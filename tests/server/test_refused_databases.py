"""What a server refuses to start on."""

import sqlite3
import sys
from pathlib import Path

import httpx2
import pytest
import sqlalchemy as sa

from rescapes.server.storage.database import open_database
from tests.server.databases import ENGINES, POSTGRES, run_sql, scratch_postgres
from tests.server.test_start import refusal
from tests.server.visitor import open_table

ALEMBIC = "CREATE TABLE alembic_version AS SELECT '{}' AS version_num"
FOREIGN = {
    "plain": ["CREATE TABLE recipes (name text)"],
    "a view": ["CREATE VIEW answer AS SELECT 1 AS one"],
    "with Alembic": [ALEMBIC.format("3f2a9c"), "CREATE TABLE recipes (name text)"],
    "with our names": [ALEMBIC.format("1"), "CREATE TABLE tables (id text, updated text)"],
}


def contents(database):
    if "://" in database:
        return run_sql(database, "SELECT relname FROM pg_class ORDER BY relname")
    return {file.name: file.read_bytes() for file in Path(database).parent.iterdir()}


@pytest.mark.parametrize("engine_name", ENGINES)
@pytest.mark.parametrize("kind", FOREIGN)
def test_another_programs_database_is_refused_untouched(database, kind):
    for statement in FOREIGN[kind]:
        run_sql(database, statement)
    before = contents(database)
    message = refusal("--port", "0", "--db", database)
    assert "another program's" in message and message.endswith("choose another with --db.")
    assert contents(database) == before


@pytest.mark.parametrize("engine_name", ENGINES)
def test_our_database_still_opens_with_a_table_that_someone_added(database):
    open_database(database).dispose()
    run_sql(database, "CREATE TABLE recipes AS SELECT 'soup' AS name")
    open_database(database).dispose()
    assert run_sql(database, "SELECT * FROM recipes") == [("soup",)]


@pytest.mark.parametrize("engine_name", [POSTGRES])
def test_postgresql_is_shared_with_another_program_only_through_a_schema_of_ours(database):
    for statement in ("SCHEMA shop", "TABLE shop.orders (id int)", "SCHEMA games"):
        run_sql(database, f"CREATE {statement}")
    assert "another program's" in refusal("--port", "0", "--db", database)
    url = sa.make_url(database).update_query_dict({"options": "-csearch_path=games"})
    open_database(url.render_as_string(hide_password=False)).dispose()
    assert run_sql(database, "SELECT * FROM games.tables") == []


@pytest.mark.parametrize("engine_name", [POSTGRES])
@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_postgresql_must_be_in_utf8(engine_name, encoding):
    with scratch_postgres(f"ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0") as url:
        message = refusal("--port", "0", "--db", url)
    assert f"encoding is {encoding}" in message and "createdb" in message


def test_a_sqlite_without_returning_is_refused(database, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    assert "SQLite 3.34.1, and 3.35 or later" in refusal("--port", "0", "--db", database)


def test_commits_are_synced_to_the_drive_itself(client):
    with client.app.state.service.repository.engine.connect() as db:
        settings = [db.scalar(sa.text(f"PRAGMA {name}")) for name in ("synchronous", "fullfsync")]
    assert settings == [2, 1]


def test_a_second_server_names_the_first_which_leaves_no_lock_if_killed(serve, database, tmp_path):
    first = serve()
    names = [database, f"sqlite:///{database}", f"sqlite:///file:{database}?uri=true"]
    if sys.platform != "win32":  # Where making a link takes a privilege.
        (tmp_path / "link.db").symlink_to(database)
        (tmp_path / "folder").symlink_to(tmp_path)
        names += [str(tmp_path / "link.db"), str(tmp_path / "folder" / "tables.db")]
    for name in names:
        assert f"at {first.url} " in refusal("--port", "0", "--db", name)
    assert f"at {first.url} " in refusal("--port", str(first.port), "--db", database)
    with httpx2.Client(base_url=first.url, timeout=60) as client:
        # Its bot's worker is a process too, and mustn't keep the lock.
        table = open_table(client, game="atlantis", seats=["random", "random"])
        table.until(lambda view: view["version"] > 1)
    first.kill()
    second = serve()
    assert f"at {second.url} " in refusal("--port", "0", "--db", database)
