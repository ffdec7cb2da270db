"""What the browser draws, with its types."""

from typing import Literal, TypedDict

from rescapes.core.ui.scene import HouseRange, Scene
from rescapes.games.atlantis.text.schema import AtlantisPosition

Terrain = Literal["beach", "hill", "mountain"]


class Hex(TypedDict):
    id: str
    q: int
    r: int


class Cell(Hex):
    terrain: Terrain | Literal["sea"]


class Coral(Hex):
    landing: str


class AtlantisFacts(TypedDict):
    spinner: list[str]  # Its sectors.
    scores: dict[str, int]
    lost: dict[str, int]
    to_place: dict[str, int]
    suggested: str | None
    captains: dict[str, list[str]]
    symbols_left: dict[str, int]
    sinks_next: Terrain | None
    deadly: list[str]
    guarded: list[str]
    turns_to_stalemate: int | None


class AtlantisScene(Scene, AtlantisPosition, AtlantisFacts):
    hurricane: bool
    dolphins_protect: bool
    symbols: dict[str, dict[str, int]]


class AtlantisComponents(TypedDict):
    cells: list[Cell]
    corals: list[Coral]
    spinner: list[str]
    symbols: dict[str, dict[str, int]]
    terrains: list[Terrain]
    animals: list[str]
    pawns: int
    points: int
    capacity: int
    house: dict[str, HouseRange]
