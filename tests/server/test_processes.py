"""Real server processes, and what goes wrong around them."""

import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx2
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks.kills import survive_kills
from rescapes.server.limits import MAX_SOCKET_MESSAGE
from tests.server.databases import ENGINES, POSTGRES, out_of_reach
from tests.server.visitor import open_table

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads or limits a Linux process")


@pytest.fixture
def closing():
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def call(closing):
    return lambda server: closing(httpx2.Client(base_url=server.url, timeout=60))


@pytest.fixture
def listen(closing):
    def open_socket(server, visitor):
        socket = closing(connect(f"ws://127.0.0.1:{server.port}{visitor.url}/live", max_queue=None))
        socket.send(json.dumps({"type": "hello", "token": visitor.token}))
        return socket

    return open_socket


def hear(socket, kind, holds=lambda _: True):
    while True:
        message = json.loads(socket.recv(timeout=60))
        if message["type"] == kind and holds(message):
            return message


def at(version):
    return lambda message: message["table"]["version"] == version


@pytest.mark.parametrize("engine_name", [POSTGRES])
def test_two_players_finish_a_game_on_two_processes(serve, call, listen):
    one, other = serve(), serve()
    host = open_table(call(one), seats=["human", "open"], seed=2)
    guest = host.join(1, name="Zoé")
    guest.client = call(other)
    sockets = [listen(one, host), listen(other, guest)]
    for socket in sockets:
        hear(socket, "presence", lambda message: message["persons"] == [0, 1])
    guest.send("/chat", text="Bonjour")
    assert hear(sockets[0], "chat")["line"]["text"] == "Bonjour"

    view = host.view()
    while view["outcome"] is None:
        seat = view["waiting"][0]
        view = [host, guest][seat].attempt(view["moves"][-1]["text"]).json()
        hear(
            sockets[1 - seat],
            "table",
            lambda m, seen=view: m["table"]["revision"] == seen["revision"],
        )
    assert host.view() == guest.view()


@pytest.mark.parametrize("engine_name", [POSTGRES])
def test_play_resumes_when_a_lost_database_is_back(serve, call, listen, database):
    one, other = serve(), serve()
    host = open_table(call(one))
    socket = listen(other, host)
    hear(socket, "presence")
    with out_of_reach(database):
        refused = host.send("/moves", version=1, move="p1 end")
        assert (refused.status_code, refused.json()["code"]) == (503, "storage_down")
    assert host.send("/moves", version=1, move="p1 end").status_code == 200
    hear(socket, "table", at(2))


@on_linux
def test_a_full_disk_acknowledges_nothing_and_play_resumes(serve, call):
    import resource

    server = serve()
    host = open_table(call(server))
    before, (_, most) = host.view(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1024, most))
    refused = host.attempt("p1 end")
    assert (refused.status_code, refused.json()["code"]) == (503, "storage_down")
    assert host.view() == before
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, most))
    assert host.play("p1 end")["version"] == before["version"] + 1
    assert host.token not in server.output.read_text()


def workers_of(server):
    tasks = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    children = [child for task in tasks for child in task.read_text().split()]
    return [int(c) for c in children if b"popen_loky" in Path(f"/proc/{c}/cmdline").read_bytes()]


@on_linux
def test_bots_carry_on_after_their_worker_or_the_server_is_killed(serve, call):
    server = serve()
    host = open_table(call(server), game="atlantis", seats=["random", "random"])
    version = host.until(lambda view: view["version"] > 1)["version"]
    workers = workers_of(server)
    assert workers
    for worker in workers:
        os.kill(worker, signal.SIGKILL)
    version = host.until(lambda view: view["version"] > version + 1)["version"]
    server.kill()
    server.start()
    host.until(lambda view: view["version"] > version + 2)


@pytest.mark.parametrize("engine_name", ENGINES)
def test_no_acknowledged_move_is_lost_or_doubled_by_a_kill(serve):
    report = survive_kills(serve(), kills=3)
    assert report.acknowledged > 0
    assert (report.lost, report.doubled) == (0, 0)


def test_a_long_socket_message_is_refused(serve, call, listen):
    server = serve()
    socket = listen(server, open_table(call(server)))
    socket.send("x" * (MAX_SOCKET_MESSAGE + 1))
    with pytest.raises(ConnectionClosed, match="1009"):
        hear(socket, "never")


@pytest.mark.parametrize("engine_name", ENGINES)
def test_no_generated_request_gives_a_server_error(serve, call, tmp_path):
    server = serve()
    host = open_table(call(server), seats=["human", "open"])
    # A real id and token take the requests past the 404. Ending or deleting would shut the door.
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\n"path.id" = "{host.id}"\n')
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    command += ["--checks", "not_a_server_error,response_schema_conformance", "--seed", "1"]
    command += ["--max-examples", "25", "--phases", "coverage,fuzzing"]
    command += ["--header", f"Authorization: Bearer {host.token}"]
    command += ["--exclude-method", "DELETE", "--exclude-path-regex", "/end$"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert host.view()["revision"] > 0
    assert "Traceback" not in server.output.read_text()
