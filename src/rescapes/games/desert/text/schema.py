"""The fields of a position, with their types."""

from typing import TypedDict


class TileFields(TypedDict):
    storm: str
    tiles: dict[str, str]  # By cell. A tile keeps its id as it slides.
    backs: dict[str, str]
    faces: dict[str, str]  # Every face seen, by excavation or through a Terrascope.
    excavated: list[str]
    sand: dict[str, int]
    parts: dict[str, str]  # The cell of each part that lies in the desert.
    taken: list[str]


class DesertPosition(TileFields):
    phase: str
    actions: int
    draws: int
    spared: int
    guided: str | None  # The pawn on the Navigator's path, which has `steps` left.
    steps: int
    excavating: str | None
    peeking: str | None
    equipping: bool
    pawns: dict[str, str]
    water: dict[str, int]
    hands: dict[str, list[str]]
    gifts: dict[str, int]
    shields: list[str]
    tick: int
    looked: list[str]
    placed: list[str]
    storm_deck: list[list[str]]
    storm_discard: list[str]
    equipment_deck: list[list[str]]
    equipment_discard: list[str]
