risk-sinking = Sinks
risk-flooding = Floods
risk-rise = The waters rise
because-capture = It captures { $treasure_the }: { $count } of 4.
because-tile_on_top =
    Water covers { $tile_the }, whose card { $cards ->
        [one] is on top
       *[other] is 1 of the { $cards } on top
    }: { $before }% to sink this turn, { $after }% after this plan.
because-tile_below =
    Water covers { $tile_the }, whose card lies under { $cards ->
        [one] one other
       *[other] { $cards } others
    }: { $before }% to sink this turn, { $after }% after this plan.
because-tile_discarded =
    Water covers { $tile_the }, whose card { $cards ->
        [one] is the only one
       *[other] is 1 of the { $cards }
    } that Waters Rise would put on top: { $before }% to sink this turn, { $after }% after this plan.
because-set = { $seat } then holds { $count } of the 4 cards for { $treasure_the }, with { $left } left in the deck.
because-tile_left = Water still covers { $tile_the }: { $after }% to sink this turn.
because-waters =
    Waters Rise is { $count } of the { $cards ->
        [one] { $cards } treasure card
       *[other] { $cards } treasure cards
    } left: { $after }% this turn.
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
