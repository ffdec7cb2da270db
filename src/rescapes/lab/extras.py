"""Libraries that are installed only on demand."""

from collections.abc import Iterator
from contextlib import contextmanager

from rescapes.core.errors import MissingExtra


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'this needs the {extra} extra: in a clone of Rescapés, pip install ".[{extra}]"'
        raise MissingExtra(advice, name=error.name) from None
