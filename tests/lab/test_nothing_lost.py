"""No flag is ignored, no result overwritten, and no game counted twice or left out."""

import csv
import json
import pickle
from pathlib import Path, PurePath

import numpy as np
import pytest

import rescapes
from rescapes import lab
from rescapes.bots.entrants import entrant
from rescapes.bots.loading import read_weights, shipped_weights
from rescapes.lab.locks import sole_writer
from tests.install.terminal import started, wait_until
from tests.lab.command import figures, run

ISLAND = ["simulate", "island", "--bot", "random", "--games", 3]


def refused(result, cause):
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl", "rows.txt", "mine.py", "link.html"])
def test_a_report_overwrites_nothing_but_a_page(mine, name):
    for file in ("rows.csv", "rows.jsonl"):
        run(*ISLAND, "--out", file)
    Path("rows.txt").write_bytes(Path("rows.csv").read_bytes())
    Path("link.html").hardlink_to("rows.csv")
    content = Path(name).read_bytes()
    refused(run(*ISLAND, "--report", name), f"would overwrite {name}")
    with pytest.raises(rescapes.BadOptions, match="would overwrite"):
        lab.write_report(lab.simulate("island", "random", 1), name)
    assert Path(name).read_bytes() == content


def test_a_report_replaces_the_last_one_but_not_the_results_to_come(mine):
    refused(run(*ISLAND, "--out", "new.csv", "--report", "./new.csv"), "would overwrite")
    for games in (2, 3):
        run(*ISLAND, "--games", games, "--report", "page.html")
        assert f"{games} games" in Path("page.html").read_text("utf-8")


def test_a_second_run_on_a_file_is_refused_until_the_first_ends_however_it_ends(mine):
    file = mine.with_name("rows.jsonl")
    with started(*map(str, ISLAND), "--games", "9999999", "--out", file, "--resume") as first:
        wait_until(lambda: file.exists() and file.stat().st_size)
        refused(run(*ISLAND, "--out", "rows.jsonl", "--resume"), "another run is writing")
        first.kill()
        first.wait()
    games = file.read_text().count("\n") + 2
    assert figures(*ISLAND[1:], "--games", games, "--out", file, "--resume")["games"] == games
    assert [json.loads(line)["row"] for line in file.read_text().splitlines()] == [*range(games)]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--sweep", "difficulty=elite,Elite"], "difficulty=elite twice"),
        (["--sweep", "players=2,3,02"], "players=2 twice"),
        (["--sweep", "roles=pilot,pilot+random"], "roles=pilot twice"),
        (["--sweep", "roles", "--sweep", "roles"], "roles is swept twice"),
        (["--sweep", "players=2", "--sweep", "Players=3"], "players is swept twice"),
        (["--only", 3], "no game 3: its games go from 0 to 2"),
        (["--keep", "1,3"], "no game 3"),
    ],
)
def test_what_would_be_ignored_or_counted_twice_is_refused(mine, words, cause):
    refused(run(*ISLAND, *words), cause)


def test_a_role_in_another_seat_is_another_setting():
    rows = lab.simulate("island", "random", 1, sweep={"roles": [["pilot"], [None, "pilot"]]})
    settings = [each["setting"] for each in lab.summarize(rows)["sweep"]]
    assert settings == ["roles=pilot", "roles=random+pilot"]


def test_a_summary_refuses_rows_that_it_would_drop_mix_or_count_twice(mine):
    first, second = (list(lab.simulate("island", bot, 2)) for bot in ("random", "mine.py:Idle"))
    assert lab.summarize(first + second)["compared"]["games"] == 2
    assert lab.summarize([*first[::-1], *lab.simulate("island", "random", 2, 1)])["games"] == 4
    for rows, cause in [
        (first + first, "given twice"),
        ([*first, *lab.simulate("desert", "random", 1)], "island and desert"),
    ]:
        with pytest.raises(rescapes.BadOptions, match=cause):
            lab.summarize(rows)


def test_a_record_is_named_by_the_number_that_only_takes(mine):
    words = [*ISLAND, "--compare", "mine.py:Idle", "--sweep", "players=2,3", "--keep", "all"]
    run(*words, "--only", 2)
    assert sorted(file.stem.split("-", 2)[2] for file in Path("records").iterdir()) == [
        "2-players-2",
        "2-players-2-compared",
        "2-players-3",
        "2-players-3-compared",
    ]


