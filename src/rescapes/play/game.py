"""A game in progress, with checked moves."""

import operator
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, SupportsIndex

from rescapes.core.engine.state import State
from rescapes.core.errors import IllegalMove, Problem, quote
from rescapes.core.events import Event, Listener, Outcome
from rescapes.core.limits import MAX_TURN
from rescapes.core.primitives.moves import CONTINUE, pack
from rescapes.core.queries import deck_awaited
from rescapes.core.text.spellings import Spellings
from rescapes.games import new_state
from rescapes.play.dealer import Dealer
from rescapes.play.history import require_history
from rescapes.play.record import Record, checked_names
from rescapes.play.seat_names import seated
from rescapes.play.settings import TableSettings


class Game:
    """A state, the moves that led to it, and a dealer. With no dealer, draws are played by hand."""

    def __init__(
        self, state: State, dealer: Dealer | None = None, names: Sequence[str] = ()
    ) -> None:
        self.start = state.copy()
        self.state = state.copy()
        self.dealer = dealer
        self.names = checked_names(names, state.players)
        self.history: list[int] = []
        self.drawn: Counter[str] = Counter()  # By deck.
        self.settings = TableSettings()  # Of the table that its record came from.

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def is_new(self) -> bool:
        """Whether it is only a choice of options, whose set-up has yet to begin."""
        box = self.start.box
        return not self.history and self.start == box.new_state(box.write_options(self.start))

    def legal_moves(self) -> list[str]:
        return [self.state.text(move) for move in self.state.legal_moves()]

    def play(self, move: str | SupportsIndex) -> list[Event]:
        """Check a move and make it, with the draws that follow. Returns what happened."""
        events: list[Event] = []
        self.apply(self.check(move), events.append)
        self.deal(events.append)
        return events

    def parse(self, text: str) -> int:
        """The move that a text stands for, legal or not."""
        notation = self.state.box.notation
        move = notation.parse_plain(text)
        return notation.parse(text, self.spellings()) if move is None else move

    def spellings(self) -> Spellings:
        """The game's own, and for each seat its player's name and its role."""
        state = self.state
        roles = state.box.write_options(state).get("roles", ())
        return seated(state.box, tuple(self.names), tuple(roles))

    def check(self, move: str | SupportsIndex) -> int:
        """The move as an integer, if it is legal."""
        state = self.state
        if isinstance(move, str):
            number = self.parse(move)
        elif isinstance(move, SupportsIndex) and not isinstance(move, bool):
            number = operator.index(move)
        else:
            raise IllegalMove(Problem.NOT_A_MOVE, text=quote(move))
        if state.turn >= MAX_TURN and state.to_act is not None:
            raise IllegalMove(Problem.TOO_MANY_TURNS, count=MAX_TURN)
        if number in state.legal_moves():
            return number
        if state.parse(state.text(number)) != number:
            raise IllegalMove(Problem.NOT_A_MOVE, text=quote(number))
        raise state.box.refusal(state, number)

    def apply(self, move: int, listener: Listener | None = None) -> None:
        """Make one legal move or draw, and nothing after it."""
        state = self.state
        if state.is_chance:
            self.drawn[deck_awaited(state)] += 1
        state.apply_and_report(move, listener)
        self.history.append(move)

    def deal(self, listener: Listener | None = None) -> None:
        while self.dealer is not None and self.state.is_chance:
            self.apply(self.dealer.deal(self.state, self.drawn), listener)

    def close_window(self, listener: Listener | None = None) -> None:
        self.apply(pack(CONTINUE, self.state.active), listener)

    def record(self) -> Record:
        require_history(self.start, self.history, self.state)
        seed = self.dealer.seed if self.dealer else None
        settings = self.settings if seed is None else replace(self.settings, by_hand=None)
        return Record(self.start, self.history, self.names, seed, settings)

    def save(self, path: str | os.PathLike[str]) -> None:
        self.record().save(path)

    def __str__(self) -> str:
        return str(self.state)


def new_game(
    game: str, /, *, seed: int | None = None, names: Sequence[str] = (), **options: Any
) -> Game:
    """Set a game up and deal it. The same seed gives the same deal everywhere."""
    started = Game(new_state(game, **options), Dealer(seed), names)
    started.deal()
    return started
