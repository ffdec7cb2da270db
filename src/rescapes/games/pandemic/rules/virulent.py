"""The Virulent Strain challenge: which colour it is, and what each epidemic card does to it."""

from librt.vecs import append
from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit, count, has, lowest
from rescapes.games.pandemic.rules import disease, notation
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    COLOUR_COUNT,
    CUBES_LOST,
    HIDDEN_POCKET,
    LASTING_EFFECTS,
    RATE_EFFECT,
    UNACCEPTABLE_LOSS,
    VIRULENT_CARDS,
    cities_of,
)


def is_card_due(world: World) -> bool:
    """Whether an epidemic just drawn has yet to be told apart."""
    return world.rules.virulent and len(world.virulent_drawn) < world.epidemics_pending


def unseen(world: World) -> i64:
    cards = VIRULENT_CARDS.all & ~world.virulent_done
    for card in world.virulent_drawn:
        cards &= ~bit(card)
    return cards


def draw_card(world: World, card: i64) -> None:
    world.virulent_drawn = append(world.virulent_drawn[:], card)
    world.tell(notation.VIRULENT_DRAWN, card)


def commonest(world: World) -> i64:
    """The colours with most cubes on the board."""
    colours: i64 = 0
    most: i64 = 0
    for colour in range(i64(COLOUR_COUNT)):
        cubes = world.on_board(colour)
        if cubes > most:
            colours, most = i64(0), cubes
        if cubes == most:
            colours |= bit(colour)
    return colours


def after_infect(world: World) -> None:
    if world.strain != NONE:
        _strike(world)
    elif count(commonest(world)) == 1:
        name_strain(world, lowest(commonest(world)))
    else:
        world.phase = Phase.STRAIN


def name_strain(world: World, colour: i64) -> None:
    world.phase = Phase.INTENSIFY
    world.strain = colour
    world.tell(notation.STRAIN_NAMED, colour)
    _strike(world)


def _strike(world: World) -> None:
    card, strain = world.virulent_drawn[0], world.strain
    if has(LASTING_EFFECTS, card):
        return
    world.tell(notation.STRAIN_STRUCK, card, strain)
    if card == HIDDEN_POCKET:
        cities = world.infection_deck.discards & cities_of(strain)
        if cities and has(world.eradicated, strain):
            world.eradicated &= ~bit(strain)
            world.tell(notation.DISEASE_RETURNED, strain)
            disease.infect_each(world, cities, strain)
            disease.eradicate_if_gone(world, strain)
    elif card == UNACCEPTABLE_LOSS:
        world.cubes_lost = min(world.supply(strain), i64(CUBES_LOST))
        world.tell(notation.SUPPLY_CUT, strain, world.cubes_lost)
    else:
        cities = world.cities_with(1, strain) & ~world.cities_with(2, strain)
        disease.infect_each(world, cities, strain)


def end_epidemic(world: World) -> None:
    card = world.virulent_drawn[0]
    world.virulent_drawn = world.virulent_drawn[1:]
    world.virulent_done |= bit(card)
    if has(LASTING_EFFECTS, card):
        world.tell(notation.EFFECT_BEGAN, card, world.strain)


def raise_rate(world: World, colour: i64) -> None:
    """A city of the colour has come up in the infection step."""
    is_alive = not has(world.eradicated, colour) and world.phase is not Phase.OVER
    if world.suffers(RATE_EFFECT, colour) and is_alive and not world.rate_raised:
        world.rate_raised = True
        world.draws += 1
        world.tell(notation.RATE_RAISED, colour)
