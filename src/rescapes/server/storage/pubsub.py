"""Carries news between the server processes that share a PostgreSQL database."""

import secrets
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, Literal

import sqlalchemy as sa
from pydantic import BaseModel, ValidationError

from rescapes.server.storage.database import KEEP_IN_TOUCH

CHANNEL = "rescapes"
_NOTIFY = sa.text(f"SELECT pg_notify('{CHANNEL}', unnest(CAST(:notes AS text[])))")

# How soon a stop is noticed, and how long to wait before connecting again.
_POLL_SECONDS = 0.5


class Note(BaseModel):
    table: str
    kind: Literal["changed", "said", "present", "arrived"]
    content: Any = None
    sender: str = ""


class PubSub:
    """With SQLite there is one process, and nothing to carry."""

    def __init__(self, engine: sa.Engine) -> None:
        self.is_shared = engine.dialect.name == "postgresql"
        self._engine = engine
        self._name = secrets.token_hex(8)
        self._stopped = threading.Event()

    def send(self, db: sa.Connection, notes: Iterable[Note]) -> None:
        """The notes leave when the transaction commits, and only then."""
        if self.is_shared:
            signed = [note.model_copy(update={"sender": self._name}) for note in notes]
            db.execute(_NOTIFY, {"notes": [note.model_dump_json() for note in signed]})

    def send_changes(self, db: sa.Connection, table_ids: Iterable[str]) -> None:
        self.send(db, (Note(table=table_id, kind="changed") for table_id in table_ids))

    def listen(self, hear: Callable[[Note], object], catch_up: Callable[[], object]) -> None:
        """Blocks until `stop`. Notes sent while disconnected are lost, hence `catch_up`."""
        import psycopg

        arguments, options = self._engine.dialect.create_connect_args(self._engine.url)
        options = {**options, **KEEP_IN_TOUCH, "autocommit": True}
        while not self._stopped.is_set():
            with suppress(psycopg.Error), psycopg.connect(*arguments, **options) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                catch_up()
                while not self._stopped.is_set():
                    for notice in connection.notifies(timeout=_POLL_SECONDS):
                        self._pass_on(notice.payload, hear)
            self._stopped.wait(_POLL_SECONDS)

    def stop(self) -> None:
        self._stopped.set()

    def _pass_on(self, payload: str, hear: Callable[[Note], object]) -> None:
        with suppress(ValidationError):
            note = Note.model_validate_json(payload)
            if note.sender != self._name:
                hear(note)
