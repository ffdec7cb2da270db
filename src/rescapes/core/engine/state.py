"""What the table knows of a game at one moment. The future is not in it: draws are moves."""

from __future__ import annotations

import operator
from collections import Counter
from typing import Any, Final, SupportsIndex

from mypy_extensions import i64, mypyc_attr

from rescapes.core.box import Box
from rescapes.core.engine.rules import NO_RULES, Rules
from rescapes.core.errors import IllegalMove, Problem, quote
from rescapes.core.events import Event, Listener, Outcome
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.deck import Cards
from rescapes.core.primitives.moves import Moves, draw
from rescapes.core.primitives.vocabulary import AMOUNT, SEATS, Form

# What `first` holds when it isn't a seat.
BY_LOT: Final = -1
BY_CUSTOM: Final = -2

LOT_DRAWN: Final = Form("lot_drawn", seat=SEATS)
TURN_BEGAN: Final = Form("turn_began", seat=SEATS, turn=AMOUNT)


@mypyc_attr(acyclic=True)
class State:
    def __init__(self, box: Box[Any], players: i64) -> None:
        self.box = box
        self.players = players
        self.first: i64 = 0  # Who starts.
        self.turn: i64 = 0  # 0 during set-up.
        self.active: i64 = 0  # Whose turn it is.
        self.awaited: i64 = NONE  # Who decides now.
        self.drawing: i64 = NONE  # The deck that the next move draws from.
        self.at_window = False
        self.outcome: Outcome | None = None
        self.listener: Listener | None = None

    # What each game provides.

    def apply(self, move: i64) -> None:
        """Make a move or a draw, unchecked: it must come from `legal_moves` or `chances`."""
        raise NotImplementedError

    def list_moves(self, moves: Moves) -> None:
        """Add every seat's moves. Called only while a seat is awaited."""
        raise NotImplementedError

    def cards_drawn(self) -> Cards:
        """The cards of the deck that the next move draws from."""
        raise NotImplementedError

    def drawable(self) -> i64:
        """The pile that the next card comes from, or 0 if the game works out its own odds."""
        raise NotImplementedError

    def copy(self) -> State:
        raise NotImplementedError

    def key(self) -> tuple[object, ...]:
        """A hashable value, equal for equal positions."""
        raise NotImplementedError

    def house_rules(self) -> Rules:
        return NO_RULES

    def face_down(self) -> list[int]:
        """If the next draw turns a tile over: that tile, then the other unseen ones like it.

        A tile keeps its number wherever it slides. `pick_draw(n)` must then be the nth of the
        faces left for these tiles, in a fixed order, copies included.
        """
        return []

    # What programs ask.

    @property
    def is_chance(self) -> bool:
        return self.drawing != NONE

    @property
    def to_act(self) -> int | None:
        """The seat that the game waits for: `None` at a draw and once it is over."""
        return None if self.awaited == NONE else int(self.awaited)

    def legal_moves(self) -> list[int]:
        """Every seat's moves, cards out of turn included. At a draw, the possible draws."""
        if self.awaited == NONE:
            return [move for move, _ in self.chances()]
        moves = Moves()
        self.list_moves(moves)
        return moves.as_list()

    def chances(self) -> list[tuple[int, float]]:
        """Each possible draw with its probability, identical cards together."""
        if self.drawing == NONE:
            return []
        return self.odds_among(self.cards_drawn().spread(self.drawable()))

    def pick_draw(self, luck: i64) -> i64:
        """The draw that a random number of 32 to 62 bits stands for, at the odds of `chances`."""
        return draw(self.drawing, self.cards_drawn().pick(self.drawable(), i64(luck)))

    def apply_and_report(self, move: i64, listener: Listener | None) -> None:
        self.listener = listener
        try:
            self.apply(move)
        finally:
            self.listener = None

    def text(self, move: SupportsIndex) -> str:
        try:
            number = operator.index(move)
        except TypeError:
            raise IllegalMove(Problem.NOT_A_MOVE, text=quote(move)) from None
        return self.box.notation.text(number)

    def parse(self, text: str) -> int:
        """The move that a text stands for, legal or not."""
        return self.box.notation.parse(text)

    def position(self) -> dict[str, Any]:
        return self.box.position(self)

    def __str__(self) -> str:
        return self.box.diagram(self)

    def _repr_svg_(self) -> str | None:
        """What a notebook shows."""
        picture = self.box.picture
        return None if picture is None else str(picture(self))

    def __repr__(self) -> str:
        return f"<{self.box.name} state, turn {self.turn}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self.box is other.box and self.key() == other.key()

    def __reduce__(self) -> tuple[Any, ...]:
        return self.box.from_position, (self.position(),)

    def __copy__(self) -> State:
        return self.copy()

    def __deepcopy__(self, memo: object) -> State:
        return self.copy()

    # What rules call.

    def odds_among(self, cards: list[int]) -> list[tuple[int, float]]:
        copies = Counter(cards)
        return [(draw(self.drawing, card), copies[card] / len(cards)) for card in copies]

    def tell(self, form: Form, a: i64 = 0, b: i64 = 0, c: i64 = 0, d: i64 = 0) -> None:
        """Report an event, once the state shows it."""
        if self.listener is not None:
            self._describe(form, a, b, c, d)

    def _describe(self, form: Form, a: i64, b: i64, c: i64, d: i64) -> None:
        self._report(form.code, form.say((a, b, c, d)))

    def _report(self, code: str, arguments: dict[str, Any]) -> None:
        listener = self.listener
        if listener is not None:
            listener(Event(code, arguments))

    def wait_for(self, seat: i64) -> None:
        self.awaited = seat
        self.drawing = NONE
        self.at_window = False

    def open_window(self) -> None:
        self.wait_for(self.active)
        self.at_window = True

    def draw_from(self, deck: i64) -> None:
        self.wait_for(NONE)
        self.drawing = deck

    def draw_lot(self, seat: i64) -> None:
        self.first = seat
        self.tell(LOT_DRAWN, seat)

    def begin_turn(self, seat: i64) -> None:
        self.turn += 1
        self.active = seat
        self.wait_for(seat)
        self.tell(TURN_BEGAN, seat, self.turn)

    def seat_after(self, seat: i64) -> i64:
        if seat + 1 == self.players:
            return 0
        return seat + 1

    def finish(self, winners: tuple[int, ...], reason: str) -> None:
        self.wait_for(NONE)
        self.outcome = Outcome(winners, reason)
        self._report("game_over", {"reason": reason})

    def copy_turn(self, other: State) -> None:
        self.first = other.first
        self.turn = other.turn
        self.active = other.active
        self.awaited = other.awaited
        self.drawing = other.drawing
        self.at_window = other.at_window
        self.outcome = other.outcome

    def turn_key(self) -> tuple[object, ...]:
        options = self.players, self.first, self.house_rules().key
        return *options, self.turn, self.active, self.at_window, self.outcome
