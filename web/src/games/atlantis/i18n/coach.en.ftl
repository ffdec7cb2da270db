risk-swimmers = Swimmers within reach
risk-crew = Crew within reach
risk-ashore = Dropped into the sea, and within reach
coach-exact = Exact odds of being within reach of an animal or a whirlpool this turn, if nobody moves and the hex to sink is picked at random.
coach-no-risk = If nobody moves, no pawn can be harmed this turn.
pawns-after =
    { $after ->
        [one] 1 pawn
       *[other] { $after } pawns
    }
cells-after =
    { $after ->
        [one] 1 cell
       *[other] { $after } cells
    }
because-saved =
    You then have { $after ->
        [0] no pawn
       *[other] { pawns-after }
    } saved { versus }.
because-alive = You can then still save { pawns-after } in all { versus }.
because-rival_alive = { $seat } can then save { pawns-after } at most { versus }.
because-aboard =
    You then have { $after ->
        [0] no pawn
       *[other] { pawns-after }
    } in boats { versus }.
because-swimmers =
    You then have { $after ->
        [0] no pawn
       *[other] { pawns-after }
    } in the water { versus }.
because-rival_swimmers = { $seat } then has { pawns-after } in the water { versus }.
because-exposed = For your most exposed pawns, the risk of being within reach by the next spin is then { $after }% { versus-percent }.
because-rival_exposed = For your rivals’ most exposed pawns, the risk of being within reach by the next spin is then { $after }% { versus-percent }.
because-boat_to_coral =
    Your leading boat ends { $after ->
        [0] at the coral ({ cells-before } away { $other })
       *[other] { cells-after } from the coral { versus }
    }.
cells-before =
    { $before ->
        [one] 1 cell
       *[other] { $before } cells
    }
because-to_coral = Your pawns have { cells-after } to go to the coral, all counted together { versus }.
because-rivals_to_coral = Your rivals’ pawns have { cells-after } to go to the coral, all counted together { versus }.
because-beside_boat =
    You then have { $after ->
        [0] no pawn
       *[other] { pawns-after }
    } beside a boat with room { versus }.
because-beside_hex =
    You have { $after ->
        [0] no pawn
       *[other] { pawns-after }
    } beside this hex, should a boat appear there { versus }.
because-rivals_beside_hex =
    Your rivals have { $after ->
        [0] no pawn
       *[other] { pawns-after }
    } beside this hex, should a boat appear there { versus }.
because-threat =
    Your { $animal_id ->
        [shark] swimmers
        [octopus] boats
       *[other] pawns at sea
    } are then at least { cells-after } from { $animal_a } { versus }.
because-rival_threat = { $animal_a } ends { cells-after } from a rival’s pawns { versus }.
because-dolphin =
    { $after ->
        [0] A dolphin joins one of your swimmers or boats ({ cells-before } away { $other })
       *[other] The nearest dolphin ends { cells-after } from one of your pawns { versus }
    }.
because-place =
    { $after ->
        [0] This hex is among the first to sink ({ hexes-before } before it { $other })
        [one] At least 1 hex sinks before this one { versus }
       *[other] At least { $after } hexes sink before this one { versus }
    }.
hexes-before =
    { $before ->
        [one] 1 hex sinks
       *[other] { $before } hexes sink
    }
because-start =
    The hex at { $cell } is { $terrain_a }, { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } from a boat.
because-place_to_boat = This pawn starts { cells-after } from a boat { versus }.
because-hex = Sinking { $terrain_a } has odds of { $count } in { $hexes } of showing a boat, and { $bad } in { $hexes } of a danger to swimmers.
coach-unwinnable = The player whose turn it is can no longer win.
warning-unwinnable = After this move, you can no longer win.
because-out_of_reach = { $rival } has already saved { $score }, and { $seat } can save { $most } at most.
because-ends_behind = The game ends with { $rival } ahead of { $seat }, by { $score } to { $most }.
