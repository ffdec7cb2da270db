"""Trained policies rely on the tables of docs/spaces.md, and on a version's numbers."""

import hashlib
import random
import re
from math import prod
from pathlib import Path

import pytest

import rescapes
from rescapes import games
from rescapes.lab.gymnasium import env
from tests.invariants.playing import GAMES

PAGE = (Path(__file__).parents[2] / "docs" / "spaces.md").read_text("utf-8")
GUIDE = (Path(__file__).parents[2] / "docs" / "environments.md").read_text("utf-8")

# If one of these changes, raise the game's version in its `encoding.py`, and in the page.
DIGESTS = {
    "rescapes/Island-v0": "5fde48d758fa387f",
    "rescapes/Desert-v0": "5dfdfe389de7ff7a",
    "rescapes/Pandemic-v0": "0cf6e5cf370c3832",
    "rescapes/Atlantis-v0": "c0787e9a0fb544d7",
}


def tables(heading):
    section = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return [
        [[cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines()[2:]]
        for table in re.findall(r"(?:^\|.*\n)+", section, re.M)
    ]


def words(cell):
    return re.findall(r"`(\w+)`", cell)


@pytest.mark.parametrize(
    ("name", "players"), [(name, n) for name in GAMES for n in games.box(name).players]
)
def test_the_pages_tables(name, players):
    start = rescapes.new_state(name, players=players)
    encoding, encoder = games.encoding(start), env(name, players=players).encoder
    letters = {"P": players, "T": encoding.turns, "B": 10 if players == 2 else 12, "A": 6}

    def numbers(cell):
        sides = cell.replace("\N{MINUS SIGN}", "-").replace("^", "**")
        return [eval(side or "1", letters) for side in sides.split("\N{MULTIPLICATION SIGN}")]

    sizes, blocks, parts = tables(name.title())
    figures = players, encoder.actions, encoder.size, encoding.turns, encoder.longest
    assert [f"{figure:,}" for figure in figures] in sizes

    verbs = start.box.notation.verbs
    assert [(words(row[0]), numbers(row[1])) for row in blocks] == [
        ([verbs[verb].code for verb in block.verbs], block.shape or [1])
        for block in encoding.blocks
    ]

    told = {part: row for row in parts + tables("Reading the tables")[0] for part in words(row[0])}
    for part in encoding.parts(start):
        _, shape, unit, _ = told.pop(part.name)
        units = [prod(numbers(end)) for end in unit.split(" to ")]
        assert tuple(numbers(shape)) == part.shape and units[0] <= part.most <= units[-1], part
    assert not told


@pytest.mark.parametrize("name", GAMES)
def test_a_version_keeps_its_numbers(name):
    table, luck, digest = env(name, players=3), random.Random(0), hashlib.sha256()
    seen, info = table.reset(seed=0)
    for _ in range(500):
        digest.update(seen.astype("<f4").tobytes() + info["action_mask"].tobytes())
        legal = info["action_mask"].nonzero()[0]
        seen, _, over, _, info = table.step(legal[int(luck.random() * len(legal))])
        if over:
            seen, info = table.reset(seed=len(table.game.history))
    assert digest.hexdigest()[:16] == DIGESTS[table.spec.id]
    assert f"`{table.spec.id}`" in GUIDE
