"""The game's verbs and events."""

from typing import Final

from rescapes.core.primitives.bits import bit, set_of
from rescapes.core.primitives.moves import by_verb
from rescapes.core.primitives.vocabulary import AMOUNT, SEATS, Form, Maybe, Names, SetOf, Vocabulary
from rescapes.games.pandemic.rules.components import (
    AIRLIFT_CARD,
    CARDS,
    CITIES,
    COLOURS,
    DECKS,
    FORECAST_CARD,
    GRANT_CARD,
    QUIET_NIGHT_CARD,
    RESILIENT_CARD,
    ROLES,
)

DRIVE: Final = 3
SHUTTLE_FLIGHT: Final = 4
DIRECT_FLIGHT: Final = 5
CHARTER_FLIGHT: Final = 6
DISPATCH: Final = 7
EXPERT_FLIGHT: Final = 8
BUILD: Final = 9
TREAT: Final = 10
GIVE: Final = 11
TAKE: Final = 12
CURE: Final = 13
STORE: Final = 14
PAY: Final = 15
DISCARD: Final = 16
PLACE: Final = 17
AIRLIFT: Final = 18
GOVERNMENT_GRANT: Final = 19
FORECAST: Final = 20
ONE_QUIET_NIGHT: Final = 21
RESILIENT_POPULATION: Final = 22

# The kinds of verb, as bit sets.
JOURNEYS: Final = set_of([DRIVE, SHUTTLE_FLIGHT, DIRECT_FLIGHT, CHARTER_FLIGHT, DISPATCH])
FREE_JOURNEYS: Final = set_of([DRIVE, SHUTTLE_FLIGHT, DISPATCH])  # They take no card.
IN_THE_CITY: Final = set_of([BUILD, TREAT, GIVE, TAKE, CURE, STORE])
ACTIONS: Final = JOURNEYS | IN_THE_CITY | bit(EXPERT_FLIGHT)
_CARDS_PLAYED: Final = {
    AIRLIFT: AIRLIFT_CARD,
    GOVERNMENT_GRANT: GRANT_CARD,
    FORECAST: FORECAST_CARD,
    ONE_QUIET_NIGHT: QUIET_NIGHT_CARD,
    RESILIENT_POPULATION: RESILIENT_CARD,
}
EVENTS: Final = set_of(list(_CARDS_PLAYED))
CARD_PLAYED: Final = by_verb(_CARDS_PLAYED)

# The Dispatcher names the pawn when it isn't his own.
_TRAVEL: Final[dict[str, Vocabulary]] = {"city": CITIES, "pawn": Maybe(SEATS)}
_FROM: Final[dict[str, Vocabulary]] = {"from": Maybe(CITIES)}

VERBS: Final = {
    DRIVE: Form("drive", **_TRAVEL),
    SHUTTLE_FLIGHT: Form("shuttle_flight", **_TRAVEL),
    DIRECT_FLIGHT: Form("direct_flight", **_TRAVEL),
    CHARTER_FLIGHT: Form("charter_flight", **_TRAVEL),
    DISPATCH: Form("dispatch", **_TRAVEL),
    EXPERT_FLIGHT: Form("expert_flight", city=CITIES),
    BUILD: Form("build", **_FROM),
    TREAT: Form("treat", colour=COLOURS),
    GIVE: Form("give", to=SEATS, card=CARDS.names),
    TAKE: Form("take", giver=SEATS, card=CARDS.names),
    CURE: Form("cure", cards=SetOf(CITIES)),
    STORE: Form("store", card=CARDS.names),
    PAY: Form("pay", card=CARDS.names),
    DISCARD: Form("discard", card=CARDS.names),
    PLACE: Form("place", city=CITIES),
    AIRLIFT: Form("airlift", pawn=SEATS, city=CITIES),
    GOVERNMENT_GRANT: Form("government_grant", city=CITIES, **_FROM),
    FORECAST: Form("forecast"),
    ONE_QUIET_NIGHT: Form("one_quiet_night"),
    RESILIENT_POPULATION: Form("resilient_population", city=CITIES),
}

