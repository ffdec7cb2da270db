"""What the tests do at any game's table."""

from rescapes import games
from rescapes.table import move_options


def play(game, *moves):
    """Make the moves, and return the codes of their events."""
    return [event.code for move in moves for event in game.play(move)]


def told(game, move, code):
    """Make the move, and return the arguments of its events of one kind."""
    return [tuple(event.arguments.values()) for event in game.play(move) if event.code == code]


def seen(game, field):
    return game.state.position()[field]


def fact(game, name):
    return games.ui(game.state).guide.facts(game.state)[name]


def offered(game, start):
    """What follows `start` in each legal move that begins with it."""
    moves = game.legal_moves()
    assert len(moves) == len(set(moves))
    return {move.removeprefix(f"{start} ") for move in moves if move.startswith(f"{start} ")}


def verbs(game):
    return {move.split()[1] for move in game.legal_moves()}


def odds(game):
    return {game.state.text(move).split()[-1]: chance for move, chance in game.state.chances()}


def offer(game, text):
    """A legal move, as the browser gets it."""
    return next(found for found in move_options.offers(game.state) if found.text == text)
