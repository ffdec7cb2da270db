"""OpenSpiel's Monte Carlo tree search plays a game, in every seat.

python examples/mcts.py [GAME] [--simulations 50] [--seed 0] [--save FILE]
"""

import argparse

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

import rescapes.lab.openspiel  # noqa: F401 (registers the games)

parser = argparse.ArgumentParser()
parser.add_argument("game", nargs="?", default="island")
parser.add_argument("--simulations", type=int, default=50, help="for each move")
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--save", help="where to write the game's record")
asked = parser.parse_args()
if asked.simulations < 2:
    parser.error("a search needs 2 simulations at least")

luck = np.random.RandomState(asked.seed)
game = pyspiel.load_game(f"rescapes_{asked.game}")
rollouts = mcts.RandomRolloutEvaluator(random_state=luck)
bot = mcts.MCTSBot(game, 2, asked.simulations, rollouts, random_state=luck)

state = game.new_initial_state()
while not state.is_terminal():
    if state.is_chance_node():
        actions, odds = zip(*state.chance_outcomes(), strict=True)
        action = luck.choice(actions, p=odds)
    else:
        action = bot.step(state)
    print(state.action_to_string(action))
    state.apply_action(action)

print(f"\n{state}\nreturns: {state.returns()}")
if asked.save:
    state.save(asked.save)
