error-in_the_storm = Nobody can enter the storm: there is no tile on { $cell }.
error-tile_blocked = Sand blocks { $cell }: clear it down to 1 first.
error-already_on_cell = { $seat } is already on { $cell }.
error-too_far = { $seat } can’t reach { $cell } from there.
error-pawn_buried = { $seat } is buried, and must first clear sand from { $cell }.
error-no_sand = There is no sand on { $cell }.
error-under_sand = All the sand must be cleared from { $cell } first.
error-already_excavated = This tile is already excavated.
error-not_excavated = The tile on { $cell } must be excavated first.
error-already_seen = You already know what is on { $cell }.
error-part_not_found = It can’t be picked up until it appears.
error-part_elsewhere = Go to { $cell } to pick up { $part_the }.
error-part_already_taken = You already have { $part_the }.
error-not_oneself = { $seat } must choose someone else.
error-not_together = { $seat } and { $other } are not on the same tile.
error-not_on_a_well = { $seat } must stand on an excavated well.
error-no_room =
    { $count ->
        [0] { $seat_of } canteen is full.
       *[other] { $seat_of } canteen has room for only { $count } more.
    }
error-not_enough_water =
    { $count ->
        [0] { $seat } has no water left.
       *[other] { $seat } has only { $count } water.
    }
error-empty_gift = Give at least 1 water.
error-too_many_gifts = { $seat } has already given { $count } times this turn.
error-already_shielded = { $seat } already has a Solar Shield up.
error-canteens_full = Every canteen on { $cell } is full: keep this card for later.
error-nothing_to_spare = No storm card is left to draw this turn.
error-must_return_cards = { $seat } must first put the storm cards back.
error-not_looking = Nobody is looking at the storm cards.
error-bottom_comes_first = Only one card can go under the deck, before any is put back on top.
error-no_deck_left = There is no deck to put it under: place that card last.
