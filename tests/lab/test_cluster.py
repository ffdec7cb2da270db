"""A real Dask scheduler and workers, on loopback."""

import socket
import subprocess
import sys
from contextlib import ExitStack
from itertools import count

import pytest
from distributed import Client

import rescapes
from rescapes import lab
from rescapes.lab.workers import spread_on_cluster
from tests.browser.serving import free_port


@pytest.fixture
def start():
    with ExitStack() as stack:

        def start(*words):
            command = [
                sys.executable,
                "-m",
                "dask",
                *words,
                "--host",
                "127.0.0.1",
                "--no-dashboard",
            ]
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            stack.callback(process.terminate)
            return process

        yield start


def test_a_worker_killed_in_mid_run_changes_nothing(start, mine, monkeypatch):
    batch = {"bot": "mine.py:Whim", "games": 300, "sweep": ["players"], "keep": [7]}
    alone = list(lab.simulate("island", **batch))
    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    start("scheduler", "--port", str(port), "--dashboard-address", "127.0.0.1:0")
    with Client(address, timeout=120, set_as_default=False) as client:
        with monkeypatch.context() as patch:
            patch.setattr("rescapes.lab.workers.CLUSTER_PATIENCE", 2)
            with pytest.raises(rescapes.BadOptions, match="dask worker"):
                next(lab.simulate("island", scheduler=address))
        folder = ["--local-directory", str(mine.parent), "--dashboard-address", "127.0.0.1:0"]
        doomed = start("worker", address, "--no-nanny", "--nthreads", "2", *folder)
        start("worker", address, "--nthreads", "1", *folder)
        client.wait_for_workers(2, 120)
        rows = lab.simulate("island", **batch, scheduler=address)
        mine.unlink()  # The workers need no copy.
        first = [next(rows) for _ in range(20)]
        doomed.kill()
        assert [*first, *rows] == alone
        assert len(client.nthreads()) == 1


def test_a_scheduler_that_does_not_answer_is_one_sentence(monkeypatch):
    monkeypatch.setattr("rescapes.lab.workers.CLUSTER_PATIENCE", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(rescapes.BadOptions, match="no Dask scheduler"):
            next(lab.simulate("island", scheduler=f"127.0.0.1:{deaf.getsockname()[1]}"))


def test_every_thread_is_kept_busy_and_a_lost_scheduler_is_one_sentence(
    start, tmp_path, monkeypatch
):
    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    scheduler = start("scheduler", "--port", str(port), "--dashboard-address", "127.0.0.1:0")
    folder = ["--local-directory", str(tmp_path), "--dashboard-address", "127.0.0.1:0"]
    worker = start("worker", address, "--no-nanny", "--nthreads", "3", *folder)
    with Client(address, timeout=120, set_as_default=False) as client:
        client.wait_for_workers(1, 120)
    monkeypatch.setattr("rescapes.lab.workers.CLUSTER_PATIENCE", 3)
    monkeypatch.setattr("rescapes.lab.workers._AHEAD", 1)
    tasks = count()
    results = spread_on_cluster(abs, tasks, address)
    assert next(results) == 0
    assert next(tasks) > 3
    scheduler.kill()
    worker.kill()
    with pytest.raises(rescapes.RescapesError, match="no Dask scheduler"):
        list(results)
