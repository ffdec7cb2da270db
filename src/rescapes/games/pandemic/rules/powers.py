"""The powers of On the Brink's roles."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit, has
from rescapes.games.pandemic.rules import disease, notation
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import FIELD_OPERATIVE, GENERALIST, MEDIC, PLANNER


def retrieve(world: World, seat: i64, card: i64) -> None:
    world.player_deck.discards &= ~bit(card)
    world.hands[seat] |= bit(card)
    world.tell(notation.RETRIEVED, seat, card)


def sample(world: World, seat: i64, colour: i64) -> None:
    world.powers_used |= bit(FIELD_OPERATIVE)
    world.add_samples(colour, 1)
    disease.remove_cubes(world, notation.SAMPLED, seat, world.pawns[seat], colour, 1)


def return_samples(world: World, seat: i64, colour: i64, number: i64) -> None:
    world.add_samples(colour, -number)
    world.tell(notation.SAMPLES_RETURNED, seat, colour, number)


def cards_to_peek_at(world: World) -> i64:
    """The layer that the Troubleshooter's next card comes from. Empty once she has seen enough."""
    deck = world.infection_deck
    if deck.known() >= world.infection_rate():
        return 0
    return deck.layer(deck.known())


def peek(world: World, card: i64) -> None:
    world.infection_deck.reveal(card)
    world.tell(notation.PEEK_SEEN, card)


def reassign(world: World, seat: i64, role: i64) -> None:
    """What lay on the old role's card goes back."""
    if world.roles[seat] == PLANNER and world.stored != NONE:
        card, world.stored = world.stored, i64(NONE)
        world.discard(seat, bit(card))
        world.tell(notation.DISCARDED, seat, card)
    if world.roles[seat] == FIELD_OPERATIVE:
        for colour in range(world.rules.colours):
            if world.samples_of(colour):
                return_samples(world, seat, colour, world.samples_of(colour))
    world.roles[seat] = role
    world.tell(notation.REASSIGNED, seat, role)
    if role == MEDIC:
        disease.clear_medics_city(world, seat)
    is_acting = seat == world.active and world.phase is Phase.ACTIONS
    if role == GENERALIST and is_acting and not has(world.powers_used, GENERALIST):
        world.powers_used |= bit(GENERALIST)
        world.actions += 1
        world.tell(notation.ACTIONS_GAINED, seat, 1)
