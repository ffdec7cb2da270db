"""Pandemic's risks, and the measures that its plans are compared on."""

from collections.abc import Iterator
from functools import cache

from rescapes.coach.explainer import (
    Explainer,
    Measure,
    Outlook,
    Reason,
    because,
    depth,
    distances,
    versus,
)
from rescapes.coach.risks import EVERYWHERE, Dangers
from rescapes.core.errors import Argument, Cause
from rescapes.core.primitives.bits import count, each
from rescapes.games.pandemic.rules.components import (
    ALL_CITIES,
    ALL_EVENTS,
    CARDS,
    CARDS_FORECAST,
    CITIES,
    COLOURS,
    CUBES_A_CITY,
    LINKS,
    MUTATIONS,
    SAMPLES_A_CURE,
    cities_of,
    colour_of,
)
from rescapes.games.pandemic.rules.unwinnable import cards_left, fewest_to_cure

_LOW_SUPPLY = 6
_NEAR = 2  # In drives.
_HAS = "{city} has {cubes:# cube|# cubes}, and "
_OUTBREAK = versus(": {after}% to break out this turn", "%")
_DRIVES = "{after:# drive|# drives}"


class Because(Cause):
    CURES = versus("the team then has {after:# cure|# cures}")
    ERADICATED = versus("{after:# disease is|# diseases are} then gone for good")
    HAND = versus("{seat} then holds {after} of the {needed} {colour} cards that a cure takes")
    CITY_ON_TOP = _HAS + "is {cards:the card|1 of # cards} on top" + _OUTBREAK
    CITY_BELOW = _HAS + "its card lies under {cards:one other|# others}" + _OUTBREAK
    CITY_DISCARDED = (
        _HAS + "is {cards:the card|1 of # cards} that an epidemic would put on top" + _OUTBREAK
    )
    CITY_CHAINED = _HAS + "an outbreak nearby could reach it" + _OUTBREAK
    CUBES = versus("{city} is left with {after} {colour} {after:cube|cubes}")
    SUPPLY = versus("the supply then has {after} {colour} {after:cube|cubes}")
    STATIONS = versus("the team then has {after:# station|# stations} to cure at and fly between")
    EVENTS = versus("the team keeps {after:# event|# events} for later")
    CITY_CARDS = versus("the team keeps {after:# city card|# city cards}")
    TO_STATION = versus("{seat}, who collects {colour}, ends " + _DRIVES + " from a station")
    TO_TRADE = versus("{giver} and {seat} end " + _DRIVES + " from trading {colour} in {city}")
    TO_CUBES = versus("{seat} ends " + _DRIVES + " from {city}, which has {cubes:# cube|# cubes}")
    QUARANTINE = versus("the quarantine then covers {after:# infected city|# infected cities}")
    FORECAST = "it shows the next {count:# infection card|# infection cards}, to be put in order"
    QUIET_NIGHT = "it spares the team {count:# infection card|# infection cards}"
    MORE_ACTIONS = "it gives {seat} {count:# more action|# more actions} this turn"
    TRAVEL_BAN = "only one city is infected each turn for a whole round"
    NEW_ROLE = "{seat} has the {role}'s power from now on"
    SAMPLES = versus(
        "{after} of the 3 {colour} samples that stand for two cards are then collected"
    )
    RESILIENT = "{city} has {cubes:# cube|# cubes}, and its card will never be drawn again"
    CURED_CARD = "{colour} is cured, so no cure needs {city}"
    SPARE_CARD = (
        "without {city}, hands and deck still have {count} of the {colour} cards, "
        "and a cure takes {needed}"
    )


def _measures(plan: Outlook) -> Iterator[Measure]:
    after, world = plan.after, plan.state
    yield Measure(Because.CURES, len(after["cured"]), 25)
    yield Measure(Because.ERADICATED, len(after["eradicated"]), 7)
    yield Measure(Because.STATIONS, len(after["stations"]), 11, power=0.5)
    events = sum(count(world.events_of(seat)) for seat in range(world.players))
    yield Measure(Because.EVENTS, events, 2.5)
    yield Measure(Because.CITY_CARDS, sum(count(hand & ALL_CITIES) for hand in world.hands), 0.3)
    for colour, left in after["supply"].items():
        worth = 1.5 if plan.before["supply"][colour] <= _LOW_SUPPLY else 0.1
        yield Measure(Because.SUPPLY, left, worth, {"colour": colour})
    yield Measure(Because.QUARANTINE, len(after["cubes"].keys() & after["quarantined"]), 0.5)
    for colour in after["supply"].keys() - after["cured"] if "samples" in after else ():
        samples = min(after["samples"].get(colour, 0), SAMPLES_A_CURE)
        yield Measure(Because.SAMPLES, samples, 1.5, {"colour": colour})
    for city in plan.before["cubes"]:
        yield from _city(plan, city)
    for colour in after["supply"]:
        if colour not in after["cured"]:
            yield from _cure(plan, colour)


def _city(plan: Outlook, city: str) -> Iterator[Measure]:
    before, left, about = plan.before, plan.after["cubes"].get(city, {}), {"city": city}
    for colour in before["cubes"][city]:
        cubes = left.get(colour, 0)
        yield Measure(Because.CUBES, cubes, -0.5, {**about, "colour": colour}, topic=city, power=2)
    if card := _card(plan, city):
        cause, cards = card
        details = {"cubes": max(before["cubes"][city].values()), "cards": cards}
        chance = plan.risks.percent("outbreak", f"city:{city}")
        yield Measure(cause, chance, -0.4, about, details, topic=city, is_risk=True)
    if (cubes := max(left.values(), default=0)) >= CUBES_A_CITY - 1:
        for seat, place in plan.after["pawns"].items():
            drives = _drives(place)[city]
            worth = (-0.35 if cubes == CUBES_A_CITY else -0.1) * (drives <= _NEAR)
            whose = {**about, "seat": seat}
            yield Measure(Because.TO_CUBES, drives, worth, whose, {"cubes": cubes}, topic=seat)


