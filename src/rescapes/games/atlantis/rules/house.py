"""The numbers that house rules can change."""

from collections.abc import Mapping
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.engine.rules import Rules
from rescapes.games.atlantis.rules.components import RESULTS


@mypyc_attr(acyclic=True)
class AtlantisRules(Rules):
    def __init__(self, usual: Mapping[str, int], changed: Mapping[str, int]) -> None:
        super().__init__(usual, changed)
        numbers = self.numbers
        self.pawns: Final[i64] = numbers["pawns"]
        self.points: Final[i64] = numbers["points"]
        faces = [numbers[f"spinner_{name}"] for name in RESULTS.names]
        self.sectors: Final = vec[i64]([n for n in range(len(faces)) for _ in range(faces[n])])
        self.spin_odds: Final = vec[float]([copies / max(sum(faces), 1) for copies in faces])
