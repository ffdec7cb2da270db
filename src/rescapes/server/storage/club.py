"""Each browser's first try at a deal of the day or a challenge.

A table's id opens its chat and its free seats, so results never give one away.
"""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, Literal

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from rescapes.server.storage.database import first_tries
from rescapes.server.storage.repository import Repository
from rescapes.table.errors import Refused, Trouble
from rescapes.table.model import HUMAN, OPEN, Table
from rescapes.table.school_schemas import ClubResult
from rescapes.table.tokens import hash_token

MOST_LISTED = 300


def may_be_entered(table: Table) -> bool:
    setting = table.setting
    return setting.dealt and (setting.daily is not None or setting.challenge is not None)


def deal_key(game: str, options: Mapping[str, Any], seed: str) -> str:
    return hash_token(json.dumps([game, options, int(seed)], sort_keys=True))


def deal_of(table: Table) -> str:
    return deal_key(table.setting.game, table.setting.options, table.setting.seed or "0")


def enter(repository: Repository, table: Table, member: str) -> None:
    """Does nothing if this browser has begun the deal before."""
    dialect = sqlite if repository.engine.dialect.name == "sqlite" else postgresql
    row = {"deal": deal_of(table), "member": hash_token(member), "table_id": table.id}
    insert = dialect.insert(first_tries).values(**row, made=datetime.now(UTC))
    with repository.writing() as db:
        db.execute(insert.on_conflict_do_nothing())


def mark(repository: Repository, table_id: str, helped_by: Literal["hints", "undo"]) -> None:
    unmarked = (first_tries.c.table_id == table_id) & sa.not_(first_tries.c[helped_by])
    with repository.writing() as db:
        db.execute(first_tries.update().where(unmarked).values({helped_by: True}))


def results(repository: Repository, deal: str, member: str) -> list[ClubResult]:
    found = [
        ClubResult(
            number=number,
            names=[chair.name for chair in table.people.chairs if chair.name],
            bots=[c.kind for c in table.people.chairs if c.kind not in (HUMAN, OPEN)],
            won=any(table.people.chairs[seat].person is not None for seat in outcome.winners),
            turns=table.progress.position["turn"],
            hints=row.hints,
            undo=row.undo,
            yours=row.member == hash_token(member),
        )
        for number, (row, table) in _finished(repository, deal).items()
        if (outcome := table.progress.outcome)
    ]
    # A quick win is better, and so is a late loss.
    return sorted(found, key=lambda one: (not one.won, one.turns if one.won else -one.turns))


def finished_table(repository: Repository, deal: str, number: int) -> Table:
    if (found := _finished(repository, deal).get(number)) is None:
        raise Refused(Trouble.NO_SUCH_TABLE)
    return found[1]


def _finished(repository: Repository, deal: str) -> dict[int, tuple[sa.Row[Any], Table]]:
    """By their place among all the tries, which never changes."""
    query = first_tries.select().where(first_tries.c.deal == deal)
    with repository.transaction() as db:
        rows = db.execute(query.order_by("made", "member").limit(MOST_LISTED)).all()
    tables = {each.id: each for each in repository.some([row.table_id or "" for row in rows])}
    return {
        number: (row, table)
        for number, row in enumerate(rows)
        if (table := tables.get(row.table_id)) and table.progress.outcome
    }
