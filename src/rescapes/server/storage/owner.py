"""Whoever runs the server owns its tables, and proves it with the secret in the owner's link.

The secret is in the database, so it outlives a restart and every process agrees on it.
"""

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from rescapes.server.storage.database import owner, tables
from rescapes.server.storage.repository import Repository
from rescapes.table.tokens import derive_token, new_token

TOKEN_PREFIX = "owner."


def establish(engine: sa.Engine, *, replace: bool = False) -> str:
    """The secret, which is made if there is none. Replacing it shuts out whoever had the old."""
    dialect = sqlite if engine.dialect.name == "sqlite" else postgresql
    with engine.begin() as db:
        db.execute(dialect.insert(owner).values(id=1, secret=new_token()).on_conflict_do_nothing())
        if replace:
            db.execute(owner.update().values(secret=new_token()))
        return str(db.scalar(sa.select(owner.c.secret)))


def secret(repository: Repository) -> str:
    """Read each time, since another process may have replaced it."""
    with repository.transaction() as db:
        # Until there is one, nothing matches.
        return db.scalar(sa.select(owner.c.secret)) or new_token()


def link(address: str, secret: str) -> str:
    """In the fragment, which a browser sends to no server, proxy or other site."""
    return f"{address}/owner#{secret}"


def token(secret: str, table_id: str) -> str:
    """Stands for the host of that one table, whoever that is at the time."""
    return TOKEN_PREFIX + derive_token(secret, table_id)


def table_ids(repository: Repository) -> list[str]:
    """The last played comes last."""
    with repository.transaction() as db:
        return list(db.scalars(sa.select(tables.c.id).order_by(tables.c.updated)))
