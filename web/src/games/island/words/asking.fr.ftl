ask-navigate = { $seat } veut guider { $pawn } vers { $tile_the }.
ask-lift = { $seat } veut déposer { $pawns } { $tile_to } en hélicoptère.