def test_a_kept_loss_is_reviewed_from_the_seat_that_lost_it(mine, monkeypatch):
    monkeypatch.setattr("rescapes.cli.coach.weigh", lambda run: None)  # Whose game is enough.
    run("simulate", "atlantis", "--bot", "mine.py:Idle,random", "--games", 2, "--keep", 1)
    (record,) = Path("records").iterdir()
    assert rescapes.load(record).names == ["random", "mine.py:Idle"]
    assert "the game of p2 (mine.py:Idle)" in run("review", record).stdout
    assert "the game of p1 (random)" in run("review", record, "--seat", 1).stdout
    assert json.loads(run("review", record, "--json").stdout)["seat"] == 1


def test_resuming_keeps_the_records_of_games_already_played(mine):
    def records(folder):
        return {file.name: file.read_text() for file in Path(folder).iterdir()}

    run(*ISLAND, "--games", 5, "--keep", "0,2,4", "--records", "at once")
    run(*ISLAND, "--out", "rows.csv")
    words = [*ISLAND, "--games", 5, "--keep", "0,2,4", "--out", "rows.csv", "--resume"]
    assert "earlier games added to records: 2" in run(*words).stderr
    assert records("records") == records("at once")
    assert "earlier games" not in run(*words).stderr


def test_a_game_that_does_not_repeat_gets_no_record(mine):
    run(*ISLAND, "--out", "rows.csv")
    rows = list(csv.reader(Path("rows.csv").read_text().splitlines()))
    rows[1][rows[0].index("turns")] = "99"
    Path("rows.csv").write_text("".join(",".join(f'"{c}"' for c in row) + "\n" for row in rows))
    refused(run(*ISLAND, "--out", "rows.csv", "--resume", "--keep", "all"), "game 0 ends otherwise")
    assert not Path("records").exists()


@pytest.mark.parametrize(("game", "level"), [("island", "random"), ("atlantis", "casual")])
def test_weights_are_refused_for_a_bot_that_would_not_use_them(mine, game, level):
    np.savez("mine.npz", **shipped_weights(game))
    refused(run("simulate", game, "--bot", f"mine.npz:{level}"), "with no network")


def train(games, *words):
    return run("train", "island", "--games", games, "--jobs", 1, "--width", 1, *words)


def test_training_starts_from_the_weights_given_or_refuses(mine):
    weights = shipped_weights("island") | {"games": np.array(10)}
    np.savez("first.npz", **weights)
    np.savez("second.npz", **weights | {"output": weights["output"] / 2})
    refused(train(10, "--start", "first.npz"), "has had 10 games")
    for games in (11, 12):  # The same command goes on.
        assert train(games, "--start", "first.npz").exit_code == 0
    refused(train(13, "--start", "second.npz"), "other weights than --start's")
    with sole_writer(Path("training/island.npz")):
        refused(train(13), "another run is writing")
    assert train(13, "--start", "training/island.npz").exit_code == 0
    Path("training/island.checkpoint.npz").unlink()
    refused(train(14), "would be overwritten")
    assert read_weights("training/island.npz")["games"] == 13


def test_a_bots_seed_suits_numpys_old_generator():
    class Old:
        def __init__(self, seed):
            self.luck = np.random.RandomState(seed)

        def choose(self, state):
            return self.luck.choice(state.legal_moves())

    assert [row["error"] for row in lab.simulate("island", Old, 3)] == [None] * 3
    assert entrant(Old).start("island", 2**127 + 1)


def test_a_bots_file_travels_with_no_path_of_this_system(mine):
    class Portable(pickle.Unpickler):
        def find_class(self, module, name):
            found = super().find_class(module, name)
            assert not (isinstance(found, type) and issubclass(found, PurePath))
            return found

    Path("sent").write_bytes(pickle.dumps(entrant("mine.py:Idle")))
    mine.unlink()
    state = rescapes.new_game("island", seed=1).state
    with Path("sent").open("rb") as file:
        choose = Portable(file).load().start("island", 0)
    assert choose(state, None, ()) == state.text(state.legal_moves()[-1])
