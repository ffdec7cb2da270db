"""What a strong player notices: each part, each adventurer, and the desert as a whole.

A line that stops at a draw in mid-turn is described as if the turn ended there, along with the
actions left and what the draw may bring. So the two kinds of position differ by little.
"""

from rescapes.bots.desert.search.features_desert import write_desert
from rescapes.bots.desert.search.features_parts import write_parts
from rescapes.bots.desert.search.features_players import write_players
from rescapes.bots.desert.search.shared_features import SharedFeatures
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.games.desert.rules.board import Desert


def write_features(
    notes: SharedFeatures, desert: Desert, is_opening: bool, buffer: FeatureBuffer
) -> float:
    """Returns the heuristic value."""
    notes.read(desert, is_opening)
    write_parts(notes, desert, buffer)
    notes.read_work(desert)
    write_players(notes, desert, buffer)
    write_desert(notes, desert, buffer)
    return notes.heuristic_value
