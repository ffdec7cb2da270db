aim-win = Save enough pawns that no rival can catch up, then touch Done moving.
aim-advance =
    { $count ->
        [one] Save a pawn, then touch Done moving.
       *[other] Save { $count } pawns, then touch Done moving.
    }
proof-win = No rival can win any more, even by saving every pawn that they have left.
theme-progress = The rescue
tool-sunk = Sunk hexes
tool-boats = Boats
tool-pawns = Pawns on land or aboard: { $seat }
tool-swimmers = Swimmers: { $seat }
tool-saved = Pawns saved: { $seat }
tool-animals = Animals: { $animal }
edit-number-points = Movement points left
error-edit_pawns_boats = There, a pawn needs a boat with room for it.
error-edit_boats_sunk = A boat needs open sea, and enough sunk hexes to have brought it.
error-edit_animals_sunk = An animal needs open sea, and enough sunk hexes to have brought it.
error-edit_sunk_terrain = The beaches sink first, then the hills, then the mountains.
error-edit_swimmers_sunk = A swimmer needs open sea.
proof-advance = Over { $games } games that the casual bot finished, this plan took { $rate } of the wins, and the best plan that saves fewer pawns took { $rival }. A tie counts for its share of a win.
