"""The games in `tests/records`, as scripts for a player at a table that stops at every window."""

from pathlib import Path

import rescapes
from rescapes.core.engine.state import State
from rescapes.core.primitives.moves import CONTINUE, verb_of
from rescapes.play.record import Record

RECORDS = Path(__file__).parents[1] / "records"


class Script:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.game = rescapes.load(path)
        self.shows_verbs = "-verbs" in path.name
        # The state before each move.
        self.states: list[State] = []
        state = self.game.start.copy()
        for move in self.game.history:
            self.states.append(state.copy())
            state.apply(move)

    def record(self, stop: int) -> str:
        """Its first moves, with the seed that deals the rest."""
        seed = self.game.dealer.seed if self.game.dealer else None
        return Record(self.game.start, self.game.history[:stop], self.game.names, seed).text()

    def moves(self, start: int = 0, stop: int | None = None) -> list[str]:
        """Draws too, but not the windows with nothing to play, which the server closes."""
        return [
            state.text(move)
            for state, move in list(zip(self.states, self.game.history, strict=True))[start:stop]
            if verb_of(move) != CONTINUE or len(state.legal_moves()) > 1
        ]

    def rest_before(self, index: int) -> int:
        """The last moment, up to this one, at which a new table would wait."""
        while index and (self.states[index].is_chance or self.states[index].at_window):
            index -= 1
        return index

    def first_decision(self) -> int:
        return next(i for i, state in enumerate(self.states) if not state.is_chance)

    def middle(self, share: float = 0.5) -> int:
        """The start of a turn, about this far into the game."""
        turn = max(1, round(self.game.state.turn * share))
        return next(i for i, s in enumerate(self.states) if s.turn >= turn and not s.is_chance)


def scripts(game: str) -> list[Script]:
    """The shortest first."""
    found = map(Script, sorted(RECORDS.glob(f"{game}-*.rescapes")))
    return sorted(found, key=lambda script: len(script.states))


def whole_game(game: str) -> Script:
    return scripts(game)[-1]


def short_endings(game: str) -> list[Script]:
    return [script for script in scripts(game)[:-1] if script.game.outcome]
