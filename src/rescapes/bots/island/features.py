"""What a strong player notices: the island as a whole, each treasure, and each player."""

from rescapes.bots.island.features_island import write_island
from rescapes.bots.island.features_players import write_players
from rescapes.bots.island.features_treasures import write_treasures
from rescapes.bots.island.floods import treasure_draws
from rescapes.bots.island.notes import Notes
from rescapes.bots.sheet import Sheet
from rescapes.games.island.board import Island


def write_features(notes: Notes, island: Island, is_next_turn: bool, sheet: Sheet) -> float:
    """Returns the hunch."""
    notes.read(island, is_next_turn)
    write_treasures(notes, island, treasure_draws(island, is_next_turn), sheet)
    write_island(notes, island, is_next_turn, sheet)
    write_players(notes, island, sheet)
    return notes.hunch
