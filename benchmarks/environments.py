"""Steps a second of each Gymnasium environment, against OpenSpiel's Hanabi in `rl_environment`.

Both sides play uniformly among the legal actions, get an observation and those actions at each
step, and pay for their own resets and draws.
"""

import argparse
import random
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
from gymnasium.vector import SyncVectorEnv
from open_spiel.python import rl_environment

import rescapes.lab.gymnasium
import rescapes.lab.vector
from rescapes.core.build import COMPILED
from rescapes.games import GAMES

YARDSTICK = "hanabi"
ROUNDS = 10  # Each is timed in slices, in turn, so that a noisy moment weighs on all alike.


def ours(name, players):
    env, luck = rescapes.lab.gymnasium.env(name, players=players), random.Random(1)
    _, info = env.reset(seed=1)
    while True:
        _, _, over, _, info = env.step(luck.choice(info["action_mask"].nonzero()[0]))
        if over:
            _, info = env.reset()
        yield


def vectorised(make, count=256):
    """Each value is a whole step. The choice of actions is left out, since a learner makes it."""
    env, luck = make(count), np.random.default_rng(1)
    _, info = env.reset(seed=1)
    steps, spent = 0, 0.0
    while True:
        masks = info["action_mask"]
        actions = (masks * (1 + luck.random(masks.shape, np.float32))).argmax(axis=1)
        began = time.process_time()
        *_, info = env.step(actions)
        steps, spent = steps + count, spent + time.process_time() - began
        yield steps, spent


def vector_rates(name, seconds):
    def one_by_one(count):
        return SyncVectorEnv([lambda: rescapes.lab.gymnasium.env(name)] * count)

    loops = [vectorised(partial(rescapes.lab.vector.env, name)), vectorised(one_by_one)]
    counts = [next(loop) for loop in loops]
    for part in range(1, ROUNDS + 1):
        for place, loop in enumerate(loops):
            while counts[place][1] < seconds * part / ROUNDS:
                counts[place] = next(loop)
    return [steps / spent for steps, spent in counts]


def envpool_rate(task, seconds, count=256):
    """On one thread. EnvPool is large, so it is not among our tools: `pip install envpool`."""
    import envpool

    env, luck = (
        envpool.make_gymnasium(task, num_envs=count, num_threads=1),
        np.random.default_rng(1),
    )
    env.reset()
    steps, spent = 0, 0.0
    while spent < seconds:
        actions, began = luck.integers(env.action_space.n, size=count), time.process_time()
        env.step(actions)
        steps, spent = steps + count, spent + time.process_time() - began
    return steps / spent


def steps_in(seconds, name):
    """By the clock, so that processes which share a cache or a memory bus slow each other."""
    loop = vectorised(partial(rescapes.lab.vector.env, name))
    next(loop)
    began, steps = time.perf_counter(), 0
    while time.perf_counter() - began < seconds:
        steps, _ = next(loop)
    return steps


def gain_of_two(name, seconds):
    with ProcessPoolExecutor(2) as pool:
        alone = pool.submit(steps_in, seconds, name).result()
        return sum(pool.map(steps_in, [seconds] * 2, [name] * 2)) / alone


def hanabi(players):
    env, luck = rl_environment.Environment(YARDSTICK, players=players), random.Random(1)
    env.seed(1)
    step = env.reset()
    while True:
        step = env.step([luck.choice(step.observations["legal_actions"][step.current_player()])])
        if step.last():
            step = env.reset()
        yield


def rates(loops, seconds):
    steps, spent = dict.fromkeys(loops, 0), dict.fromkeys(loops, 0.0)
    for _ in range(ROUNDS):
        for name, loop in loops.items():
            began = time.process_time()
            while (elapsed := time.process_time() - began) < seconds / ROUNDS:
                for _ in range(100):
                    next(loop)
                steps[name] += 100
            spent[name] += elapsed
    return {name: steps[name] / spent[name] for name in loops}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2, help="of CPU time, for each figure")
    parser.add_argument("--envpool", nargs="*", default=[], help="its tasks, such as CartPole-v1")
    given = parser.parse_args()
    seconds = given.seconds
    print("compiled" if COMPILED else "interpreted")
    for name in GAMES.names:
        native, plain = vector_rates(name, seconds)
        print(f"256 games, {name}: {native:,.0f}/s, {native / plain:.1f} times {plain:,.0f}/s")
        print(f"  two processes: {gain_of_two(name, seconds):.2f} times")
    for task in given.envpool:
        print(f"256 games, EnvPool's {task}: {envpool_rate(task, seconds):,.0f}/s")
    for players in (2, 4):
        loops = {name: ours(name, players) for name in GAMES.names} | {YARDSTICK: hanabi(players)}
        for loop in loops.values():
            next(loop)  # Makes the environment.
        found = rates(loops, seconds)
        for name, rate in found.items():
            print(f"{players} players, {name}: {rate:,.0f}/s, {rate / found[YARDSTICK]:.1f} times")


if __name__ == "__main__":
    main()
