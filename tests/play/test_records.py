import json

import pytest
from typer.testing import CliRunner

import rescapes
from rescapes.cli import app
from rescapes.play.replay import MAX_RECORD, replay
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


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\ufeff" + text,
        lambda text: text.rstrip(),
        lambda text: text.replace(" ", " \t ").replace("\n", "  \n\n  "),
        lambda text: text.upper().replace("ZOÉ", "Zoé"),
        lambda text: text.replace("é", "e\u0301"),
    ],
)
def test_a_record_reads_the_same_however_it_was_typed(path, retype):
    path.write_bytes(retype("rescapes 1\nseed 3\n" + TYPED.partition("rescapes 1\n")[2]).encode())
    game = rescapes.load(path)
    assert (game.state, game.names) == (replay(TYPED).state, ["Zoé", ""])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("rescapes 1", "hello", "line 2: this is not a record"),
        ("rescapes 1", "rescapes 2", "line 2: .* format version is 2"),
        ("game island", "game iland", "line 3: .* did you mean 'island'"),
        ("game island", "game island\nrules 7", "line 4: .* rules version is 7"),
        ("game island", "game island\ngame island", "line 4: game is given twice"),
        ("game island", "game island\nlayout moon", "line 4: 'moon' is not"),
        ("game island", "game island\nseed many", "line 4: the seed must be"),
        ("game island", "game island\noutcome escaped", "line 4: .* ends with 'escaped'"),
        ("game island", "game island\nwinners p1", "line 4: the record names winners"),
        ("name p1", "name p4", "line 4: there is no p4"),
        ('"diver"', '"pilot"', "line 5: roles has one pilot too many"),
        ('{"roles"', "{roles", "line 5: the value of position can't be read"),
        pytest.param('{"roles"', "[" * 50_000, "line 5: the value of position", id="nested"),
        ("p1 end", "p2 end", "line 6: it is p1's turn"),
        ("flood observatory", "flood watchtower", "line 10: watchtower can't be the next card"),
        ("flood observatory", "treasure fire", "line 10: .* from the flood deck"),
    ],
)
def test_a_mistake_is_refused_with_its_line(old, new, message):
    with pytest.raises(rescapes.BadRecord, match=message):
        replay(TYPED.replace(old, new))


def test_a_record_between_rivals_names_its_winners():
    game = play_out(rescapes.new_game("atlantis", seed=2, players=3))
    text, line = game.record().text(), "winners p1 p2 p3"  # Nobody is saved.
    assert line in text.splitlines()
    assert replay(text.upper()).outcome == game.outcome
    with pytest.raises(rescapes.BadRecord, match="names winners"):
        replay(text.replace(line, "winners p1 p2"))


def test_a_record_too_long_or_not_in_utf8_is_refused(path):
    path.write_text(TYPED + "#" * MAX_RECORD, encoding="utf-8")
    with pytest.raises(rescapes.BadRecord, match="characters at most"):
        rescapes.load(path)
    path.write_text(TYPED, encoding="utf-16")
    with pytest.raises(rescapes.BadRecord, match="save it again as UTF-8"):
        rescapes.load(path)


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
