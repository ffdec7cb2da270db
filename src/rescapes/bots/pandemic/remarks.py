"""What a bot says of its plan."""

from collections.abc import Sequence

from rescapes.bots.config import Remark
from rescapes.bots.pandemic.search import pruning
from rescapes.bots.pandemic.search.cures import Cures, missing_cards
from rescapes.bots.pandemic.search.travel import Travel
from rescapes.core.primitives.bits import count, has, lowest
from rescapes.core.primitives.moves import first_of, seat_of, second_of, verb_of
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.queries import after
from rescapes.games.pandemic.rules import notation
from rescapes.games.pandemic.rules.components import (
    CARDS,
    CITIES,
    COLOUR_COUNT,
    COLOURS,
    CUBES_A_CITY,
    cities_of,
    colour_of,
)
from rescapes.games.pandemic.rules.state import PandemicState


def remark(world: PandemicState, moves: Sequence[int]) -> Remark | None:
    """The plan's weightiest deed, unless the bot has something to ask of a team-mate."""
    deeds: list[tuple[int, Remark]] = []
    end, speaker = world, seat_of(moves[0])
    for move in moves:
        before, end = end, after(end, move)
        if seat_of(move) == speaker and (deed := _deed(before, move, end)):
            deeds.append(deed)
    is_own_turn = world.actions and seat_of(moves[-1]) == world.active == speaker
    if is_own_turn and end.outcome is None and (hope := _hope(end, world.active)):
        deeds.append(hope)
    return max(deeds, key=lambda deed: deed[0])[1] if deeds else None


def _deed(before: PandemicState, move: int, world: PandemicState) -> tuple[int, Remark] | None:
    """With its weight."""
    verb, seat, first = verb_of(move), seat_of(move), first_of(move)
    if found := world.cured & ~before.cured:
        colour = COLOURS.say(lowest(found))
        if world.outcome is not None:
            return 10, Remark("last_cure", {"colour": colour})
        return 9, Remark("curing", {"colour": colour})
    if gone := world.eradicated & ~before.eradicated:
        return 8, Remark("eradicating", {"colour": COLOURS.say(lowest(gone))})
    if verb in (notation.GIVE, notation.TAKE, notation.FREE_TAKE):
        return 7, _sharing(move, world)
    if verb == notation.TREAT:
        city = world.pawns[seat]
        if before.cubes(city, first) == CUBES_A_CITY:
            return 5, Remark("defusing", {"city": CITIES.say(city)})
        return 1, Remark("treating", {"city": CITIES.say(city)})
    if built := world.stations & ~before.stations:
        return 3, Remark("building", {"city": CITIES.say(lowest(built))})
    if verb == notation.ONE_QUIET_NIGHT:
        return 4, Remark("quiet_night", {})
    if verb == notation.FORECAST:
        return 4, Remark("forecasting", {})
    if verb == notation.RESILIENT_POPULATION:
        return 4, Remark("removing", {"city": CITIES.say(first)})
    if verb == notation.AIRLIFT:
        return 2, Remark("airlifting", {"city": CITIES.say(second_of(move))})
    if verb == notation.STORE:
        return 3, Remark("storing", {"card": CARDS.names.say(first)})
    return None


def _sharing(move: int, world: PandemicState) -> Remark:
    mate, colour = first_of(move), colour_of(second_of(move))
    name = COLOURS.say(colour)
    if verb_of(move) == notation.GIVE:
        held = count(world.hands[mate] & cities_of(colour))
        return Remark("giving_card", {"to": SEATS.say(mate), "colour": name, "count": held})
    held = count(world.hands[seat_of(move)] & cities_of(colour))
    return Remark("taking_card", {"giver": SEATS.say(mate), "colour": name, "count": held})


def _hope(world: PandemicState, seat: int) -> tuple[int, Remark] | None:
    """What the bot's features see from where its plan leaves it."""
    travel, cures = Travel(), Cures()
    travel.work_out(world, world.seat_after(seat))
    own, here = world.players - 1, world.pawns[seat]
    for colour in range(COLOUR_COUNT):
        if has(world.cured, colour):
            continue
        quest, name = cures.quest(world, travel, colour), COLOURS.say(colour)
        if quest.keeper == own and not quest.missing:
            return 6, Remark("cure_in_hand", {"colour": name})
        if quest.venue != here or quest.missing > 2 or quest.meeting_turn >= world.players:
            continue
        giver, keeper = travel.seats[quest.giver], travel.seats[quest.keeper]
        if seat in (giver, keeper):
            return 6, _meeting(world, seat, giver, keeper, colour)
    full = pruning.full_cities(world)
    for actions in range(3):
        if near := full & travel.reach(own, actions):
            return 0, Remark("watching", {"city": CITIES.say(lowest(near))})
    return None


def _meeting(world: PandemicState, seat: int, giver: int, keeper: int, colour: int) -> Remark:
    city, name = CITIES.say(world.pawns[seat]), COLOURS.say(colour)
    is_together = world.pawns[giver] == world.pawns[keeper]
    if seat == keeper:
        mate = SEATS.say(giver)
        if is_together:
            return Remark("card_expected", {"giver": mate, "colour": name})
        return Remark("bring_card", {"giver": mate, "city": city, "colour": name})
    mate, missing = SEATS.say(keeper), missing_cards(world, keeper, colour)
    if is_together:
        return Remark("card_offered", {"to": mate, "colour": name})
    return Remark("meet_me", {"to": mate, "city": city, "colour": name, "count": missing})
