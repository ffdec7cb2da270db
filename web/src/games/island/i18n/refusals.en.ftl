error-tile_sunk = The sea has swallowed { $tile_the }.
error-already_there = { $seat } is already at { $tile_the }.
error-out_of_reach = { $seat } can’t reach { $tile_the } from there.
error-not_flooded = There is no water on { $tile_the }.
error-nothing_flooded = No tile is flooded: keep it for later.
error-too_far_to_give = To give this card, { $seat } must be on the same tile as the other player.
error-already_flown = The Pilot flies only once a turn.
error-not_oneself = { $seat } must choose another player.
error-not_together = { $seat } and { $other } are not on the same tile.
error-special_card_gift = A Helicopter Lift or Sandbags can’t be given away.
error-already_captured = You already have { $treasure_the }.
error-wrong_tile = To capture { $treasure_the }, go to a tile that shows it: { $tiles_the }.
error-too_few_cards = It takes { $needed } cards to capture { $treasure_the }, and { $seat } has { $count ->
        [0] none
       *[other] only { $count }
    }.
error-must_discard = { $seat } must first discard a card, or play one.
error-no_discard_needed = { $seat } doesn’t have too many cards.
error-must_swim = { $seat } must first swim to safety.
error-not_swimming = { $seat } is not in the water.
error-must_rescue = A Helicopter Lift must first rescue { $pawns }.
error-no_passenger = First choose who flies: touch a pawn.
error-treasures_missing = You can’t leave without all four treasures.
error-team_not_gathered = Everyone must be on Fools’ Landing to take off.
