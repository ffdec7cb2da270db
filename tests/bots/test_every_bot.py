"""What holds for the thinking bots of every game."""

import pytest

import rescapes
from rescapes.bots.config import config_for
from rescapes.bots.planner import Planner
from rescapes.core.primitives.moves import CONTINUE, seat_of, verb_of
from tests.invariants.playing import GAMES, every_setting

every_game = pytest.mark.parametrize("name", GAMES)
# The stronger bots step in for one turn each, which is all that a quick test can afford.
STAND_INS = {4: "expert", 7: "master"}


@pytest.mark.parametrize(("name", "options", "seed"), every_setting())
def test_every_move_is_legal_under_every_option(name, options, seed):
    game = rescapes.new_game(name, seed=seed, **options)
    bots = {level: rescapes.bot(level, seed) for level in ["casual", *STAND_INS.values()]}
    while game.outcome is None:
        move = bots[STAND_INS.get(game.state.turn, "casual")].choose(game.state)
        assert move in game.state.legal_moves()
        game.play(move)


@every_game
def test_bots_that_hold_one_seat_each_keep_to_it(name):
    game = rescapes.new_game(name, seed=2, players=3)
    bots = [rescapes.bot("casual", seat) for seat in range(3)]
    while game.outcome is None:
        state = game.state
        moves = {seat: bot.choose(state, seats=[seat]) for seat, bot in enumerate(bots)}
        assert all(move is None or seat_of(move) == seat for seat, move in moves.items())
        awaited = moves.pop(state.to_act)
        assert awaited is not None
        game.play(next(filter(None, moves.values()), awaited))


@every_game
def test_a_refused_move_is_not_played(name):
    game, bot = rescapes.new_game(name, seed=3, players=3), rescapes.bot("casual", 3)
    refusals = 0
    while game.outcome is None and game.state.turn < 8:
        move = bot.choose(game.state)
        if verb_of(move) > CONTINUE and len(game.state.legal_moves()) > 1:
            refused, move = move, bot.choose(game.state, refused=[move])
            assert move != refused
            refusals += 1
        game.play(move)
    assert refusals > 5


@every_game
def test_a_seed_repeats_its_choices_and_the_state_is_left_alone(name):
    game, casual = rescapes.new_game(name, seed=4), rescapes.bot("casual", 4)
    while game.state.turn < 3:
        game.play(casual.choose(game.state))
    before = game.state.copy()
    assert Planner("expert", 5).plan(game.state) == Planner("expert", 5).plan(game.state)
    assert game.state == before


@every_game
def test_bots_have_something_to_say_of_most_turns(name):
    game, bot = rescapes.new_game(name, seed=5, players=3), Planner("casual", 5)
    turns = set()
    while game.outcome is None:
        moves = bot.plan(game.state)
        if config_for(name).remark(game.state, moves):
            turns.add(game.state.turn)
        for move in moves:
            game.play(move)
    assert len(turns) > game.state.turn / 2
