"""Deals that people can compare their games on."""

import hashlib
from datetime import date
from typing import NamedTuple

from rescapes.bots.entrants import bot
from rescapes.core.engine.state import State
from rescapes.games import box, new_state
from rescapes.play.dealer import Dealer
from rescapes.play.game import Game


class Trial(NamedTuple):
    won: bool
    reason: str
    turns: int


def of_the_day(game: str, day: date) -> tuple[State, int]:
    """The state before the deal, and the seed: the same on every server."""
    chosen = box(game)
    digest = hashlib.sha256(f"{chosen.name} {day.isoformat()}".encode()).digest()
    start = new_state(game, difficulty=chosen.options["difficulty"][1])
    return start, int.from_bytes(digest[:8], "big")


def was_dealt(game: Game, seed: int) -> bool:
    """Whether the game began at its set-up, with every draw from the seed. A record's may not."""
    box = game.start.box
    if game.start != box.new_state(box.write_options(game.start)):
        return False
    again, dealer = Game(game.start), Dealer(seed)
    for move in game.history:
        if again.state.is_chance and dealer.deal(again.state, again.drawn) != move:
            return False
        again.apply(move)
    return True


def expert_trial(start: State, seed: int) -> Trial:
    """The expert plays the deal once, seeing no more of it than a person would."""
    game, expert = Game(start, Dealer(seed)), bot("expert", seed=0)
    game.deal()
    while game.outcome is None:
        move = expert.choose(game.state)
        assert move is not None
        game.play(move)
    return Trial(bool(game.outcome.winners), game.outcome.reason, game.state.turn)
