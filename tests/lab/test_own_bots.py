import json
import sys
from functools import partial

import pytest

import rescapes
from rescapes import lab
from tests.lab.command import run
from tests.manual.pages import Shell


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


@pytest.mark.parametrize("helper", ["taste.py", "taste/__init__.py"])
def test_two_versions_of_a_bot_each_import_their_own_files(mine, helper, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    for version, place in (("old", 0), ("new", -1)):
        file = mine.parent / version / helper
        file.parent.mkdir(parents=True)
        file.write_text(f"PLACE = {place}")
        (mine.parent / version / "bot.py").write_text(
            "import taste\n"
            "class Bot:\n"
            "    def choose(self, state):\n"
            "        raise ValueError(taste.PLACE)"
        )
    old, new = lab.simulate("island", "old/bot.py:Bot", 1, compare="new/bot.py:Bot")
    del sys.modules["taste"]
    assert "ValueError: 0" in old["error"] and "ValueError: -1" in new["error"]


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_what_a_bot_prints_stays_out_of_the_json(mine, jobs):
    mine.write_text(
        "print('loading')\n"
        "class Bot:\n"
        "    def choose(self, state):\n"
        "        print('thinking', flush=True)\n"
        "        return state.legal_moves()[0]"
    )
    command = [
        "simulate",
        "island",
        "--bot",
        "mine.py:Bot",
        "--games",
        "2",
        "--json",
        "--jobs",
        jobs,
    ]
    with Shell(mine.parent) as shell:
        printed = shell.run(f"rescapes {' '.join(command)} >figures.json")
    assert json.loads((mine.parent / "figures.json").read_text())["games"] == 2
    assert "loading" in printed and "thinking" in printed


def test_an_error_names_the_bots_line_and_not_a_librarys(mine):
    line = next(n for n, text in enumerate(mine.read_text().split("\n"), 1) if "else [])" in text)
    (row,) = lab.simulate("island", "mine.py:Tired", 1)
    assert row["error"].endswith(f"(mine.py, line {line})")
    mine.write_text("import rescapes\nrescapes.components('chess')")
    with pytest.raises(rescapes.BadOptions, match=r"chess.*\(mine.py, line 2\)"):
        games("mine.py:Bot")


def test_one_game_is_played_again_with_the_bots_memory_and_luck(mine):
    words = ["simulate", "island", "--bot", "mine.py:Tired", "--sweep", "players=2,3", "--games", 3]
    words += ["--out", "rows.csv"]
    assert "And 3 more.\nTo play one again, add --only 0." in run(*words).stdout
    rows = (mine.parent / "rows.csv").read_text()
    folder = mine.parent / "records"
    last = {file.name: file.read_text() for file in sorted(folder.iterdir())[-2:]}
    assert run(*words, "--only", 2, "--records", "again").exit_code == 1
    assert {file.name: file.read_text() for file in (mine.parent / "again").iterdir()} == last
    assert (mine.parent / "rows.csv").read_text() == rows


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
    assert failure["error"].startswith("mine.py:Moody raised KeyError: '=cross<script>' (mine.py")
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
