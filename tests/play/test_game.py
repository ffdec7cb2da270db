import pickle
import subprocess
import sys

import pytest

import rescapes


def play_out(game, seed=0):
    bot = rescapes.bot("random", seed=seed)
    while game.outcome is None:
        game.play(bot.choose(game.state))
    return game


def draws(game, deck):
    return [text for text in map(game.state.text, game.history) if text.startswith(f"draw {deck}")]


def test_importing_loads_no_server_or_lab_library():
    program = "import rescapes, sys; rescapes.new_game('island'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"fastapi", "pydantic", "sqlalchemy", "typer", "numpy"} & set(loaded)


def test_defaults_are_two_players_on_the_easiest_classic_island():
    position = rescapes.new_state("island").position()
    options = [position[name] for name in ("players", "difficulty", "layout", "roles")]
    assert options == [2, "novice", "classic", [None, None]]


def test_a_seed_means_the_same_deal_everywhere():
    position = rescapes.new_game("island", seed=1).state.position()
    assert position["roles"] == ["explorer", "engineer"]
    assert position["tiles"]["a3"] == "observatory"
    assert position != rescapes.new_game("island", seed=2).state.position()


def test_one_decks_luck_does_not_depend_on_anothers():
    two = rescapes.new_game("island", seed=5, roles=["pilot", "diver"])
    four = rescapes.new_game("island", seed=5, players=4)
    assert draws(two, "tile") == draws(four, "tile")
    assert draws(two, "flood") == draws(four, "flood")


def test_the_random_bot_repeats_its_game():
    first, second = (play_out(rescapes.new_game("island", seed=3), seed=7) for _ in range(2))
    assert first.history == second.history
    assert first.outcome.winners == ()


def test_a_bot_keeps_to_its_seats_and_takes_no_for_an_answer():
    position = {"game": "island", "hands": {"p2": ["sandbags"]}, "flooded": ["watchtower"]}
    state, bot = rescapes.from_position(position), rescapes.bot("random", seed=1)
    sandbags = state.parse("p2 sandbags watchtower")
    assert bot.choose(state, seats=[1]) == sandbags
    assert bot.choose(state, seats=[1], refused=[sandbags]) is None
    with pytest.raises(rescapes.IllegalMove, match="no move to choose"):
        bot.choose(state, seats=[0], refused=state.legal_moves())


def test_play_reports_what_happened_in_order():
    game = rescapes.new_game("island", seed=1)
    assert game.play("  P1   END ")[0].code == "card_drawn"


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("", "is not a move"),
        ("end", "is not a move"),
        ("p1 mvoe watchtower", "did you mean 'move'"),
        ("p1 move watchtowr", "did you mean 'watchtower'"),
        ("p1 move", "written 'p1 move TILE'"),
        ("p1 lift watchtower p1 p1", "given twice"),
        ("p3 end", "no p3 in a game of 2"),
        ("p1 give p4 fire", "no p4 in a game of 2"),
        ("p2 end", "it is p1's turn"),
        ("draw flood watchtower", "nothing is drawn now"),
        pytest.param("p1 " * 1000, "is not a move", id="long"),
        (-1, "is not a move"),
        (31, "is not a move"),
        (1 | 1 << 40, "is not a move"),
        pytest.param(10**5000, "is not a move", id="huge"),
        (None, "is not a move"),
        (True, "is not a move"),
        (1.0, "is not a move"),
    ],
)
def test_an_illegal_move_names_its_cause_and_changes_nothing(move, message):
    game = rescapes.new_game("island", seed=1)
    before = game.record().text()
    with pytest.raises(rescapes.IllegalMove, match=message):
        game.play(move)
    assert game.record().text() == before
    assert game.state == rescapes.new_game("island", seed=1).state


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 5}, "players must be a whole number from 1 to 4"),
        ({"players": "2"}, "players must be"),
        ({"difficulty": "novise"}, "did you mean 'novice'"),
        ({"dificulty": "novice"}, "did you mean 'difficulty'"),
        ({"layout": 3}, "names for layout"),
        ({"roles": ["pilot", "pilot"]}, "one pilot too many"),
        ({"roles": "pilot"}, "roles must be a list"),
        ({"players": 2, "roles": ["pilot", "diver", "explorer"]}, "2 items at most"),
        ({"seed": -1}, "the seed must be"),
        ({"seed": "luck"}, "the seed must be"),
        ({"names": ["two\nlines"]}, "one line"),
    ],
)
def test_bad_options_name_their_cause(options, message):
    with pytest.raises(rescapes.BadOptions, match=message):
        rescapes.new_game("island", **options)


def test_unknown_games_and_bots_are_refused():
    with pytest.raises(rescapes.BadOptions, match="did you mean 'island'"):
        rescapes.new_game("iland")
    with pytest.raises(rescapes.BadOptions, match="did you mean 'random'"):
        rescapes.bot("randon")
    with pytest.raises(rescapes.BadPosition, match="game is missing"):
        rescapes.from_position({})


def test_an_error_is_a_value_error_that_crosses_processes():
    with pytest.raises(ValueError) as caught:
        rescapes.new_game("island", seed=1).play("p2 end")
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, rescapes.IllegalMove)
    assert (error.code, error.arguments) == ("not_your_turn", {"seat": "p1"})
