"""Libraries that are installed only on demand."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rescapes.core.errors import MissingExtra

# Named one by one, since `pip install ".[lab]"` needs the clone and compiles the engine again.
LIBRARIES = {
    "cluster": "dask distributed",
    "lab": "gymnasium jinja2 matplotlib pettingzoo",
    "openspiel": "open-spiel",
    "postgres": '"psycopg[binary]"',
}


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        advice = f"this needs the {extra} extra: run `{python} -m pip install {LIBRARIES[extra]}`"
        raise MissingExtra(advice, name=error.name) from None
