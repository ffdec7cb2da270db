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

pile-storm = the storm deck
    .discard = the storm discard
pile-equipment = the equipment deck
    .discard = the equipment discard

do-lay_desert = Lay the tiles at random, desert side up and compass at the top left, 5 by 5 around a gap in the middle.
do-start_storm = Set the storm marker on { $difficulty }, on the gauge for { $count } players.
do-shuffle_decks = Shuffle the equipment deck, and the storm deck with its red arrows pointing up.
do-tile_laid = At { $cell }: { $back }.
do-slide_tiles =
    Slide { $cells_count ->
        [one] the tile
       *[other] the tiles
    } at { $cells } one place { $direction_id ->
        [north] up
        [south] down
        [east] to the right
       *[west] to the left
    }, with whatever is on top.
do-move_tile = Move the tile at { $cell } into the gap at { $to }, with whatever is on top.
do-swap_tiles = Swap the tiles at { $cell } and { $to }, with whatever is on top.
do-show_face = The tile at { $cell } lies turned over, and shows { $face_a }.
do-cover_tiles = Turn { $cells } back to the desert side.
do-add_sand =
    Add { $count } sand to { $cells }, making { $total }{ beside-each }{ $total ->
        [one] { "." }
       *[other] : blocked side up.
    }
do-remove_sand =
    Take { $count } sand off { $cells }, leaving { $total ->
        [0] none
        [one] 1{ beside-each }, light side up
       *[other] { $total }{ beside-each }
    }.
beside-each =
    { $cells_count ->
        [one] { "" }
       *[other] { " " }on each
    }
do-put_part = Put { $part_the } on { $cell }.
do-take_part = Fit { $part_the } to the flying machine.
do-remove_part = Put { $part_the } back beside the desert.
do-set_canteen = Set { $seat }’s canteen to { $water }.
do-set_storm =
    { $count ->
        [0] Move the storm marker to the top of the gauge.
       *[other] Move the storm marker to mark { $mark } from the bottom: { $count } cards a turn.
    }

error-card_gone =
    { $deck_id ->
        [tile] Every tile of this kind is already laid.
        [face] No unseen tile with this back hides that.
        [storm] This card is already among those being looked at.
       *[other] There is none left to draw.
    }
