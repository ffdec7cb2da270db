"""A beginner's mistakes in a game of their own are named as it is added."""

from pathlib import Path

import pytest

import rescapes

RAFT = (Path(__file__).parents[2] / "examples" / "raft.py").read_text("utf-8")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("@dataclass\n", "", "write @dataclass"),
        ('"wave", "squall"]}', '"wave", 3]}', "unlike 3"),
        ('self.win("ashore")', 'self.win("ahsore")', "'ahsore', which doesn't fit reasons"),
        ('drawing = "weather"', 'drawing = "dice"', "'dice', which doesn't fit decks"),
        ('return ["row gently"', 'return ["row softly"', "'row softly', which doesn't fit verbs"),
        ("self.distance += 1", "self.strokes = 1", "strokes is set"),
        ("+= WATER[card]", '+= __import__("random").randrange(10**9)', "don't use random"),
        ("SHORE, SUNK = 12, 5", "SHORE = SUNK = 10**9", "had not ended"),
    ],
)
def test_a_mistake_is_named(right, wrong, message, tmp_path):
    assert RAFT.count(right) == 1
    (file := tmp_path / "leaky.py").write_text(RAFT.replace(right, wrong), "utf-8")
    with pytest.raises(rescapes.BadOptions, match=message):
        rescapes.add_game(file)
