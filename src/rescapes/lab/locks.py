"""Keeps two runs from writing to one file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from rescapes.core.errors import BadOptions
from rescapes.lab.errors import Mistake


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """The system lets go of the lock when its process ends, however it ends."""
    path.parent.stat()  # The lock would make a missing folder.
    target = path.resolve()
    try:
        held = FileLock(target.with_name(f".{target.name}.lock")).acquire(blocking=False)
    except Timeout:
        raise BadOptions(Mistake.FILE_IN_USE, file=str(path)) from None
    with held:
        yield
