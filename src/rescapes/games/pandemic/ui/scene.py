"""What the browser draws, with its types."""

from typing import NotRequired, TypedDict

from rescapes.core.ui.scene import HouseRange, TeamScene
from rescapes.games.pandemic.text.schema import PandemicPosition


class City(TypedDict):
    id: str
    colour: str
    population: int
    lat: float
    lon: float


class PandemicFacts(TypedDict):
    supply: dict[str, int]
    stations_left: int
    infection_rate: int
    cards_left: int  # Epidemics included, unlike `player_deck`.
    turns_left: int
    epidemic_odds: float
    infection_odds: dict[str, float]
    cards_to_cure: dict[str, dict[str, int]]  # By seat, then by colour, as is the next.
    cards_short: dict[str, dict[str, int]]
    hand_limits: dict[str, int]
    held_back: list[str]  # The cities that no pawn may leave.
    quarantined: list[str]
    on_the_brink: list[str]


class PandemicScene(TeamScene, PandemicPosition, PandemicFacts):
    events: bool
    brink: NotRequired[bool]
    virulent: NotRequired[bool]
    mutation: NotRequired[bool]


class PandemicComponents(TypedDict):
    cities: list[City]
    links: list[tuple[str, str]]
    colours: list[str]
    events: list[str]
    brink_events: list[str]
    brink_roles: list[str]
    virulent_cards: list[str]
    lasting_effects: list[str]
    mutation_events: list[str]
    purple_cubes: int
    samples_a_cure: int
    cards_saved_by_samples: int
    epidemics: dict[str, int]
    cards_dealt: dict[str, int]
    infection_track: list[int]
    last_outbreak: int
    cubes: int
    stations: int
    hand_limit: int
    cards_to_cure: int
    actions: int
    house: dict[str, HouseRange]
