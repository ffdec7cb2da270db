"""Games in which a bot's moves are now and then replaced by any legal one."""

from random import Random

import rescapes
from tests.invariants.playing import random_move


def careless_states(name, seed, slips, **options):
    """Every state where a player decides, then the last. `slips` is the share of random moves."""
    game, luck = rescapes.new_game(name, seed=seed, **options), Random(seed)
    bot, states = rescapes.bot("casual", seed), []
    while game.outcome is None:
        states.append(state := game.state.copy())
        game.play(random_move(state, luck) if luck.random() < slips else bot.choose(state))
    return [*states, game.state]
