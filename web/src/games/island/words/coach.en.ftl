risk-sinking = Sinks
risk-flooding = Floods
risk-rise = The waters rise
because-capture = It captures { $treasure_the }: { $count } of 4.
because-tile_on_top = { $tile_the } is flooded, and is 1 of { $cards } cards on top: { $before }% to sink this turn, { $after }% after this plan.
because-tile_below =
    { $tile_the } is flooded, and its card lies under { $cards ->
        [one] one other
       *[other] { $cards } others
    }: { $before }% to sink this turn, { $after }% after this plan.
because-tile_discarded = { $tile_the } is flooded, and is 1 of { $cards } cards that Waters Rise would put on top: { $before }% to sink this turn, { $after }% after this plan.
because-set = { $seat } then holds { $count } of the 4 cards for { $treasure_the }, with { $left } left in the deck.
because-tile_left = { $tile_the } stays flooded: { $after }% to sink this turn.
because-waters = Waters Rise is { $count } of the { $cards } treasure cards left: { $after }% this turn.
