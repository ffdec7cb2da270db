"""The game's verbs and events."""

from typing import Final

from rescapes.core.primitives.bits import bit, set_of
from rescapes.core.primitives.moves import by_verb
from rescapes.core.primitives.vocabulary import AMOUNT, SEATS, Form, Maybe, Names, SetOf, Vocabulary
from rescapes.games.pandemic.rules.components import (
    AIRLIFT_CARD,
    ASSIGNMENT_CARD,
    BORROWED_TIME_CARD,
    CARDS,
    CITIES,
    COLOURS,
    DECKS,
    FORECAST_CARD,
    GRANT_CARD,
    HOSPITAL_CARD,
    INFECTION_CARDS,
    MUTATIONS,
    ORDERS_CARD,
    PLAYER_CARDS,
    QUIET_NIGHT_CARD,
    REEXAMINED_CARD,
    REMOTE_CARD,
    RESILIENT_CARD,
    ROLES,
    TRAVEL_BAN_CARD,
    VACCINE_CARD,
    VIRULENT_CARDS,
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
# On the Brink.
RETRIEVE: Final = 23
FREE_TAKE: Final = 24
SAMPLE: Final = 25
RETURN_SAMPLE: Final = 26
CURE_PURPLE: Final = 27
BORROWED_TIME: Final = 28
TRAVEL_BAN: Final = 29
MOBILE_HOSPITAL: Final = 30
NEW_ASSIGNMENT: Final = 31
VACCINE: Final = 32
REEXAMINED_RESEARCH: Final = 33
REMOTE_TREATMENT: Final = 34
SPECIAL_ORDERS: Final = 35
REMOVE: Final = 36
STOP: Final = 37
RESOLVE: Final = 38

# The kinds of verb, as bit sets.
JOURNEYS: Final = set_of([DRIVE, SHUTTLE_FLIGHT, DIRECT_FLIGHT, CHARTER_FLIGHT, DISPATCH])
FREE_JOURNEYS: Final = set_of([DRIVE, SHUTTLE_FLIGHT, DISPATCH])  # They take no card.
IN_THE_CITY: Final = set_of([BUILD, TREAT, GIVE, TAKE, CURE, STORE, RETRIEVE, SAMPLE, CURE_PURPLE])
ACTIONS: Final = JOURNEYS | IN_THE_CITY | bit(EXPERT_FLIGHT)
_CARDS_PLAYED: Final = {
    AIRLIFT: AIRLIFT_CARD,
    GOVERNMENT_GRANT: GRANT_CARD,
    FORECAST: FORECAST_CARD,
    ONE_QUIET_NIGHT: QUIET_NIGHT_CARD,
    RESILIENT_POPULATION: RESILIENT_CARD,
    BORROWED_TIME: BORROWED_TIME_CARD,
    TRAVEL_BAN: TRAVEL_BAN_CARD,
    MOBILE_HOSPITAL: HOSPITAL_CARD,
    NEW_ASSIGNMENT: ASSIGNMENT_CARD,
    VACCINE: VACCINE_CARD,
    REEXAMINED_RESEARCH: REEXAMINED_CARD,
    REMOTE_TREATMENT: REMOTE_CARD,
    SPECIAL_ORDERS: ORDERS_CARD,
}
EVENTS: Final = set_of(list(_CARDS_PLAYED))
CARD_PLAYED: Final = by_verb(_CARDS_PLAYED)

# A player names the pawn when it isn't their own.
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
    PLACE: Form("place", city=INFECTION_CARDS.names),
    AIRLIFT: Form("airlift", pawn=SEATS, city=CITIES),
    GOVERNMENT_GRANT: Form("government_grant", city=CITIES, **_FROM),
    FORECAST: Form("forecast"),
    ONE_QUIET_NIGHT: Form("one_quiet_night"),
    RESILIENT_POPULATION: Form("resilient_population", city=INFECTION_CARDS.names),
    RETRIEVE: Form("retrieve"),
    FREE_TAKE: Form("free_take", giver=SEATS, card=CARDS.names),
    SAMPLE: Form("sample", colour=COLOURS),
    RETURN_SAMPLE: Form("return_sample", colour=COLOURS),
    CURE_PURPLE: Form("cure_purple", cards=SetOf(CITIES)),
    BORROWED_TIME: Form("borrowed_time"),
    TRAVEL_BAN: Form("commercial_travel_ban"),
    MOBILE_HOSPITAL: Form("mobile_hospital"),
    NEW_ASSIGNMENT: Form("new_assignment", to=SEATS, role=ROLES.names),
    VACCINE: Form("rapid_vaccine_deployment", city=CITIES),
    REEXAMINED_RESEARCH: Form("reexamined_research", to=SEATS, card=CARDS.names),
    REMOTE_TREATMENT: Form("remote_treatment", city=CITIES, colour=COLOURS),
    SPECIAL_ORDERS: Form("special_orders", pawn=SEATS),
    REMOVE: Form("remove", city=CITIES, colour=COLOURS),
    STOP: Form("stop"),
    RESOLVE: Form("resolve", card=MUTATIONS),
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
FORECAST_SEEN: Final = Form("forecast_seen", city=INFECTION_CARDS.names)
FORECAST_PLACED: Final = Form("forecast_placed", city=INFECTION_CARDS.names, place=AMOUNT)
FORECAST_RETURNED: Final = Form("forecast_returned", count=AMOUNT)
INFECTION_REMOVED: Final = Form("infection_removed", city=CITIES)
NIGHT_PASSED: Final = Form("night_passed")

CARD_DRAWN: Final = Form("card_drawn", seat=SEATS, card=PLAYER_CARDS)
INCREASED: Final = Form("increased", epidemics=AMOUNT, rate=AMOUNT)
EPIDEMIC_STRUCK: Final = Form("epidemic_struck", city=CITIES)
INTENSIFIED: Final = Form("intensified", count=AMOUNT)
INFECTION_DRAWN: Final = Form("infection_drawn", city=INFECTION_CARDS.names)
DECK_REBUILT: Final = Form("deck_rebuilt", deck=Names(DECKS))

_LINK: Final[dict[str, Vocabulary]] = {"from": CITIES, "to": CITIES, "colour": COLOURS}
INFECTED: Final = Form("infected", city=CITIES, colour=COLOURS, count=AMOUNT)
PREVENTED: Final = Form("prevented", city=CITIES, colour=COLOURS, cause=SHIELDS)
OUTBREAK: Final = Form("outbreak", city=CITIES, colour=COLOURS, outbreaks=AMOUNT)
SPREAD: Final = Form("spread", **_LINK)
CHAINED: Final = Form("chained", **_LINK)
SPREAD_PREVENTED: Final = Form("spread_prevented", **_LINK, cause=SHIELDS)
SUPPLY_RAN_OUT: Final = Form("supply_ran_out", city=CITIES, colour=COLOURS)

# On the Brink.
_CUBES: Final[dict[str, Vocabulary]] = {
    "seat": SEATS,
    "city": CITIES,
    "colour": COLOURS,
    "count": AMOUNT,
}
FLEW_FREE: Final = Form("flew_free", **_TRIP)
RETRIEVED: Final = Form("retrieved", seat=SEATS, card=CITIES)
CONTAINED: Final = Form("contained", **_CUBES)
SAMPLED: Final = Form("sampled", **_CUBES)
CUBE_REMOVED: Final = Form("cube_removed", **_CUBES)
SAMPLES_RETURNED: Final = Form("samples_returned", seat=SEATS, colour=COLOURS, count=AMOUNT)
PEEK_SEEN: Final = Form("peek_seen", city=INFECTION_CARDS.names)
PEEKED: Final = Form("peeked", seat=SEATS, count=AMOUNT)
ACTIONS_GAINED: Final = Form("actions_gained", seat=SEATS, count=AMOUNT)
BAN_LIFTED: Final = Form("ban_lifted")
REASSIGNED: Final = Form("reassigned", seat=SEATS, role=ROLES.names)
ORDERS_GIVEN: Final = Form("orders_given", seat=SEATS, pawn=SEATS)
VIRULENT_DRAWN: Final = Form("virulent_drawn", card=VIRULENT_CARDS.names)
STRAIN_NAMED: Final = Form("strain_named", colour=COLOURS)
STRAIN_STRUCK: Final = Form("strain_struck", card=VIRULENT_CARDS.names, colour=COLOURS)
EFFECT_BEGAN: Final = Form("effect_began", card=VIRULENT_CARDS.names, colour=COLOURS)
DISEASE_RETURNED: Final = Form("disease_returned", colour=COLOURS)
SUPPLY_CUT: Final = Form("cubes_lost", colour=COLOURS, count=AMOUNT)
RATE_RAISED: Final = Form("rate_raised", colour=COLOURS)
MUTATION_BEGAN: Final = Form("mutation_began", card=MUTATIONS)
BOTTOM_DRAWN: Final = Form("bottom_drawn", city=INFECTION_CARDS.names)
