"""Who is watching each table, on this process and on the others."""

import asyncio
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rescapes.core.errors import Cause
from rescapes.table.errors import Refused, Trouble

# A browser that falls this far behind skips to later news.
_BACKLOG = 32


class Presence(NamedTuple):
    persons: list[int]
    spectators: int


@dataclass(eq=False)
class Connection:
    """One socket. A refusal in its queue closes it."""

    queue: asyncio.Queue[str | Refused] = field(default_factory=lambda: asyncio.Queue(_BACKLOG))
    revision: int = -1
    greeted: bool = False
    person: int | None = None
    _table: str = ""
    _is_dismissed: bool = False

    def send(self, message: str | Refused) -> None:
        if self._is_dismissed:
            return  # Later news could push the refusal out.
        self._is_dismissed = isinstance(message, Refused)
        if self.queue.full() and self.queue.get_nowait() is self._table:
            # No later news makes up for the table as it now is.
            self.queue.get_nowait()
            self.queue.put_nowait(self._table)
        self.queue.put_nowait(message)

    def show(self, revision: int, view: str) -> None:
        if revision > self.revision:
            self.revision, self._table = revision, f'{{"type":"table","table":{view}}}'
            self.send(self._table)


@dataclass
class _Room:
    connections: set[Connection] = field(default_factory=set)
    # By process, with the time at which it lapses: a process that is killed says no goodbye.
    elsewhere: dict[str, tuple[float, Presence]] = field(default_factory=dict)
    shown: Presence | None = None


class Connections:
    def __init__(self) -> None:
        self._rooms: dict[str, _Room] = {}

    def tables(self) -> list[str]:
        return list(self._rooms)

    def __contains__(self, table_id: str) -> bool:
        return table_id in self._rooms

    @contextmanager
    def watch(self, table_id: str) -> Iterator[Connection]:
        connection, room = Connection(), self._rooms.setdefault(table_id, _Room())
        room.connections.add(connection)
        try:
            yield connection
        finally:
            room.connections.remove(connection)
            if not room.connections:
                del self._rooms[table_id]

    def show(self, table_id: str, revision: int, view: str) -> None:
        for connection in self._at(table_id):
            connection.show(revision, view)

    def say(self, table_id: str, message: dict[str, Any]) -> None:
        text = json.dumps(message)
        for connection in self._at(table_id):
            if connection.greeted:
                connection.send(text)

    def dismiss(self, table_id: str, cause: Cause = Trouble.NO_SUCH_TABLE) -> None:
        for connection in self._at(table_id):
            connection.send(Refused(cause))

    def here(self, table_id: str) -> Presence:
        persons = [connection.person for connection in self._at(table_id) if connection.greeted]
        return Presence(sorted({p for p in persons if p is not None}), persons.count(None))

    def presence(self, table_id: str) -> Presence:
        room, now = self._rooms.get(table_id, _Room()), time.monotonic()
        room.elsewhere = {name: seen for name, seen in room.elsewhere.items() if seen[0] > now}
        parts = [self.here(table_id), *(presence for _, presence in room.elsewhere.values())]
        persons = {person for part in parts for person in part.persons}
        return Presence(sorted(persons), sum(part.spectators for part in parts))

    def note_elsewhere(self, table_id: str, process: str, seen: Presence, lasts: float) -> None:
        if room := self._rooms.get(table_id):
            room.elsewhere[process] = time.monotonic() + lasts, seen

    def show_presence(self, table_id: str, *, even_unchanged: bool = False) -> None:
        presence = self.presence(table_id)
        if (room := self._rooms.get(table_id)) and (even_unchanged or presence != room.shown):
            room.shown = presence
            self.say(table_id, {"type": "presence", **presence._asdict()})

    def _at(self, table_id: str) -> set[Connection]:
        room = self._rooms.get(table_id)
        return room.connections if room else set()
