"""The database's tables, and how it is opened and brought up to date."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path

from rescapes.server.errors import CannotStart

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("updated", sa.DateTime(timezone=True), nullable=False),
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


def open_database(place: str | None) -> sa.Engine:
    """`place` is a file or a URL. By default, a file in the user's data folder."""
    try:
        engine = sa.create_engine(_url(place))
        if engine.dialect.name == "sqlite":
            sa.event.listen(engine, "connect", _tune_sqlite)
        _migrate(engine)
    except (OSError, ImportError, sa.exc.SQLAlchemyError) as error:
        reason = str(getattr(error, "orig", error)).splitlines()[0]
        raise CannotStart(
            f"the database can't be opened ({reason}): choose another with --db"
        ) from None
    except CommandError:
        raise CannotStart(
            "the database comes from a newer release: upgrade Rescapés, or choose another with --db"
        ) from None
    return engine


def _url(place: str | None) -> sa.URL:
    if place and "://" in place:
        return sa.make_url(place)
    path = Path(place).expanduser() if place else user_data_path("rescapes") / "tables.db"
    path.parent.mkdir(parents=True, exist_ok=True)
    return sa.URL.create("sqlite", database=str(path))


def _tune_sqlite(connection: Any, _: object) -> None:
    # FULL syncs each commit, so that an acknowledged move outlives a power cut.
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(engine: sa.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "rescapes.server:migrations")
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            # The driver would commit each CREATE by itself, and a kill could leave half a schema.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
