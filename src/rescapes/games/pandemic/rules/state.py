"""Pandemic behind the contract that all games share."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from rescapes.core.primitives.bits import NONE, bit, everything, has, set_of
from rescapes.core.primitives.deck import LOTS, Cards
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
from rescapes.games.pandemic.rules import (
    actions,
    draws,
    event_cards,
    legal_moves,
    mutation,
    notation,
    powers,
    removals,
    set_up,
    virulent,
)
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    EPIDEMIOLOGIST,
    INFECTION_CARDS,
    INFECTION_DECK,
    PLAYER_DECK,
    ROLE_DECK,
    ROLES,
    STRAIN_DECK,
    STRAINS,
    VIRULENT_CARDS,
    VIRULENT_DECK,
)

_VACCINATING: Final = set_of([notation.VACCINE, notation.REMOVE])


@mypyc_attr(acyclic=True)
class PandemicState(World):
    def apply(self, move: i64) -> None:
        move = i64(move)  # It may be NumPy's. Compiled, this costs nothing.
        verb = verb_of(move)
        if self.just_cured != NONE and not has(_VACCINATING, verb):
            self.just_cured = NONE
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
        elif has(notation.EVENTS, verb):
            event_cards.play(self, move)
        else:
            self._apply_expansion(verb, seat_of(move), first_of(move), second_of(move))
        if self.is_won():
            self.end_in_victory()
        draws.carry_on(self, pause=True)

    def _apply_expansion(self, verb: i64, seat: i64, first: i64, second: i64) -> None:
        if verb == notation.FREE_TAKE:
            self.powers_used |= bit(EPIDEMIOLOGIST)
            actions.take(self, seat, first, second)
        elif verb == notation.RETURN_SAMPLE:
            powers.return_samples(self, seat, first, 1)
        elif verb == notation.REMOVE:
            removals.remove(self, first, second)
        elif verb == notation.STOP:
            self.stop_removing()
        else:
            mutation.begin_event(self, first)

    def _resolve(self, card: i64) -> None:
        if self.drawing == PLAYER_DECK:
            draws.draw_player_card(self, card)
        elif self.drawing == VIRULENT_DECK:
            virulent.draw_card(self, card)
        elif self.drawing == STRAIN_DECK:
            virulent.name_strain(self, card)
        elif self.forecaster != NONE:
            event_cards.see(self, card)
        elif self.phase is Phase.EPIDEMIC or self.bottom_draws:
            draws.draw_from_bottom(self, card)
        elif self.phase is Phase.PEEK:
            powers.peek(self, card)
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
        if self.drawing == INFECTION_DECK:
            return INFECTION_CARDS
        if self.drawing == VIRULENT_DECK:
            return VIRULENT_CARDS
        if self.drawing == STRAIN_DECK:
            return STRAINS
        return ROLES if self.drawing == ROLE_DECK else LOTS

    def drawable(self) -> i64:
        if self.drawing == PLAYER_DECK:
            return 0  # Its cards are not all as likely.
        if self.drawing == INFECTION_DECK:
            if self.phase is Phase.EPIDEMIC or self.bottom_draws:
                return self.infection_deck.bottom()
            if self.phase is Phase.PEEK:
                return powers.cards_to_peek_at(self)
            return self.infection_deck.top
        if self.drawing == VIRULENT_DECK:
            return virulent.unseen(self)
        if self.drawing == STRAIN_DECK:
            return virulent.commonest(self)
        if self.drawing == ROLE_DECK:
            return self.role_pool() & ~self.roles_taken()
        return everything(self.players)

    def copy(self) -> "PandemicState":
        twin = PandemicState(self.box, self.players, self.difficulty, self.rules)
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
        if self.rules.is_expanded:
            self._copy_expansion(twin)
        return twin

    def _copy_expansion(self, twin: World) -> None:
        twin.powers_used = self.powers_used
        twin.samples = self.samples
        twin.hospital = self.hospital
        twin.orders = self.orders
        twin.ban = self.ban
        twin.ban_was_stored = self.ban_was_stored
        twin.just_cured = self.just_cured
        twin.removing = self.removing
        twin.remover = self.remover
        twin.removals = self.removals
        twin.vaccinated = self.vaccinated
        twin.strain = self.strain
        twin.virulent_done = self.virulent_done
        twin.virulent_drawn = self.virulent_drawn
        twin.cubes_lost = self.cubes_lost
        twin.treated = self.treated
        twin.rate_raised = self.rate_raised
        twin.mutations_pending = self.mutations_pending
        twin.mutating = self.mutating
        twin.bottom_draws = self.bottom_draws

    def key(self) -> tuple[object, ...]:
        return (
            self.team_key(),
            tuple(self.rules.flags.values()),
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
            self._expansion_key() if self.rules.is_expanded else (),
        )

    def _expansion_key(self) -> tuple[object, ...]:
        return (
            self.powers_used,
            self.samples,
            self.hospital,
            self.orders,
            self.ban,
            self.ban_was_stored,
            self.just_cured,
            self.removing,
            self.remover,
            self.removals,
            self.vaccinated,
            self.strain,
            self.virulent_done,
            tuple(self.virulent_drawn),
            self.cubes_lost,
            tuple(self.treated),
            self.rate_raised,
            self.mutations_pending,
            self.mutating,
            self.bottom_draws,
        )
