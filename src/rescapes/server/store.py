"""Reads and writes tables. Each write is one transaction."""

import logging
import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from itertools import compress
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa
from pydantic import BaseModel

from rescapes.server.database import chat, steps, tables
from rescapes.server.errors import Refused, Trouble
from rescapes.server.limits import CHAT_LINES_KEPT
from rescapes.server.relay import Note, Relay
from rescapes.server.schemas import Line
from rescapes.server.table import People, Step, Table

Model = TypeVar("Model", bound=BaseModel)

log = logging.getLogger(__name__)

_ID = re.compile(r"[\w-]{1,32}", re.ASCII)

# Every move runs these, and building a statement costs more than running it.
_GET = tables.select().where(tables.c.id == sa.bindparam("table_id"))
_PUT = tables.update().where(
    tables.c.id == sa.bindparam("table_id"), tables.c.revision == sa.bindparam("read_at")
)
_ADD_STEP = steps.insert()


class Overtaken(Exception):
    """Someone else wrote the table since it was read."""


class Write(NamedTuple):
    """A table that was changed after it was read."""

    table: Table
    made: Step | list[Step] | None = None
    rewound: bool = False

    @property
    def steps(self) -> list[Step]:
        return [self.made] if isinstance(self.made, Step) else self.made or []


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.relay = Relay(engine)
        # SQLite takes one writer at a time, and makes the others sleep instead of queueing.
        self._turn = threading.Lock() if engine.dialect.name == "sqlite" else nullcontext()

    def add(self, table: Table, first: Step) -> None:
        with self._writing() as db:
            db.execute(tables.insert(), table.model_dump())
            db.execute(_ADD_STEP, {"table_id": table.id, **first.model_dump()})

    def get(self, table_id: str) -> Table:
        return self._one(Table, table_id)

    def people(self, table_id: str) -> People:
        return self._one(_Seating, table_id, _GET.with_only_columns(tables.c.people)).people

    def some(self, ids: Sequence[str]) -> list[Table]:
        """Those of the tables that exist and can be read."""
        found = []
        for table_id in filter(_ID.fullmatch, dict.fromkeys(ids)):
            with suppress(_Unreadable):
                found += self._read(Table, _GET, table_id=table_id)
        return found

    def steps(self, table: Table) -> list[Step]:
        ours = (steps.c.table_id == table.id) & (steps.c.number < table.progress.steps)
        return self._read(Step, steps.select().where(ours).order_by(steps.c.number))

    def save(self, table: Table, step: Step | None = None) -> None:
        if self.save_all([Write(table, step)]) == [False]:
            raise Overtaken

    def save_all(self, writes: Sequence[Write]) -> list[bool]:
        """In one transaction. False for each table that someone else wrote since it was read."""
        now = datetime.now(UTC)
        stored = [False] * len(writes)
        with self._writing() as db:
            # Every process locks rows in the same order, so that none waits for another in a ring.
            for place, write in sorted(enumerate(writes), key=lambda each: each[1].table.id):
                stored[place] = self._put(db, write, now)
            won = list(compress(writes, stored))
            if made := [{"table_id": w.table.id, **vars(step)} for w in won for step in w.steps]:
                db.execute(_ADD_STEP, made)
            self.relay.send_changes(db, [write.table.id for write in won])
        for write in won:
            write.table.revision += 1
            write.table.updated = now
        return stored

    def _put(self, db: sa.Connection, write: Write, now: datetime) -> bool:
        table = write.table
        values = {
            "table_id": table.id,
            "read_at": table.revision,
            "revision": table.revision + 1,
            "version": table.version,
            "updated": now,
            "people": table.people,
            "progress": table.progress,
        }
        if not db.execute(_PUT, values).rowcount:
            return False
        if write.rewound:
            kept = table.progress.steps - len(write.steps)
            undone = (steps.c.table_id == table.id) & (steps.c.number >= kept)
            db.execute(steps.delete().where(undone))
        return True

    def delete(self, table_id: str) -> None:
        self._delete(tables.c.id == table_id)

    def expire(self, before: datetime) -> list[str]:
        return self._delete(tables.c.updated < before)

    def add_line(self, table_id: str, seat: int | None, name: str, text: str) -> Line:
        ours = chat.c.table_id == table_id
        kept = sa.select(chat.c.number).where(ours).order_by(chat.c.number.desc())
        values = {"table_id": table_id, "seat": seat, "name": name, "text": text}
        with self._writing() as db:
            number = db.execute(chat.insert().returning(chat.c.number), values).scalar_one()
            db.execute(chat.delete().where(ours, chat.c.number.not_in(kept.limit(CHAT_LINES_KEPT))))
        return Line(number=number, seat=seat, name=name, text=text)

    def lines(self, table_id: str) -> list[Line]:
        ours = chat.select().where(chat.c.table_id == table_id)
        return self._read(Line, ours.order_by(chat.c.number))

    def tell(self, notes: Sequence[Note]) -> None:
        """Passes on to the other processes what is not stored. It can be lost without harm."""
        with suppress(Refused), self._transaction() as db:
            self.relay.send(db, notes)

    def _delete(self, which: sa.ColumnElement[bool]) -> list[str]:
        with self._writing() as db:
            ids = list(db.execute(tables.delete().where(which).returning(tables.c.id)).scalars())
            self.relay.send_changes(db, ids)
        if ids and not self.relay.is_shared:
            # SQLite's log would still hold the names and the chat.
            with suppress(Refused), self._writing() as db:
                db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
        return ids

    def _one(self, model: type[Model], table_id: str, query: sa.Select[Any] = _GET) -> Model:
        found = self._read(model, query, table_id=table_id) if _ID.fullmatch(table_id) else []
        if not found:
            raise Refused(Trouble.NO_SUCH_TABLE)
        return found[0]

    def _read(self, model: type[Model], query: sa.Select[Any], **values: str) -> list[Model]:
        try:
            with self._transaction() as db:
                rows = db.execute(query, values).mappings()
                return [model.model_validate(dict(row)) for row in rows]
        except Refused:
            raise
        except (TypeError, ValueError):
            raise _Unreadable(Trouble.DAMAGED_TABLE) from None

    @contextmanager
    def _writing(self) -> Iterator[sa.Connection]:
        with self._turn, self._transaction() as db:
            yield db

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.begin() as db:
                yield db
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            log.error("The database failed: %s", str(getattr(error, "orig", error)).split("\n")[0])
            raise Refused(Trouble.STORAGE_DOWN) from None


class _Seating(BaseModel):
    people: People


class _Unreadable(Refused):
    pass
