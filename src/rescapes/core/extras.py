"""Libraries that are installed only on demand."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rescapes.core.errors import MissingExtra


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        # By its name pip finds it installed, and adds the libraries without compiling it again.
        command = f'{python} -m pip install "rescapes[{extra}]"'
        advice = f"this needs the {extra} extra: run `{command}`"
        raise MissingExtra(advice, name=error.name) from None
