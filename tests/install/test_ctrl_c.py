"""Ctrl-C as a terminal sends it: to the command, and to every process that it started."""

import os
import re
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx2
import psutil
import pytest

from tests.install.terminal import PATIENCE, interrupt, started, wait_until
from tests.manual.pages import ROOT, stand_in

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups")

SERVE = ["serve", "--no-browser", "--port", "0", "--db", "tables.db"]
DREAMER = """
import pathlib, time

class Dreamer:
    def choose(self, state):
        pathlib.Path("dreaming").touch()
        time.sleep(3600)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(str(Path(p).resolve()) for p in sys.path))
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(DREAMER)


def has_a_new_worker(command):
    """One that has run long enough to be importing."""
    with suppress(psutil.Error):
        return any(
            re.search("spawn_main|popen_loky", " ".join(child.cmdline()))
            and child.cpu_times().user > 0.04
            for child in psutil.Process(command.pid).children()
        )


def client_of(server):
    address = re.search(r"http://\S+", server.stdout.readline())[0]
    return httpx2.Client(base_url=address, timeout=PATIENCE, trust_env=False)


def test_the_server_does_not_wait_for_a_bot():
    with started(*SERVE, "--bot", "mine.py:Dreamer") as server, client_of(server) as client:
        client.post("/api/tables", json={"game": "island", "seats": ["dreamer", "dreamer"]})
        wait_until(Path("dreaming").exists)
        assert interrupt(server) == (0, [])


def test_the_server_answers_a_request_whose_worker_was_starting():
    with started(*SERVE) as server, client_of(server) as client, ThreadPoolExecutor() as thread:
        reply = thread.submit(client.get, "/api/daily/desert?day=2026-01-01&expert=true")
        wait_until(lambda: has_a_new_worker(server))
        assert interrupt(server) == (0, [])
        assert reply.result().status_code in (200, 503)


@pytest.mark.parametrize("moment", ["starting", "playing"])
def test_a_batch_ends_with_one_sentence(moment):
    with started("simulate", "island", "--bot", "mine.py:Dreamer", "--jobs", "2") as batch:
        is_dreaming = Path("dreaming").exists
        wait_until(is_dreaming if moment == "playing" else lambda: has_a_new_worker(batch))
        status, said = interrupt(batch)
    assert (status, len(said)) == (130, 1), "\n".join(said)
    assert "stopped after 0 of 100 games" in said[0]


def test_make_play_stops_without_a_complaint(monkeypatch):
    for name in ("MAKEFLAGS", "MAKELEVEL"):
        monkeypatch.delenv(name, raising=False)
    for name in ("src/rescapes", "web/src"):
        Path(name).mkdir(parents=True)
    stand_in(Path(), "rescapes")
    make = ["make", "--file", ROOT / "Makefile", "--assume-old=.venv/.built"]
    with started("play", f"ARGS={' '.join(SERVE[1:])}", program=make) as command:
        assert command.stdout.readline().startswith("The table is at")
        assert interrupt(command)[1] == []


def test_the_workers_of_a_killed_batch_end_before_anybody_collects_its_status():
    with started("simulate", "island", "--bot", "mine.py:Dreamer", "--jobs", "2") as batch:
        wait_until(Path("dreaming").exists)
        batch.kill()
        batch.communicate(timeout=PATIENCE)  # The workers share its pipes.
    assert batch.returncode == -signal.SIGKILL
