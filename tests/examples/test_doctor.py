import runpy
from pathlib import Path

from rescapes import lab

DOCTOR = Path(__file__).parents[2] / "examples" / "doctor.py"


def test_it_reads_the_map():
    doctor = runpy.run_path(str(DOCTOR))
    assert doctor["NEIGHBOURS"]["atlanta"] == {"chicago", "miami", "washington"}
    assert doctor["drives"]("atlanta", "tokyo") == 3


def test_it_outlasts_random():
    rows = list(lab.simulate("pandemic", f"{DOCTOR}:Doctor", games=6, compare="random"))
    assert not any(row["error"] for row in rows)
    assert sum(row["turns"] for row in rows[::2]) > sum(row["turns"] for row in rows[1::2])
