risk-sinking = Sinks
risk-flooding = Floods
risk-rise = The waters rise
moves-after =
    { $after ->
        [one] 1 move
       *[other] { $after } moves
    }
moves-before =
    ({ $before ->
        [one] 1 move
       *[other] { $before } moves
    } away { $other })
because-treasures = The team then has { $after } of the 4 treasures { versus }.
because-tile_on_top =
    The flood card for { $tile_the } { $cards ->
        [one] is on top
       *[other] is 1 of the { $cards } on top
    }: the tile’s risk of sinking this turn is then { $after }% { versus-percent }.
because-tile_below =
    The flood card for { $tile_the } lies under { $cards ->
        [one] one other
       *[other] { $cards } others
    }: the tile’s risk of sinking this turn is then { $after }% { versus-percent }.
because-tile_discarded =
    The flood card for { $tile_the } { $cards ->
        [one] is the only one
       *[other] is 1 of the { $cards }
    } that Waters Rise would put on top: the tile’s risk of sinking this turn is then { $after }% { versus-percent }.
because-dry_landing =
    { $tile_the }, the only way off the island, { $after ->
        [0] stays flooded
       *[other] is then dry
    }{ versus-not }.
because-dry_shrine =
    { $after ->
        [0] Water still covers
       *[other] Water no longer covers
    } { $tile_the }, where { $treasure_the } can be captured{ versus-not }.
because-dry_tile =
    { $after ->
        [0] Water still covers
       *[other] Water no longer covers
    } { $tile_the }{ versus-not }.
because-flooded =
    { $after ->
        [0] No tile stays
        [one] 1 tile stays
       *[other] { $after } tiles stay
    } flooded { versus }.
because-set = { $seat } then holds { $after } of the 4 cards for { $treasure_the } { versus }.
because-specials =
    The team keeps { $after ->
        [0] no special card
        [one] 1 special card
       *[other] { $after } special cards
    } for later { versus }.
because-to_shrine =
    { $seat }, who is collecting { $treasure_the }, ends { $after ->
        [0] on one of its tiles { moves-before }
       *[other] { moves-after } from it { versus }
    }.
because-to_trade =
    { $giver }, who has a card for { $treasure_the } to give, ends { $after ->
        [0] on the same tile as { $seat } { moves-before }
       *[other] { moves-after } from { $seat } { versus }
    }.
because-to_landing =
    { $seat } ends { $after ->
        [0] at the helicopter { moves-before }
       *[other] { moves-after } from the helicopter { versus }
    }.
because-to_flood =
    { $seat } ends { $after ->
        [0] on { $tile_the }, which needs shoring up { moves-before }
       *[other] { moves-after } from { $tile_the }, which needs shoring up { versus }
    }.
because-too_few_cards =
    Capturing { $treasure_the } takes { $needed } cards, and { $left ->
        [0] none
       *[other] only { $left }
    } can be had before the waters reach the top.
because-too_few_lifts =
    Escaping takes { $needed ->
        [one] a Helicopter Lift
       *[other] { $needed } Helicopter Lifts
    }, and { $left ->
        [0] none
       *[other] only { $left }
    } can be had before the waters reach the top.
because-too_few_turns = Too few actions are left to escape before the waters reach the top.
because-sure_to_sink = This turn’s floods are sure to sink a tile that the team can’t do without.
