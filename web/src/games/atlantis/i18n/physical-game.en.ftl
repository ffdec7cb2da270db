beside-spin =
    { $steps_id ->
        [dive] { $animal }, dive
       *[other] { $animal }, { $steps }
    }

entry-symbol_shown = Turn over the hex at { $cell }. What is under it?
entry-spun = Spin for { $seat }. Where does it stop?

do-lay_island = Shuffle the hexes, symbols down, and build the island as shown here. Each player takes { $rule_pawns ->
        [one] one pawn
       *[other] { $rule_pawns } pawns
    }.
do-remove_hexes =
    { $cells_count ->
        [one] Take the hex at { $cells } off the board.
       *[other] Take the hexes at { $cells } off the board.
    }
do-return_hex = Put { $terrain_a } back at { $cell }, symbol down.
do-put_boats =
    { $cells_count ->
        [one] Put a boat at { $cells }.
       *[other] Put boats at { $cells }.
    }
do-remove_boats =
    { $cells_count ->
        [one] Remove the boat at { $cells }.
       *[other] Remove the boats at { $cells }.
    }
do-move_boat =
    { $count ->
        [0] Move the boat from { $cell } to { $to }.
       *[other] Move the boat from { $cell } to { $to }, with its crew.
    }
do-put_animal = Put { $animal_a } at { $cell }.
do-remove_animal = Remove { $animal_a } from { $cell }.
do-move_animal = Move { $animal_a } from { $cell } to { $to }.
do-add_pawns = Put { beside-pawns } { beside-target }.
do-take_pawns = Remove { beside-pawns } { beside-source }.
do-move_pawns = Move { beside-pawns } { beside-source } { beside-target }.
beside-pawns =
    { $count ->
        [one] one of { $seat }’s pawns
       *[other] { $count } of { $seat }’s pawns
    }
beside-source =
    { $source_id ->
        [boat] from the boat at { $cell }
        [sea] from the sea at { $cell }
        [coral] from { $cell_the }
       *[land] from { $cell }
    }
beside-target =
    { $target_id ->
        [boat] into the boat at { $to }
        [sea] into the sea at { $to }
        [coral] onto { $to_the }
       *[land] onto { $to }
    }

symbols = Symbols in your box
    .hint = Ours are a reconstruction. Count those under your hexes, and correct any that differ.
symbols-total = Total
symbols-refused = The symbols under { $land } must be whole numbers that add up to { $count }, one for each hex.

error-card_gone = By the counts given at set-up, no hex of this terrain hides that any more.
