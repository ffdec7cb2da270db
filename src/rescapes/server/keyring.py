"""Whom a token stands for, and the spare tokens of a browser that has lost its own.

Safari erases a page's storage after a week without a visit, but keeps the server's cookie. A spare
token is derived from that cookie, so the database holds only hashes of both.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

import sqlalchemy as sa
from starlette.concurrency import run_in_threadpool

from rescapes.server import owner
from rescapes.server.database import spare_keys, tables
from rescapes.server.errors import Refused, Trouble
from rescapes.server.schemas import SpareKey
from rescapes.server.store import Store
from rescapes.server.table import People, derive_token, hash_token

_SPARE_PREFIX = "spare."
# A browser that refuses cookies asks for a new spare at each visit.
SPARES_KEPT = 20


class Credential(NamedTuple):
    token: str
    token_hash: str  # Of the person's own token, if this one is a spare.
    is_owner: bool = False

    def find(self, people: People) -> int | None:
        if self.is_owner:
            return people.host
        return next((p.number for p in people.persons if p.token_hash == self.token_hash), None)

    def person(self, people: People) -> int:
        if (person := self.find(people)) is None:
            raise Refused(Trouble.NO_TOKEN)
        return person


async def credential(store: Store, table_id: str, token: str) -> Credential:
    """An ordinary token costs no read."""
    if token.startswith(owner.TOKEN_PREFIX):
        right = owner.token(await run_in_threadpool(owner.secret, store), table_id)
        return Credential(token, "", is_owner=hash_token(token) == hash_token(right))
    if token.startswith(_SPARE_PREFIX):
        return Credential(token, await run_in_threadpool(_original, store, token))
    return Credential(token, hash_token(token))


def unknown(store: Store, cookie: str, tokens: Mapping[str, str]) -> dict[str, str]:
    """By table, the hashes of those good tokens that the cookie has no spare for."""
    known, found = _spares(store, cookie), {}
    for table_id, token in tokens.items():
        if token == _spare(cookie, table_id) or token.startswith(owner.TOKEN_PREFIX):
            continue
        digest = _original(store, token) if token.startswith(_SPARE_PREFIX) else hash_token(token)
        if digest != known.get(table_id):
            with suppress(Refused):
                Credential(token, digest).person(store.people(table_id))
                found[table_id] = digest
    return found


def add(store: Store, cookie: str, token_hashes: Mapping[str, str]) -> None:
    spare = spare_keys.c
    with store.writing() as db:
        for table_id, digest in sorted(token_hashes.items()):
            # The lock keeps the table from being deleted, and two tabs from adding the same row.
            held = sa.select(tables.c.id).where(tables.c.id == table_id)
            if db.scalar(held.with_for_update(nowait=True)) is None:
                continue
            spare_hash = hash_token(_spare(cookie, table_id))
            theirs = (spare.table_id == table_id) & (spare.token_hash == digest)
            newest = sa.select(spare.spare_hash).where(theirs).order_by(spare.made.desc())
            surplus = theirs & spare.spare_hash.not_in(newest.limit(SPARES_KEPT - 1))
            db.execute(spare_keys.delete().where(surplus | (spare.spare_hash == spare_hash)))
            db.execute(
                spare_keys.insert().values(
                    spare_hash=spare_hash,
                    browser=hash_token(cookie),
                    table_id=table_id,
                    token_hash=digest,
                    made=datetime.now(UTC),
                )
            )


def lost(store: Store, cookie: str, held: Collection[str]) -> list[SpareKey]:
    """For the tables where the cookie still has a person, but for those that are `held`."""
    found = []
    for table_id, digest in _spares(store, cookie).items():
        if table_id not in held:
            with suppress(Refused):
                people, token = store.people(table_id), _spare(cookie, table_id)
                is_guest = Credential(token, digest).person(people) != people.host
                found.append(SpareKey(id=table_id, token=token, guest=is_guest))
    return found


def forget(store: Store, cookie: str, table_id: str) -> None:
    spare_hash = hash_token(_spare(cookie, table_id))
    with store.writing() as db:
        db.execute(spare_keys.delete().where(spare_keys.c.spare_hash == spare_hash))


def _spare(cookie: str, table_id: str) -> str:
    return _SPARE_PREFIX + derive_token(cookie, table_id)


def _spares(store: Store, cookie: str) -> dict[str, str]:
    spare = spare_keys.c
    ours = sa.select(spare.table_id, spare.token_hash).where(spare.browser == hash_token(cookie))
    with store.transaction() as db:
        return {row.table_id: row.token_hash for row in db.execute(ours.order_by(spare.made))}


def _original(store: Store, token: str) -> str:
    spare = spare_keys.c
    with store.transaction() as db:
        found = db.scalar(sa.select(spare.token_hash).where(spare.spare_hash == hash_token(token)))
    return found or ""
