"""How much a team's draws gave or took, measured so that it averages exactly nothing."""

from rescapes.bots.config import config_for
from rescapes.bots.loading import new_search, one_thread, shipped_weights
from rescapes.bots.search.beam import Search, chance_of
from rescapes.bots.search.rollouts import Dice
from rescapes.core.engine.state import State
from rescapes.play.game import Game

_SAMPLES = 8
# The network is unsure, so this share of its opinion leaves the least noise.
_TRUSTED = 0.65


def luck_of(game: Game, seed: int) -> float:
    """In chances of winning: each run of draws is set against others that could have come.

    Both come at the true odds and are judged alike, so however wrong the judge, the mean is 0.
    """
    name, dice = game.start.box.name, Dice(seed % 2**60)
    search = new_search(config_for(name), shipped_weights(name))
    state, before, total = game.start.copy(), None, 0.0
    with one_thread():
        for move in game.history:
            before = before or (state.copy() if state.is_chance else None)
            state.apply(move)
            if before is not None and not state.is_chance:
                others = [before.copy() for _ in range(_SAMPLES)]
                for other in others:
                    dice.deal(other)
                own, *rest = (_chance(search, before, each) for each in (state, *others))
                before, total = None, total + own - sum(rest) / _SAMPLES
    return _TRUSTED * total


def _chance(search: Search, before: State, state: State) -> float:
    root = state.copy()
    root.turn = before.turn  # That tells the features whether a new turn has begun.
    return chance_of(search.appraise(root, [state])[0])
