"""The games kept in `tests/records`, which anyone can read."""

from pathlib import Path

import pytest

from rescapes import games
from rescapes.play.replay import read_text, replay
from tests.invariants.playing import GAMES, verbs

RECORDS = Path(__file__).parents[1] / "records"

pytestmark = pytest.mark.parametrize("name", GAMES)


def played(name):
    return [replay(read_text(path)) for path in sorted(RECORDS.glob(f"{name}-*.rescapes"))]


def test_they_reach_every_ending(name):
    reasons = {game.outcome.reason for game in played(name) if game.outcome}
    assert reasons == set(games.box(name).reasons)


def test_they_use_every_verb(name):
    notation = games.box(name).notation
    used = {notation.describe(move)[0] for game in played(name) for move in game.history}
    assert used == {"draw", *verbs(name)}


def test_one_is_a_whole_won_game_that_its_seed_deals_again(name):
    won = next(g for g in played(name) if g.outcome and g.outcome.winners and not g.start.turn)
    again = type(won)(won.start, won.dealer)
    for move in won.history:
        if again.state.is_chance:
            assert again.dealer.deal(again.state, again.drawn) == move
        again.apply(move)
    assert again.outcome == won.outcome
