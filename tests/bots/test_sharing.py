"""One bot outlives Ctrl-C, and serves several threads."""

import copy
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import rescapes
from rescapes.bots.network import Network
from tests.invariants.playing import GAMES


def first_turn(name, seed=1):
    game, bot = rescapes.new_game(name, seed=seed), rescapes.bot("random", seed)
    while not game.state.turn:
        game.play(bot.choose(game.state))
    return game


@pytest.mark.parametrize("name", GAMES)
def test_a_bot_plays_on_after_an_interruption(name, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    state, bot, twin = first_turn(name).state, *(rescapes.bot("expert", 1) for _ in range(2))
    with monkeypatch.context() as patch:
        patch.setattr(Network, "evaluate", interrupt)
        with pytest.raises(KeyboardInterrupt):
            bot.choose(state)
    twin.plan(state)  # So that both have used as much of their seed.
    assert bot.plan(state) == twin.plan(state)


@pytest.mark.parametrize("name", GAMES)
def test_threads_that_share_a_bot_get_the_plans_that_they_would_alone(name):
    states = [first_turn(name, seed).state for seed in range(8)]
    bot, usual = rescapes.bot("casual", 1), sys.getswitchinterval()
    alone = [rescapes.bot("casual", 1).choose(state) for state in states]
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(bot.choose, states)) == alone
    finally:
        sys.setswitchinterval(usual)


def test_a_copy_of_a_bot_goes_on_with_its_plan():
    game, bot = first_turn("pandemic"), rescapes.bot("casual", 1)
    game.play(bot.choose(game.state))
    bots = [copy.deepcopy(bot), pickle.loads(pickle.dumps(bot)), bot]
    assert len({each.choose(game.state) for each in bots}) == 1
