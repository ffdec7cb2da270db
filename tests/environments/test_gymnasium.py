import copy
import pickle
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import rescapes
from rescapes.lab.gymnasium import env
from tests.environments.settings import EACH_GAME, EACH_SETTING, NO_WARNING
from tests.invariants.playing import GAMES

pytestmark = NO_WARNING


class Stubborn:
    def choose(self, state):
        return state.text(state.legal_moves()[-1])


class Cheat:
    def choose(self, state):
        return "p1 end"


def play(table, most, seed=0):
    """What each step returned."""
    luck, steps = random.Random(seed), []
    while len(steps) < most and table.game.outcome is None:
        steps.append(table.step(luck.choice(table.action_masks().nonzero()[0])))
    return steps


@EACH_SETTING
def test_gymnasiums_own_check(name, options):
    check_env(env(name, **options))


@EACH_GAME
def test_a_whole_episode(name):
    table = env(name)
    table.reset(seed=3)
    *before, (_, reward, over, cut, info) = steps = play(table, table.encoder.longest)
    for observation, *_, each in steps:
        assert observation in table.observation_space and each["action_mask"].dtype == np.int8
    assert {step[1:4] for step in before} == {(0, False, False)}
    winners, reason = table.game.outcome.winners, table.game.outcome.reason
    assert (reward, over, cut) == (1 / len(winners) if 0 in winners else 0, True, False)
    assert info["reason"] == reason and not info["action_mask"].any()
    with pytest.raises(rescapes.IllegalMove, match="the game is over"):
        table.step(0)


def test_a_team_that_wins_gets_1():
    table, bot = env("island"), rescapes.bot("expert", seed=1)
    table.reset(seed=1)
    while table.game.outcome is None:
        state = table.game.state
        _, reward, _, _, info = table.step(table.encoder.action(state, bot.choose(state)))
    assert (reward, info["reason"]) == (1, "escaped")


@EACH_GAME
def test_a_seed_gives_the_deal_that_it_gives_everywhere(name):
    table = env(name, players=3)
    _, info = table.reset(seed=7)
    assert table.game.state == rescapes.new_game(name, players=3, seed=7).state
    assert np.array_equal(info["action_mask"], table.action_masks())
    assert info["action_mask"].sum() == len(table.game.legal_moves())
    table.reset()
    assert table.game.dealer.seed != 7


@EACH_GAME
def test_an_illegal_action_forfeits(name):
    table = env(name)
    first, info = table.reset(seed=0)
    observation, *result, info = table.step(info["action_mask"].argmin())
    assert (*result, info["reason"]) == (-1, True, False, "illegal_action")
    assert np.array_equal(observation, first) and not table.action_masks().any()
    with pytest.raises(rescapes.IllegalMove, match="the game is over"):
        table.step(0)
    assert table.reset()[1]["action_mask"].any()


@pytest.mark.parametrize("action", [-1, 10**30, 0.0, True, "p1 end", None, np.zeros(2, int)])
def test_what_is_no_action_raises_and_changes_nothing(action):
    table = env("island")
    table.reset(seed=0)
    with pytest.raises(rescapes.IllegalMove, match="is not an action"):
        table.step(action)
    assert table.step(np.array(0))[1:3] == (0, False)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("iland", {}, "did you mean 'island'"),
        ("island", {"players": 9}, "from 1 to 4"),
        ("island", {"dificulty": "elite"}, "did you mean 'difficulty'"),
        ("island", {"against": "random"}, "nobody to play against"),
        ("atlantis", {"against": "expret"}, "did you mean 'expert'"),
        ("atlantis", {"against": 3}, "is not a bot"),
    ],
)
def test_bad_options(name, options, message):
    with pytest.raises(rescapes.BadOptions, match=message):
        env(name, **options)


def test_there_are_no_pictures():
    with pytest.warns(match="render_modes"), pytest.raises(rescapes.BadOptions, match="rgb_array"):
        env("island", render_mode="rgb_array")


@pytest.mark.parametrize("seed", [-1, 1.5, "1"])
def test_bad_seeds(seed):
    with pytest.raises(rescapes.BadOptions, match="seed"):
        env("island").reset(seed=seed)


@pytest.mark.parametrize("against", ["random", "casual", Stubborn, Stubborn()])
def test_the_agent_plays_p1_against_a_bot_that_a_seed_repeats(against):
    table, games = env("atlantis", players=3, against=against), []
    for _ in range(2):
        table.reset(seed=5)
        assert all(table.encoder.split(step[0])["to_act"][0] for step in play(table, 4))
        games.append([table.game.state.text(move) for move in table.game.history])
    assert games[0] == games[1]
    assert [move.split()[0] for move in games[0]] == ["p1", "p2", "p3"] * 4


def test_a_rivals_illegal_move_raises():
    table = env("atlantis", against=Cheat)
    table.reset(seed=0)
    with pytest.raises(rescapes.IllegalMove):
        play(table, 1)


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in GAMES),
        *(("atlantis", {"against": bot}) for bot in ("casual", Stubborn)),
        ("desert", {"observation": "afterstates", "reward": "shaped"}),
    ],
)
def test_a_copy_plays_on_alike(name, options, twin_of):
    table = env(name, **options)
    table.reset(seed=2)
    play(table, 3)
    twin = twin_of(table)
    assert data_equivalence(tuple(play(twin, 20)), tuple(play(table, 20)), exact=True)
    assert data_equivalence(twin.reset(), table.reset(), exact=True)


def test_vectors_have_masks():
    tables = gymnasium.make_vec("rescapes/Desert-v0", 3, players=4)
    _, info = tables.reset(seed=0)
    assert np.array_equal(info["action_mask"], tables.call("action_masks"))
    while not (step := tables.step(info["action_mask"].argmax(axis=1)))[2].any():
        info = step[-1]
    assert not step[1].any()


@EACH_GAME
def test_rendering(name, capsys):
    quiet, aloud = env(name, render_mode="ansi"), env(name, render_mode="human")
    quiet.reset(seed=0), aloud.reset(seed=0)
    assert quiet.render() == str(rescapes.new_game(name, seed=0).state)
    assert capsys.readouterr().out == quiet.render() + "\n"


def test_the_encoder_refuses_what_it_was_not_made_for():
    encoder = env("atlantis").encoder
    others = [{"players": 3}, {"symbols": {"hill": {"shark": 12}}}]
    for state in [rescapes.new_state("island"), None] + [
        rescapes.new_state("atlantis", **options) for options in others
    ]:
        with pytest.raises(rescapes.BadOptions, match="not from the game"):
            encoder.observe(state)
    with pytest.raises(rescapes.BadOptions, match="from 0 to 1"):
        encoder.observe(rescapes.new_state("atlantis"), 2)
    with pytest.raises(rescapes.IllegalMove, match="waiting for a draw"):
        env("island").encoder.move(rescapes.new_state("island"), 0)


class Whim:
    def __init__(self):
        self.skip = random.randrange(3)

    def choose(self, state):
        moves = state.legal_moves()
        return moves[(self.skip + random.randrange(99) + np.random.randint(99)) % len(moves)]


def test_a_seed_repeats_a_rival_that_calls_random_whatever_the_agent_draws():
    table, histories = env("atlantis", against=Whim), []
    for own in (1, 2):
        random.seed(own)
        np.random.seed(own)
        table.reset(seed=1)
        play(table, 5)
        assert random.random() == random.Random(own).random()
        assert np.random.random() == np.random.RandomState(own).random()
        twin = copy.deepcopy(table)
        for each in (table, twin):
            play(each, 15)
            histories.append(each.game.history)
    assert histories == [histories[0]] * 4
