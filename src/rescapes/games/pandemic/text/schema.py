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


class PandemicPosition(CardFields):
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
