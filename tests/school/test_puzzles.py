import json
import random
from collections import Counter
from functools import reduce

import pytest
from typer.testing import CliRunner

import rescapes
from rescapes.cli import app
from rescapes.core.queries import after
from rescapes.school.goals import Goal, has_won
from rescapes.school.puzzles import Puzzle
from rescapes.school.search import every_plan
from tests.invariants.playing import GAMES
from tests.school.test_rollouts import END, LANDING_NEXT, SHORE_UP


@pytest.mark.parametrize("game", GAMES)
def test_every_puzzle_is_solved_by_its_solution_and_not_by_less(game):
    puzzles = rescapes.puzzles(game)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 200
    assert len(Counter(puzzle.theme for puzzle in puzzles)) >= 3
    for puzzle in puzzles:
        assert puzzle.check(puzzle.solution), puzzle.id
        assert not puzzle.check(puzzle.solution[:1]), puzzle.id
        if puzzle.goal.kind == "advance":
            assert puzzle.proof["win_rate"] - puzzle.proof["rival_rate"] > 0.0999


@pytest.mark.parametrize("game", GAMES)
def test_exactly_the_plans_that_win_are_accepted(game):
    small = [p for p in rescapes.puzzles(game) if p.goal.kind == "win" and p.proof["plans"] < 1500]
    for puzzle in random.Random(0).sample(small, 2):
        start = puzzle.state
        endings = every_plan(start, 6000)
        assert len(endings) == puzzle.proof["plans"]
        winning = [each for each in endings if has_won(start, each.state)]
        for moves, end in winning + endings[::40]:
            assert end == reduce(after, moves, start)
            assert puzzle.check(moves) == has_won(start, end)


def test_any_order_is_accepted_and_no_card_may_be_drawn():
    position = LANDING_NEXT | {"flooded": ["fools_landing", "watchtower"]}
    puzzle = Puzzle("id", "stop_loss", 0, Goal("survive"), position, [SHORE_UP, END], {})
    assert puzzle.check([SHORE_UP]) and puzzle.check([SHORE_UP, "p1 fly watchtower", END])
    assert puzzle.check(["p1 move bronze_gate", SHORE_UP, END])
    for wrong in ([], [END], ["nonsense"], [SHORE_UP, END, "draw treasure fire"]):
        assert not puzzle.check(wrong)


def test_the_command_mines_a_sound_puzzle_and_overwrites_nothing(tmp_path):
    out = tmp_path / "island.json"
    words = ["puzzles", "island", str(out), "--win", "1", "--survive", "0", "--advance", "0"]
    assert CliRunner().invoke(app, words).exit_code == 0
    (found,) = json.loads(out.read_text())
    game = rescapes.Game(rescapes.from_position(found["position"]))
    for move in found["solution"]:
        game.play(move)
    assert game.outcome.winners
    assert "never overwritten" in CliRunner().invoke(app, words).stderr
