"""Learns Forbidden Island through Gymnasium: a linear actor and critic, in NumPy.

python examples/learner.py [--updates 2000] [--games 1000]
"""

import argparse

import gymnasium
import numpy as np

import rescapes
import rescapes.lab.gymnasium

TABLES, STEPS = 64, 32  # An update learns from this many moves at each table.
DISCOUNT, TRACE, RATE = 0.99, 0.9, 0.01
UNSEEN = 10**6  # The first seed that is kept for the trial.

env = rescapes.lab.gymnasium.env("island", players=2, difficulty="novice")
luck = np.random.default_rng(0)


def progress(observations):
    """Wins are too rare to learn from: count treasures, and sets of cards towards the others."""
    parts = env.encoder.split(observations)
    cards = parts["hands"][..., :20].reshape(len(observations), -1, 4, 5).sum(axis=-1)
    sets = (cards.max(axis=1).clip(max=4) / 4) ** 2
    return np.maximum(parts["captured"], sets / 2).sum(axis=-1)


def odds(weights, observations, masks):
    scores = np.where(masks, observations @ weights[:, :-1], -np.inf)
    scores = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return scores / scores.sum(axis=-1, keepdims=True)


def pick(chances):
    sums = chances.cumsum(axis=-1)
    return (sums <= luck.random((*sums.shape[:-1], 1)) * sums[..., -1:]).sum(axis=-1)


def train(updates):
    """A column of weights for each action, and a last one for the position's value."""
    weights = np.zeros((env.observation_space.shape[0], env.action_space.n + 1), np.float32)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    tables = gymnasium.vector.SyncVectorEnv([env.spec.make] * TABLES, autoreset_mode="SameStep")
    seen, info = tables.reset(seed=0)
    for update in range(updates):
        moves = []
        for _ in range(STEPS):
            chances = odds(weights, seen, info["action_mask"])
            actions = pick(chances)
            following, won, over, _, info = tables.step(actions)
            future = progress(following) - progress(seen) + DISCOUNT * following @ weights[:, -1]
            surprise = np.where(over, won, future) - seen @ weights[:, -1]
            # The slopes of the action's log probability, and of the value.
            slopes = np.pad(-chances, [(0, 0), (0, 1)], constant_values=1)
            slopes[range(TABLES), actions] += 1
            moves.append((seen, slopes, surprise, over))
            seen = following

        gradient, advantage = np.zeros_like(weights), 0
        for before, slopes, surprise, over in reversed(moves):
            advantage = surprise + DISCOUNT * TRACE * advantage * ~over
            gradient += before.T @ (slopes * advantage[:, None]).astype(np.float32)
        mean += 0.1 * (gradient - mean)  # Adam.
        square += 0.01 * (gradient**2 - square)
        weights += RATE * (1 - update / updates) * mean / (np.sqrt(square) + 1e-3)
        if update % 100 == 99:
            print(f"update {update + 1} of {updates}", flush=True)
    return weights


def trial(name, policy, games):
    treasures = []
    for seed in range(UNSEEN, UNSEEN + games):
        seen, info = env.reset(seed=seed)
        while "reason" not in info:
            seen, *_, info = env.step(policy(seen, info["action_mask"]))
        treasures.append(len(env.game.state.position()["captured"]))
    margin = 1.96 * np.std(treasures, ddof=1) / games**0.5
    print(f"{name}: {np.mean(treasures):.3f} +/- {margin:.3f} treasures in {games} games")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--updates", type=int, default=2000)
    parser.add_argument("--games", type=int, default=1000)
    asked = parser.parse_args()

    bot = rescapes.bot("random", seed=0)

    def at_random(seen, mask):
        return env.encoder.action(env.game.state, bot.choose(env.game.state))

    trial("random", at_random, asked.games)
    weights = train(asked.updates)
    trial("learner", lambda seen, mask: pick(odds(weights, seen, mask)), asked.games)
