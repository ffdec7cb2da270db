"""A command that runs as in a terminal, where Ctrl-C reaches all that it started."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

PATIENCE = 60


@contextmanager
def started(*words, program=(sys.executable, "-m", "rescapes")):
    with subprocess.Popen(
        [*program, *words],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell's background jobs ignore Ctrl-C, and pass that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        try:
            yield command
        finally:
            with suppress(ProcessLookupError):
                os.killpg(command.pid, signal.SIGKILL)


def interrupt(command):
    """Its status and complaints. A process left behind would keep the pipes open."""
    os.killpg(command.pid, signal.SIGINT)
    lines = command.communicate(timeout=PATIENCE)[1].splitlines()
    return command.returncode, [line for line in lines if "not compiled" not in line]


def wait_until(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.005)
