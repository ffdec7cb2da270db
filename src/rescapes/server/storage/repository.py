"""Reads and writes tables. Each write is one transaction.

A write that meets a lock raises `Busy` at once, since waiting would hold a thread and a connection
that other tables need. `group_commit.patiently` tries it again.
"""

import logging
import re
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from itertools import compress
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa
from pydantic import BaseModel
from sqlalchemy.dialects import postgresql, sqlite

from rescapes.server.limits import CHAT_LINES_KEPT
from rescapes.server.storage.database import LOCK_PATIENCE, chat, chat_receipts, steps, tables
from rescapes.server.storage.pubsub import Note, PubSub
from rescapes.table.errors import Refused, Trouble
from rescapes.table.model import People, Step, Table
from rescapes.table.schemas import Line

Model = TypeVar("Model", bound=BaseModel)

log = logging.getLogger(__name__)

_ID = re.compile(r"[\w-]{1,32}", re.ASCII)

# SQLite's codes, then PostgreSQL's.
_LOCKED = {sqlite3.SQLITE_BUSY, "55P03"}
_CORRUPT = {sqlite3.SQLITE_CORRUPT, "XX001", "XX002"}

# Every move runs these, and building a statement costs more than running it.
_GET = tables.select().where(tables.c.id == sa.bindparam("table_id"))
_LOCK = _GET.with_only_columns(tables.c.id).with_for_update(nowait=True).correlate(None)
_IS_LOCKED_BY_US = tables.c.id == _LOCK.scalar_subquery()
_PUT = tables.update().where(_IS_LOCKED_BY_US, tables.c.revision == sa.bindparam("read_at"))
_ADD_STEP = steps.insert()


class Overtaken(Exception):
    """Someone else wrote the table since it was read."""


class Busy(Refused):
    """Someone else holds a lock. Nothing was changed."""


class Write(NamedTuple):
    """A table that was changed after it was read."""

    table: Table
    steps: Sequence[Step] = ()
    rewound: bool = False


