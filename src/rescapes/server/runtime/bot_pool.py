"""Bots think in worker processes, so that people's moves never wait."""

import json
import logging

from rescapes.server.runtime.workers import WorkerLost, Workers
from rescapes.table import thinking
from rescapes.table.bot_catalogue import BotCatalogue
from rescapes.table.jobs import Think
from rescapes.table.model import Plan

# In seconds. Ours take under two, so only a bot that hangs meets it.
TIME_LIMIT = 30.0

_QUICK = ("random", "casual")

log = logging.getLogger(__name__)


class BotPool:
    """Quick bots never queue behind slow ones, nor any bot behind one that may hang."""

    def __init__(self, catalogue: BotCatalogue) -> None:
        self._brought = catalogue.brought
        # People's moves come first, then quick answers.
        self._quick = Workers(niceness=3, time_limit=TIME_LIMIT, count=1)
        self._slow = Workers(niceness=10, time_limit=TIME_LIMIT)
        self._own = {kind: Workers(niceness=10, time_limit=TIME_LIMIT) for kind in self._brought}

    async def plan(self, table_id: str, job: Think) -> Plan:
        seats = list(job.bots)
        if job.state.at_window:
            seats = await self._quick.run(table_id, thinking.seats_in_order, job)
        if not seats:
            return Plan(moves=[])
        kind, given = job.bots[seats[0]], (job.state, seats, job.refused)
        if kind not in self._brought:
            workers = self._quick if kind in _QUICK else self._slow
            return await workers.run(table_id, thinking.think, kind, *given)
        try:
            brought = self._brought[kind]
            return await self._own[kind].run(table_id, thinking.consult, brought, *given)
        except WorkerLost as error:
            position = json.dumps(job.state.position())
            log.error("%s was stopped (%s) in this position: %s", kind, error, position)
        return await self._quick.run(table_id, thinking.stand_in, *given)

    def close(self) -> None:
        for workers in (self._quick, self._slow, *self._own.values()):
            workers.close()
