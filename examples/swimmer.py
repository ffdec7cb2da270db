"""A bot for Atlantis that makes for the nearest coral.

rescapes simulate atlantis --bot examples/swimmer.py:Swimmer,random
"""

import random

ROWS = dict(zip("abcdefghijklm", [7, 10, 11, 10, 11, 12, 11, 12, 11, 10, 11, 10, 7], strict=True))
LIKING = {"land": 9, "ride": 2, "sail": 1, "swim": 1, "jump": 1, "move": 1}


def way_left(cell):
    """Roughly, in hexes, to the nearest corner's landing cell."""
    across = abs(int(cell[1:]) - (ROWS[cell[0]] + 1) / 2)
    down = abs(ord(cell[0]) - ord("g"))
    return abs(4.5 - across) + abs(5 - down)


def worth(text):
    _seat, verb, *cells = text.split()  # Such as "p1 swim e3 d2".
    if verb not in LIKING:
        return 0
    if verb == "land":
        return LIKING[verb]
    before, after = way_left(cells[0]), way_left(cells[1])
    return LIKING[verb] * (before - after) / (1 + after)


class Swimmer:
    def choose(self, state):
        moves = state.legal_moves()
        random.shuffle(moves)  # To break ties. A batch seeds it.
        return max(moves, key=lambda move: worth(state.text(move)))
