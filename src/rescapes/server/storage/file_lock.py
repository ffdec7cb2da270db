"""Keeps a SQLite file to one server, since a second would never hear of the first one's moves."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock, Timeout

from rescapes.core.files import write_whole
from rescapes.server.errors import CannotStart
from rescapes.server.storage.database import explaining, place_of


@contextmanager
def sole_server(engine: sa.Engine) -> Iterator[Callable[[str], None]]:
    """Gives a function that leaves this server's address for any other that tries to start.

    The lock is the system's, which drops it with the process, however that ends.
    """
    if engine.dialect.name != "sqlite":
        yield lambda _: None
        return
    with ExitStack() as stack:
        with explaining(place_of(engine)):
            file = _file_of(engine)
            # A file of its own, since Windows lets nobody read a locked one.
            note = Path(f"{file}.address")
            try:
                stack.enter_context(FileLock(f"{file}.lock", timeout=0, fallback_to_soft=False))
            except Timeout:
                raise CannotStart(_taken(file, note)) from None
            note.unlink(missing_ok=True)  # A killed server leaves its own.
        stack.callback(note.unlink, missing_ok=True)
        yield lambda address: write_whole(note, address.encode())


def _file_of(engine: sa.Engine) -> Path:
    """The same path, whichever link or URL led to it."""
    with engine.connect() as connection:
        query = "SELECT file FROM pragma_database_list WHERE name = 'main'"
        return Path(connection.exec_driver_sql(query).scalar_one()).resolve()


def _taken(file: Path, note: Path) -> str:
    where = "in another window"
    with suppress(OSError):
        where = f"at {note.read_text('utf-8', 'replace')}"
    return (
        f"Rescapés already serves {file} {where} (one server to a file): "
        "play there, stop it, or choose another database with --db"
    )
