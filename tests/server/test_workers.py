"""The processes in which bots and the coach think."""

import asyncio
import os
import time

import psutil
import pytest

from rescapes.server.runtime.workers import WorkerLost, Workers


def with_one_worker(test):
    async def run():
        workers = Workers(niceness=0, time_limit=60, count=1)
        try:
            await test(workers, await workers.run("first", os.getpid))
        finally:
            workers.close()

    return lambda: asyncio.run(run())


@with_one_worker
async def test_a_worker_that_hangs_is_killed_and_replaced(workers, first):
    workers._time_limit = 0.1
    with pytest.raises(WorkerLost):
        await workers.run("stuck", time.sleep, 600)
    workers._time_limit = 60
    assert await workers.run("next", os.getpid) != first
    alive = [process for process in psutil.Process().children() if process.pid == first]
    assert not psutil.wait_procs(alive, timeout=30)[1]


@with_one_worker
async def test_an_error_in_a_task_keeps_its_worker(workers, first):
    with pytest.raises(ValueError, match="many"):
        await workers.run("wrong", int, "many")
    assert await workers.run("next", os.getpid) == first


@with_one_worker
async def test_the_table_that_has_had_least_goes_first(workers, _):
    served = []

    async def ask(table, seconds=0.0):
        await workers.run(table, time.sleep, seconds)
        served.append(table)

    for table in ("heavy", "heavier"):
        await workers.run(table, time.sleep, 0.01)
    await asyncio.gather(ask("busy", 0.05), ask("heavy"), ask("heavier"), ask("light"))
    assert served[:2] == ["busy", "light"]


@with_one_worker
async def test_a_request_that_is_given_up_frees_its_place(workers, _):
    tasks = [asyncio.create_task(workers.run(table, time.sleep, 600)) for table in "ab"]
    await asyncio.sleep(0)
    for task in tasks:
        task.cancel()
    assert await workers.run("next", abs, -1) == 1


@pytest.mark.skipif(not hasattr(os, "getpriority"), reason="Windows has no niceness")
def test_a_worker_gives_way_to_the_server():
    async def priority():
        workers = Workers(niceness=3, time_limit=60, count=1)
        try:
            return os.getpriority(os.PRIO_PROCESS, await workers.run("table", os.getpid))
        finally:
            workers.close()

    assert asyncio.run(priority()) == min(os.getpriority(os.PRIO_PROCESS, 0) + 3, 19)
