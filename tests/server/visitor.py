import json
import time


class Visitor:
    """One token's hold on one table."""

    def __init__(self, client, key):
        self.client = client
        self.id = key["id"]
        self.url = f"/api/tables/{self.id}"
        self.token = key["token"]
        self.socket = f"ws://127.0.0.1{self.url}/live"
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

    def join(self, seat, **body):
        """A new guest in that seat."""
        response = self.client.post(f"{self.url}/seats/{seat}/take", json=body)
        assert response.status_code == 200, response.text
        return Visitor(self.client, response.json())

    def answer(self, answer):
        return self.send("/consent", number=self.view()["asking"]["number"], answer=answer)

    def until(self, holds):
        """The first view of which something holds."""
        deadline = time.monotonic() + 60
        while not holds(view := self.view()):
            assert time.monotonic() < deadline, view
            self.let_time_pass()
        return view

    def let_time_pass(self):
        if hasattr(self.client, "work"):
            self.client.work(self.id)
        else:
            time.sleep(0.02)

    def undo(self):
        return self.send("/undo", version=self.view()["version"])


def open_table(client, position=None, game="island", **body):
    """Opens a table, from a position if one is given, and returns its host."""
    if position is not None:
        body["record"] = f"rescapes 1\ngame {game}\nposition {json.dumps(position)}"
    response = client.post("/api/tables", json={"game": game, **body})
    assert response.status_code == 201, response.text
    return Visitor(client, response.json())
