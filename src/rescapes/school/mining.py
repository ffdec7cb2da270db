"""Finds puzzles in the games that `casual` plays, and proves each one."""

import hashlib
import json
import math
import random
from collections.abc import Iterator
from functools import partial, reduce
from typing import Any

from rescapes import games
from rescapes.bots.planner import Planner
from rescapes.bots.search.beam import Line
from rescapes.bots.search.rollouts import Dice, least_move
from rescapes.coach import rollouts
from rescapes.coach.advice import texts
from rescapes.coach.calibration import is_measured
from rescapes.coach.explainer import explainer_for
from rescapes.coach.grades import skills_in
from rescapes.coach.risks import DEFEAT
from rescapes.coach.win_chance import WinChance
from rescapes.core.engine.state import State
from rescapes.core.primitives.moves import END, Moves, verb_of
from rescapes.core.queries import after, is_lost
from rescapes.play.game import new_game
from rescapes.school.goals import Goal, gained, has_won, risk_of_defeat
from rescapes.school.search import Ending, every_plan

Fields = dict[str, Any]

_POSITIONS = 6000  # In one search.
_SHORTEST = 3  # Moves in a solution, `end` apart. Stopping a loss may take one fewer.
_MOST_RIGHT = 0.1  # The share of all plans that may solve a puzzle.
_GAP = 0.1  # By which the solution must beat every other idea.
_LEAST_RISK = 0.2  # Of doing nothing, for a loss to be worth stopping.
_LEAST_CHANCE = 0.25  # Of winning, for a game to be worth saving.
_MOST_EXACT_RISKS = 40
_ROLLOUT_GAMES = 120
_WIDTH = 30


class Miner:
    def __init__(self, game: str) -> None:
        self._box = games.box(game)
        self._coach = WinChance(self._box.name)
        self._search = Planner("expert", 0).search_for(self._box.name)

    def in_game(self, seed: int, kinds: list[str]) -> Iterator[Fields]:
        """The puzzles of one game with these kinds of goal. The seed settles everything."""
        for state, plan in self._plans(seed):
            # A turn too rich to search may be a puzzle from its second or third move.
            while len(plan) >= _SHORTEST and (goal := self._goal(state, plan, kinds)):
                if (endings := every_plan(state, _POSITIONS)) is not None:
                    yield from self._puzzle(state, goal, endings)
                    break
                state, plan = after(state, plan[0]), plan[1:]

    def _plans(self, seed: int) -> Iterator[tuple[State, list[int]]]:
        box, luck, bot = self._box, random.Random(seed), Planner("casual", seed)
        options: Fields = {"players": luck.choice(box.players)}
        if levels := box.options.get("difficulty"):
            options["difficulty"] = luck.choice(levels[:-1])
        game = new_game(box.name, seed=seed, **options)
        while is_measured(game.start) and game.outcome is None:
            state = game.state.copy()
            plan = bot.plan(state)
            if state.turn and not state.at_window:
                yield state, plan
            for move in plan:
                game.apply(move)
            game.deal()

    def _goal(self, state: State, plan: list[int], kinds: list[str]) -> Goal | None:
        """What the bot's plan achieves, if quick tests say that it may make a puzzle."""
        end = reduce(after, plan, state)
        if has_won(state, state):
            return None
        if has_won(state, end):
            return Goal("win") if "win" in kinds else None
        if "survive" in kinds and _may_stop_a_loss(state, end):
            if self._coach.calibrated(state, self._coach.opinion(state)) < _LEAST_CHANCE:
                return None
            risks = explainer_for(self._box.name).risks(state, state.turn)
            if risks.exact and risks.chances.get(DEFEAT, 0) >= _LEAST_RISK:
                return Goal("survive")
        if "advance" in kinds and (number := gained(state, end)) > 0:
            goal = Goal("advance", number)
            right, wrong = self._best_lines(state, goal)
            if right and wrong:
                chance = partial(self._coach.calibrated, state)
                lead = chance(right.value) - chance(wrong.value)
                return goal if lead >= _GAP else None
        return None

    def _best_lines(self, state: State, goal: Goal) -> tuple[Line | None, Line | None]:
        """The expert's best that reaches the goal, and its best that doesn't."""
        best: dict[bool, Line] = {}
        for line in self._search.lines(state, _WIDTH):
            best.setdefault(goal.is_reached(state, line.played()), line)
            if len(best) == 2:
                break
        return best.get(True), best.get(False)

    def _puzzle(self, state: State, goal: Goal, endings: list[Ending]) -> Iterator[Fields]:
        right = _solutions(state, goal, endings)
        if not right or len(right) > _MOST_RIGHT * len(endings):
            return
        solution = right[0].moves
        length = len(_verbs(state, solution))
        ideas = {_verbs(state, moves) for moves, _ in right if len(moves) == len(solution)}
        if len(ideas) > 1 or length < _SHORTEST - (goal.kind == "survive"):
            return
        proof: dict[str, float] = {"plans": len(endings)}
        if goal.kind == "survive":
            proof["risk"] = round(risk_of_defeat(state, state), 4)
        if goal.kind == "advance":
            best, rival = self._best_lines(state, goal)
            assert best and rival
            solution = best.moves()
            mine, other = rollouts.rollout(state, [solution, rival.moves()], _ROLLOUT_GAMES)
            if other.gap > -_GAP or other.gap_interval[1] >= 0:
                return
            rates = {"win_rate": round(mine.win_rate, 4), "rival_rate": round(other.win_rate, 4)}
            proof |= {"games": _ROLLOUT_GAMES, **rates}
        position, theme = state.position(), _theme(state, goal, right)
        is_plain = goal.is_reached(state, self._search.lines(state, 1)[0].played())
        mark = hashlib.sha256(json.dumps(position).encode()).hexdigest()[:6]
        yield {
            "id": f"{self._box.name}-{mark}",
            "theme": theme,
            "rating": _rating(length, len(endings) / len(right), is_plain),
            "goal": goal._asdict(),
            "position": position,
            "solution": texts(state, solution),
            "proof": proof,
        }


