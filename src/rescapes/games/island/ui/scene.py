"""What the browser draws, with its types."""

from typing import TypedDict

from rescapes.core.ui.scene import HouseRange, TeamScene
from rescapes.games.island.text.schema import IslandPosition


class IslandFacts(TypedDict):
    rows: list[str]  # Of the layout: `#` is a tile, and `.` the sea.
    flood_cards: int
    critical: list[str]  # The tiles whose sinking would lose the game.
    swimmers: list[str]
    lost_treasures: list[str]


class IslandScene(TeamScene, IslandPosition, IslandFacts):
    layout: str


class IslandComponents(TypedDict):
    tiles: list[str]
    treasures: dict[str, list[str]]
    starts: dict[str, str]
    layouts: dict[str, list[str]]
    flood_track: list[int]
    start_water: dict[str, int]
    hand_limit: int
    cards_to_capture: int
    actions: int
    house: dict[str, HouseRange]