# Why a cube is not placed.
SHIELDS: Final = Names(["eradicated", "quarantine", "medic", "already_broke_out"])
BY_ERADICATION: Final = 0
BY_QUARANTINE: Final = 1
BY_MEDIC: Final = 2
BY_OUTBREAK: Final = 3

ROLE_DEALT: Final = Form("role_dealt", seat=SEATS, role=ROLES.names)
CARD_DEALT: Final = Form("card_dealt", seat=SEATS, card=CARDS.names)
PILE_STACKED: Final = Form("pile_stacked", count=AMOUNT)
STARTS: Final = Form("starts", seat=SEATS, city=Maybe(CITIES))

_TRIP: Final[dict[str, Vocabulary]] = {"seat": SEATS, "pawn": SEATS, "city": CITIES}
DROVE: Final = Form("drove", **_TRIP)
SHUTTLED: Final = Form("shuttled", **_TRIP)
DISPATCHED: Final = Form("dispatched", **_TRIP)
AIRLIFTED: Final = Form("airlifted", **_TRIP)
FLEW_DIRECT: Final = Form("flew_direct", **_TRIP, card=CITIES)
CHARTERED: Final = Form("chartered", **_TRIP, card=CITIES)
EXPERT_FLEW: Final = Form("expert_flew", **_TRIP, card=CITIES)

STATION_REMOVED: Final = Form("station_removed", city=CITIES)
BUILT: Final = Form("built", seat=SEATS, city=CITIES, card=Maybe(CITIES))
TREATED: Final = Form("treated", seat=SEATS, city=CITIES, colour=COLOURS, count=AMOUNT)
MEDIC_CLEARED: Final = Form("medic_cleared", seat=SEATS, city=CITIES, colour=COLOURS, count=AMOUNT)
GAVE: Final = Form("gave", seat=SEATS, to=SEATS, card=CITIES)
TOOK: Final = Form("took", seat=SEATS, giver=SEATS, card=CITIES)
CURED: Final = Form("cured", seat=SEATS, colour=COLOURS, cards=SetOf(CITIES))
ERADICATED: Final = Form("eradicated", colour=COLOURS)
STORED: Final = Form("stored", seat=SEATS, card=CARDS.names)
DISCARDED: Final = Form("discarded", seat=SEATS, card=CARDS.names)

EVENT_PLAYED: Final = Form("event_played", seat=SEATS, card=CARDS.names)
STORED_EVENT_PLAYED: Final = Form("stored_event_played", seat=SEATS, card=CARDS.names)
FORECAST_SEEN: Final = Form("forecast_seen", city=CITIES)
FORECAST_PLACED: Final = Form("forecast_placed", city=CITIES, place=AMOUNT)
FORECAST_RETURNED: Final = Form("forecast_returned", count=AMOUNT)
INFECTION_REMOVED: Final = Form("infection_removed", city=CITIES)
NIGHT_PASSED: Final = Form("night_passed")

CARD_DRAWN: Final = Form("card_drawn", seat=SEATS, card=CARDS.names)
INCREASED: Final = Form("increased", epidemics=AMOUNT, rate=AMOUNT)
EPIDEMIC_STRUCK: Final = Form("epidemic_struck", city=CITIES)
INTENSIFIED: Final = Form("intensified", count=AMOUNT)
INFECTION_DRAWN: Final = Form("infection_drawn", city=CITIES)
DECK_REBUILT: Final = Form("deck_rebuilt", deck=Names(DECKS))

_LINK: Final[dict[str, Vocabulary]] = {"from": CITIES, "to": CITIES, "colour": COLOURS}
INFECTED: Final = Form("infected", city=CITIES, colour=COLOURS, count=AMOUNT)
PREVENTED: Final = Form("prevented", city=CITIES, colour=COLOURS, cause=SHIELDS)
OUTBREAK: Final = Form("outbreak", city=CITIES, colour=COLOURS, outbreaks=AMOUNT)
SPREAD: Final = Form("spread", **_LINK)
CHAINED: Final = Form("chained", **_LINK)
SPREAD_PREVENTED: Final = Form("spread_prevented", **_LINK, cause=SHIELDS)
SUPPLY_RAN_OUT: Final = Form("supply_ran_out", city=CITIES, colour=COLOURS)
