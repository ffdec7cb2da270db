"""How large a record, a position or a move may be. Each is well above what a game needs."""

from typing import Final

MAX_RECORD: Final = 500_000  # Characters, like the next two.
MAX_MOVE: Final = 500
MAX_NAME: Final = 40
MAX_ITEMS: Final = 200  # Of a list or a mapping.
# The count then starts again, so that any position leads to positions that can be read.
# Every number of players divides it, which keeps the order of the seats.
MAX_TURN: Final = 60_000
