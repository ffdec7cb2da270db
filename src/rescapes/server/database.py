"""The database's tables, and how it is opened and brought up to date."""

from functools import partial
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path

from rescapes.lab.extras import needing
from rescapes.server.errors import CannotStart
from rescapes.server.schemas import to_json

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("updated", sa.DateTime(timezone=True), nullable=False, index=True),
    sa.Column("setting", sa.JSON, nullable=False),
    sa.Column("people", sa.JSON, nullable=False),
    sa.Column("progress", sa.JSON, nullable=False),
)

steps = sa.Table(
    "steps",
    metadata,
    sa.Column(
        "table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("person", sa.Integer),
    sa.Column("moves", sa.JSON, nullable=False),
    sa.Column("events", sa.JSON, nullable=False),
)

chat = sa.Table(
    "chat",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column(
        "table_id",
        sa.String(32),
        sa.ForeignKey("tables.id", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
    sa.Column("seat", sa.Integer),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
)

# Any number will do, so long as every process takes the same lock.
_MIGRATION_LOCK = 0x7265_7363

# A lost server must become an error in seconds, not after TCP's quarter of an hour.
KEEP_IN_TOUCH = {"connect_timeout": 5, "tcp_user_timeout": 10_000, "keepalives_idle": 10}


def open_database(place: str | None) -> sa.Engine:
    """`place` is a file or a URL. By default, a file in the user's data folder."""
    place = place or str(user_data_path("rescapes", appauthor=False) / "tables.db")
    try:
        engine = _engine(_url(place))
        _migrate(engine)
    except (OSError, RuntimeError, ValueError, sa.exc.SQLAlchemyError) as error:
        raise CannotStart(_why_not(error, place)) from None
    except CommandError:
        raise CannotStart(
            "the database comes from a newer release: upgrade Rescapés, or choose another with --db"
        ) from None
    return engine


def _why_not(error: Exception, place: str) -> str:
    said = getattr(error, "strerror", None) or str(getattr(error, "orig", error))
    reason = said.partition("\n")[0].rpartition("failed: ")[2].rstrip(".")
    if place.startswith("postgres") and "://" in place:
        return f"PostgreSQL can't be used ({reason}): check that it runs, and the URL given to --db"
    # A URL may hold a password.
    named = "the database" if "://" in place else f"the database {place}"
    return f"{named} can't be used ({reason}): choose another with --db"


def _engine(url: sa.URL) -> sa.Engine:
    # Parameters hold names and chat, which have no place in a log.
    create = partial(sa.create_engine, hide_parameters=True, json_serializer=to_json)
    if url.get_backend_name() in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
        with needing("postgres"):
            return create(url, pool_pre_ping=True, pool_timeout=10, connect_args=KEEP_IN_TOUCH)
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise ValueError("it must be a SQLite file or PostgreSQL")
    engine = create(url)
    sa.event.listen(engine, "connect", _tune_sqlite)
    return engine


def _url(place: str) -> sa.URL:
    if "://" in place:
        return sa.make_url(place)
    path = Path(place).expanduser()
    path.parent.mkdir(parents=True, exist_ok=True)
    return sa.URL.create("sqlite", database=str(path))


def _tune_sqlite(connection: Any, _: object) -> None:
    # FULL syncs each commit, so that an acknowledged move outlives a power cut.
    for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(engine: sa.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "rescapes.server:migrations")
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            # The driver would commit each CREATE by itself, and a kill could leave half a schema.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        # An up-to-date database that is read-only would otherwise fail only at the first move.
        connection.execute(tables.delete().where(sa.false()))
    # Only now, since it rewrites the file's header, and a refused database must stay untouched.
    if engine.dialect.name == "sqlite":
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
