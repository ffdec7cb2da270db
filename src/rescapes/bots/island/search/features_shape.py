"""The features that tell one layout from another, and a compact island from a thin one."""

from typing import Final

from mypy_extensions import i64

from rescapes.bots.island.search.shared_features import SharedFeatures, shrines_sought, vital
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.core.primitives.bits import bit, count
from rescapes.games.island.rules.board import Island

SHAPE_FEATURES: Final = 10


def write_shape(notes: SharedFeatures, island: Island, buffer: FeatureBuffer) -> None:
    routes = notes.routes
    tended: i64 = 0
    apart: i64 = 0
    for place in range(island.players):
        seat, following = notes.order[place], notes.order[(place + 1) % island.players]
        tended |= notes.tended[place]
        apart += routes.distance(seat, island.pawns[seat], bit(island.pawns[following]))
    shrines, vitals = shrines_sought(island), vital(island)
    buffer.put(routes.neighbours - 2.0)
    buffer.amount(routes.walks, 0.08)
    buffer.amount(count(routes.links), 0.15)
    buffer.amount(count(routes.links & island.flooded), 0.3)
    buffer.amount(apart, 0.3 / float(island.players))
    buffer.amount(count(island.standing() & ~tended), 0.12)
    buffer.amount(count(shrines & ~tended), 0.3)
    buffer.amount(count(shrines & island.flooded & ~tended), 0.5)
    buffer.amount(count(vitals & ~tended), 0.7)
    buffer.amount(count(vitals & island.flooded & ~tended), 1.0)
