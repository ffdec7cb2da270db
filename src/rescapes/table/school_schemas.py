"""What the school's routes take and give."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictInt

from rescapes.school.goals import GoalKind
from rescapes.table.coach_schemas import PlannedMove
from rescapes.table.schemas import AtVersion, Message, Request, Version, Word

MAX_ROLLOUT_GAMES = 400

Moves = Annotated[list[Word], Field(min_length=1, max_length=50)]


class PuzzleGoal(Request):
    kind: GoalKind
    number: Version = Field(description="For `advance`: how many treasures, parts, cures or pawns.")


class Puzzle(BaseModel):
    id: str
    theme: str
    rating: int = Field(description="Estimated by a model.")
    goal: PuzzleGoal
    position: dict[str, Any]
    solution: list[str]
    proof: dict[str, float]


class Try(AtVersion):
    moves: Moves = Field(description="Those that would end the plan under way. None is played.")
    solution: Moves | None = Field(None, description="From the last draw. By default the expert's.")
    goal: PuzzleGoal | None = None


class Verdict(BaseModel):
    right: bool
    at: int = Field(description="Where the plan began, in moves and draws.")
    played: list[str]
    cost: float | None = Field(description="In chance of winning, by the coach's estimate.")
    risk: float | None = Field(description="Of losing to this turn's draws, if that is the goal.")
    better: list[PlannedMove]
    reasons: list[Message]
    undos: int = Field(description="How many take this person back to where the plan began.")


class RolloutRequest(Request):
    at: Version | None = Field(None, description="After so many moves and draws. By default, now.")
    plans: list[Moves] = Field(min_length=1, max_length=4)
    games: Annotated[StrictInt, Field(ge=1, le=MAX_ROLLOUT_GAMES)] = MAX_ROLLOUT_GAMES


class RolledOut(BaseModel):
    win_rate: float
    interval: list[float]
    gap: float = Field(description="To the best, so 0 or less.")
    gap_interval: list[float]


class RolloutProgress(BaseModel):
    games: int = Field(description="Played so far with each plan. Each request adds a few.")
    results: list[RolledOut]


class Edit(Request):
    tool: Word
    target: Word
    step: Literal[1, -1]


class EditRequest(Request):
    position: dict[str, Any] = Field(description="With only `game` and options, a new deal.")
    edit: Edit | None = None


class EditingTool(Message):
    id: str
    naming: str = Field(description="`pick:KIND`, `deck:NAME`, or the prefix of targets' names.")
    has_amounts: bool
    targets: dict[str, int]


class Edited(BaseModel):
    position: dict[str, Any]
    facts: dict[str, Any]
    tools: list[EditingTool]


class ClubRequest(Request):
    game: Word
    options: dict[str, Any]
    seed: Annotated[str, Field(pattern=r"^[0-9]{1,39}$")]
    member: Word = Field("", description="Tells which result is `yours`.")


class ClubResult(BaseModel):
    number: int
    names: list[str] = Field(description="Those that people gave.")
    bots: list[str]
    won: bool
    turns: int
    hints: bool
    undo: bool
    yours: bool
