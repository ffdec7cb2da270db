"""The database's tables, and how it is opened and brought up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path

from rescapes.core.extras import needing
from rescapes.server.errors import CannotStart
from rescapes.table.errors import Refused
from rescapes.table.schemas import to_json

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

# One row: the secret in the owner's link. It belongs to this database, and is never copied.
owner = sa.Table(
    "owner",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("secret", sa.String(64), nullable=False),
)

# The person whom a browser's cookie stands for at a table.
spare_keys = sa.Table(
    "spare_keys",
    metadata,
    sa.Column("spare_hash", sa.String(64), primary_key=True),
    sa.Column("browser", sa.String(64), nullable=False, index=True),
    sa.Column(
        "table_id",
        sa.String(32),
        sa.ForeignKey("tables.id", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
    sa.Column("token_hash", sa.String(64), nullable=False),
    sa.Column("made", sa.DateTime(timezone=True), nullable=False),
)

# Which request wrote a line, so that its repeat writes no other. Not worth copying.
chat_receipts = sa.Table(
    "chat_receipts",
    metadata,
    sa.Column("receipt", sa.String(32), primary_key=True),
    sa.Column(
        "number",
        sa.Integer,
        sa.ForeignKey("chat.number", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
)

# A row outlives its table, so that deleting a first try doesn't make room for another.
first_tries = sa.Table(
    "first_tries",
    metadata,
    sa.Column("deal", sa.String(64), primary_key=True),
    sa.Column("member", sa.String(64), primary_key=True),
    sa.Column(
        "table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="SET NULL"), index=True
    ),
    sa.Column("made", sa.DateTime(timezone=True), nullable=False),
    sa.Column("hints", sa.Boolean, nullable=False, default=False),
    sa.Column("undo", sa.Boolean, nullable=False, default=False),
)

# Any number will do, so long as every process takes the same lock.
_MIGRATION_LOCK = 0x7265_7363

# A lost server must become an error in seconds, not after TCP's quarter of an hour.
KEEP_IN_TOUCH = {"connect_timeout": 5, "tcp_user_timeout": 10_000, "keepalives_idle": 10}

# How long a request waits for a lock that another program holds, in seconds.
LOCK_PATIENCE = 2.0

_OLDEST_SQLITE = (3, 35)  # The first with RETURNING.

# A schema other than `public` was set aside for us, and other programs may have their own.
_POSTGRES_CONTENTS = """
    SELECT relname FROM pg_class JOIN pg_namespace AS space ON space.oid = relnamespace
    WHERE relkind IN ('r', 'p', 'v', 'm', 'f')
    AND nspname !~ '^pg_' AND nspname <> 'information_schema'
    AND current_schema() IN (nspname, 'public')
    AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
"""


def default_place() -> str:
    return str(user_data_path("rescapes", appauthor=False) / "tables.db")


def open_database(place: str | None) -> sa.Engine:
    """`place` is a file or a URL. By default, a file in the user's data folder."""
    engine = connect(place)
    migrate(engine)
    return engine


def connect(place: str | None, option: str = "--db", *, to_read: bool = False) -> sa.Engine:
    """Refuses a database that is neither ours nor new, and changes nothing in any.

    One that is only to be read must exist. `option` is where the user gave `place`.
    """
    place = place or default_place()
    with explaining(place, option):
        engine = _engine(_url(place, to_read))
        try:
            with engine.connect() as connection:
                _check_contents(connection, option, to_read)
                if not to_read:
                    _check_features(connection, option)
        except BaseException:
            engine.dispose()
            raise
    return engine


def migrate(engine: sa.Engine) -> None:
    with migrating(engine):
        pass


@contextmanager
def migrating(engine: sa.Engine, option: str = "--db") -> Iterator[sa.Connection]:
    """One transaction, which begins by bringing the database up to date."""
    with explaining(place_of(engine), option):
        with engine.begin() as connection:
            if engine.dialect.name == "sqlite":
                # The driver would commit each CREATE alone, and a kill could leave half a schema.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                # Another process may be in the middle of a long migration.
                connection.exec_driver_sql("SET LOCAL lock_timeout = '60s'")
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            config = _alembic()
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
            # An up-to-date database that is read-only would otherwise fail at the first move.
            connection.execute(tables.delete().where(sa.false()))
            yield connection
        # Only now, since it rewrites the file's header, and a refused database stays untouched.
        if engine.dialect.name == "sqlite":
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL").close()
                # This opens the log. Until then, SQLite 3.40 refuses a checkpoint as "locked".
                connection.execute(tables.select().limit(0)).all()


def place_of(engine: sa.Engine) -> str:
    return str(engine.url.database if engine.dialect.name == "sqlite" else engine.url)


