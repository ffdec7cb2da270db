"""The diseases' part of a turn, and whom the game waits for next."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit, count
from rescapes.games.pandemic.rules import disease, event_cards, notation
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    ACTIONS_A_TURN,
    CARDS_A_TURN,
    CUBES_A_CITY,
    EPIDEMIC,
    INFECTION_DECK,
    PLAYER_DECK,
)


def begin_turn(world: World, seat: i64) -> None:
    world.end_phase(Phase.ACTIONS)
    world.actions = ACTIONS_A_TURN
    world.begin_turn(seat)


def end_actions(world: World) -> None:
    if world.player_deck.size() < CARDS_A_TURN:
        world.end_in_defeat("cards")
    else:
        world.end_phase(Phase.DRAW, CARDS_A_TURN)


def draw_player_card(world: World, card: i64) -> None:
    """Both cards are seen before anything resolves."""
    world.draws -= 1
    world.player_deck.take(card)
    if card == EPIDEMIC:
        world.epidemics_pending += 1
    else:
        world.hands[world.active] |= bit(card)
    world.tell(notation.CARD_DRAWN, world.active, card)
    if world.draws:
        return
    if world.epidemics_pending:
        _increase(world)
    else:
        world.end_phase(Phase.INFECT, world.infection_rate())


def _increase(world: World) -> None:
    world.epidemics_pending -= 1
    world.epidemics += 1
    world.phase = Phase.EPIDEMIC
    world.draw_from(INFECTION_DECK)
    world.tell(notation.INCREASED, world.epidemics, world.infection_rate())


def draw_epidemic_city(world: World, city: i64) -> None:
    """The bottom card's city goes up to three cubes, with an outbreak if it had any."""
    world.infection_deck.take_from_bottom(city)
    world.infection_deck.discard(city)
    world.tell(notation.EPIDEMIC_STRUCK, city)
    disease.infect(world, city, CUBES_A_CITY)
    if world.phase is not Phase.OVER:
        world.phase = Phase.INTENSIFY


def _intensify(world: World) -> None:
    returned = count(world.infection_deck.discards)
    world.infection_deck.shuffle_discards_on_top()
    world.tell(notation.INTENSIFIED, returned)
    if world.epidemics_pending:
        world.phase = Phase.INCREASE
    else:
        world.end_phase(Phase.INFECT, world.infection_rate())


def draw_infection(world: World, city: i64) -> None:
    deck = world.infection_deck
    world.draws -= 1
    deck.take(city)
    deck.discard(city)
    world.tell(notation.INFECTION_DRAWN, city)
    disease.infect(world, city, 1)
    if not deck.top and world.phase is not Phase.OVER:
        deck.shuffle_discards_on_top()
        world.tell(notation.DECK_REBUILT, INFECTION_DECK)


def carry_on(world: World, pause: bool) -> None:
    """With `pause`, a window comes first wherever the rules allow an event."""
    phase = world.phase
    if world.forecaster != NONE:
        if event_cards.forecast_is_drawing(world):
            world.draw_from(INFECTION_DECK)
        else:
            world.wait_for(world.forecaster)
    elif phase is Phase.ACTIONS:
        seat = world.over_the_limit()
        world.wait_for(world.active if seat == NONE else seat)
    elif phase is Phase.INFECT:
        _carry_on_infecting(world, pause)
    elif phase is Phase.DRAW:
        world.draw_from(PLAYER_DECK)
    elif phase is Phase.EPIDEMIC:
        world.draw_from(INFECTION_DECK)
    elif phase is Phase.OVER:
        return
    elif pause and event_cards.anyone_can_play(world):
        world.open_window()
    elif phase is Phase.INCREASE:
        _increase(world)
    else:
        _intensify(world)
        carry_on(world, True)


def _carry_on_infecting(world: World, pause: bool) -> None:
    """The hand limit comes first. One Quiet Night skips the step only before its first card."""
    has_begun = world.draws < world.infection_rate()
    if not has_begun and (seat := world.over_the_limit()) != NONE:
        world.wait_for(seat)
    elif not has_begun and world.quiet_night:
        world.quiet_night = False
        world.tell(notation.NIGHT_PASSED)
        begin_turn(world, world.seat_after(world.active))
    elif not world.draws:
        begin_turn(world, world.seat_after(world.active))
    elif pause and event_cards.anyone_can_play(world):
        world.open_window()
    else:
        world.draw_from(INFECTION_DECK)
