ask-navigate = { $seat } veut guider { $pawn } vers { $tile_the }.
ask-lift = { $seat } veut déposer { $pawns } { $tile_to } en hélicoptère.
ask-give = { $seat } veut donner { $card_a } { $to_to }, qui devra alors se défausser d’une carte.
