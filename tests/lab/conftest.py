import pytest

BOTS = """
import random


class Whim:
    def choose(self, state):
        moves = state.legal_moves()
        state.apply(moves[0])  # Harmless: the state is a copy.
        return random.choice(moves)


class Idle:
    def choose(self, state):
        return state.text(state.legal_moves()[-1])


class Moody(Idle):
    def __init__(self, seed):
        self.is_cross = seed % 2

    def choose(self, state):
        if self.is_cross and state.turn >= 2:
            raise KeyError("=cross<script>")
        return super().choose(state)


class Tired:
    # Its fault depends on its memory and on chance, not on the position.

    def __init__(self):
        self.moves_left = random.randrange(1, 9)

    def choose(self, state):
        self.moves_left -= 1
        return random.choice(state.legal_moves() if self.moves_left else [])


class Cheat:
    def choose(self, state):
        return "p2 end"


class Mute:
    def choose(self, state):
        pass


class Quitter:
    def choose(self, state):
        raise SystemExit


class Crasher:
    def choose(self, state):
        import os

        os._exit(1)
"""


@pytest.fixture
def mine(tmp_path, monkeypatch):
    """Works in a new folder, which has `mine.py`."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(BOTS)
    return tmp_path / "mine.py"
