"""The fields of a position, with their types."""

from typing import TypedDict


class AtlantisPosition(TypedDict):
    phase: str
    points: int
    sinking: str | None
    spin: str | None
    quiet_turns: int
    sunk: list[str]
    pawns: dict[str, list[str]]  # By seat, with a cell once for each piece in it.
    swimmers: dict[str, list[str]]
    tired: list[str]
    jumped: list[str]
    saved: dict[str, list[str]]
    boats: list[str]
    animals: dict[str, list[str]]
    hidden: dict[str, dict[str, int]]
