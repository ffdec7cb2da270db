ask-navigate = { $seat } wants to guide { $pawn } to { $tile_the }.
ask-lift = { $seat } wants to fly { $pawns } to { $tile_the } by helicopter.
ask-give = { $seat } wants to give { $card_a } { $to_to }, who will then have to discard.
