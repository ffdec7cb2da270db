"""Worker processes that end with their parent, and leave Ctrl-C to it."""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from typing import Any

_WATCH_SECONDS = 0.1


def process_pool(count: int, idle: float | None = None) -> Any:
    """A worker leaves after `idle` seconds without a task, and another starts when needed."""
    # Unlike the standard pool, it carries a notebook's classes, doesn't run the script again,
    # and can kill a worker that hangs.
    from loky import ProcessPoolExecutor

    return ProcessPoolExecutor(count, timeout=idle, initializer=_start, initargs=[os.getpid()])


def lower_priority(pool: Any, niceness: int) -> None:
    """From outside, so that a new worker's imports already give way to its parent."""
    if hasattr(os, "setpriority"):
        lowered = os.getpriority(os.PRIO_PROCESS, 0) + niceness
        for pid in list(pool._processes or ()):  # A pool that is shut down has none.
            with suppress(ProcessLookupError):
                os.setpriority(os.PRIO_PROCESS, pid, lowered)


@contextmanager
def ctrl_c_held_back() -> Iterator[None]:
    """A worker started meanwhile inherits this, so that Ctrl-C can't break into its imports."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    resource_tracker.ensure_running()  # Python 3.11 lets Ctrl-C through again as it starts this.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [])
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(parent: int) -> None:
    sys.stdout = sys.stderr  # What a bot prints stays out of the parent's JSON.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A parent that is killed dismisses nobody.
    threading.Thread(target=_end_with, args=[parent], daemon=True).start()


def _end_with(parent: int) -> None:
    import psutil

    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(parent)
        # Its `wait` would outlast a killed parent, until somebody collects that one's status.
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(_WATCH_SECONDS)
    os._exit(0)
