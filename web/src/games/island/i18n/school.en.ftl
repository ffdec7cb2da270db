aim-advance =
    { $count ->
        [one] Capture a treasure, then end the turn.
       *[other] Capture { $count } treasures, then end the turn.
    }
tool-flooded = Flooded tiles
tool-sunk = Sunk tiles
tool-captured = Treasures captured
tool-lay = Move the tile: { $tile }
edit-number-water = Water level
error-edit_pawns_sunk = A pawn can’t stand on a sunk tile.
error-edit_hands_waters_rise = Nobody ever holds Waters Rise.
