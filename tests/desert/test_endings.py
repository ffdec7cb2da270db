import pytest

from tests.desert.table import PARTS, PICKS_UP, SUN, desert, storm, team
from tests.table import fact, play

PAD = {"dug": {"b2": "launch_pad"}, "taken": PARTS}


@pytest.mark.parametrize(
    ("seats", "fields", "move"),
    [
        (["explorer b1", "climber b2"], {"sand": {"b2": 1}}, "p1 move b2"),
        (["navigator b2", "climber b1"], {}, "p1 navigate p2 b2"),
        (["climber b2", "explorer b2"], {"sand": {"b2": 2}}, "p1 dig b2"),
        (
            ["climber b2", "explorer b2"],
            {"sand": {"b2": 4}, "hands": {"p2": ["dune_blaster"]}},
            "p2 dune_blaster b2",
        ),
        (
            ["climber b2", "explorer e1"],
            {"phase": "storm", "window": True, "hands": {"p2": ["jet_pack"]}},
            "p2 jet_pack b2",
        ),
        (
            ["climber b2", "explorer b2"],
            {"taken": PARTS[1:], "parts": {"propeller": "b2"}},
            "p1 take propeller",
        ),
    ],
)
def test_the_win_is_immediate_whatever_completes_it(seats, fields, move):
    game = team(*seats, **PAD | fields)
    assert game.outcome is None
    play(game, move)
    assert game.outcome == ((0, 1), "escaped")


def test_no_win_until_the_pad_is_excavated():
    game = team("explorer b1", "climber b2", faces={"b2": "launch_pad"}, taken=PARTS)
    play(game, "p1 move b2")
    assert game.outcome is None
    play(game, "p1 excavate")
    assert game.outcome.reason == "escaped"


def test_no_win_with_someone_left_behind():
    assert team("explorer b2", "climber b2", "navigator b1", **PAD).outcome is None


def test_a_pawn_at_zero_lives_until_it_must_drink_again():
    game = team("explorer b2", water={"p1": 1}, phase="storm")
    storm(game, SUN)
    assert (game.outcome, fact(game, "parched")) == (None, ["p1"])
    assert "ran_dry" in storm(game, SUN)
    assert game.outcome == ((), "thirst")


def test_the_48th_marker_is_laid_and_the_49th_loses():
    game = desert(phase="storm", sand={"e5": 47})
    storm(game, "wind_north_1")
    assert (game.outcome, fact(game, "sand_left")) == (None, 0)
    assert storm(game, "wind_north_1")[-2:] == ["sand_ran_out", "game_over"]
    assert game.outcome == ((), "buried")


def test_the_last_tick_loses_at_once():
    game = desert(phase="storm", tick=13)
    storm(game, PICKS_UP)
    assert game.outcome == ((), "swept_away")
