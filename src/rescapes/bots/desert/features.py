"""What a strong player notices: each part, each adventurer, and the desert as a whole.

A line that stops at a draw in mid-turn is described as if the turn ended there, along with the
actions left and what the draw may bring. So the two kinds of position differ by little.
"""

from rescapes.bots.desert.features_desert import write_desert
from rescapes.bots.desert.features_parts import write_parts
from rescapes.bots.desert.features_players import write_players
from rescapes.bots.desert.notes import Notes
from rescapes.bots.sheet import Sheet
from rescapes.games.desert.board import Desert


def write_features(notes: Notes, desert: Desert, is_opening: bool, sheet: Sheet) -> float:
    """Returns the hunch."""
    notes.read(desert, is_opening)
    write_parts(notes, desert, sheet)
    notes.read_work(desert)
    write_players(notes, desert, sheet)
    write_desert(notes, desert, sheet)
    return notes.hunch
