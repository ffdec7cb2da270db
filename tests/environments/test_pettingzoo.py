import pickle
import random
from functools import partial

import numpy as np
import pettingzoo
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, render_test, seed_test

import rescapes
from rescapes.lab.pettingzoo import env
from tests.environments.settings import EACH_GAME, EACH_SETTING, NO_WARNING

pytestmark = NO_WARNING


def play(table, choose):
    """Each agent's reward and reason."""
    ends = {}
    for agent in table.agent_iter():
        seen, reward, over, _, info = table.last()
        if over:
            ends[agent] = reward, info["reason"]
        table.step(None if over else choose(seen["action_mask"]))
    return ends


def at_random(seed):
    luck = random.Random(seed)
    return lambda mask: luck.choice(mask.nonzero()[0])


@EACH_SETTING
def test_pettingzoos_own_checks(name, options):
    api_test(env(name, **options), num_cycles=200)
    seed_test(partial(env, name, **options), num_cycles=50)


@EACH_GAME
def test_rendering(name):
    render_test(partial(env, name))


def test_a_team_wins_together():
    table, bot = env("island", players=3), rescapes.bot("expert", seed=1)
    table.reset(seed=1)
    state = table.game.state
    ends = play(table, lambda _: table.encoder.action(state, bot.choose(state)))
    assert ends == dict.fromkeys(table.possible_agents, (1, "escaped"))


def test_rivals_share_one_win():
    table = env("atlantis", players=3)
    table.reset(seed=0)
    ends = play(table, at_random(0))
    winners = table.game.outcome.winners
    shares = [ends[agent][0] for agent in table.possible_agents]
    assert shares == [(seat in winners) / len(winners) for seat in range(3)]


@EACH_GAME
def test_only_the_seat_to_act_has_actions_and_each_sees_from_its_own_seat(name):
    table = env(name, players=3)
    table.reset(seed=4)
    assert table.game.state == rescapes.new_game(name, players=3, seed=4).state
    for seat, agent in enumerate(table.agents):
        seen = table.observe(agent)
        assert seen["action_mask"].any() == (agent == table.agent_selection)
        assert table.encoder.split(seen["observation"])["seat"].argmax() == seat
    assert np.array_equal(table.state(), table.observe("player_0")["observation"])
    assert table.state() in table.state_space


def test_an_illegal_action_costs_only_the_offender():
    table = env("atlantis", players=3)
    table.reset(seed=0)
    table.step(table.last()[0]["action_mask"].argmax())
    ends = play(table, np.argmin)
    assert [ends[agent][0] for agent in table.possible_agents] == [0, -1, 0]
    assert {reason for _, reason in ends.values()} == {"illegal_action"}


def test_bad_input():
    table = env("island")
    with pytest.raises(rescapes.IllegalMove, match="is not an action"):
        table.step(None)
    with pytest.raises(rescapes.BadOptions, match="agent"):
        table.observe("p1")
    with pytest.raises(rescapes.BadOptions, match="seed"):
        table.reset(seed=-1)


@EACH_GAME
def test_a_pickled_environment_plays_on_alike(name):
    table = pettingzoo.make("aec", f"rescapes/{name.title()}-v0", players=3)
    table.reset(seed=2)
    table.step(table.last()[0]["action_mask"].argmax())
    twin = pickle.loads(pickle.dumps(table))
    assert play(twin, at_random(1)) == play(table, at_random(1))
    assert twin.game.history == table.game.history
    twin.reset(), table.reset()
    assert data_equivalence(twin.last(), table.last(), exact=True)


@EACH_GAME
@pytest.mark.parametrize("everyone", [True, False])
def test_an_episode_that_a_wrapper_truncates_ends_as_the_library_expects(name, everyone):
    table, retired = env(name, players=3), []
    table.reset(seed=1)
    table.truncations |= dict.fromkeys(table.agents if everyone else [table.agent_selection], True)
    for agent in table.agent_iter(10):
        assert table.last()[1:4] == (0, False, True)
        table.step(None)
        retired.append(agent)
    assert (sorted(retired), table.agents) == (table.possible_agents, [])
    with pytest.raises(rescapes.IllegalMove, match="over"):
        table.step(0)
