risk-outbreak = Breaks out
risk-infection = Is infected
risk-epidemic = An epidemic strikes
because-cure = It cures the { $colour } disease: { $count } of 4. Turns left: { $turns }.
because-eradication = It removes the last { $colour } cube, so { $cities } cities can’t be infected again.
because-hand = { $seat } then holds { $count } of the { $needed } { $colour } cards that a cure takes.
cubes-counted =
    { $cubes ->
        [one] 1 cube
       *[other] { $cubes } cubes
    }
because-city_on_top =
    { $city } has { cubes-counted }, and its card { $cards ->
        [one] is on top
       *[other] is 1 of the { $cards } on top
    }: { $before }% to break out this turn, { $after }% after this plan.
because-city_below =
    { $city } has { cubes-counted }, and its card lies under { $cards ->
        [one] one other
       *[other] { $cards } others
    }: { $before }% to break out this turn, { $after }% after this plan.
because-city_discarded =
    { $city } has { cubes-counted }, and its card { $cards ->
        [one] is the only one
       *[other] is 1 of the { $cards }
    } that an epidemic would put on top: { $before }% to break out this turn, { $after }% after this plan.
because-supply = The supply of { $colour } cubes goes from { $before } to { $after }.
because-station = A station in { $city } makes { $count }, to cure and to fly between.
because-city_left = { $city } stays at { $after }% to break out this turn. Outbreaks to spare: { $left }.
because-clock = Turns left: { $turns }. Cures to find: { $count }. Risk of an epidemic this turn: { $after }%.
because-too_few_cards =
    The { $colour } cure takes { $needed } cards, and { $left ->
        [0] none is
        [one] only 1 is
       *[other] only { $left } are
    } left in the hands and the deck.
because-too_few_turns =
    The player deck runs out too soon to find { $count ->
        [one] the last cure
       *[other] the last { $count } cures
    }.