def _may_stop_a_loss(state: State, end: State) -> bool:
    return (
        state.box.cooperative
        and _often_loses(state, state, losses=2, futures=10)
        and not _can_wait(state)
        and not _often_loses(state, end, losses=1, futures=30)
    )


def _can_wait(state: State) -> bool:
    """Whether the team could see the first card, and still play a special one in time."""
    moves = state.legal_moves()
    drawing = [after(state, move) for move in moves if verb_of(move) == END]
    if not drawing:
        return True  # It is in the middle of something, such as a Forecast.
    is_sudden = any(is_lost(after(each, card)) for each in drawing for card, _ in each.chances())
    return bool(skills_in(state, moves)["special_card"]) and not is_sudden


def _often_loses(start: State, end: State, losses: int, futures: int) -> bool:
    """Whether so many of the futures tried lose before the next turn."""
    moves = Moves()
    for future in range(futures):
        state, dice = end.copy(), Dice(future)
        dice.deal(state)
        while state.outcome is None and state.turn == start.turn:
            state.apply(least_move(state, moves))
            dice.deal(state)
        if (losses := losses - is_lost(state)) == 0:
            return True
    return False


def _solutions(state: State, goal: Goal, endings: list[Ending]) -> list[Ending]:
    """None at all if something else is as good: a greater gain, or a risk that is only slight."""
    if goal.kind != "survive":
        right = [ending for ending in endings if goal.is_reached(state, ending.state)]
        is_beaten = goal.kind == "advance" and any(
            has_won(state, end) or gained(state, end) > goal.number for _, end in right
        )
        return [] if is_beaten else right
    doubtful = [each for each in endings if not _often_loses(state, each.state, 5, 24)]
    if len(doubtful) > _MOST_EXACT_RISKS or any(has_won(state, end) for _, end in doubtful):
        return []
    right = []
    for ending in doubtful:
        if (risk := risk_of_defeat(state, ending.state)) == 0:
            right.append(ending)
        elif risk < _GAP:
            return []
    return right


def _verbs(state: State, moves: list[int]) -> tuple[str, ...]:
    describe = state.box.notation.describe
    return tuple(sorted(describe(move)[0] for move in moves if verb_of(move) != END))


def _theme(state: State, goal: Goal, right: list[Ending]) -> str:
    if goal.kind == "survive":
        return "stop_loss"
    for skill in ("meeting", "special_card", "dolphin", "boat"):
        if all(skills_in(state, moves)[skill] for moves, _ in right):
            return skill
    return "win_now" if goal.kind == "win" else "progress"


def _rating(length: int, rarity: float, is_plain: bool) -> int:
    """Longer and rarer solutions are harder, and so is one that a greedy search misses."""
    return round(350 + 110 * length + 75 * math.log(rarity) + 250 * (not is_plain))
