"""A state whose rules are a plain Python object: see `core/small_game.py`."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from rescapes.core.box import Box
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import DRAW, Moves, draw, verb_of
from rescapes.core.primitives.vocabulary import SEATS


class Adapter(State):
    def __init__(self, box: Box[Any], game: Any) -> None:
        super().__init__(box, game.players)
        self.game = game
        self._read()

    def apply(self, move: i64) -> None:
        words = self.text(move).split()
        if verb_of(i64(move)) == DRAW:
            self.game.drawing = None
            self.game.draw(words[1], words[2])
        else:
            self.game.play(*words[1:])
        self._read()

    def list_moves(self, moves: Moves) -> None:
        for text in self.game.moves():
            moves.add(self.parse(f"{SEATS.say(self.awaited)} {text}"))

    def chances(self) -> list[tuple[int, float]]:
        return [] if self.drawing == NONE else self.odds_among(self._pile())

    def pick_draw(self, luck: i64) -> i64:
        pile = self._pile()
        return draw(self.drawing, pile[i64(luck) % len(pile)])

    def copy(self) -> Adapter:
        return Adapter(self.box, self.game.copy())

    def key(self) -> tuple[object, ...]:
        return (self.game.key(),)

    def become(self, game: Any) -> None:
        self.game, self.outcome = game, None
        self._read()

    def _pile(self) -> list[int]:
        cards = self.box.notation.cards_of(self.drawing)
        return sorted([cards.index(card) for card in self.game.pile(self.game.drawing)])

    def _read(self) -> None:
        game = self.game
        self.turn, self.active = game.turn, game.active
        if game.outcome is not None:
            self.finish(tuple(game.winners), game.outcome)
        elif game.drawing is not None:
            self.draw_from(self.box.notation.decks.numbers[game.drawing])
        else:
            self.wait_for(game.active)
