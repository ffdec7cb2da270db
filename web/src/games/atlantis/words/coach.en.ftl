risk-swimmers = Swimmers within reach
risk-crew = Crew within reach
risk-ashore = Dropped into the sea, and within reach
coach-exact = Exact odds of being within reach of an animal or a whirlpool this turn, if nobody moves and the hex to sink is picked at random.
coach-no-risk = If nobody moves, no pawn can be harmed this turn.
because-landing = It saves { $count } more, which makes { $score } against the best rival’s { $rival }.
because-attack =
    It costs { $seat } { $count ->
        [one] a pawn
       *[other] { $count } pawns
    }, with { $score } already saved.
because-capsizing = It tips a crew of { $count } into the sea at { $cell }.
because-hex = Sinking { $terrain_a } has odds of { $count } in { $hexes } of showing a boat, and { $bad } in { $hexes } of a danger to swimmers.
because-place =
    { $count ->
        [0] { $cell } is { $terrain_a }: among the first to sink.
        [one] { $cell } is { $terrain_a }, so at least one hex sinks before it.
       *[other] { $cell } is { $terrain_a }, so at least { $count } hexes sink before it.
    }
because-exposed = Your pawns at { $cell } then run a { $after }% risk of being within reach by the next spin.
because-escape = Your most exposed pawns ran a { $before }% risk of being within reach; after this plan, { $after }%.
because-standing = You have { $score } saved and { $count } in play. The best rival has { $rival } saved.
coach-unwinnable = The player whose turn it is can no longer win.
warning-unwinnable = After this move, you can no longer win.
because-out_of_reach = { $rival } has already saved { $score }, and { $seat } can save { $most } at most.
because-ends_behind = The game ends with { $rival } ahead of { $seat }, by { $score } to { $most }.
