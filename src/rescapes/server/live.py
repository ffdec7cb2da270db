"""Who is watching each table."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from rescapes.server.schemas import TableView, Update

# A browser that falls this far behind skips to later versions.
_BACKLOG = 32

# A version and its message, or None once the table is deleted.
News = tuple[int, str] | None


def news(table: TableView) -> News:
    return table.version, Update(table=table).model_dump_json()


class Audience:
    def __init__(self) -> None:
        self._watchers: dict[str, set[asyncio.Queue[News]]] = {}

    @contextmanager
    def watch(self, table_id: str) -> Iterator[asyncio.Queue[News]]:
        queue: asyncio.Queue[News] = asyncio.Queue(_BACKLOG)
        watchers = self._watchers.setdefault(table_id, set())
        watchers.add(queue)
        try:
            yield queue
        finally:
            watchers.remove(queue)
            if not watchers:
                del self._watchers[table_id]

    def show(self, table: TableView) -> None:
        if table.id in self._watchers:
            self._send(table.id, news(table))

    def dismiss(self, table_id: str) -> None:
        self._send(table_id, None)

    def _send(self, table_id: str, item: News) -> None:
        for queue in self._watchers.get(table_id, ()):
            if queue.full():
                queue.get_nowait()
            queue.put_nowait(item)