class Repository:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.pubsub = PubSub(engine)
        self._is_sqlite = engine.dialect.name == "sqlite"
        # SQLite takes one writer at a time, and makes the others sleep instead of queueing.
        self._turn = threading.Lock()
        # Whether SQLite's files may still hold a deleted table, as the last server may have left.
        self.needs_wiping = self._is_sqlite

    @property
    def is_writing(self) -> bool:
        return self._turn.locked()

    def add(self, table: Table, first: Step) -> None:
        """Does nothing if the table is there, as when a repeat overtook its request."""
        insert = (sqlite if self._is_sqlite else postgresql).insert(tables).on_conflict_do_nothing()
        with self.writing() as db:
            if db.scalar(insert.returning(tables.c.id), table.model_dump()):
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

    def save_all(self, writes: Sequence[Write]) -> list[bool]:
        """In one transaction. False for each table that someone else wrote since it was read."""
        now = datetime.now(UTC)
        stored = [False] * len(writes)
        with self.writing() as db:
            # Every process locks rows in the same order, so that none waits for another in a ring.
            for place, write in sorted(enumerate(writes), key=lambda each: each[1].table.id):
                stored[place] = self._put(db, write, now)
            won = list(compress(writes, stored))
            if made := [{"table_id": w.table.id, **vars(step)} for w in won for step in w.steps]:
                db.execute(_ADD_STEP, made)
            self.pubsub.send_changes(db, [write.table.id for write in won])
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
            locked = sa.select(steps.c.number).where(undone).with_for_update(nowait=True)
            db.execute(steps.delete().where(undone, steps.c.number.in_(locked.correlate(None))))
        return True

    def delete(self, table_id: str, if_before: datetime | None = None) -> bool:
        """Whether it was there and, with `if_before`, hadn't changed since."""
        is_due = sa.true() if if_before is None else tables.c.updated < if_before
        with self.writing() as db:
            deletion = tables.delete().where(_IS_LOCKED_BY_US, is_due)
            if not db.execute(deletion, {"table_id": table_id}).rowcount:
                return False
            self.pubsub.send_changes(db, [table_id])
            self.needs_wiping = self._is_sqlite
        return True

    def wipe(self) -> None:
        """Empties SQLite's log of deleted names and chat, unless someone is reading it."""
        if self.needs_wiping:
            with suppress(Refused), self.writing() as db:
                is_busy = db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
                self.needs_wiping = bool(is_busy)

    def untouched_since(self, moment: datetime) -> list[str]:
        with self.transaction() as db:
            return list(db.scalars(sa.select(tables.c.id).where(tables.c.updated < moment)))

    def add_line(
        self, table_id: str, seat: int | None, name: str, text: str, receipt: str | None = None
    ) -> Line:
        """With the `receipt` of an earlier line, gives that one."""
        ours = chat.c.table_id == table_id
        kept = sa.select(chat.c.number).where(ours).order_by(chat.c.number.desc())
        values = {"table_id": table_id, "seat": seat, "name": name, "text": text}
        with self.writing() as db:
            if db.scalar(_LOCK, {"table_id": table_id}) is None:
                raise Refused(Trouble.NO_SUCH_TABLE)
            written = sa.select(chat).join(chat_receipts).where(chat_receipts.c.receipt == receipt)
            if receipt is not None and (row := db.execute(written).mappings().first()):
                return Line.model_validate(dict(row))
            number = db.execute(chat.insert().returning(chat.c.number), values).scalar_one()
            if receipt is not None:
                db.execute(chat_receipts.insert().values(receipt=receipt, number=number))
            db.execute(chat.delete().where(ours, chat.c.number.not_in(kept.limit(CHAT_LINES_KEPT))))
        return Line(number=number, seat=seat, name=name, text=text)

    def lines(self, table_id: str) -> list[Line]:
        ours = chat.select().where(chat.c.table_id == table_id)
        return self._read(Line, ours.order_by(chat.c.number))

    def tell(self, notes: Sequence[Note]) -> None:
        """Passes on to the other processes what is not stored. It can be lost without harm."""
        with suppress(Refused), self.transaction() as db:
            self.pubsub.send(db, notes)

    def _one(self, model: type[Model], table_id: str, query: sa.Select[Any] = _GET) -> Model:
        found = self._read(model, query, table_id=table_id) if _ID.fullmatch(table_id) else []
        if not found:
            raise Refused(Trouble.NO_SUCH_TABLE)
        return found[0]

    def _read(self, model: type[Model], query: sa.Select[Any], **values: str) -> list[Model]:
        with self.transaction() as db, noticing_damage():
            rows = db.execute(query, values).mappings().all()
            return [model.model_validate(dict(row)) for row in rows]

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        with self._turn if self._is_sqlite else nullcontext(), self.transaction(patience=0) as db:
            yield db

    @contextmanager
    def transaction(self, patience: float = LOCK_PATIENCE) -> Iterator[sa.Connection]:
        """`patience` is for SQLite. With PostgreSQL, a statement that mustn't wait says so."""
        try:
            with self.engine.begin() as db:
                if self._is_sqlite:
                    db.exec_driver_sql(f"PRAGMA busy_timeout={round(1000 * patience)}").close()
                yield db
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            if _code_of(error) in _LOCKED:
                raise Busy(Trouble.STORAGE_DOWN) from None
            log.error("The database failed: %s", str(getattr(error, "orig", error)).split("\n")[0])
            raise Refused(Trouble.STORAGE_DOWN) from None


@contextmanager
def noticing_damage() -> Iterator[None]:
    """Tells rows that can't be read from a database that fails as a whole."""
    try:
        yield
    except (TypeError, ValueError, RecursionError, sa.exc.DataError):
        raise _Unreadable(Trouble.DAMAGED_TABLE) from None
    except sa.exc.DBAPIError as error:
        if _code_of(error) in _CORRUPT:
            raise _Unreadable(Trouble.DAMAGED_TABLE) from None
        raise


def _code_of(error: sa.exc.SQLAlchemyError) -> int | str | None:
    cause = getattr(error, "orig", None)
    if isinstance(cause, sqlite3.Error):
        return getattr(cause, "sqlite_errorcode", 0) & 0xFF  # The higher bits give details.
    return getattr(cause, "sqlstate", None)


class _Seating(BaseModel):
    people: People


class _Unreadable(Refused):
    pass
