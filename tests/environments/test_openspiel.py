"""The library's own check, then each algorithm that docs/environments.md promises."""

import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import evaluate_bots, mcts, minimax, tabular_qlearner
from open_spiel.python.bots.uniform_random import UniformRandomBot
from open_spiel.python.observation import make_observation

import rescapes
import rescapes.lab.openspiel
from rescapes.lab.encoder import Encoder
from tests.environments.settings import EACH_GAME, EACH_SETTING, NO_WARNING

pytestmark = NO_WARNING


def load(name, **options):
    return pyspiel.load_game(f"rescapes_{name}", options)


def in_turn(game, turn):
    """A random game's first decision in that turn."""
    state, luck = game.new_initial_state(), np.random.RandomState(0)
    while state.state.turn < turn or state.is_chance_node():
        state.apply_action(luck.choice(state.legal_actions()))
    return state


@EACH_SETTING
def test_openspiels_own_check(name, options):
    pyspiel.random_sim_test(load(name, **options), num_sims=1, serialize=True, verbose=False)


@EACH_GAME
def test_draws_and_moves_are_the_engines(name):
    game, twin = load(name), rescapes.new_state(name)
    state, luck = game.new_initial_state(), np.random.RandomState(0)
    while twin.turn < 3 and twin.outcome is None:
        if twin.is_chance:
            odds = {state.action_to_string(action): p for action, p in state.chance_outcomes()}
            assert odds == {twin.text(move): p for move, p in twin.chances()}
        texts = [state.action_to_string(action) for action in state.legal_actions()]
        assert sorted(texts) == sorted(map(twin.text, twin.legal_moves()))
        action = luck.choice(state.legal_actions())
        twin.apply(twin.parse(state.action_to_string(action)))
        state.apply_action(action)
    assert state.state == twin and str(state) == str(twin)
    assert np.array_equal(state.observation_tensor(1), Encoder(twin).observe(twin, 1))
    assert "to_act" in make_observation(game).dict


@EACH_GAME
def test_pickling_and_saving(name, tmp_path):
    game = load(name, players=3)
    state = in_turn(game, 2)
    assert pickle.loads(pickle.dumps(game)).new_initial_state().state.players == 3
    twin = pickle.loads(pickle.dumps(state))
    assert (twin.state, twin.history()) == (state.state, state.history())
    assert twin.legal_actions() == state.legal_actions()
    state.save(tmp_path / "game.rescapes")
    assert rescapes.load(tmp_path / "game.rescapes").state == state.state


def test_lists_and_mappings_are_strings():
    game = pyspiel.load_game("rescapes_island(players=3,roles=pilot diver)")
    assert in_turn(game, 1).state.position()["roles"][:2] == ["pilot", "diver"]
    state = load("atlantis", symbols="hill.shark:5 hill.boat:7").new_initial_state().state
    assert state == rescapes.new_state("atlantis", symbols={"hill": {"shark": 5, "boat": 7}})
    with pytest.raises(rescapes.BadOptions, match="did you mean 'pilot'"):
        load("island", roles="pilto")


def test_an_illegal_action_raises_and_changes_nothing():
    game = load("island")
    for state in game.new_initial_state(), in_turn(game, 1):
        before = state.clone()
        with pytest.raises(rescapes.IllegalMove, match="not legal now"):
            state.apply_action(min(set(range(300)) - set(state.legal_actions())))
        assert (state.state, state.history()) == (before.state, before.history())


@EACH_GAME
def test_mcts(name):
    game, luck = load(name), np.random.RandomState(0)
    rollouts = mcts.RandomRolloutEvaluator(random_state=luck)
    root = mcts.MCTSBot(game, 2, 3, rollouts, random_state=luck).mcts_search(in_turn(game, 1))
    assert root.explore_count == 3
    assert sorted(child.action for child in root.children) == in_turn(game, 1).legal_actions()


@EACH_GAME
def test_evaluate_bots(name):
    state, luck = load(name).new_initial_state(), np.random.RandomState(0)
    returns = evaluate_bots.evaluate_bots(state, [UniformRandomBot(n, luck) for n in (0, 1)], luck)
    assert [share > 0 for share in returns] == [n in state.state.outcome.winners for n in (0, 1)]


def test_expectiminimax():
    state = in_turn(load("atlantis"), 1)
    wanted = state.legal_actions()[1]
    _, action = minimax.expectiminimax(state, 1, lambda end: wanted == end.history()[-1], 0)
    assert action == wanted


@EACH_GAME
def test_q_learning_in_rl_environment(name):
    env = rl_environment.Environment(load(name))
    env.seed(0)
    actions = env.action_spec()["num_actions"]
    agents = [tabular_qlearner.QLearner(seat, actions) for seat in (0, 1)]
    step = env.reset()
    for _ in range(40):
        step = env.step([agents[step.current_player()].step(step).action])
        if step.last():
            break
    assert all(agent.loss is not None for agent in agents)


@EACH_GAME
def test_the_native_mcts_bot_steps_and_refuses_the_search_that_would_crash(name):
    game = load(name)
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 0), 2, 3, 100, False, 0, False)
    state = in_turn(game, 1)
    assert bot.step(state) in state.legal_actions()
    with pytest.raises(rescapes.RescapesError, match="call step"):
        bot.mcts_search(state)


def test_the_native_mcts_bot_is_unchanged_on_openspiels_own_games():
    game = pyspiel.load_game("tic_tac_toe")
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 0), 2, 20, 100, False, 0, False)
    assert bot.step(game.new_initial_state()) in range(9)
    assert bot.mcts_search(game.new_initial_state()).explore_count == 20
