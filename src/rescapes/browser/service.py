"""Runs the tables of one browser: each change is stored first, then shown."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple

from rescapes.browser.storage import NEW, Overtaken, Repository, Store
from rescapes.table import thinking
from rescapes.table.bot_catalogue import BotCatalogue
from rescapes.table.commands import Action, BotsPlay, Command
from rescapes.table.create import open_table
from rescapes.table.errors import Refused
from rescapes.table.handling import Effects, handle
from rescapes.table.jobs import Audience, Think, Wait, is_still_wanted, next_job
from rescapes.table.model import HUMAN, OPEN, Table
from rescapes.table.schemas import Key, NewTable
from rescapes.table.tokens import Credential, new_token
from rescapes.table.view import view

# Whoever has the browser has its tables, so a token proves nothing here.
OWNER = Credential("", "", is_owner=True)

# Calls a function in another worker, so that a long thought never delays a tap.
Elsewhere = Callable[..., Awaitable[Any]]


class Handled(NamedTuple):
    table: Table
    effects: Effects
    view: str


class TableService:
    def __init__(
        self,
        store: Store,
        elsewhere: Elsewhere,
        clock: Callable[[], float],
        announce: Callable[[str, str], object],
    ) -> None:
        """`announce` is given a table's id and its view, once a change is stored."""
        self.repository = Repository(store)
        self.elsewhere = elsewhere
        self.catalogue = BotCatalogue()
        self._clock = clock
        self._announce = announce

    async def create(self, request: NewTable) -> Key:
        key, now = Key(id=new_token()[:16], token=new_token()), self._clock()
        table, first = open_table(request, self.catalogue, key, now)
        table.revision = NEW
        for chair in table.people.chairs:
            if chair.kind == OPEN:  # No guest can come.
                chair.kind, chair.person = HUMAN, table.people.host
        await self.repository.save(table, [first], now)
        return key

    def view(self, table: Table) -> str:
        return view(table, self._clock())

    async def run(self, table_id: str, action: Action) -> Handled:
        while True:
            table = await self.repository.get(table_id)
            with suppress(Overtaken):
                return await self._try(table, Command(action, OWNER))

    async def work(self, table_id: str) -> float | None:
        """Does the job that is due. Returns the seconds until the next, if one may come."""
        if (table := await self._unless_deleted(table_id)) is None:
            return None
        job = next_job(table, self._clock(), Audience(True, [table.people.host]))
        if job is None:
            return None
        if isinstance(job, Wait):
            return max(job.until - self._clock(), 0)
        if isinstance(job, Think):
            plan = await self.elsewhere(thinking.plan_for, job)
            table = await self._unless_deleted(table_id)
            if table is None or not is_still_wanted(job, table):
                return 0
            job = BotsPlay(plan)
        with suppress(Overtaken):
            await self._try(table, Command(job))
        return 0

    async def _unless_deleted(self, table_id: str) -> Table | None:
        try:
            return await self.repository.get(table_id)
        except Refused:
            return None

    async def _try(self, table: Table, command: Command) -> Handled:
        history = await self.repository.history(table) if command.needs_history else []
        effects = handle(table, command, self._clock(), history)
        if effects.is_changed:
            await self.repository.save(table, effects.steps, self._clock())
        seen = self.view(table)
        self._announce(table.id, seen)
        return Handled(table, effects, seen)
