"""Tables and their steps as JSON text, in a store that the page provides: IndexedDB."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Protocol

from pydantic import ValidationError

from rescapes.table import view
from rescapes.table.errors import Refused, Trouble
from rescapes.table.model import Step, Table
from rescapes.table.schemas import to_json

NEW = -1  # The revision of a table that isn't stored yet.


class Store(Protocol):
    """`web/src/transport/database.ts` is the real one. A failure raises."""

    async def table(self, id: str) -> str:
        """Empty if there is none."""

    async def steps(self, id: str) -> Sequence[str]: ...

    async def save(
        self, id: str, read_at: int, table: str, summary: str, kept: int, steps: str
    ) -> bool:
        """All or nothing, and false if the stored revision is no longer `read_at`.

        The lines of `steps` replace whatever follows the first `kept`.
        """

    async def delete(self, id: str) -> None: ...


class Overtaken(Exception):
    """Another tab wrote the table since it was read."""


class Repository:
    def __init__(self, store: Store) -> None:
        self.store = store

    async def get(self, table_id: str) -> Table:
        if not (text := await self.store.table(table_id)):
            raise Refused(Trouble.NO_SUCH_TABLE)
        try:
            return Table.model_validate_json(text)
        except ValidationError:
            raise Refused(Trouble.DAMAGED_TABLE) from None

    async def history(self, table: Table) -> list[Step]:
        texts = list(await self.store.steps(table.id))[: table.progress.steps]
        try:
            return list(map(Step.model_validate_json, texts))
        except ValidationError:
            raise Refused(Trouble.DAMAGED_TABLE) from None

    async def save(self, table: Table, steps: list[Step], now: float) -> None:
        read_at = table.revision
        table.revision, table.updated = read_at + 1, datetime.fromtimestamp(now, UTC)
        # The page lists its shelf from the summaries, before this code has loaded.
        texts = table.model_dump_json(), to_json(view.summary(table))
        kept, lines = table.progress.steps - len(steps), "\n".join(map(to_json, steps))
        if not await self.store.save(table.id, read_at, *texts, kept, lines):
            raise Overtaken
