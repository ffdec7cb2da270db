## House rules

role-none = No power
    .the = the player with no power
    .to = to the player with no power
    .of = the powerless player’s
    .power = Plays by the plain rules: good for a child’s first game.
house-actions = Actions a turn
house-hand_limit = Hand limit
house-cards_to_capture = Cards to capture a treasure
house-cards_drawn = Treasure cards drawn a turn
house-helicopter_lift = Helicopter Lift cards
house-sandbags = Sandbags cards
house-waters_rise = Waters Rise cards
first-custom = The rulebook lets whoever last visited an island start.
layout-editor = Draw your own island
    .count = Touch the cells. Tiles laid: { $count } of { $total }.
do-house_cards = House rule: the copies of { $card } in the deck must number { $count }.
