import json

import pytest
from typer.testing import CliRunner

import rescapes
from rescapes.cli import app
from rescapes.play.replay import replay
from tests.play.test_game import play_out

TYPED = """\
# Two cards, then two floods. Nobody types `continue`.
rescapes 1
game island
name p1 Zoé  # the pilot
position {"roles": ["pilot", "diver"], "hands": {"p2": ["helicopter_lift"]}}
p1 end
draw treasure fire
draw treasure wind  # a window follows
draw flood watchtower
draw flood observatory
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.rescapes"


def test_a_saved_game_opens_whole(path):
    game = play_out(rescapes.new_game("island", seed=4, players=3, names=['Zoé #1 "Z"', "", "Li"]))
    game.save(path)
    loaded = rescapes.load(path)
    assert (loaded.state, loaded.history, loaded.names) == (game.state, game.history, game.names)
    assert list(path.parent.iterdir()) == [path]


def test_a_loaded_game_goes_on_with_the_same_luck(path):
    game = rescapes.new_game("island", seed=9)
    game.play("p1 end")
    game.save(path)
    assert play_out(rescapes.load(path)).history == play_out(game).history


def test_a_draw_closes_an_open_window():
    game = replay(TYPED)
    assert (game.state.turn, game.names) == (2, ["Zoé", ""])
    assert "continue" not in game.record().text()
    assert replay(game.record().text()).history == game.history


def test_a_record_between_rivals_names_its_winners():
    game = play_out(rescapes.new_game("atlantis", seed=2, players=3))
    text, line = game.record().text(), "winners p1 p2 p3"  # Nobody is saved.
    assert line in text.splitlines()
    assert replay(text.upper()).outcome == game.outcome
    with pytest.raises(rescapes.BadRecord, match="names winners"):
        replay(text.replace(line, "winners p1 p2"))


def test_replay_shows_how_a_game_ends(path):
    game = play_out(rescapes.new_game("island", seed=4))
    game.save(path)
    shown = CliRunner().invoke(app, ["replay", str(path)])
    assert shown.stdout.endswith(f"Lost on turn {game.state.turn}: {game.outcome.reason}.\n")
    report = json.loads(CliRunner().invoke(app, ["replay", str(path), "--json"]).stdout)
    assert report["outcome"] == {"winners": [], "reason": game.outcome.reason}


def test_replay_refuses_in_one_sentence(path):
    missing = CliRunner().invoke(app, ["replay", str(path)])
    path.write_text(TYPED.replace("p1 end", "p2 end"), encoding="utf-8")
    wrong = CliRunner().invoke(app, ["replay", str(path)])
    assert (missing.exit_code, wrong.exit_code) == (1, 1)
    assert missing.stderr == f"rescapes: {path}: No such file or directory.\n"
    assert wrong.stderr == f"rescapes: {path}: line 6: it is p1's turn.\n"
