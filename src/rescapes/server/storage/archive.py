"""Reads a whole database from outside the server, to list, export or copy its tables."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from rescapes.play.record import Record
from rescapes.server.errors import CannotStart
from rescapes.server.storage import database
from rescapes.server.storage.database import chat, steps, tables
from rescapes.server.storage.repository import noticing_damage
from rescapes.table import view
from rescapes.table.errors import Refused
from rescapes.table.model import Step, Table
from rescapes.table.records import record_of
from rescapes.table.schemas import Summary

Rows = dict[sa.Table, list[dict[str, Any]]]


class Archive:
    """A database as it was at one moment. Asking for a damaged table raises `Refused`."""

    def __init__(self, connection: sa.Connection) -> None:
        self._db = connection
        # It isn't migrated, since an older release may be serving it.
        present = sa.inspect(connection).get_table_names()
        parts = database.metadata.sorted_tables
        self._parts = [part for part in parts if "table_id" in part.c and part.name in present]
        latest_first = sa.select(tables.c.id).order_by(tables.c.updated.desc(), tables.c.id)
        self.ids: list[str] = list(connection.scalars(latest_first))
        self.last_line = _last_line(connection) if chat in self._parts else 0

    def summary(self, table_id: str) -> Summary:
        with self._reading():
            table = self._table(table_id)
            table.state()  # The server would refuse one whose position is wrong.
            return view.summary(table)

    def record(self, table_id: str) -> Record:
        with self._reading():
            played = map(Step.model_validate, self._rows(steps.c.table_id, table_id))
            return record_of(self._table(table_id), list(played))

    def rows(self, table_id: str) -> Rows:
        """All that is stored of a table."""
        with self._reading():
            keys = [tables.c.id, *(part.c.table_id for part in self._parts)]
            return {key.table: self._rows(key, table_id) for key in keys}

    def _table(self, table_id: str) -> Table:
        [row] = self._rows(tables.c.id, table_id)
        return Table.model_validate(row)

    def _rows(self, key: sa.Column[str], table_id: str) -> list[dict[str, Any]]:
        query = key.table.select().where(key == table_id).order_by(*key.table.primary_key)
        rows = self._db.execute(query).mappings().all()
        return [{name: _in_utc(value) for name, value in row.items()} for row in rows]

    @contextmanager
    def _reading(self) -> Iterator[None]:
        place = database.place_of(self._db.engine)
        # Without a savepoint, PostgreSQL would read nothing more after a damaged row.
        with database.explaining(place), noticing_damage(), self._db.begin_nested():
            yield


@contextmanager
def open_archive(place: str | None) -> Iterator[Archive]:
    """Changes nothing, and holds up no server."""
    engine = database.connect(place, to_read=True)
    with ExitStack() as stack:
        stack.callback(engine.dispose)
        with database.explaining(database.place_of(engine)):
            connection = stack.enter_context(engine.connect())
            if engine.dialect.name == "sqlite":
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            archive = Archive(connection)
        yield archive


def copy(source: Archive, place: str) -> list[str]:
    """In one transaction, so that a failed copy can be run again. Returns the damaged tables."""
    engine, damaged = database.connect(place, "--to"), []
    try:
        with database.migrating(engine, "--to") as db:
            if both := sorted(set(source.ids).intersection(db.scalars(sa.select(tables.c.id)))):
                raise CannotStart(
                    f"the database given to --to already has {len(both)} of these tables, such as "
                    f"{both[0]!r}: nothing was copied, since a table is never overwritten"
                )
            shift = _reserve_lines(db, source.last_line)
            for table_id in source.ids:
                try:
                    _insert(db, source.rows(table_id), shift)
                except Refused:
                    damaged.append(table_id)
    finally:
        engine.dispose()
    return damaged


def _insert(db: sa.Connection, parts: Rows, shift: int) -> None:
    # PostgreSQL refuses damaged values that SQLite lets through.
    with noticing_damage(), db.begin_nested():
        for line in parts.get(chat, []):
            line["number"] += shift
        for part, rows in parts.items():
            if rows:
                db.execute(part.insert(), rows)


def _reserve_lines(db: sa.Connection, count: int) -> int:
    """Chat is numbered across tables. Returns what to add to the numbers of the lines to come."""
    if db.dialect.name == "sqlite":
        return _last_line(db)
    counter = sa.func.pg_get_serial_sequence("chat", "number")
    last: int = db.scalar(sa.select(sa.func.setval(counter, sa.func.nextval(counter) + count)))
    return last - count - 1


def _last_line(db: sa.Connection) -> int:
    return db.scalar(sa.select(sa.func.max(chat.c.number))) or 0


def _in_utc(value: object) -> object:
    """SQLite keeps no time zone, and PostgreSQL answers in its own."""
    if isinstance(value, datetime):
        return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)
    return value
