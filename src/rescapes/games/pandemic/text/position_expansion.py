"""The fields that On the Brink adds to a position."""

from rescapes.core.positions.turn_fields import name_or_none, seats
from rescapes.core.primitives.bits import NONE, bit, count, each, has, set_of
from rescapes.core.primitives.vocabulary import SEATS, Names
from rescapes.core.text.fields import Fields
from rescapes.games.pandemic.rules import mutation, removals, virulent
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    ALL_MUTATIONS,
    ARCHIVIST,
    CARDS,
    CARDS_A_TURN,
    CITIES,
    COLOUR_COUNT,
    COLOURS,
    CUBES_LOST,
    EPIDEMIOLOGIST,
    FIELD_OPERATIVE,
    FIRST_MUTATION,
    GENERALIST,
    HOSPITAL_CARD,
    MUTATIONS,
    PLAYER_CARDS,
    RATE_EFFECT,
    REMOTE_CARD,
    REMOTE_CUBES,
    ROLES,
    SPREADS,
    UNACCEPTABLE_LOSS,
    VACCINE_CARD,
    VACCINE_CUBES,
    VIRULENT_CARDS,
)
from rescapes.games.pandemic.text.schema import ExpansionFields

_ONCE_A_TURN = set_of([ARCHIVIST, EPIDEMIOLOGIST, FIELD_OPERATIVE, GENERALIST])
_REMOVING = {HOSPITAL_CARD: 1, VACCINE_CARD: VACCINE_CUBES - 1, REMOTE_CARD: REMOTE_CUBES - 1}
IN_AN_EPIDEMIC = (Phase.EPIDEMIC, Phase.STRAIN, Phase.INTENSIFY)


def write(world: World) -> ExpansionFields:
    written: ExpansionFields = {}
    rules, deck = world.rules, world.player_deck
    if rules.has_powers:
        written |= {
            "powers_used": ROLES.names.say_all(world.powers_used),
            "samples": {
                name: world.samples_of(colour)
                for name, colour in COLOURS.numbers.items()
                if world.samples_of(colour)
            },
            "hospital": world.hospital,
            "orders": SEATS.say_all(world.orders),
            "ban": name_or_none(SEATS, world.ban),
            "ban_was_stored": world.ban_was_stored,
            "just_cured": name_or_none(COLOURS, world.just_cured),
            "removing": name_or_none(CARDS.names, world.removing),
            "remover": name_or_none(SEATS, world.remover),
            "removals": world.removals,
            "vaccinated": CITIES.say_all(world.vaccinated),
            "possible_events": CARDS.say(deck.possible_events),
            "unknown_events": deck.unknown_events,
        }
    if rules.virulent:
        written |= {
            "strain": name_or_none(COLOURS, world.strain),
            "virulent_done": VIRULENT_CARDS.say(world.virulent_done),
            "virulent_drawn": [VIRULENT_CARDS.names.say(card) for card in world.virulent_drawn],
            "cubes_lost": world.cubes_lost,
            "treated": {
                COLOURS.say(colour): CITIES.say_all(world.treated_for(colour))
                for colour in range(COLOUR_COUNT)
                if world.treated_for(colour)
            },
            "rate_raised": world.rate_raised,
        }
    if rules.mutation:
        written |= {
            "mutations": MUTATIONS.say_all(deck.mutations),
            "mutations_pending": MUTATIONS.say_all(world.mutations_pending),
            "mutating": name_or_none(MUTATIONS, world.mutating),
            "bottom_draws": world.bottom_draws,
        }
    return written


def colours(world: World) -> Names:
    return Names(COLOURS.names[: world.rules.colours])


def read_powers(world: World, fields: Fields) -> None:
    """What the turn's counts and the supply depend on."""
    is_acting = world.phase is Phase.ACTIONS
    usual = bit(GENERALIST) if is_acting and world.roles[world.active] == GENERALIST else 0
    world.powers_used = fields.members("powers_used", ROLES.names) | usual
    fields.require(not world.powers_used & ~_ONCE_A_TURN, "powers_used", "roles")
    world.hospital = fields.flag("hospital")
    world.orders = fields.members("orders", seats(world))
    fields.require(not has(world.orders, world.active), "orders", "active")
    for field in ("powers_used", "hospital", "orders"):
        fields.require(is_acting or not getattr(world, field), field, "phase")
    for colour, name, samples in fields.entries("samples", colours(world).names):
        world.add_samples(colour, samples.number(name, 0, world.supply(colour), 0))
    fields.require(
        not world.samples or world.seat_with(FIELD_OPERATIVE) != NONE, "samples", "roles"
    )
    world.ban = fields.word("ban", seats(world))
    world.ban_was_stored = fields.flag("ban_was_stored")
    fields.require(world.ban != NONE or not world.ban_was_stored, "ban_was_stored", "ban")


