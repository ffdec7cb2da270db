"""What the two Web Workers call. One holds the tables, and the other thinks for it."""

import pickle
import time
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from rescapes.browser.routes import Router
from rescapes.browser.service import TableService
from rescapes.browser.storage import Store


class Tables(NamedTuple):
    router: Router
    service: TableService


def start(
    store: Store,
    ask_thinker: Callable[[str], Awaitable[str]],
    announce: Callable[[str, str], object],
    clock: Callable[[], float] = time.time,
) -> Tables:
    """`ask_thinker` must give what `think` makes of its text, in the other worker."""

    async def elsewhere(work: Callable[..., object], *given: object) -> Any:
        result = _unpacked(await ask_thinker(_packed((work, given))))
        if isinstance(result, Exception):
            raise result
        return result

    service = TableService(store, elsewhere, clock, announce)
    return Tables(Router(service), service)


def think(task: str) -> str:
    work, given = _unpacked(task)
    try:
        return _packed(work(*given))
    except Exception as error:
        return _packed(error)


def _packed(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def _unpacked(text: str) -> Any:
    """Only ever what the other worker of the same page has just packed."""
    return pickle.loads(b64decode(text))
