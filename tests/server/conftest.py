import json

import pytest
from fastapi.testclient import TestClient

from rescapes.server.app import create_app
from rescapes.server.database import open_database


class Visitor:
    """One token's hold on one table."""

    def __init__(self, client, key):
        self.client = client
        self.id = key["id"]
        self.url = f"/api/tables/{self.id}"
        self.headers = {"Authorization": f"Bearer {key['token']}"}

    def get(self, path="", **params):
        return self.client.get(self.url + path, params=params)

    def view(self):
        return self.get().json()

    def send(self, path, method="POST", **body):
        return self.client.request(method, self.url + path, json=body, headers=self.headers)

    def attempt(self, move):
        return self.send("/moves", version=self.view()["version"], move=move)

    def play(self, *moves):
        for move in moves:
            response = self.attempt(move)
            assert response.status_code == 200, response.text
        return response.json()

    def undo(self):
        return self.send("/undo", version=self.view()["version"])


@pytest.fixture
def database(tmp_path):
    return str(tmp_path / "tables.db")


@pytest.fixture
def client(database):
    with TestClient(create_app(open_database(database)), "http://127.0.0.1") as client:
        yield client


@pytest.fixture
def sit(client):
    """Opens a table, from a position if one is given, and returns its host."""

    def open_table(position=None, game="island", **body):
        if position is not None:
            body["record"] = f"rescapes 1\ngame {game}\nposition {json.dumps(position)}"
        response = client.post("/api/tables", json={"game": game, **body})
        assert response.status_code == 201, response.text
        return Visitor(client, response.json())

    return open_table
