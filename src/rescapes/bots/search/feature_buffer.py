"""Rows of features, written by compiled code and read by NumPy without a copy."""

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr


@mypyc_attr(acyclic=True)
class FeatureBuffer:
    def __init__(self, width: i64, rows: i64) -> None:
        self.width = width
        self.cells = vec[float]([0.0] * (width * rows))
        self.next: i64 = 0

    def put(self, value: float) -> None:
        self.cells[self.next] = value
        self.next += 1

    def flag(self, is_so: bool) -> None:
        self.put(1.0 if is_so else 0.0)

    def amount(self, number: i64, unit: float) -> None:
        self.put(float(number) * unit)

    def one_of(self, index: i64, size: i64) -> None:
        """`size` flags, of which one is raised, or none if the index is out of range."""
        first = self.next
        self.blank(size)
        if 0 <= index < size:
            self.cells[first + index] = 1.0

    def blank(self, size: i64) -> None:
        cells, end = self.cells, self.next + size
        for cell in range(self.next, end):
            cells[cell] = 0.0
        self.next = end
