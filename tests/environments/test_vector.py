import gymnasium
import numpy as np
import pytest

import rescapes
import rescapes.lab.gymnasium
import rescapes.lab.vector
from rescapes.core.queries import after
from rescapes.lab.features import Afterstates
from rescapes.lab.policies import Policy, dataset
from tests.invariants.playing import GAMES
from tests.school.test_rollouts import LANDING_NEXT

CASES = [
    ("island", {}),
    ("island", {"observation": "features", "reward": "shaped", "house": {"actions": 4}}),
    ("island", {"observation": "afterstates", "difficulty": "legendary"}),
    ("desert", {"players": 5, "first": "random"}),
    ("pandemic", {"players": 5, "virulent": True, "mutation": True}),
    ("pandemic", {"position": {"game": "pandemic", "outbreaks": 7, "cubes": {"lima": 3}}}),
    ("atlantis", {"house": {"pawns": 1}, "hurricane": True, "first": "p2"}),
]


def any_legal(masks, luck):
    return (masks * (1 + luck.random(masks.shape))).argmax(axis=1)


def same(ours, theirs):
    if isinstance(theirs, dict):
        return ours.keys() == theirs.keys() and all(same(ours[key], theirs[key]) for key in theirs)
    if isinstance(theirs, tuple) or getattr(theirs, "dtype", None) == np.dtype(object):
        return all(map(same, ours, theirs))
    return np.array_equal(ours, theirs)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
@pytest.mark.parametrize(("name", "options"), CASES)
def test_it_gives_step_for_step_what_single_environments_give(name, options, mode):
    ours = rescapes.lab.vector.env(name, num_envs=3, autoreset_mode=mode, **options)
    single = [lambda: rescapes.lab.gymnasium.env(name, **options)] * 3
    theirs = gymnasium.vector.SyncVectorEnv(single, autoreset_mode=mode)
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    assert same(ours.reset(seed=5), theirs.reset(seed=5))
    luck, endings = np.random.default_rng(1), 0
    while endings < 5:
        actions = any_legal(ours.action_masks(), luck)
        stepped = ours.step(actions)
        assert same(stepped, theirs.step(actions))
        endings += stepped[2].sum()


def test_a_rival_that_thinks_plays_as_in_a_single_environment():
    options = {"against": "casual", "house": {"pawns": 2}}
    ours, theirs = (
        rescapes.lab.vector.env("atlantis", **options),
        rescapes.lab.gymnasium.env("atlantis", **options),
    )
    ours.reset(seed=1), theirs.reset(seed=1)
    for _ in range(6):
        action = theirs.action_masks().argmax()
        assert same(ours.step([action])[0][0], theirs.step(action)[0])


@pytest.mark.parametrize(
    ("actions", "code"),
    [
        ([0, 10**6], "illegal_among_actions"),
        ([0, -1], "illegal_among_actions"),
        ([0], "not_actions"),
        ([0.0, 0.0], "not_actions"),
    ],
)
def test_a_bad_action_changes_no_game(actions, code):
    env = rescapes.lab.vector.env("island", num_envs=2)
    env.reset(seed=1)
    before = env.states
    with pytest.raises(rescapes.IllegalMove) as refusal:
        env.step(actions)
    assert (refusal.value.code, env.states) == (code, before)


@pytest.mark.parametrize("copy", [True, False])
def test_arrays_change_under_the_caller_only_if_asked(copy):
    env = rescapes.lab.vector.env("desert", num_envs=2, copy=copy)
    observations, info = env.reset(seed=1)
    kept = observations.copy(), info["action_mask"].copy()
    env.step([0, 0])
    assert same((observations, info["action_mask"]), kept) == copy


def test_without_autoreset_the_caller_resets_the_games_that_ended():
    env = rescapes.lab.vector.env("island", num_envs=2, autoreset_mode="Disabled")
    _, info = env.reset(seed=1)
    ended = np.zeros(2, bool)
    while not ended.any():
        *_, ended, _, info = env.step(info["action_mask"].argmax(axis=1))
    with pytest.raises(rescapes.IllegalMove, match="reset"):
        env.step([0, 0])
    env.reset(options={"reset_mask": ended})
    assert [state.turn == 1 for state in env.states] == ended.tolist()


def test_a_data_set_teaches_a_policy_that_takes_a_seat():
    data = dataset("island", "casual", games=1, seed=3)
    assert data["masks"][np.arange(len(data["actions"])), data["actions"]].all()
    learnt = {
        seen.tobytes(): action
        for seen, action in zip(data["observations"], data["actions"], strict=True)
    }
    (copied,) = rescapes.lab.simulate(
        "island", lambda: Policy(lambda seen, _: learnt[seen.tobytes()]), 1, 3
    )
    (taught,) = rescapes.lab.simulate("island", "casual", 1, 3)
    assert (copied["error"], copied["turns"], copied["win"]) == (
        None,
        taught["turns"],
        data["wins"][0],
    )


@pytest.mark.parametrize("name", GAMES)
def test_afterstates_list_legal_actions_once_and_stay_in_their_space(name):
    env, luck = (
        rescapes.lab.gymnasium.env(name, observation="afterstates"),
        np.random.default_rng(1),
    )
    seen, info = env.reset(seed=1)
    for _ in range(150):
        listed = seen[seen[:, 0] > 0, 0].astype(int) - 1
        assert seen in env.observation_space and seen[0, 0] == 0
        assert len(set(listed)) == len(listed) > 0 and info["action_mask"][listed].all()
        seen, _, over, _, info = env.step(luck.choice(listed))
        if over:
            seen, info = env.reset()


def test_an_afterstate_is_the_position_that_its_action_leaves():
    env = rescapes.lab.gymnasium.env("island", observation="afterstates", position=LANDING_NEXT)
    seen, _ = env.reset(seed=1)
    state = env.game.state
    shore_up = next(m for m in state.legal_moves() if "shore_up fools_landing" in state.text(m))
    (row,) = seen[seen[:, 0] == 1 + env.encoder.action(state, shore_up)]
    assert row[-1] == seen[0, -1] - 1 and row[3] > seen[0, 3]
    assert row[3] == pytest.approx(Afterstates(state).observe(after(state, shore_up))[0, 3])
    (end,) = seen[seen[:, 1] == 1]
    assert end[0] == 1 + env.encoder.action(state, "p1 end") and np.array_equal(
        end[2:], seen[0, 2:]
    )


def test_a_bot_that_fails_gives_no_data_set():
    class Failing:
        def choose(self, state):
            raise RuntimeError("lost")

    with pytest.raises(rescapes.BadOptions, match=r"in game 0, .*RuntimeError"):
        dataset("island", Failing, games=2)


@pytest.mark.parametrize("make", [rescapes.lab.gymnasium.env, rescapes.lab.vector.env])
def test_a_shaped_reward_is_refused_among_rivals(make):
    with pytest.raises(rescapes.BadOptions, match="no shaped reward"):
        make("atlantis", reward="shaped")
