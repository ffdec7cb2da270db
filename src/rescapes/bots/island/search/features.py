"""What a strong player notices: the island as a whole, each treasure, and each player."""

from rescapes.bots.island.search.features_island import write_island
from rescapes.bots.island.search.features_players import write_players
from rescapes.bots.island.search.features_shape import write_shape
from rescapes.bots.island.search.features_treasures import write_treasures
from rescapes.bots.island.search.floods import treasure_draws
from rescapes.bots.island.search.shared_features import SharedFeatures
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.games.island.rules.board import Island


def write_features(
    notes: SharedFeatures, island: Island, is_next_turn: bool, buffer: FeatureBuffer
) -> float:
    """Returns the heuristic value."""
    notes.read(island, is_next_turn)
    write_treasures(notes, island, treasure_draws(island, is_next_turn), buffer)
    write_island(notes, island, is_next_turn, buffer)
    write_shape(notes, island, buffer)
    write_players(notes, island, buffer)
    return notes.heuristic_value
