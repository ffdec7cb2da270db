"""Atlantis behind the contract that all games share."""

from typing import Any

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.box import Box
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import (
    DRAW,
    END,
    Moves,
    draw,
    first_of,
    seat_of,
    second_of,
    third_of,
    verb_of,
)
from rescapes.games.atlantis.rules import (
    actions,
    legal_moves,
    notation,
    set_up,
    sinking,
    spinner,
    turn,
)
from rescapes.games.atlantis.rules.board import Board
from rescapes.games.atlantis.rules.components import CELLS, LOT_DECK, SYMBOL_DECK, TERRAIN_AT
from rescapes.games.atlantis.rules.house import AtlantisRules
from rescapes.games.atlantis.rules.pieces import cell_of, of_kind


@mypyc_attr(acyclic=True)
class AtlantisState(Board):
    def apply(self, move: i64) -> None:
        move = i64(move)  # It may be NumPy's. Compiled, this costs nothing.
        verb, seat, first, second = verb_of(move), seat_of(move), first_of(move), second_of(move)
        if verb == notation.PLACE:
            set_up.place(self, seat, first)
            return
        if verb == DRAW:
            if first == LOT_DECK:
                self.draw_lot(second)
                set_up.start_placing(self)
                return
            if first == SYMBOL_DECK:
                sinking.show_symbol(self, second)
            else:
                spinner.spin(self, second)
        elif verb == END:
            turn.end_movement(self)
        elif verb == notation.MOVE:
            actions.move(self, seat, first, second)
        elif verb == notation.JUMP:
            actions.jump(self, seat, first, second)
        elif verb == notation.OVERBOARD:
            actions.go_overboard(self, seat, first)
        elif verb == notation.BOARD:
            actions.go_aboard(self, seat, first, second)
        elif verb == notation.SWIM:
            actions.swim(self, seat, first, second)
        elif verb == notation.CLIMB:
            actions.climb(self, seat, first, second)
        elif verb == notation.RIDE:
            actions.ride(self, seat, first, second, third_of(move))
        elif verb == notation.LAND:
            actions.land(self, seat, first, second)
        elif verb == notation.SAIL:
            actions.sail(self, seat, first, second)
        elif verb == notation.SINK:
            sinking.choose(self, seat, first)
        elif verb == notation.EVACUATE:
            sinking.evacuate(self, seat, first, second)
        elif verb == notation.SEND:
            spinner.send(self, seat, first, second)
        turn.carry_on(self)

    def list_moves(self, moves: Moves) -> None:
        legal_moves.list_moves(self, moves)

    def chances(self) -> list[tuple[int, float]]:
        return [] if self.drawing == NONE else self.odds_among(list(self._faces()))

    def pick_draw(self, luck: i64) -> i64:
        faces = self._faces()
        return draw(self.drawing, faces[i64(luck) % len(faces)])

    def _faces(self) -> vec[i64]:
        if self.drawing == LOT_DECK:
            return vec[i64](list(range(int(self.players))))
        return sinking.faces(self) if self.drawing == SYMBOL_DECK else self.rules.sectors

    def face_down(self) -> list[int]:
        if self.drawing != SYMBOL_DECK:
            return []
        alike = of_kind(self.hexes, TERRAIN_AT[self.sinking])
        return [self.sinking, *[cell_of(piece) for piece in alike]]

    def copy(self) -> "AtlantisState":
        twin = AtlantisState(self.box, self.players, self.tallies[:], self.rules)
        twin.copy_turn(self)
        twin.hurricane = self.hurricane
        twin.dolphins_protect = self.dolphins_protect
        twin.phase = self.phase
        twin.points = self.points
        twin.sinking = self.sinking
        twin.spin = self.spin
        twin.quiet_turns = self.quiet_turns
        twin.symbols = self.symbols
        twin.hidden = self.hidden
        twin.hexes = self.hexes
        twin.pawns = self.pawns
        twin.saved = self.saved
        twin.boats = self.boats
        twin.animals = self.animals
        return twin

    def key(self) -> tuple[object, ...]:
        return (
            self.turn_key(),
            self.hurricane,
            self.dolphins_protect,
            self.phase.value,
            self.points,
            self.sinking,
            self.spin,
            self.quiet_turns,
            bytes(self.symbols),
            bytes(self.hidden),
            bytes(self.hexes),
            bytes(self.pawns),
            bytes(self.saved),
            bytes(self.boats),
            bytes(self.animals),
        )


def empty_state(box: Box[Any], players: i64, rules: AtlantisRules) -> AtlantisState:
    return AtlantisState(box, players, vec[i64]([0] * len(CELLS)), rules)
