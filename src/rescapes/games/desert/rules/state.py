"""Forbidden Desert behind the contract that all games share."""

from mypy_extensions import i64, mypyc_attr

from rescapes.core.primitives.bits import bit, each, everything, has
from rescapes.core.primitives.deck import LOTS, Cards
from rescapes.core.primitives.moves import (
    CONTINUE,
    DRAW,
    END,
    Moves,
    first_of,
    seat_of,
    second_of,
    third_of,
    verb_of,
)
from rescapes.games.desert.rules import (
    actions,
    draws,
    equipment,
    excavation,
    legal_moves,
    look,
    notation,
    set_up,
    storm,
)
from rescapes.games.desert.rules.board import Desert, Phase
from rescapes.games.desert.rules.components import (
    BACKS,
    EQUIPMENT,
    EQUIPMENT_DECK,
    FACE_DECK,
    FACES,
    LOT_DECK,
    ROLE_DECK,
    ROLES,
    STORM_CARDS,
    STORM_DECK,
    TILE_DECK,
)


@mypyc_attr(acyclic=True)
class DesertState(Desert):
    def apply(self, move: i64) -> None:
        move = i64(move)  # It may be NumPy's. Compiled, this costs nothing.
        verb, seat, first, second = verb_of(move), seat_of(move), first_of(move), second_of(move)
        if verb == DRAW:
            self._resolve(first, second)
            return
        if verb != notation.NAVIGATE:
            self.end_path()
        if verb == END:
            draws.end_actions(self)
        elif verb == notation.MOVE:
            actions.move(self, seat, first, second)
        elif verb == notation.DIG:
            actions.dig(self, seat, first)
        elif verb == notation.EXCAVATE:
            excavation.excavate(self, seat)
        elif verb == notation.TAKE:
            actions.take(self, seat, first)
        elif verb == notation.NAVIGATE:
            actions.navigate(self, seat, first, second, third_of(move))
        elif verb == notation.SPARE:
            actions.spare(self, seat)
        elif verb == notation.LOOK:
            look.begin(self, seat)
        elif verb == notation.BOTTOM:
            look.bottom(self, first)
        elif verb == notation.PLACE:
            look.place(self, first)
        elif verb == notation.REFILL:
            actions.refill(self, seat)
        elif verb == notation.GIVE_WATER:
            actions.give_water(self, seat, first, second)
        elif verb == notation.GIVE:
            actions.give(self, seat, first, second)
        elif has(notation.PLAYING_A_CARD, verb):
            equipment.play(self, seat, notation.CARD_PLAYED[verb], first, second)
        draws.carry_on(self, pause=verb != END and verb != CONTINUE)

    def _resolve(self, deck: i64, card: i64) -> None:
        if deck == TILE_DECK:
            set_up.lay_next(self, card)
        elif deck == ROLE_DECK:
            set_up.deal_role(self, card)
        elif deck == LOT_DECK:
            self.draw_lot(card)
            set_up.begin(self)
        else:
            if deck == FACE_DECK:
                excavation.draw_face(self, card)
            elif deck == EQUIPMENT_DECK:
                excavation.draw_equipment(self, card)
            elif self.phase is Phase.LOOK:
                look.see(self, card)
            else:
                storm.draw(self, card)
            draws.carry_on(self, pause=True)

    def list_moves(self, moves: Moves) -> None:
        legal_moves.list_moves(self, moves)

    def cards_drawn(self) -> Cards:
        if self.drawing == STORM_DECK:
            return STORM_CARDS
        if self.drawing == TILE_DECK:
            return BACKS
        if self.drawing == FACE_DECK:
            return FACES
        if self.drawing == LOT_DECK:
            return LOTS
        return ROLES if self.drawing == ROLE_DECK else EQUIPMENT

    def drawable(self) -> i64:
        if self.drawing == STORM_DECK:
            return self.storm_deck.top
        if self.drawing == TILE_DECK:
            return self.unlaid
        if self.drawing == FACE_DECK:
            return self.pools[self.back_on(excavation.cell_awaiting_face(self))]
        if self.drawing == ROLE_DECK:
            return self.role_pool() & ~self.roles_taken()
        if self.drawing == LOT_DECK:
            return everything(self.players)
        return self.equipment_deck.top

    def face_down(self) -> list[int]:
        if self.drawing != FACE_DECK:
            return []
        turned = excavation.cell_awaiting_face(self)
        cells = [int(turned), *each(self.with_tile() & ~self.seen & ~bit(turned))]
        back = self.back_on(turned)
        return [int(self.tiles[cell]) for cell in cells if self.back_on(cell) == back]

    def copy(self) -> "DesertState":
        twin = DesertState(self.box, self.players, self.difficulty, self.rules)
        twin.copy_team(self)
        twin.phase = self.phase
        twin.unlaid = self.unlaid
        twin.tiles = self.tiles[:]
        twin.storm = self.storm
        twin.backs = self.backs
        twin.faces = self.faces
        twin.pools = self.pools
        twin.sand = self.sand[:]
        twin.sand_left = self.sand_left
        twin.sandy = self.sandy
        twin.blocked = self.blocked
        twin.seen = self.seen
        twin.excavated = self.excavated
        twin.tunnels = self.tunnels
        twin.parts = self.parts
        twin.taken = self.taken
        for seat in range(self.players):
            twin.water[seat] = self.water[seat]
        twin.gifts = self.gifts
        twin.shields = self.shields
        twin.tick = self.tick
        twin.storm_deck.become(self.storm_deck)
        twin.equipment_deck.become(self.equipment_deck)
        twin.draws = self.draws
        twin.spared = self.spared
        twin.guided = self.guided
        twin.steps = self.steps
        twin.looked = self.looked
        twin.placed = self.placed
        twin.excavating = self.excavating
        twin.peeking = self.peeking
        twin.equipping = self.equipping
        return twin

    def key(self) -> tuple[object, ...]:
        return (
            self.team_key(),
            self.phase.value,
            bytes(self.tiles),
            bytes(self.backs),
            bytes(self.faces),
            bytes(self.sand),
            self.excavated,
            tuple(self.parts),
            self.taken,
            tuple(self.water),
            self.gifts,
            self.shields,
            self.tick,
            self.storm_deck.key(),
            self.equipment_deck.key(),
            self.draws,
            self.spared,
            self.guided,
            self.steps,
            self.looked,
            bytes(self.placed),
            self.excavating,
            self.peeking,
            self.equipping,
        )
