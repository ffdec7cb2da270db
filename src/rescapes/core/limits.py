"""How large a record, a position or a move may be. Each is well above what a game needs."""

from typing import Final

MAX_RECORD: Final = 500_000  # Characters, like the next two.
MAX_MOVE: Final = 500
MAX_NAME: Final = 40
MAX_ITEMS: Final = 200  # Of a list or a mapping.
# No move is accepted on this turn, so that every position of a game can be read back.
MAX_TURN: Final = 10**9
