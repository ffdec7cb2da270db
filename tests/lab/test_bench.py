import json

from typer.testing import CliRunner

from rescapes import games, new_state
from rescapes.cli import app
from rescapes.core.engine.playout import Luck, play_out
from rescapes.core.primitives.moves import Moves


def bench(*arguments):
    return CliRunner().invoke(app, ["bench", "--seconds", "0.01", *arguments])


def test_bench_reports_each_game_and_the_yardstick():
    report = json.loads(bench("--json").stdout)
    assert list(report) == [*games.GAMES.names, "yardstick"]
    for name in games.GAMES.names:
        figures = report[name]
        assert isinstance(figures["compiled"], bool)
        assert figures["decisions_per_second"] > figures["games_per_second"] > 0
        assert figures["copies_per_second"] > 0


def test_bench_prints_one_game_or_says_that_it_is_unknown():
    assert "island" in bench("island").stdout
    assert "did you mean 'island'" in bench("iland").stderr


def test_a_playout_lists_every_legal_move_and_counts_only_decisions():
    quick, slow = new_state("island", players=4), new_state("island", players=4)
    luck, decisions = Luck(5), 0
    while slow.outcome is None:
        if slow.is_chance:
            slow.apply(slow.pick_draw(luck.next()))
        else:
            moves = slow.legal_moves()
            slow.apply(moves[luck.next() * len(moves) >> 32])
            decisions += 1
    assert (play_out(quick, Luck(5), Moves()), quick) == (decisions, slow)
