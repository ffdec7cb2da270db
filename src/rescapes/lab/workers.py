"""Spreads tasks over local processes, or over a Dask cluster."""

import multiprocessing
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from functools import partial
from typing import TypeVar

from rescapes.core.errors import BadOptions, RescapesError
from rescapes.core.extras import needing
from rescapes.lab.errors import Mistake
from rescapes.processes import ctrl_c_held_back, process_pool

Task = TypeVar("Task")
Result = TypeVar("Result")

# In seconds. Long enough for a cluster that was started just before.
CLUSTER_PATIENCE = 15
_AHEAD = 8
_IDLE_SECONDS = 60  # After which a cluster gets its memory back.

_thread = threading.local()


def spread(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int, ahead: int = _AHEAD
) -> Iterator[Result]:
    """Results in the tasks' order. Each job takes only `ahead` tasks in advance."""
    if jobs == 1:
        yield from map(work, tasks)
        return
    pool = process_pool(jobs)
    try:
        yield from _in_order(pool, work, tasks, lambda: jobs * ahead)
    except BrokenExecutor as error:
        raise RescapesError(Mistake.WORKER_DIED) from error
    finally:
        pool.shutdown(kill_workers=True)


def spread_on_cluster(
    work: Callable[[Task], Result], tasks: Iterable[Task], address: str
) -> Iterator[Result]:
    """The scheduler gives a lost worker's tasks to the others."""
    with needing("cluster"):
        from distributed import Client, KilledWorker
        from distributed.comm.core import CommClosedError

    try:
        client = Client(address, timeout=CLUSTER_PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadOptions(Mistake.NO_SCHEDULER, address=address) from error
    with client:  # Closing it cancels the tasks left.
        try:
            client.wait_for_workers(1, CLUSTER_PATIENCE)
        except TimeoutError:
            raise BadOptions(Mistake.NO_WORKERS, address=address) from None
        pool = client.get_executor(pure=False)
        apart = partial(_apart, work)

        def room() -> int:
            threads: dict[str, int] = client.nthreads()  # By worker. They come and go.
            return _AHEAD * sum(threads.values())

        try:
            yield from _in_order(pool, apart, tasks, room)
        except (KilledWorker, BrokenExecutor) as error:
            raise RescapesError(Mistake.WORKER_DIED) from error
        except Exception as error:
            # What Dask raises depends on how far it has got with trying to reconnect.
            if isinstance(error, CommClosedError | CancelledError) or client.status != "running":
                raise RescapesError(Mistake.NO_SCHEDULER, address=address) from error
            raise


def _apart(work: Callable[[Task], Result], task: Task) -> Result:
    """Each of a Dask worker's threads has a process: Dask itself draws from `random`."""
    # A nanny's worker is a daemon, which may have no child lest it be orphaned. Ours follow it.
    multiprocessing.current_process().daemon = False
    pool = vars(_thread).pop("pool", None) or process_pool(1, _IDLE_SECONDS)
    result: Result = pool.submit(work, task).result()
    _thread.pool = pool
    return result


def _in_order(
    pool: Executor, work: Callable[[Task], Result], tasks: Iterable[Task], room: Callable[[], int]
) -> Iterator[Result]:
    pending: deque[Future[Result]] = deque()
    for task in tasks:
        with ctrl_c_held_back():
            pending.append(pool.submit(work, task))
        if len(pending) > room():
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()
