## Roles

role-diver = Diver
    .the = the Diver
    .to = to the Diver
    .of = the Diver’s
    .power = Swims through flooded and sunk tiles in a single move.
role-engineer = Engineer
    .the = the Engineer
    .to = to the Engineer
    .of = the Engineer’s
    .power = Shores up two tiles for a single action.
role-explorer = Explorer
    .the = the Explorer
    .to = to the Explorer
    .of = the Explorer’s
    .power = Moves and shores up diagonally too.
role-messenger = Messenger
    .the = the Messenger
    .to = to the Messenger
    .of = the Messenger’s
    .power = Gives treasure cards to anyone, however far away.
role-navigator = Navigator
    .the = the Navigator
    .to = to the Navigator
    .of = the Navigator’s
    .power = Moves another pawn one or two tiles for one action.
role-pilot = Pilot
    .the = the Pilot
    .to = to the Pilot
    .of = the Pilot’s
    .power = Once a turn, flies to any tile for one action.

## Treasures

treasure-earth = Earth Stone
    .the = the Earth Stone
treasure-wind = Statue of the Wind
    .the = the Statue of the Wind
treasure-fire = Crystal of Fire
    .the = the Crystal of Fire
treasure-ocean = Ocean’s Chalice
    .the = the Ocean’s Chalice

## Cards

deck-treasure = Treasure deck
deck-flood = Flood deck

card-earth = Earth Stone
    .short = Stone
    .a = an Earth Stone card
    .effect = Bring four to a temple to capture the Stone.
card-wind = Statue of the Wind
    .short = Statue
    .a = a Statue of the Wind card
    .effect = Bring four to a garden to capture the Statue.
card-fire = Crystal of Fire
    .short = Crystal
    .a = a Crystal of Fire card
    .effect = Bring four to a cave to capture the Crystal.
card-ocean = Ocean’s Chalice
    .short = Chalice
    .a = an Ocean’s Chalice card
    .effect = Bring four to a palace to capture the Chalice.
card-helicopter_lift = Helicopter Lift
    .short = Lift
    .a = a Helicopter Lift
    .effect = At any time, fly pawns from one tile to any other. Keep one to leave the island!
card-sandbags = Sandbags
    .short = Sandbags
    .a = Sandbags
    .effect = At any time, shore up a flooded tile anywhere.
card-waters_rise = Waters Rise
    .short = Rise
    .a = Waters Rise
    .effect = The water climbs, and the places it has already hit come up again.

## Options

option-difficulty = Difficulty
difficulty-novice = Novice
    .hint = The water starts at its lowest. Best for a first game.
difficulty-normal = Normal
    .hint = The water starts one mark higher.
difficulty-elite = Elite
    .hint = Three floods a turn from the start.
difficulty-legendary = Legendary
    .hint = The water starts at the fourth mark. Few get away.

option-layout = Island
layout-classic = Classic
layout-shadows = Shadows
layout-volcano = Volcano
layout-death = Death
layout-gulls = Gulls
layout-bone = Bone
layout-reef = Reef
layout-skull = Skull
layout-bridge = Bridge
layout-atoll = Atoll
layout-arch = Arch
