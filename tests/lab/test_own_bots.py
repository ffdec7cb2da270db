import json
from functools import partial

import pytest

import rescapes
from rescapes import lab
from tests.lab.command import run


def games(bot):
    return [row["record"] for row in lab.simulate("desert", bot, 3, keep="all")]


def test_a_file_gives_the_same_games_however_it_was_saved(mine):
    clean = games("mine.py:Whim")
    mine.write_bytes(b"\xef\xbb\xbf# Zo\xc3\xa9\r\n" + mine.read_bytes().replace(b"\n", b"\r\n"))
    assert games("mine.py:Whim") == clean


def test_a_bot_may_import_the_files_beside_it(mine):
    (mine.parent / "bots").mkdir()
    mine.rename("bots/beside_it.py")
    (mine.parent / "bots/main.py").write_text("from beside_it import Idle")
    assert games("bots/main.py:Idle") == games("beside_it:Idle")


def test_a_file_that_does_not_run_says_where(mine):
    mine.write_text("\nclass Bot(:\n")
    with pytest.raises(rescapes.BadOptions, match=r"line 2.*SyntaxError"):
        games("mine.py:Bot")


def test_each_game_has_a_new_bot_whether_given_as_an_instance_or_a_function():
    class Counting:
        def __init__(self, count):
            self.count = count

        def choose(self, state):
            self.count += 1
            return state.legal_moves()[self.count % len(state.legal_moves())]

    instance = Counting(3)
    assert games(instance) == games(partial(Counting, 3)) != games(Counting(4))
    assert instance.count == 3


def test_a_failure_is_no_loss_and_its_record_reproduces_it(mine):
    result = run("simulate", "island", "--bot", "mine.py:Moody", "--games", 8, "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == 1
    assert 0 < report["errors"] == len(report["failures"]) == 8 - report["games"] < 8
    assert sum(report["reasons"].values()) == report["games"]
    failure = report["failures"][0]
    assert failure["error"] == "mine.py:Moody raised KeyError: '=cross<script>'"
    game = rescapes.load(failure["record"])
    assert (game.dealer.seed, game.state.turn, game.state.to_act) == (failure["seed"], 2, 1)
    assert 'mine.py", line' in (mine.parent / failure["record"]).read_text()


@pytest.mark.parametrize(
    ("bot", "told"),
    [("Cheat", "played 'p2 end': it is p1's turn"), ("Mute", "played 'None'"), ("Quitter", "Exit")],
)
def test_the_bot_at_fault_is_named_with_the_seed(mine, bot, told):
    (row,) = lab.simulate("pandemic", f"mine.py:{bot}", 1)
    assert (row["win"], row["reason"]) == (None, "error")
    printed = run("simulate", "pandemic", "--bot", f"mine.py:{bot}", "--games", 1).stdout
    assert told in printed and str(row["seed"]) in printed and "won" not in printed


def test_a_rivals_failure_is_not_a_win_and_spoils_only_its_pair(mine):
    rows = list(lab.simulate("atlantis", ["random", "mine.py:Moody"], 4, compare="mine.py:Idle"))
    failed = [row for row in rows if row["error"]]
    assert {(row["win"], row["error"].split()[0]) for row in failed} == {(None, "mine.py:Moody")}
    assert lab.summarize(rows)["gap"]["pairs"] == 4 - len({row["number"] for row in failed})


def test_a_crash_of_a_worker_is_one_sentence(mine):
    result = run("simulate", "island", "--bot", "mine.py:Crasher", "--jobs", 2)
    assert (result.exit_code, "a worker died" in result.stderr) == (1, True)
