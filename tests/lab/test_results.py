import csv
import json
import sys
from pathlib import Path

import pytest

import rescapes
from rescapes import lab
from tests.install.terminal import interrupt, started, wait_until
from tests.lab.command import figures, run

BATCH = ["island", "--bot", "mine.py:Moody", "--compare", "random", "--sweep", "players=2,3"]


def test_json_lines_are_the_functions_rows(mine):
    run("simulate", "desert", "--bot", "random", "--games", 3, "--out", "rows.jsonl")
    rows = [json.loads(line) for line in Path("rows.jsonl").read_text().splitlines()]
    assert rows == list(lab.simulate("desert", "random", 3))


def test_chosen_games_are_recorded(mine):
    words = ["--games", 9, "--keep", "drowned,2", "--records", "kept", "--out", "rows.csv"]
    run("simulate", "island", "--bot", "random", *words)
    rows = list(csv.DictReader(Path("rows.csv").read_text().splitlines()))
    kept = [row for row in rows if row["reason"] == "drowned" or row["number"] == "2"]
    assert [row for row in rows if row["record"]] == kept
    assert [rescapes.load(row["record"]).outcome.reason for row in kept] == [
        row["reason"] for row in kept
    ]


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl"])
@pytest.mark.parametrize("part", [0, 0.02, 0.5, 0.999, 1])
def test_a_batch_cut_anywhere_resumes_to_the_same_file(mine, name, part):
    whole = figures(*BATCH, "--games", 3, "--out", name)
    content = Path(name).read_bytes()
    Path(name).write_bytes(content[: int(part * len(content))])
    assert figures(*BATCH, "--games", 3, "--out", name, "--resume") == whole
    assert Path(name).read_bytes() == content


@pytest.mark.parametrize("change", ["no flag", "seed", "bot's code", "gap", "notes"])
def test_other_results_are_refused_and_left_whole(mine, change):
    file = Path("rows.csv")
    figures(*BATCH, "--games", 1, "--out", file)
    lines = file.read_text().splitlines(keepends=True)
    texts = {"gap": lines[:2] + lines[3:], "notes": ["Buy milk"]}
    text = "".join(texts.get(change, lines))
    file.write_text(text)
    mine.write_text(mine.read_text() + "pass" * (change == "bot's code"))
    words = {"no flag": [], "seed": ["--resume", "--seed", 1]}.get(change, ["--resume"])
    result = run("simulate", *BATCH, "--games", 2, "--out", file, *words)
    assert (result.exit_code, "rows.csv" in result.stderr, file.read_text()) == (1, True, text)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C can't be sent to one process")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_keeps_what_was_finished(tmp_path, jobs):
    file, words = tmp_path / "rows.jsonl", ["island", "--bot", "random", "--out"]
    with started("simulate", *words, file, "--games", "9999999", "--jobs", jobs) as batch:
        wait_until(lambda: file.exists() and file.stat().st_size)
        status, [complaint] = interrupt(batch)
    assert (status, "--resume" in complaint) == (130, True)
    games = file.read_text().count("\n") + 2
    assert figures(*words, file, "--games", games, "--resume")["games"] == games


def test_users_text_stays_text_in_the_sheet_and_the_page(mine):
    bot = f"{mine.rename('=$a^$&lt.py')}:Moody"
    words = ["--games", 6, "--compare", "random", "--out", "rows.csv", "--report", "page.html"]
    run("simulate", "island", "--bot", bot, *words)
    cells = [cell for row in csv.reader(Path("rows.csv").read_text().splitlines()) for cell in row]
    assert f"'{bot}" in cells
    assert [cell for cell in cells if cell.startswith("=")] == []
    page = Path("page.html").read_text("utf-8")
    assert "&amp;lt.py" in page and "cross&lt;script&gt;" in page and "<script" not in page


def test_the_report_has_its_plots_inside_it_and_the_summarys_figures(tmp_path):
    rows = list(lab.simulate("island", "casual", 2, sweep={"difficulty": ["novice", "elite"]}))
    lab.write_report(rows, tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text("utf-8")
    assert page.count("src=") == page.count('src="data:image/svg+xml') == 3
    assert "href" not in page
    for setting in lab.summarize(rows)["sweep"]:
        assert setting["setting"] in page and f"{setting['interval'][0]:.1%}" in page


def test_the_report_lists_options_in_the_order_played(tmp_path):
    lab.write_report(lab.simulate("island", "random", 1, sweep=["difficulty"]), tmp_path / "a.html")
    page = (tmp_path / "a.html").read_text("utf-8")
    assert "novice, normal, elite, legendary" in page and "count each deal once" in page


def test_a_missing_extra_is_named_before_any_game(mine, monkeypatch):
    monkeypatch.setitem(sys.modules, "jinja2", None)
    monkeypatch.setitem(sys.modules, "distributed", None)
    for words, extra in ([["--report", "page.html"], "lab"], [["--scheduler", "x"], "cluster"]):
        result = run("simulate", "island", *words)
        assert (result.exit_code, f"{extra} extra" in result.stderr, result.stdout) == (1, True, "")
