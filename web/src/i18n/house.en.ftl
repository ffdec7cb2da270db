## House rules, and who starts

house = House rules
    .changed = { $count } changed
    .reset = Back to the usual rules
    .in = in
    .out = out
setup-first = Who starts
    .lots = Draw lots
event-lot_drawn = The lot falls to { $seat }, who starts.
entry-lot_drawn = Draw lots. Who starts?
error-hand_too_small = The hand limit must be at least { $needed }, or nobody could hold enough cards to win.
error-empty_spinner = The spinner needs at least one face.
error-bad_layout = This drawing of the island can’t be read.
error-layout_too_large = The island must fit in a grid of { $rows } by { $columns }.
error-layout_tile_count = The island’s number of tiles must be { $needed }, and yours is { $count }.
error-layout_in_pieces = All the island’s tiles must be joined by their sides.
