beside-start = Lay the tiles at random, desert side up, around a gap in the middle. Set the storm level, and shuffle each deck.

layout-crash_site = Where is the crash site?
layout-oasis =
    { $count ->
        [one] Where is the last oasis?
       *[other] Touch the oases: { $count } to go.
    }
layout-done = All the others are dunes.

entry-tile_laid = Which tile is at { $cell }?
entry-excavated = Turn over the tile at { $cell }. What is on it?
entry-peeked = Look under the tile at { $cell }. What is on it?
entry-equipment_found = Which equipment card did { $seat } draw?
entry-card_seen = Look at the next storm card. Which is it?
entry-storm_drawn = Turn the top storm card. Which is it?

do-tile_laid = At { $cell }: { $back }.
do-pawn_placed = Put { $seat }’s pawn on { $cell }, with { $water } water.
do-tile_slid = Slide the tile at { $cell } to { $to }.
do-sand_fell =
    { $sand ->
        [one] Put 1 sand on { $cell }.
       *[other] Add 1 sand to { $cell }, blocked side up: that makes { $sand }.
    }
do-part_appeared = Put { $part_the } on { $cell }, where its clues cross.
do-part_landed = Put { $part_the } on { $cell }.
do-storm_rose =
    { $cards ->
        [0] Move the storm marker to the top of the gauge.
       *[other] Move the storm marker up one mark: { $cards } cards a turn.
    }
do-drank = Lower { $seat }’s canteen to { $water }.
do-cards_returned = Put the cards back on the storm deck, place 1 on top.
do-deck_rebuilt = Shuffle the storm discard to make a new deck.

error-card_gone =
    { $deck_id ->
        [tile] Every tile of this kind is already laid.
        [face] No unseen tile with this back hides that.
        [storm] This card is already among those being looked at.
       *[other] There is none left to draw.
    }
