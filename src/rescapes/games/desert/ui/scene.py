"""What the browser draws, with its types."""

from typing import TypedDict

from rescapes.core.ui.scene import HouseRange, TeamScene
from rescapes.games.desert.text.schema import DesertPosition


class Clue(TypedDict):
    row: str | None
    column: str | None


class DesertFacts(TypedDict):
    blocked: list[str]
    buried: list[str]
    sheltered: list[str]
    parched: list[str]  # Those whom the next sun would kill.
    canteens: dict[str, int]
    clues: dict[str, Clue]
    sand_left: int
    storm_level: int
    storm_due: int
    storm_left: dict[str, int]
    storm_known: list[str]


class DesertScene(TeamScene, DesertPosition, DesertFacts):
    pass


class DesertComponents(TypedDict):
    cells: list[str]
    faces: dict[str, dict[str, int]]  # By back, how many tiles hide each face.
    parts: list[str]
    storm_cards: dict[str, int]
    equipment: dict[str, int]
    canteens: dict[str, int]
    start_tick: dict[str, int]
    storm_tracks: dict[str, list[int]]
    sand_markers: int
    actions: int
    house: dict[str, HouseRange]
    gifts: int
