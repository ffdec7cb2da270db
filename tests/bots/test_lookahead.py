"""Plans are compared on imagined futures."""

from functools import partial

import pytest

import rescapes
from rescapes.bots.config import Level
from rescapes.bots.lookahead import compare, quick_lines, turns_on
from rescapes.bots.planner import Planner
from rescapes.bots.search.rollouts import Dice
from tests.bots.test_island import LANDING_NEXT
from tests.invariants.playing import GAMES
from tests.island.table import playing


def search_of(game):
    return Planner("expert", 0).search_for(game)


class WatchedDice:
    def __init__(self):
        self.dice, self.turn = Dice(1), 0

    def deal(self, state):
        self.dice.deal(state)
        self.turn = state.turn


@pytest.mark.parametrize("turns", [1, 2])
@pytest.mark.parametrize("name", GAMES)
def test_it_looks_ahead_by_the_sides_own_turns(name, turns):
    game, casual = rescapes.new_game(name, seed=1, players=3), rescapes.bot("casual", 1)
    while not game.state.turn:
        game.play(casual.choose(game.state))
    root, search, dice = game.state, search_of(name), WatchedDice()
    lines = partial(quick_lines, search, width=2)
    assert 0 < turns_on(search, root, lines(root)[0], dice, turns, lines) < 1
    assert dice.turn - root.turn == turns * (1 if root.box.cooperative else 3)


def misjudged(value):
    """A plan that lets Fools' Landing sink, then one that doesn't, with the same opinion."""
    root, search = playing("diver", "iron_gate", **LANDING_NEXT).state, search_of("island")
    lines = search.lines(root, 4)
    plans = [next(line for line in lines if len(line.moves()) == 1), lines[0]]
    for plan in plans:
        plan.value, plan.score = value, value - plan.move_cost
    return search, root, plans


def test_futures_overrule_the_network():
    search, root, plans = misjudged(0.0)
    assert compare(search, root, plans, 1, Level(4, plans=2, positions=500)) == plans[::-1]


def test_a_game_all_but_decided_gets_less_thought():
    spent = []
    for value in (0.0, 5.0):
        search, root, plans = misjudged(value)
        before = search.positions
        compare(search, root, plans, 1, Level(4, plans=2, positions=4000))
        spent.append(search.positions - before)
    assert spent[0] > 3 * spent[1] > 0
