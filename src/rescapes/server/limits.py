"""How much a client may ask. Each limit is well above what players need."""

import time
from typing import NamedTuple

MAX_BODY = 1_000_000
MAX_SOCKET_MESSAGE = 4096
MAX_SOCKETS = 200  # For one client: a club's members may all share an address.
CHAT_LINES_KEPT = 200
MAX_COACHING = 40  # Requests that the coach has in hand, for all clients together.

_SWEEP_SECONDS = 60


class Pace(NamedTuple):
    burst: int
    per_second: float


REQUESTS = Pace(1000, 100)
NEW_TABLES = Pace(300, 0.1)
CHAT = Pace(30, 1)
COACH_CALLS = Pace(120, 2)
SOCKET_MESSAGES = Pace(30, 5)


class Allowance:
    """A token bucket for each client, kept as the time at which it will be full again."""

    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._full_at: dict[str, float] = {}
        self._swept = time.monotonic()

    def wait(self, client: str = "") -> float:
        """Spends a token and returns 0, or returns the seconds until there is one."""
        now = time.monotonic()
        if now - self._swept > _SWEEP_SECONDS:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._swept = now
        full_at = max(self._full_at.get(client, now), now)
        excess = full_at - now - (self._pace.burst - 1) / self._pace.per_second
        if excess > 0:
            return excess
        self._full_at[client] = full_at + 1 / self._pace.per_second
        return 0
