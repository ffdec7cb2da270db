beside-start = Lay the tiles at random in this shape, and set the water level. Keep the Waters Rise cards out until the hands are dealt.

entry-tile_laid = Which tile is at { $cell }?
entry-flooded = Turn the top flood card. Which tile is it?
entry-sank = { entry-flooded }

do-tile_laid = { $tile } lies at { $cell }.
do-pawn_placed = Put { $seat }’s pawn on { $tile_the }.
do-flooded = Turn { $tile_the } to the flooded side, and discard the card.
do-sank = Remove { $tile_the } from the game, tile and card.
do-shored_up = Turn { $tile_the } back to the dry side.
do-waters_rose =
    { $level ->
        [10] Move the water marker to the top of the gauge.
       *[other] Move the water marker up one mark: { $cards } flood cards a turn.
    }
do-floods_returned =
    { $count ->
        [one] Put the discarded flood card back on top of the deck.
       *[other] Shuffle the { $count } discarded flood cards, and put them on top of the deck.
    }
do-deck_rebuilt = Shuffle the discard to make a new { $deck }.

error-card_gone = This card left the game when its tile sank.
