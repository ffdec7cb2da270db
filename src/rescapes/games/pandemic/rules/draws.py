"""The diseases' part of a turn, and whom the game waits for next."""

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit, count, has, lowest
from rescapes.games.pandemic.rules import disease, event_cards, mutation, notation, powers, virulent
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    CARDS_A_TURN,
    CHRONIC_EFFECT,
    CUBES_A_CITY,
    EPIDEMIC,
    FIRST_MUTATION,
    GENERALIST,
    INFECTION_DECK,
    MUTATION_CARD,
    PLAYER_DECK,
    PURPLE,
    STRAIN_DECK,
    TROUBLESHOOTER,
    VIRULENT_DECK,
    colour_of,
)


def begin_turn(world: World, seat: i64) -> None:
    world.end_phase(Phase.ACTIONS)
    world.actions = world.actions_of(seat)
    world.begin_turn(seat)
    if world.rules.is_expanded:
        _open_expanded_turn(world, seat)


def _open_expanded_turn(world: World, seat: i64) -> None:
    world.treated = vec[i64]()
    if world.ban == seat:
        event_cards.lift_ban(world)
    if world.roles[seat] == GENERALIST:
        world.powers_used = bit(GENERALIST)
    elif world.roles[seat] == TROUBLESHOOTER:
        world.phase = Phase.PEEK
        _carry_on_peeking(world)


def _carry_on_peeking(world: World) -> None:
    if powers.cards_to_peek_at(world):
        world.draw_from(INFECTION_DECK)
    else:
        world.phase = Phase.ACTIONS
        world.wait_for(world.active)
        seen = min(world.infection_rate(), world.infection_deck.known())
        world.tell(notation.PEEKED, world.active, seen)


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
    elif card >= FIRST_MUTATION:
        world.mutations_pending |= bit(card - FIRST_MUTATION)
    else:
        world.hands[world.active] |= bit(card)
    world.tell(notation.CARD_DRAWN, world.active, card)


def _resolve_cards_drawn(world: World) -> None:
    if world.mutations_pending:
        world.phase = Phase.MUTATION
    elif world.epidemics_pending:
        _increase(world)
    else:
        world.end_phase(Phase.INFECT, world.infection_rate())


def _increase(world: World) -> None:
    world.epidemics_pending -= 1
    world.epidemics += 1
    world.phase = Phase.EPIDEMIC
    world.draw_from(INFECTION_DECK)
    world.tell(notation.INCREASED, world.epidemics, world.infection_rate())


def draw_from_bottom(world: World, card: i64) -> None:
    """For an epidemic or a mutation. A Mutation card found there gives way to the next."""
    deck = world.infection_deck
    deck.take_from_bottom(card)
    deck.discard(card)
    if card == MUTATION_CARD or world.bottom_draws:
        world.tell(notation.BOTTOM_DRAWN, card)
        if card != MUTATION_CARD:
            mutation.strike(world, card)
        _rebuild(world)
        return
    world.tell(notation.EPIDEMIC_STRUCK, card)
    disease.infect(world, card, colour_of(card), CUBES_A_CITY)
    if world.phase is not Phase.OVER:
        world.phase = Phase.INTENSIFY
        if world.rules.virulent:
            virulent.after_infect(world)


def _intensify(world: World) -> None:
    returned = count(world.infection_deck.discards)
    world.infection_deck.shuffle_discards_on_top()
    world.tell(notation.INTENSIFIED, returned)
    if world.rules.virulent:
        virulent.end_epidemic(world)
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
    if city == MUTATION_CARD:
        world.bottom_draws = i64(not has(world.eradicated, PURPLE))
    elif world.rules.is_expanded:
        _infect_with_challenges(world, city)
    else:
        disease.infect(world, city, colour_of(city), 1)
    _rebuild(world)


def _infect_with_challenges(world: World, city: i64) -> None:
    colour = colour_of(city)
    if world.rules.mutation and world.cubes(city, PURPLE):
        disease.infect(world, city, PURPLE, 1)
    if world.phase is not Phase.OVER:
        is_chronic = world.suffers(CHRONIC_EFFECT, colour) and not world.cubes(city, colour)
        disease.infect(world, city, colour, 1 + i64(is_chronic))
    virulent.raise_rate(world, colour)


def _rebuild(world: World) -> None:
    deck = world.infection_deck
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
    elif world.removing != NONE:
        world.wait_for(world.remover)
    elif world.bottom_draws:
        world.draw_from(INFECTION_DECK)
    elif phase is Phase.ACTIONS:
        seat = world.over_the_limit()
        world.wait_for(world.active if seat == NONE else seat)
    elif phase is Phase.INFECT:
        _carry_on_infecting(world, pause)
    elif phase is Phase.DRAW:
        _carry_on_drawing(world)
    elif phase is Phase.EPIDEMIC:
        world.draw_from(INFECTION_DECK)
    elif phase is Phase.OVER:
        return
    elif phase is Phase.PEEK:
        _carry_on_peeking(world)
    elif phase is Phase.MUTATION:
        _carry_on_mutating(world)
    elif phase is Phase.STRAIN:
        world.draw_from(STRAIN_DECK)
    elif phase is Phase.INCREASE and (seat := world.over_the_limit()) != NONE:
        world.wait_for(seat)
    elif pause and event_cards.anyone_can_play(world):
        world.open_window()
    elif phase is Phase.INCREASE:
        _increase(world)
    else:
        _intensify(world)
        carry_on(world, True)


def _carry_on_drawing(world: World) -> None:
    if virulent.is_card_due(world):
        world.draw_from(VIRULENT_DECK)
    elif world.draws:
        world.draw_from(PLAYER_DECK)
    else:
        _resolve_cards_drawn(world)
        carry_on(world, True)


def _carry_on_mutating(world: World) -> None:
    if mutation.has_choice(world):
        world.wait_for(world.active)
        return
    if world.mutations_pending:
        mutation.begin_event(world, lowest(world.mutations_pending))
    else:
        _resolve_cards_drawn(world)
    carry_on(world, True)


def _carry_on_infecting(world: World, pause: bool) -> None:
    """The hand limit comes first. One Quiet Night skips the step only before its first card."""
    if (seat := world.over_the_limit()) != NONE:
        world.wait_for(seat)
    elif world.quiet_night and not world.has_begun_infecting():
        world.quiet_night = False
        world.tell(notation.NIGHT_PASSED)
        begin_turn(world, world.seat_after(world.active))
    elif not world.draws:
        begin_turn(world, world.seat_after(world.active))
    elif pause and event_cards.anyone_can_play(world):
        world.open_window()
    else:
        world.draw_from(INFECTION_DECK)
