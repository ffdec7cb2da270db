"""What the tests of every game's bots share."""

import pytest

import rescapes

LEVELS = ["casual", "expert", "master"]
every_level = pytest.mark.parametrize("level", LEVELS)


def until_a_draw(game, level, **limits):
    """Has a bot play a game with no dealer as far as it can, and returns its moves."""
    bot, moves = rescapes.bot(level, seed=1), []
    while game.outcome is None and not game.state.is_chance:
        move = bot.choose(game.state, **limits)
        if move is None:
            break
        moves.append(game.state.text(move))
        game.play(move)
    return moves
