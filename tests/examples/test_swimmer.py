from pathlib import Path

from rescapes import lab

SWIMMER = f"{Path(__file__).parents[2] / 'examples' / 'swimmer.py'}:Swimmer"


def test_it_saves_more_pawns_than_random():
    rows = lab.simulate("atlantis", [SWIMMER, "random"], games=2)
    assert [row["win"] for row in rows] == [1, 1]
