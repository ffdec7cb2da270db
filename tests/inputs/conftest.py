import pytest
from fastapi.testclient import TestClient

from rescapes.server.http.app import create_app
from rescapes.server.storage.database import open_database


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    database = open_database(str(tmp_path_factory.mktemp("server") / "tables.db"))
    with TestClient(create_app(database), "http://127.0.0.1") as client:
        yield client
