import pytest

import rescapes
from tests.invariants.playing import GAMES


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("moves_after", [0, 8])
def test_moves_made_behind_a_games_back_spoil_no_file(name, moves_after, tmp_path):
    game, bot, file = rescapes.new_game(name, seed=1), rescapes.bot("random", 1), tmp_path / "game"
    game.save(file)
    saved = file.read_text()
    game.state.apply(game.state.legal_moves()[0])
    game.deal()
    for _ in range(moves_after):
        game.play(bot.choose(game.state))
    with pytest.raises(rescapes.BadRecord, match=r"game\.play"):
        game.save(file)
    assert file.read_text() == saved
    rescapes.Game(game.state, game.dealer).save(file)
    assert rescapes.load(file).state == game.state
