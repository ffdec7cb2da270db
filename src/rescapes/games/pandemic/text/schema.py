"""The fields of a position, with their types."""

from typing import TypedDict


class CardFields(TypedDict):
    hands: dict[str, list[str]]
    stored: str | None  # The Contingency Planner's event.
    player_top: list[str]
    player_deck: list[str]
    piles: list[int]
    player_discard: list[str]
    player_removed: list[str]
    forecaster: str | None
    forecast_hand: list[str]
    forecast_placed: list[str]
    infection_deck: list[list[str]]
    infection_discard: list[str]
    infection_removed: list[str]


class ExpansionFields(TypedDict, total=False):
    """Each group is written only in a game that has that part of On the Brink."""

    powers_used: list[str]
    samples: dict[str, int]
    hospital: bool
    orders: list[str]
    ban: str | None
    ban_was_stored: bool
    just_cured: str | None
    removing: str | None
    remover: str | None
    removals: int
    vaccinated: list[str]
    possible_events: list[str]
    unknown_events: int

    strain: str | None
    virulent_done: list[str]
    virulent_drawn: list[str]
    cubes_lost: int
    treated: dict[str, list[str]]
    rate_raised: bool

    mutations: list[str]
    mutations_pending: list[str]
    mutating: str | None
    bottom_draws: int


class PandemicPosition(CardFields, ExpansionFields):
    phase: str
    actions: int
    draws: int
    flown: bool
    flight: str | None  # Where the Operations Expert lands once a card is paid.
    quiet_night: bool
    pawns: dict[str, str]
    stations: list[str]
    cubes: dict[str, dict[str, int]]  # By city, then by colour.
    cured: list[str]
    eradicated: list[str]
    outbreaks: int
    epidemics: int
    epidemics_pending: int