@contextmanager
def explaining(place: str, option: str = "--db") -> Iterator[None]:
    """Turns a database's failure into a sentence for the terminal."""
    try:
        yield
    except Refused:
        raise
    except (OSError, RuntimeError, ValueError, sa.exc.SQLAlchemyError) as error:
        raise CannotStart(_why_not(error, place, option)) from None


class _Unsuitable(ValueError):
    """The database answers, and isn't one for us."""


def _why_not(error: Exception, place: str, option: str) -> str:
    said = getattr(error, "strerror", None) or str(getattr(error, "orig", error))
    reason = said.partition("\n")[0].rpartition("failed: ")[2].rstrip(".")
    if place.startswith("postgres") and "://" in place and not isinstance(error, _Unsuitable):
        advice = f"check that it runs, and the URL given to {option}"
        return f"PostgreSQL can't be used ({reason}): {advice}"
    # A URL may hold a password.
    named = "the database" if "://" in place else f"the database {place}"
    return f"{named} can't be used ({reason}): choose another with {option}"


def _url(place: str, must_exist: bool) -> sa.URL:
    if "://" in place:
        url = sa.make_url(place)
    else:
        url = sa.URL.create("sqlite", database=str(Path(place).expanduser()))
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or not url.database or url.database == ":memory:":
        raise _Unsuitable("it must be a SQLite file or PostgreSQL")
    if "uri" in url.query:
        return url.update_query_dict({"mode": "ro"}) if must_exist else url
    if must_exist:
        Path(url.database).stat()  # SQLite would create it.
    elif "://" not in place:
        Path(url.database).parent.mkdir(parents=True, exist_ok=True)
    return url


def _engine(url: sa.URL) -> sa.Engine:
    # Parameters hold names and chat, which have no place in a log.
    create = partial(sa.create_engine, url, hide_parameters=True, json_serializer=to_json)
    if url.get_backend_name() == "sqlite":
        engine = create()
        sa.event.listen(engine, "connect", _tune_sqlite)
        return engine
    with needing("postgres"):
        arguments = {**KEEP_IN_TOUCH, "client_encoding": "UTF8"}
        engine = create(pool_pre_ping=True, pool_timeout=10, connect_args=arguments)
    sa.event.listen(engine, "connect", _tune_postgres)
    return engine


def _tune_sqlite(connection: Any, _: object) -> None:
    # Text that isn't UTF-8 then fails as a bad value, and not as a failing database.
    connection.text_factory = bytes.decode
    # FULL syncs each commit, so that an acknowledged move outlives a power cut. On macOS, only
    # `fullfsync` gets it past the drive's cache.
    for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _tune_postgres(connection: Any, _: object) -> None:
    connection.execute(f"SET lock_timeout = {round(1000 * LOCK_PATIENCE)}")
    connection.commit()


def _check_contents(connection: sa.Connection, option: str, to_read: bool) -> None:
    if _is_new(connection):
        if to_read:
            raise _Unsuitable("Rescapés has never used it")
        return
    # Other programs use Alembic too, and may number their revisions as we do.
    inspector = sa.inspect(connection)
    names = set(inspector.get_table_names())
    columns = inspector.get_columns("tables") if {"tables", "alembic_version"} <= names else []
    if not {"revision", "setting", "people", "progress"} <= {each["name"] for each in columns}:
        raise _Unsuitable("it holds another program's data")
    known = {each.revision for each in ScriptDirectory.from_config(_alembic()).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise CannotStart(
            "the database comes from a newer release: "
            f"upgrade Rescapés, or choose another with {option}"
        )


def _is_new(connection: sa.Connection) -> bool:
    queries = [_POSTGRES_CONTENTS]
    if connection.dialect.name == "sqlite":
        queries = ["SELECT name FROM sqlite_master", "PRAGMA application_id", "PRAGMA user_version"]
    return not any(connection.exec_driver_sql(query).scalar() for query in queries)


def _check_features(connection: sa.Connection, option: str) -> None:
    if connection.dialect.name == "sqlite":
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise CannotStart(
                f"this Python has SQLite {sqlite3.sqlite_version}, and 3.35 or later is needed: "
                f"install a newer Python, or give {option} a PostgreSQL URL"
            )
    elif (encoding := connection.exec_driver_sql("SHOW server_encoding").scalar()) != "UTF8":
        raise CannotStart(
            f"the database's encoding is {encoding}, and names and chat need UTF-8: make another "
            "with `createdb --encoding UTF8 --locale C --template template0`, "
            "and bring any tables over with `rescapes tables copy`"
        )


def _alembic() -> Config:
    config = Config()
    config.set_main_option("script_location", "rescapes.server.storage:migrations")
    return config
