## Options

option-hurricane = Hurricane
    .hint = The game ends as soon as a player has saved a pawn and has none left in play.
option-dolphins_protect = Dolphins protect swimmers
    .hint = No animal attacks a swimmer who is with a dolphin.

## Players and their pieces

people-p1 = Red
    .to = to Red
    .of = of Red
people-p2 = Blue
    .to = to Blue
    .of = of Blue
people-p3 = Green
    .to = to Green
    .of = of Green
people-p4 = Purple
    .to = to Purple
    .of = of Purple

piece-at = { $piece }, { $cell }
piece-pawn = { $seat }’s pawn
    .about = Walks to the next hex, steps into a boat, or jumps into the sea.
    .aboard = Aboard, and safe from sharks.
piece-swimmer = { $seat }’s swimmer
    .about = Swims one cell a turn. May board a boat or ride a dolphin in its own cell.
piece-tired = { $seat }’s tired swimmer
    .about = Has swum this turn. May still board a boat or ride a dolphin.
piece-jumped = { $seat }’s swimmer, just in
    .about = Jumped in this turn, so may only board a boat in its cell.
piece-saved = { $seat }’s saved pawn
boat-free = Holds 3 pawns. Anyone may sail this one.
boat-captains = Holds 3 pawns. Only { $seats } may sail it, with the most aboard.

## What the land hides

symbol-dolphin = Dolphin
    .the = the dolphin
    .a = a dolphin
    .about = Carries a swimmer, one cell for each point.
    .guard = Protects swimmers, and carries one a cell for each point.
symbol-shark = Shark
    .the = the shark
    .a = a shark
    .about = Eats swimmers. Leaves boats alone.
symbol-octopus = Giant octopus
    .the = the giant octopus
    .a = a giant octopus
    .about = Sinks a boat that has a crew, who must then swim.
symbol-monster = Sea monster
    .the = the sea monster
    .a = a sea monster
    .about = Swallows swimmers, boats and their crews.
symbol-boat = Boat
    .a = a boat
    .about = Holds 3 pawns. Whoever has the most aboard sails it.
symbol-whirlpool = Whirlpool
    .the = the whirlpool
    .a = a whirlpool
    .about = Takes everything at sea in its cell and the cells around.

## The board

board = The island and the sea
cell-name = { $terrain } { $cell }
cell-deadly = Danger: a swimmer would be eaten here.
cell-guarded = A dolphin guards this cell: no animal may stop here.
cell-landing = The only way onto this coral island.
terrain-sea = Sea
    .about = Open sea, for swimmers, boats and animals.
terrain-beach = Beach
    .a = a beach
    .all = the beaches
    .about = Beaches sink first. Each holds 3 pawns, but only 1 at set-up.
terrain-hill = Hill
    .a = a hill
    .all = the hills
    .about = Hills sink once the beaches are gone. Each holds 3 pawns.
terrain-mountain = Mountain
    .a = a mountain
    .all = the mountains
    .about = Mountains sink last. Each holds 3 pawns.
coral-coral_nw = North-west coral island
    .the = the north-west coral island
coral-coral_ne = North-east coral island
    .the = the north-east coral island
coral-coral_sw = South-west coral island
    .the = the south-west coral island
coral-coral_se = South-east coral island
    .the = the south-east coral island
reef-about = A coral island: anybody’s pawn is safe here for good. Land from the cell with the arrows.
