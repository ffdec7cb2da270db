from functools import partial

import pytest
from fastapi.testclient import TestClient

from rescapes.server.http.app import create_app
from rescapes.server.storage.database import open_database
from tests.browser.serving import Server
from tests.server.databases import scratch_postgres
from tests.server.visitor import open_table


@pytest.fixture
def engine_name():
    """Parametrize it with `ENGINES` to run on PostgreSQL too."""
    return "sqlite"


@pytest.fixture
def database(engine_name, tmp_path):
    if engine_name == "sqlite":
        yield str(tmp_path / "tables.db")
    else:
        with scratch_postgres() as url:
            yield url


@pytest.fixture
def serve(tmp_path, database):
    """Starts a real server process on the test's database."""
    servers = []

    def start():
        servers.append(Server(tmp_path, database))
        servers[-1].start()
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


@pytest.fixture
def client(database, monkeypatch):
    monkeypatch.setattr("rescapes.table.jobs.BOT_PAUSE", 0)
    with TestClient(create_app(open_database(database)), "http://127.0.0.1") as client:
        yield client


@pytest.fixture
def sit(client):
    return partial(open_table, client)
