entry-tile_laid = Which tile is at { $cell }?
entry-flooded = Turn the top flood card. Which tile is it?
entry-sank = { entry-flooded }

pile-treasure = the treasure deck
    .discard = the treasure discard
pile-flood = the flood deck
    .discard = the flood discard

do-lay_island = Lay the tiles at random in this shape, dry side up, with the four treasures beside them.
do-start_water = Set the water marker on { $difficulty }.
do-remove_waters_rise = Set the { $count } Waters Rise cards aside, and shuffle the treasure deck.
do-shuffle_floods = Shuffle the flood deck.
do-add_waters_rise = Shuffle the { $count } Waters Rise cards back into the treasure deck.
do-tile_laid = { $tile } lies at { $cell }.
do-put_pawns =
    { $seats_count ->
        [one] Put { $seats }’s pawn on { $tile_the }.
       *[other] Put the pawns of { $seats } on { $tile_the }.
    }
do-flood_tiles = Turn { $tiles_the } to the flooded side.
do-dry_tiles = Turn { $tiles_the } back to the dry side.
do-remove_tiles = Take { $tiles_the } off the island.
do-return_tile = Put { $tile_the } back at { $cell }, dry side up.
do-take_treasure = Take the figurine of { $treasure_the }.
do-return_treasure = Put { $treasure_the } back beside the island.
do-set_water =
    { $count ->
        [0] Move the water marker to the top of the gauge.
       *[other] Move the water marker to mark { $mark } from the bottom: { $count } flood cards a turn.
    }

error-card_gone = This card left the game when its tile sank.
