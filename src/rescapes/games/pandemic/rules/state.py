"""Pandemic behind the contract that all games share."""

from mypy_extensions import i64, mypyc_attr

from rescapes.core.primitives.bits import NONE, bit, has
from rescapes.core.primitives.deck import Cards
from rescapes.core.primitives.moves import (
    CONTINUE,
    DRAW,
    END,
    Moves,
    draw,
    first_of,
    seat_of,
    second_of,
    verb_of,
)
from rescapes.games.pandemic.rules import actions, draws, event_cards, legal_moves, notation, set_up
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import CITY_CARDS, PLAYER_DECK, ROLE_DECK, ROLES


@mypyc_attr(acyclic=True)
class PandemicState(World):
    def apply(self, move: i64) -> None:
        move = i64(move)  # It may be NumPy's. Compiled, this costs nothing.
        verb = verb_of(move)
        if verb == DRAW:
            if not self.turn:
                set_up.resolve(self, second_of(move))
                return
            self._resolve(second_of(move))
        elif verb == END:
            draws.end_actions(self)
        elif verb == CONTINUE:
            draws.carry_on(self, pause=False)
            return
        elif has(notation.ACTIONS, verb):
            actions.act(self, move)
        elif verb == notation.PAY:
            actions.pay(self, seat_of(move), first_of(move))
        elif verb == notation.DISCARD:
            self.discard(seat_of(move), bit(first_of(move)))
            self.tell(notation.DISCARDED, seat_of(move), first_of(move))
        elif verb == notation.PLACE:
            event_cards.place(self, first_of(move))
        else:
            event_cards.play(self, move)
        draws.carry_on(self, pause=True)

    def _resolve(self, card: i64) -> None:
        if self.drawing == PLAYER_DECK:
            draws.draw_player_card(self, card)
        elif self.forecaster != NONE:
            event_cards.see(self, card)
        elif self.phase is Phase.EPIDEMIC:
            draws.draw_epidemic_city(self, card)
        else:
            draws.draw_infection(self, card)

    def list_moves(self, moves: Moves) -> None:
        legal_moves.list_moves(self, moves)

    # The player deck is not a stack of layers, so it gives its own odds.

    def chances(self) -> list[tuple[int, float]]:
        if self.drawing != PLAYER_DECK:
            return super().chances()
        odds = self.player_deck.odds()
        return [(draw(PLAYER_DECK, card), ways / total) for card, ways, total in odds]

    def pick_draw(self, luck: i64) -> i64:
        if self.drawing != PLAYER_DECK:
            return super().pick_draw(luck)
        return draw(PLAYER_DECK, self.player_deck.pick(i64(luck)))

    def cards_drawn(self) -> Cards:
        return ROLES if self.drawing == ROLE_DECK else CITY_CARDS

    def drawable(self) -> i64:
        if self.drawing == ROLE_DECK:
            return ROLES.all & ~self.roles_taken()
        if self.phase is Phase.EPIDEMIC:
            return self.infection_deck.bottom()
        return self.infection_deck.top

    def copy(self) -> "PandemicState":
        twin = PandemicState(self.box, self.players, self.difficulty, self.events)
        twin.copy_team(self)
        twin.phase = self.phase
        twin.stations = self.stations
        twin.planes = self.planes[:]
        twin.cured = self.cured
        twin.eradicated = self.eradicated
        twin.outbreaks = self.outbreaks
        twin.epidemics = self.epidemics
        twin.epidemics_pending = self.epidemics_pending
        twin.infection_deck.become(self.infection_deck)
        twin.player_deck.become(self.player_deck)
        twin.draws = self.draws
        twin.flown = self.flown
        twin.flight = self.flight
        twin.stored = self.stored
        twin.quiet_night = self.quiet_night
        twin.forecaster = self.forecaster
        twin.forecast_hand = self.forecast_hand
        twin.forecast_placed = self.forecast_placed
        return twin

    def key(self) -> tuple[object, ...]:
        return (
            self.team_key(),
            self.events,
            self.phase.value,
            self.stations,
            tuple(self.planes),
            self.cured,
            self.outbreaks,
            self.epidemics,
            self.epidemics_pending,
            self.infection_deck.key(),
            self.player_deck.key(),
            self.draws,
            self.flown,
            self.flight,
            self.stored,
            self.quiet_night,
            self.forecaster,
            self.forecast_hand,
            bytes(self.forecast_placed),
        )
