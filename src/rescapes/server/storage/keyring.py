"""Whom a token stands for, and the spare tokens of a browser that has lost its own.

Safari erases a page's storage after a week without a visit, but keeps the server's cookie. A spare
token is derived from that cookie, so the database holds only hashes of both.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import UTC, datetime

import sqlalchemy as sa
from starlette.concurrency import run_in_threadpool

from rescapes.server.storage import owner
from rescapes.server.storage.database import spare_keys, tables
from rescapes.server.storage.repository import Repository
from rescapes.table.errors import Refused
from rescapes.table.schemas import SpareKey
from rescapes.table.tokens import Credential, derive_token, hash_token

_SPARE_PREFIX = "spare."
# A browser that refuses cookies asks for a new spare at each visit.
SPARES_KEPT = 20


async def credential(repository: Repository, table_id: str, token: str) -> Credential:
    """An ordinary token costs no read."""
    if token.startswith(owner.TOKEN_PREFIX):
        right = owner.token(await run_in_threadpool(owner.secret, repository), table_id)
        return Credential(token, "", is_owner=hash_token(token) == hash_token(right))
    if token.startswith(_SPARE_PREFIX):
        return Credential(token, await run_in_threadpool(_original, repository, token))
    return Credential(token, hash_token(token))


def unknown(repository: Repository, cookie: str, tokens: Mapping[str, str]) -> dict[str, str]:
    """By table, the hashes of those good tokens that the cookie has no spare for."""
    known, found = _spares(repository, cookie), {}
    for table_id, token in tokens.items():
        if token == _spare(cookie, table_id) or token.startswith(owner.TOKEN_PREFIX):
            continue
        digest = (
            _original(repository, token) if token.startswith(_SPARE_PREFIX) else hash_token(token)
        )
        if digest != known.get(table_id):
            with suppress(Refused):
                Credential(token, digest).person(repository.people(table_id))
                found[table_id] = digest
    return found


def add(repository: Repository, cookie: str, token_hashes: Mapping[str, str]) -> None:
    spare = spare_keys.c
    with repository.writing() as db:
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


def lost(repository: Repository, cookie: str, held: Collection[str]) -> list[SpareKey]:
    """For the tables where the cookie still has a person, but for those that are `held`."""
    found = []
    for table_id, digest in _spares(repository, cookie).items():
        if table_id not in held:
            with suppress(Refused):
                people, token = repository.people(table_id), _spare(cookie, table_id)
                is_guest = Credential(token, digest).person(people) != people.host
                found.append(SpareKey(id=table_id, token=token, guest=is_guest))
    return found


def forget(repository: Repository, cookie: str, table_id: str) -> None:
    spare_hash = hash_token(_spare(cookie, table_id))
    with repository.writing() as db:
        db.execute(spare_keys.delete().where(spare_keys.c.spare_hash == spare_hash))


def _spare(cookie: str, table_id: str) -> str:
    return _SPARE_PREFIX + derive_token(cookie, table_id)


def _spares(repository: Repository, cookie: str) -> dict[str, str]:
    spare = spare_keys.c
    ours = sa.select(spare.table_id, spare.token_hash).where(spare.browser == hash_token(cookie))
    with repository.transaction() as db:
        return {row.table_id: row.token_hash for row in db.execute(ours.order_by(spare.made))}


def _original(repository: Repository, token: str) -> str:
    spare = spare_keys.c
    with repository.transaction() as db:
        found = db.scalar(sa.select(spare.token_hash).where(spare.spare_hash == hash_token(token)))
    return found or ""
