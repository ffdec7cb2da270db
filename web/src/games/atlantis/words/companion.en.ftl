beside-start = Build the island and put the boats as shown here. Place each pawn on both boards.
beside-spin =
    { $steps_id ->
        [dive] { $animal }, dive
       *[other] { $animal }, { $steps }
    }

entry-symbol_shown = Turn over the hex at { $cell }. What is under it?
entry-spun = Spin for { $seat }. Where does it stop?

do-sank =
    { $swimmers ->
        [0] Take the hex at { $cell } off the board.
        [one] Take the hex at { $cell } off the board, and leave its pawn swimming there.
       *[other] Take the hex at { $cell } off the board, and leave its { $swimmers } pawns swimming there.
    }
do-symbol_shown =
    { $symbol_id ->
        [whirlpool] A whirlpool opens at { $cell }.
       *[other] Put { $symbol_a } at { $cell }.
    }
do-animal_moved = Move { $animal_the } from { $cell } to { $to }.
do-animal_dived = { do-animal_moved }
do-sailed = Move the boat from { $cell } to { $to }, with its crew.
do-swam = Move { $seat }’s swimmer from { $cell } to { $to }.
do-climbed = Move { $seat }’s swimmer from { $cell } ashore to { $to }.
do-jumped = Move { $seat }’s pawn from { $cell } into the sea at { $to }.
do-rode = Move { $seat }’s swimmer and a dolphin from { $cell } to { $to }.
do-swimmer_lost = Remove { $seat }’s swimmer at { $cell }, lost to { $cause_the }.
do-crew_lost = Remove { $seat }’s pawn from the boat at { $cell }, lost to { $cause_the }.
do-boat_lost = Remove the boat at { $cell }, lost to { $cause_the }.
do-animal_lost = Remove { $animal_the } at { $cell }, lost to the whirlpool.
do-capsized = The giant octopus sinks the boat at { $cell }: remove it, and leave its crew swimming.

symbols = Symbols in your box
    .hint = Ours are a reconstruction. Count those under your hexes, and correct any that differ.
symbols-total = Total
symbols-refused = The symbols under { $land } must be whole numbers that add up to { $count }, one for each hex.

error-card_gone = By the counts given at set-up, no hex of this terrain hides that any more.
