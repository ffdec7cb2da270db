"""What a strong player notices: each colour, each player, and the world as a whole."""

from mypy_extensions import i64

from rescapes.bots.pandemic.search.features_colours import write_colours
from rescapes.bots.pandemic.search.features_players import write_players
from rescapes.bots.pandemic.search.features_world import write_world
from rescapes.bots.pandemic.search.shared_features import SharedFeatures
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.odds import Odds


def write_features(
    notes: SharedFeatures, world: World, odds: Odds, first_seat: i64, buffer: FeatureBuffer
) -> float:
    """Returns the heuristic value."""
    notes.read(world, odds, first_seat)
    write_colours(notes, world, odds, buffer)
    of_colours = notes.heuristic_value
    write_players(notes, world, odds, buffer)
    write_world(notes, world, odds, of_colours, buffer)
    return notes.heuristic_value