def read_removals(world: World, fields: Fields) -> None:
    colour = world.just_cured = fields.word("just_cured", colours(world))
    if colour != NONE:
        fields.require(
            has(world.cured, colour) and world.cities_with(1, colour), "just_cured", "cubes"
        )
        fields.require(world.phase is Phase.ACTIONS, "just_cured", "phase")
    card = fields.word("removing", CARDS.names)
    fields.require(card == NONE or card in _REMOVING, "removing", "events")
    seat, most = fields.word("remover", seats(world)), _REMOVING.get(card, 0)
    fields.require((seat == NONE) == (card == NONE), "remover", "removing")
    removals.begin(world, card, seat, fields.number("removals", min(most, 1), most, most))
    world.vaccinated = fields.members("vaccinated", CITIES)
    fields.require(bool(world.vaccinated) == (card == VACCINE_CARD), "vaccinated", "removing")
    if card == NONE:
        return
    fields.require((colour != NONE) == (card == VACCINE_CARD), "just_cured", "removing")
    is_timely = world.phase in (Phase.ACTIONS, Phase.INCREASE, Phase.INFECT)
    is_free = world.forecaster == NONE and not world.bottom_draws and not fields.has("flight")
    fields.require(is_timely and is_free, "removing", "phase")
    is_driving = world.hospital and seat == world.active
    fields.require(card != HOSPITAL_CARD or is_driving, "removing", "hospital")
    fields.require(removals.can_remove(world), "removing", "cubes")


def read_strain(world: World, fields: Fields) -> None:
    """Epidemics under way that aren't named are the first cards free."""
    names, phase = VIRULENT_CARDS.names, world.phase
    cities = Names(COLOURS.names[:COLOUR_COUNT])
    for colour, name, treated in fields.entries("treated", cities.names):
        for city in treated.words(name, CITIES):
            world.note_treatment(city, colour)
    world.strain = fields.word("strain", cities)
    world.virulent_done = fields.members("virulent_done", names)
    drawn = fields.words("virulent_drawn", names)
    fields.require_distinct("virulent_drawn", names, drawn + each(world.virulent_done))
    due = world.epidemics_pending + (phase in IN_AN_EPIDEMIC)
    if not fields.has("virulent_drawn"):
        drawn = each(VIRULENT_CARDS.all & ~world.virulent_done)[:due]
    spare = {Phase.DRAW: -1, Phase.OVER: 1}.get(phase, 0)
    fields.require(len(drawn) in (due, due + spare), "virulent_drawn", "epidemics_pending")
    world.set_virulent_drawn(drawn)
    over = world.epidemics - (phase in IN_AN_EPIDEMIC)
    fields.require(count(world.virulent_done) <= over, "virulent_done", "epidemics")
    is_named = world.strain != NONE
    fields.require(is_named or not (over and phase is not Phase.OVER), "strain", "epidemics")
    fields.require(is_named or not world.virulent_done, "strain", "virulent_done")
    fields.require(is_named or phase is not Phase.INTENSIFY, "strain", "phase")
    fields.require(not is_named or phase is not Phase.STRAIN, "strain", "phase")
    was_lost = is_named and not has(virulent.unseen(world), UNACCEPTABLE_LOSS)
    world.cubes_lost = fields.number("cubes_lost", 0, CUBES_LOST * was_lost, 0)
    world.rate_raised = fields.flag("rate_raised")
    can_rise = phase is Phase.INFECT and has(world.virulent_done, RATE_EFFECT)
    fields.require(can_rise or not world.rate_raised, "rate_raised", "virulent_done")


def read_mutations(world: World, fields: Fields) -> None:
    """Events put nowhere are in the deck."""
    phase, deck = world.phase, world.player_deck
    world.mutations_pending = fields.members("mutations_pending", MUTATIONS)
    world.mutating = fields.word("mutating", Names(MUTATIONS.names[: SPREADS + 1]))
    out = each(world.mutations_pending) + [world.mutating] * (world.mutating != NONE)
    may_wait = phase in (Phase.DRAW, Phase.MUTATION, Phase.OVER)
    fields.require(may_wait or not out, "mutations_pending", "phase")
    held = len(out) + world.epidemics_pending + world.draws * (phase is Phase.DRAW)
    fields.require(not out or held <= CARDS_A_TURN, "mutations_pending", "epidemics_pending")
    top = fields.words("player_top", PLAYER_CARDS)
    out += [card - FIRST_MUTATION for card in top if card >= FIRST_MUTATION]
    given = fields.members("mutations", MUTATIONS)
    deck.mutations = given if fields.has("mutations") else ALL_MUTATIONS & ~set_of(out)
    fields.require_distinct("mutations", MUTATIONS, out + each(deck.mutations))

    is_mutating = world.mutating != NONE
    fields.require(not is_mutating or phase is Phase.MUTATION, "mutating", "phase")
    most = mutation.CITIES_SPREAD_TO if world.mutating == SPREADS else int(is_mutating)
    world.bottom_draws = fields.number(
        "bottom_draws", int(is_mutating), most + (phase is Phase.INFECT), most
    )
    is_waiting = is_mutating or count(world.mutations_pending) > 1
    fields.require(is_waiting or phase is not Phase.MUTATION, "phase", "mutating")
