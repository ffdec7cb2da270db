"""`RESCAPES_TEST_POSTGRES` is the URL of a PostgreSQL server on which tests may make databases."""

import os
import secrets
from contextlib import contextmanager

import pytest
import sqlalchemy as sa

SERVER = os.environ.get("RESCAPES_TEST_POSTGRES")

# CI starts a server, so there its absence is a failure.
_IF_THERE = pytest.mark.skipif(
    not SERVER and "CI" not in os.environ, reason="RESCAPES_TEST_POSTGRES is not set"
)
POSTGRES = pytest.param("postgres", marks=_IF_THERE)
ENGINES = ["sqlite", POSTGRES]


def run_sql(database, statement, **values):
    url = database if "://" in database else f"sqlite:///{database}"
    engine = sa.create_engine(url, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool)
    with engine.connect() as db:
        result = db.execute(sa.text(statement), values)
        return result.all() if result.returns_rows else None


@contextmanager
def scratch_postgres(options=""):
    name = f"rescapes_{secrets.token_hex(6)}"
    run_sql(SERVER, f"CREATE DATABASE {name} {options}")
    try:
        yield sa.make_url(SERVER).set(database=name).render_as_string(hide_password=False)
    finally:
        run_sql(SERVER, f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def out_of_reach(database):
    """Drops a PostgreSQL database's connections, and refuses new ones for a while."""
    name = sa.make_url(database).database
    run_sql(SERVER, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    drop = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = :name"
    run_sql(SERVER, drop, name=name)
    try:
        yield
    finally:
        run_sql(SERVER, f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
