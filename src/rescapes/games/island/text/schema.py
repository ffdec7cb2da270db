"""The fields of a position, with their types."""

from typing import TypedDict


class IslandPosition(TypedDict):
    phase: str
    actions: int
    draws: int
    flown: bool
    second_shore_up: bool
    tiles: dict[str, str]  # By cell, such as `a3`.
    flooded: list[str]
    sunk: list[str]
    pawns: dict[str, str]
    hands: dict[str, list[str]]
    captured: list[str]
    water: int
    flood_deck: list[list[str]]
    flood_discard: list[str]
    treasure_deck: list[list[str]]
    treasure_discard: list[str]
