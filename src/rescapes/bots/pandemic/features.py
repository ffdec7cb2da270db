"""What a strong player notices: each colour, each player, and the world as a whole."""

from mypy_extensions import i64

from rescapes.bots.pandemic.features_colours import write_colours
from rescapes.bots.pandemic.features_players import write_players
from rescapes.bots.pandemic.features_world import write_world
from rescapes.bots.pandemic.notes import Notes
from rescapes.bots.pandemic.odds import Odds
from rescapes.bots.sheet import Sheet
from rescapes.games.pandemic.board import World


def write_features(notes: Notes, world: World, odds: Odds, first_seat: i64, sheet: Sheet) -> float:
    """Returns the hunch."""
    notes.read(world, odds, first_seat)
    write_colours(notes, world, odds, sheet)
    of_colours = notes.hunch
    write_players(notes, world, odds, sheet)
    write_world(notes, world, odds, of_colours, sheet)
    return notes.hunch
