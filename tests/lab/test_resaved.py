"""A batch resumes from its file as an editor or a spreadsheet saved it again."""

import csv
import io
import json
import unicodedata
from pathlib import Path

import pytest

from tests.lab.command import figures, run

BATCH = ["atlantis", "--bot", "random,random", "--compare", "random", "--players", 3]


def buffer(change=lambda rows: rows, **form):
    def save(text):
        saved = io.StringIO()
        csv.writer(saved, **form).writerows(change(list(csv.reader(text.splitlines()))))
        return saved.getvalue()

    return save


def cells(change, **form):
    return buffer(lambda rows: [[change(cell) for cell in row] for row in rows], **form)


def in_french(cell):
    try:
        return f"{float(cell):.3G}".replace(".", ",")
    except ValueError:
        return {"TRUE": "VRAI", "FALSE": "FAUX"}.get(cell, cell)


def keys_sorted(text):
    return "".join(json.dumps(json.loads(row), sort_keys=True) + "\n" for row in text.splitlines())


IN_AN_EDITOR = {
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "blank lines": lambda text: "\n" + text.replace("\n", " \n\n  \n"),
}
IN_A_SPREADSHEET = {
    "french": cells(in_french, delimiter=";"),
    "tabs": buffer(delimiter="\t"),
    "all quoted": buffer(quoting=csv.QUOTE_ALL),
    "capitals and spaces": cells(lambda cell: f" {cell.upper()} "),
    "columns reversed": buffer(lambda rows: [row[::-1] for row in rows]),
    "a column of notes": buffer(lambda rows: [[*row, "Été\nà voir"] for row in rows]),
    "empty rows and columns": buffer(lambda rows: [[*row, ""] for row in rows] + [[""] * 20] * 2),
    "empty cells left out": lambda text: text.replace(",,\n", "\n"),
}
WAYS = [
    *(pytest.param("rows.csv", way, id=name) for name, way in IN_A_SPREADSHEET.items()),
    *(
        pytest.param(file, way, id=f"{name}-{file}")
        for name, way in IN_AN_EDITOR.items()
        for file in ("rows.csv", "rows.jsonl")
    ),
    pytest.param("rows.jsonl", keys_sorted, id="keys sorted"),
]


def cut_within_a_deal(name):
    """Three rows, so that a pair is made of an old row and a new one."""
    whole = figures(*BATCH, "--games", 3, "--out", name)
    return whole, "".join(Path(name).read_text().splitlines(keepends=True)[:-3])


@pytest.mark.parametrize(("name", "way"), WAYS)
def test_the_figures_are_the_same_and_the_file_can_be_resumed_again(mine, name, way):
    whole, text = cut_within_a_deal(name)
    Path(name).write_bytes(way(text).encode())
    for _ in range(2):
        assert figures(*BATCH, "--games", 3, "--out", name, "--resume") == whole
        assert Path(name).read_bytes().startswith(way(text).rstrip(" ,\r\n").encode())


def with_cell(column, value):
    def change(rows):
        rows[2][rows[0].index(column)] = value
        return rows

    return buffer(change)


@pytest.mark.parametrize(
    ("way", "complaint"),
    [
        (with_cell("win", "NaN"), "line 3: win can't be 'NaN'"),
        (with_cell("win", "0.7"), "line 3: win can't be so, given winners"),
        (with_cell("turns", "#VALUE!"), "line 3: turns can't be '#VALUE!'"),
        (with_cell("reason", "stalmate"), "for reason: did you mean 'stalemate'?"),
        (buffer(lambda rows: [rows[0], *rows[:0:-1]]), "line 2: row 0 should come here: sort"),
        (buffer(lambda rows: [row[:-1] for row in rows]), "line 2: record is missing"),
        (lambda text: "My games\n" + text, "line 1: this line is not one of a batch's"),
        (lambda text: text + "Total,3", "line 5: this line is not one of a batch's"),
        (lambda text: text + "[" * 10**6, "line 5: this line is not one of a batch's"),
        (lambda text: text.replace(",,\n", ",,é\n"), "line 2: this is not UTF-8"),
    ],
)
def test_a_mistake_is_named_and_the_file_left_whole(mine, way, complaint):
    content = way(cut_within_a_deal("rows.csv")[1]).encode("cp1252")
    Path("rows.csv").write_bytes(content)
    result = run("simulate", *BATCH, "--games", 3, "--out", "rows.csv", "--resume")
    assert complaint in result.stderr
    assert (result.exit_code, Path("rows.csv").read_bytes()) == (1, content)


@pytest.mark.parametrize("separator", ",;\t")
def test_no_cell_is_a_formula_whatever_a_spreadsheet_splits_at(mine, separator):
    mine.write_text(mine.read_text().replace("=cross<script>", "a;=1+1; @b"))
    words = ["island", "--bot", f"{mine.rename('+1.py')}:Moody", "--games", 6, "--out", "rows.csv"]
    whole, text = figures(*words), Path("rows.csv").read_text()
    found = [cell for row in csv.reader(text.splitlines(), delimiter=separator) for cell in row]
    assert any("=1+1" in cell for cell in found)
    assert [cell for cell in found if cell.strip().startswith(tuple("=+-@"))] == []
    assert figures(*words, "--resume") == whole


@pytest.mark.parametrize("way", IN_AN_EDITOR)
@pytest.mark.parametrize("accents", ["NFC", "NFD"])
def test_a_bot_plays_the_same_however_its_file_was_saved(mine, way, accents):
    usual = figures("island", "--bot", "mine.py:Idle", "--games", 2)
    name = unicodedata.normalize(accents, "Zoé")
    Path("Été (2).PY").write_bytes(
        IN_AN_EDITOR[way](mine.read_text()).replace("Idle", name).encode()
    )
    again = figures("island", "--bot", f"Été (2).PY:{name}", "--games", 2)
    assert again | {"bot": usual["bot"]} == usual


@pytest.mark.parametrize("way", IN_AN_EDITOR)
def test_a_batch_resumes_after_its_bot_was_saved_again(mine, way):
    words = ["island", "--bot", "mine.py:Idle", "--games", 2, "--out", "rows.csv"]
    whole = figures(*words)
    mine.write_bytes(IN_AN_EDITOR[way](mine.read_text()).encode())
    assert figures(*words, "--resume") == whole
