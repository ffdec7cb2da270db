"""Pandemic's risks and reasons."""

from collections import Counter
from collections.abc import Iterator

from rescapes.coach.lore import Case, Lore, Reason, because, depth
from rescapes.coach.risks import EVERYWHERE, Dangers
from rescapes.core.errors import Cause
from rescapes.games.pandemic.components import CITIES, COLOURS, LAST_OUTBREAK, colour_of

_NOISE = 2  # Points of percentage, which sampled risks can differ by.
_HAS = "{city} has {cubes:# cube|# cubes}, and "
_OUTBREAK = "{before}% to break out this turn, and {after}% after this plan"


class Because(Cause):
    CURE = "it cures {colour}, which makes {count} of 4, with {turns:# turn|# turns} left"
    ERADICATION = "it removes the last {colour} cube, so {cities} cities can't be infected again"
    HAND = "{seat} then holds {count} of the {needed} {colour} cards that a cure takes"
    CITY_ON_TOP = _HAS + "is {cards:the card|1 of # cards} on top: " + _OUTBREAK
    CITY_BELOW = _HAS + "its card lies under {cards:one other|# others}: " + _OUTBREAK
    CITY_DISCARDED = (
        _HAS + "is {cards:the card|1 of # cards} that an epidemic would put on top: " + _OUTBREAK
    )
    SUPPLY = "the supply of {colour} cubes goes from {before} to {after}"
    STATION = "a station in {city} makes {count}, to cure and to fly between"
    CITY_LEFT = (
        "{city} stays at {after}% to break out this turn, "
        "with {left:# outbreak|# outbreaks} to spare"
    )
    CLOCK = (
        "{turns:# turn is|# turns are} left for {count:# more cure|# more cures}, "
        "and an epidemic is {after}% this turn"
    )


def _reasons(case: Case) -> Iterator[Reason]:
    before, after = case.before, case.after
    # The turn that finds no card to draw still has its actions.
    turns = after["turns_left"] + 1
    for told in case.told("cured"):
        yield because(Because.CURE, colour=told["colour"], count=len(after["cured"]), turns=turns)
    for told in case.told("eradicated"):
        cities = len(CITIES) // len(COLOURS)
        yield because(Because.ERADICATION, colour=told["colour"], cities=cities)
    for told in case.told("gave", "took")[-1:]:
        yield from _hand(case, told.get("to", told["seat"]), _colour(told["card"]))
    treated = case.told("treated", "medic_cleared")
    gains = {
        city: change["before"] - change["after"]
        for city in before["cubes"]
        for change in [case.change("outbreak", f"city:{city}")]
    }
    eased = [city for city, gain in Counter(gains).most_common(2) if gain > _NOISE]
    for city in eased or [told["city"] for told in treated[:1]]:
        yield from _city(case, city)
    for told in case.told("built"):
        yield because(Because.STATION, city=told["city"], count=len(after["stations"]))
    for colour in sorted({told["colour"] for told in treated}, key=before["supply"].get)[:1]:
        supply = {"before": before["supply"][colour], "after": after["supply"][colour]}
        yield because(Because.SUPPLY, colour=colour, **supply)
    seat = before["active"]
    short = {c: n for c, n in after["cards_short"][seat].items() if c not in after["cured"]}
    if short and min(short.values()) <= 1 and not case.told("gave", "took"):
        yield from _hand(case, seat, min(short, key=short.__getitem__))
    for place in case.will.worst("outbreak")[:1]:
        city, chance = place.removeprefix("city:"), case.will.percent("outbreak", place)
        left = LAST_OUTBREAK - 1 - after["outbreaks"]
        if chance > _NOISE:
            yield because(Because.CITY_LEFT, city=city, after=chance, left=left)
    cures, chance = len(COLOURS) - len(after["cured"]), case.will.percent("epidemic")
    if not case.told("cured"):  # A cure's reason counts the turns already.
        yield because(Because.CLOCK, turns=turns, count=cures, after=chance)


def _colour(city: str) -> str:
    return COLOURS.say(colour_of(CITIES.numbers[city]))


def _hand(case: Case, seat: str, colour: str) -> Iterator[Reason]:
    if colour not in case.after["cured"]:
        needed = case.after["cards_to_cure"][seat]
        count = needed - case.after["cards_short"][seat][colour]
        yield because(Because.HAND, seat=seat, colour=colour, count=count, needed=needed)


def _city(case: Case, city: str) -> Iterator[Reason]:
    deck, discard = case.before["infection_deck"], case.before["infection_discard"]
    cubes = max(case.before["cubes"][city].values())
    known = {"city": city, "cubes": cubes, **case.change("outbreak", f"city:{city}")}
    above = depth(city, deck)
    if city in discard:
        yield because(Because.CITY_DISCARDED, cards=len(discard), **known)
    elif above:
        yield because(Because.CITY_BELOW, cards=above, **known)
    elif above is not None:
        yield because(Because.CITY_ON_TOP, cards=len(deck[0]), **known)


LORE = Lore(
    kinds=["outbreak", "infection", "epidemic"],
    risks=Dangers(
        harms={
            "infected": [("infection", "city:{city}")],
            "spread": [("infection", "city:{to}")],
            "outbreak": [("infection", "city:{city}"), ("outbreak", "city:{city}")],
            "increased": [("epidemic", EVERYWHERE)],
        },
        telling={"player": ["epidemic"]},
    ),
    reasons=_reasons,
)
