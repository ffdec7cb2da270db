"""Reads and writes tables. Each write is one transaction."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import Any, TypeVar

import sqlalchemy as sa
from pydantic import BaseModel

from rescapes.server.database import steps, tables
from rescapes.server.errors import Refused, Trouble
from rescapes.server.table import Step, Table

Model = TypeVar("Model", bound=BaseModel)


class Overtaken(Exception):
    """Someone else wrote the table since it was read."""


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine

    def add(self, table: Table, first: Step) -> None:
        with self._transaction() as db:
            db.execute(tables.insert(), table.model_dump())
            db.execute(steps.insert(), {"table_id": table.id, **first.model_dump()})

    def get(self, table_id: str) -> Table:
        found = self._read(Table, tables.select().where(tables.c.id == table_id))
        if not found:
            raise Refused(Trouble.NO_SUCH_TABLE)
        return found[0]

    def some(self, ids: Sequence[str]) -> list[Table]:
        """Those of the tables that exist and can be read."""
        found = []
        for table_id in dict.fromkeys(ids):
            with suppress(_Unreadable):
                found += self._read(Table, tables.select().where(tables.c.id == table_id))
        return found

    def steps(self, table: Table) -> list[Step]:
        ours = (steps.c.table_id == table.id) & (steps.c.number < table.progress.steps)
        return self._read(Step, steps.select().where(ours).order_by(steps.c.number))

    def save(self, table: Table, step: Step | None = None, *, rewound: bool = False) -> None:
        read_at = (tables.c.id == table.id) & (tables.c.revision == table.revision)
        table.revision += 1
        table.updated = datetime.now(UTC)
        with self._transaction() as db:
            values = table.model_dump(exclude={"id", "setting"})
            if not db.execute(tables.update().where(read_at), values).rowcount:
                raise Overtaken
            if rewound:
                undone = (steps.c.table_id == table.id) & (steps.c.number >= table.progress.steps)
                db.execute(steps.delete().where(undone))
            if step is not None:
                db.execute(steps.insert(), {"table_id": table.id, **step.model_dump()})

    def delete(self, table_id: str) -> None:
        with self._transaction() as db:
            db.execute(tables.delete().where(tables.c.id == table_id))

    def _read(self, model: type[Model], query: sa.Select[Any]) -> list[Model]:
        try:
            with self._transaction() as db:
                return [model.model_validate(dict(row)) for row in db.execute(query).mappings()]
        except Refused:
            raise
        except ValueError:
            raise _Unreadable(Trouble.DAMAGED_TABLE) from None

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.begin() as db:
                yield db
        except sa.exc.DBAPIError as error:
            raise Refused(Trouble.STORAGE_DOWN) from error


class _Unreadable(Refused):
    pass
