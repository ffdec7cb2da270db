"""The fields that every game's scene has. A scene is a position and its facts, in one object."""

from typing import NotRequired, TypedDict


class Scene(TypedDict):
    game: str
    players: int
    turn: int
    active: str
    window: bool
    outcome: str | None
    first: NotRequired[str]
    house: NotRequired[dict[str, int]]
    rules: dict[str, int]  # The numbers in force, which house rules may have changed.


class TeamScene(Scene):
    difficulty: str
    roles: list[str | None]  # By seat. Null until it is dealt.


class HouseRange(TypedDict):
    default: int
    min: int
    max: int
