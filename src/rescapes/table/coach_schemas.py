"""What the coach's routes give."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, Field, StrictBool

from rescapes.coach.findings import Grade
from rescapes.table.schemas import AtVersion, Lineup, Message, Offer, Request

_UNMEASURED = "Null with options that the coach's chances were never measured on."


class SetCoach(Request):
    coach: StrictBool


@dataclass
class PlannedMove(Offer):
    """With what it would make happen."""

    events: list[Message]


class RatedPlan(BaseModel):
    moves: list[PlannedMove]
    win_chance: float | None = Field(description=_UNMEASURED + " A certain 0 or 1 is still given.")
    reasons: list[Message] = Field(description="What it gains over the best, or the next best.")
    drawbacks: list[Message] = Field(description="Where it falls behind the best.")


class Hint(BaseModel):
    version: int
    plans: list[RatedPlan] = Field(description="The best first.")
    reasons: list[Message] = Field(description="Those of the best plan.")
    unwinnable: Message | None = Field(description="Why no plan can win any more, if proven.")


class PlacedRisk(BaseModel):
    kind: str
    place: str = Field(description="A pick, or empty for the whole table.")
    chance: float


class RiskMap(BaseModel):
    version: int
    kinds: list[str] = Field(description="The game's own, the gravest first.")
    exact: bool = Field(description="Otherwise sampled.")
    risks: list[PlacedRisk]


class ReviewedDecision(BaseModel):
    index: int = Field(description="Of its first move in the game.")
    turn: int
    seat: int
    played: list[PlannedMove]
    better: list[PlannedMove] = Field(description="Empty if nothing was.")
    reasons: list[Message] = Field(description="For the better plan, in the costliest decisions.")
    win_chance: float | None = Field(description=_UNMEASURED)
    cost: float | None = Field(description=_UNMEASURED)
    luck: float | None = Field(description=_UNMEASURED)
    unwinnable: Message | None = Field(description="Why the game can't be won after it, if proven.")
    kind: str | None = Field(description="Of the mistake, if something was better.")


class GameReview(BaseModel):
    progress: float = Field(description="From 0 to 1. The rest is empty until then.")
    moves: int = Field(default=0, description="In the whole game, draws included.")
    decisions: list[ReviewedDecision] = []
    costliest: list[int] = Field(default=[], description="Places in `decisions`.")
    final_chance: float | None = None
    grade: Grade | None = Field(default=None, description=_UNMEASURED)
    grades: list[Grade | None] = Field(default=[], description="By seat.")


class Moment(BaseModel):
    position: dict[str, Any]
    facts: dict[str, Any]
    log: list[Message]
    lineups: list[Lineup]


class ExpertResult(BaseModel):
    won: bool
    reason: str
    turns: int


class Deal(BaseModel):
    """A new table with this game, these options and this seed is dealt the same."""

    game: str
    options: dict[str, Any]
    seed: str
    expert: ExpertResult | None = Field(description="How it fared, in a cooperative game.")


class SortErased(AtVersion):
    choice: Literal["keep", "skip", "forget"] = Field(
        description="Plays them again as far as they fit, drops the next one, or drops them all."
    )
