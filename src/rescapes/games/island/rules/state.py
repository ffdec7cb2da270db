"""Forbidden Island behind the contract that all games share."""

from mypy_extensions import i64, mypyc_attr

from rescapes.core.primitives.bits import everything
from rescapes.core.primitives.deck import LOTS, Cards
from rescapes.core.primitives.moves import (
    CONTINUE,
    DRAW,
    END,
    Moves,
    first_of,
    seat_of,
    second_of,
    verb_of,
)
from rescapes.games.island.rules import actions, draws, legal_moves, notation, set_up
from rescapes.games.island.rules.board import Island, Phase
from rescapes.games.island.rules.components import (
    CARDS,
    FLOOD_DECK,
    LOT_DECK,
    ROLE_DECK,
    ROLES,
    TILE_CARDS,
    TILE_COUNT,
    TREASURE_DECK,
)


@mypyc_attr(acyclic=True)
class IslandState(Island):
    def apply(self, move: i64) -> None:
        move = i64(move)  # It may be NumPy's. Compiled, this costs nothing.
        verb, seat, first, second = verb_of(move), seat_of(move), first_of(move), second_of(move)
        if verb == DRAW:
            if not self.turn:
                set_up.resolve(self, second)
                return
            if first == FLOOD_DECK:
                draws.draw_flood(self, second)
            else:
                draws.draw_treasure(self, second)
        elif verb == END:
            self.end_phase(Phase.TREASURE, self.rules.cards_drawn)
        elif verb == notation.MOVE:
            actions.move(self, seat, first)
        elif verb == notation.SHORE_UP:
            actions.shore_up(self, seat, first)
        elif verb == notation.GIVE:
            actions.give(self, seat, first, second)
        elif verb == notation.CAPTURE:
            actions.capture(self, seat, first)
        elif verb == notation.FLY:
            actions.fly(self, seat, first)
        elif verb == notation.NAVIGATE:
            actions.navigate(self, seat, first, second)
        elif verb == notation.DISCARD:
            actions.discard(self, seat, first)
        elif verb == notation.SWIM:
            actions.swim(self, seat, first)
        elif verb == notation.SANDBAGS:
            actions.sandbags(self, seat, first)
        elif verb == notation.LIFT:
            actions.lift(self, seat, first, second)
        elif verb == notation.TAKE_OFF:
            actions.take_off(self, seat)
        draws.carry_on(self, pause=verb != END and verb != CONTINUE)

    def list_moves(self, moves: Moves) -> None:
        legal_moves.list_moves(self, moves)

    def cards_drawn(self) -> Cards:
        if self.drawing == TREASURE_DECK:
            return CARDS
        if self.drawing == LOT_DECK:
            return LOTS
        return ROLES if self.drawing == ROLE_DECK else TILE_CARDS

    def drawable(self) -> i64:
        if self.drawing == FLOOD_DECK:
            return self.flood_deck.top
        if self.drawing == TREASURE_DECK:
            return self.treasure_deck.top
        if self.drawing == ROLE_DECK:
            return self.role_pool() & ~self.roles_taken()
        if self.drawing == LOT_DECK:
            return everything(self.players)
        return self.unlaid

    def copy(self) -> "IslandState":
        twin = IslandState(self.box, self.players, self.difficulty, self.layout, self.rules)
        twin.copy_team(self)
        twin.phase = self.phase
        twin.tiles = self.tiles if len(self.tiles) == TILE_COUNT else self.tiles[:]
        twin.beside = self.beside
        twin.around = self.around
        twin.unlaid = self.unlaid
        twin.flooded = self.flooded
        twin.sunk = self.sunk
        twin.captured = self.captured
        twin.water = self.water
        twin.flood_deck.become(self.flood_deck)
        twin.treasure_deck.become(self.treasure_deck)
        twin.draws = self.draws
        twin.flown = self.flown
        twin.second_shore_up = self.second_shore_up
        return twin

    def key(self) -> tuple[object, ...]:
        return (
            self.team_key(),
            self.layout.name,
            bytes(self.tiles),
            self.phase.value,
            self.flooded,
            self.sunk,
            self.captured,
            self.water,
            self.flood_deck.key(),
            self.treasure_deck.key(),
            self.draws,
            self.flown,
            self.second_shore_up,
        )
