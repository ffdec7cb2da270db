import asyncio
import json
import time

from rescapes.server.http.routes.socket import watch_table
from rescapes.server.runtime.connections import Connections


def test_a_browser_that_falls_behind_misses_chat_but_not_the_latest_table():
    connections = Connections()
    with connections.watch("ours") as connection:
        connection.greeted = True
        for revision in (1, 2):
            connections.show("ours", revision, json.dumps({"revision": revision}))
        for number in range(100):
            connections.say("ours", {"type": "chat", "line": number})
        heard = [json.loads(connection.queue.get_nowait()) for _ in range(connection.queue.qsize())]
    lines = [each["line"] for each in heard if each["type"] == "chat"]
    assert [each["table"] for each in heard if each["type"] == "table"] == [{"revision": 2}]
    assert lines == list(range(lines[0], 100)) and lines[0] > 0


class SlowReader:
    """The far end of a socket, whose buffers stay full until it is told to read."""

    def __init__(self, client):
        self.app, self.is_reading, self.closed_with = client.app, asyncio.Event(), None
        self.said, self.heard = asyncio.Queue(), asyncio.Queue()
        self.said.put_nowait({"type": "websocket.receive", "text": '{"type": "hello"}'})
        self.receive = self.said.get

    async def accept(self):
        pass

    async def send_text(self, text):
        await self.is_reading.wait()
        self.heard.put_nowait(json.loads(text))

    async def close(self, code, reason):
        self.closed_with = code

    async def read_until(self, version):
        self.is_reading.set()
        async with asyncio.timeout(60):
            while (await self.heard.get()).get("table", {}).get("version") != version:
                pass
        self.said.put_nowait({"type": "websocket.disconnect"})


def test_a_socket_that_is_read_late_catches_up(client, sit, monkeypatch):
    monkeypatch.setattr("rescapes.server.http.routes.socket.LONGEST_UNREAD", None)
    host, reader = sit({"roles": ["pilot", "diver"]}), SlowReader(client)
    watching = client.portal.start_task_soon(watch_table, reader, host.id)
    for _ in range(20):
        host.play("p1 fly watchtower")
        version = host.undo().json()["version"]
    client.portal.call(reader.read_until, version)
    watching.result(60)
    assert reader.closed_with is None


def test_a_socket_that_is_never_read_is_closed_and_leaves_the_table(client, sit, monkeypatch):
    monkeypatch.setattr("rescapes.server.http.routes.socket.LONGEST_UNREAD", 0.05)
    host, reader = sit(), SlowReader(client)
    client.portal.start_task_soon(watch_table, reader, host.id).result(60)
    assert reader.closed_with == 1013
    assert host.id not in client.app.state.service.connections


def test_later_news_does_not_keep_a_dismissed_socket_open():
    connections = Connections()
    with connections.watch("ours") as connection:
        connection.greeted = True
        connections.dismiss("ours")
        for number in range(100):
            connections.say("ours", {"type": "chat", "line": number})
        assert connection.queue.get_nowait().code == "no_such_table"


def test_bots_play_on_without_reading_their_table_again(client, sit, monkeypatch):
    repository, reads = client.app.state.service.repository, []
    get = repository.get
    monkeypatch.setattr(repository, "get", lambda table: reads.append(table) or get(table))
    host = sit(seats=["casual", "casual"], seed=1)
    deadline = time.monotonic() + 60
    while not get(host.id).is_over:
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert len(reads) <= 2 < get(host.id).version
