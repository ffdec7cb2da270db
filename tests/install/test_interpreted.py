"""With no C compiler, the table thinks less."""

import pytest

import rescapes
from rescapes.coach.advice import advice_for
from rescapes.games import GAMES


@pytest.mark.parametrize("name", GAMES.names)
def test_a_hasty_hint_can_be_played_and_imagines_no_future(name, monkeypatch):
    monkeypatch.delattr("rescapes.coach.win_chance.turns_on")
    monkeypatch.delattr("rescapes.bots.lookahead.compare")
    game = rescapes.new_game(name, seed=1)
    advice = advice_for(game.state, is_hasty=True)
    assert advice.plan and len(advice.alternatives) == 2 and 0 < advice.win_chance < 1
    for move in advice.plan:
        game.play(move)