def _card(plan: Outlook, city: str) -> tuple[Because, int] | None:
    """Where the city's infection card lies, and among or under how many."""
    deck, discard = plan.before["infection_deck"], plan.before["infection_discard"]
    odds = plan.before["infection_odds"]
    if odds and city not in odds:
        return Because.CITY_CHAINED, 0  # Its own card can't come this turn.
    if city in discard:
        return Because.CITY_DISCARDED, len(discard)
    if (above := depth(city, deck)) is None:
        return None
    return (Because.CITY_BELOW, above) if above else (Because.CITY_ON_TOP, len(deck[0]))


def _cure(plan: Outlook, colour: str) -> Iterator[Measure]:
    """Only the hands that are nearest to the cure are worth much."""
    after = plan.after
    fewest = min(shorts[colour] for shorts in after["cards_short"].values())
    for seat, sizes in after["cards_to_cure"].items():
        needed, short = sizes[colour], after["cards_short"][seat][colour]
        leads = short == fewest
        about: dict[str, Argument] = {"seat": seat, "colour": colour}
        worth = 15 / needed**2 if leads else 0.02
        yield Measure(Because.HAND, needed - short, worth, about, {"needed": needed}, colour, 2)
        drives = min(_drives(after["pawns"][seat])[city] for city in after["stations"])
        worth = {0: -3, 1: -0.6}.get(short, 0)
        yield Measure(Because.TO_STATION, drives, worth, about, topic=seat)
        if trade := min(_trades(plan, seat, colour), default=None):
            drives, giver, city = trade
            worth = {1: -1.5, 2: -0.9, 3: -0.3}.get(short, 0) * leads * (drives <= 2 * _NEAR)
            yield Measure(Because.TO_TRADE, drives, worth, about, {"giver": giver, "city": city})


def _trades(plan: Outlook, seat: str, colour: str) -> Iterator[tuple[int, str, str]]:
    """For each card that a team-mate could hand over: both pawns' drives, who, and where."""
    pawns = plan.after["pawns"]
    for (giver, hand), role in zip(plan.after["hands"].items(), plan.after["roles"], strict=True):
        for card in set(hand) & CITIES.numbers.keys() if giver != seat else ():
            if COLOURS.say(colour_of(CITIES.numbers[card])) == colour:
                city = pawns[seat] if role == "researcher" else card
                yield _drives(pawns[seat])[city] + _drives(pawns[giver])[city], giver, city


@cache
def _drives(start: str) -> dict[str, int]:
    steps = distances([CITIES.numbers[start]], lambda city: each(LINKS[city]))
    return {CITIES.say(city): drives for city, drives in steps.items()}


def _aims(plan: Outlook) -> Iterator[Reason]:
    played = {told["card"] for told in plan.told("event_played", "stored_event_played")}
    if "forecast" in played:
        cards = sum(map(len, plan.before["infection_deck"]))
        yield because(Because.FORECAST, count=min(cards, CARDS_FORECAST))
    if "one_quiet_night" in played:
        yield because(Because.QUIET_NIGHT, count=plan.after["infection_rate"])
    if "commercial_travel_ban" in played:
        yield because(Because.TRAVEL_BAN)
    for told in plan.told("actions_gained"):
        yield because(Because.MORE_ACTIONS, seat=told["seat"], count=told["count"])
    for told in plan.told("reassigned"):
        yield because(Because.NEW_ROLE, seat=told["seat"], role=told["role"])
    for told in plan.told("infection_removed"):
        cubes = max(plan.after["cubes"].get(told["city"], {}).values(), default=0)
        yield because(Because.RESILIENT, city=told["city"], cubes=cubes)
    for told in plan.told("discarded")[:1]:
        if (city := told["card"]) in CITIES.numbers:
            yield from _discarded(plan, city)


def _discarded(plan: Outlook, city: str) -> Iterator[Reason]:
    colour = colour_of(CITIES.numbers[city])
    left, needed = (
        count(cards_left(plan.state) & cities_of(colour)),
        fewest_to_cure(plan.state, colour),
    )
    name = COLOURS.say(colour)
    if name in plan.after["cured"]:
        yield because(Because.CURED_CARD, city=city, colour=name)
    elif left >= needed:
        yield because(Because.SPARE_CARD, city=city, colour=name, count=left, needed=needed)


EXPLAINER = Explainer(
    kinds=["outbreak", "infection", "epidemic"],
    risks=Dangers(
        harms={
            "infected": [("infection", "city:{city}")],
            "spread": [("infection", "city:{to}")],
            "outbreak": [("infection", "city:{city}"), ("outbreak", "city:{city}")],
            "increased": [("epidemic", EVERYWHERE)],
        },
        telling={"player": ["epidemic", *MUTATIONS.names]},
    ),
    measures=_measures,
    goals=lambda world, _: world.cured.bit_count(),
    skills={
        "goal": ["cure"],
        "special_card": CARDS.say(ALL_EVENTS),
        "meeting": ["give", "take", "dispatch"],
        "upkeep": ["treat", "build"],
        "discard": ["discard"],
    },
    aims=_aims,
)
