aim-win = { $seat } to move: save enough pawns that no rival can catch up, then end the movement.
aim-advance =
    { $count ->
        [one] { $seat } to move: save a pawn, then end the movement.
       *[other] { $seat } to move: save { $count } pawns, then end the movement.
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
