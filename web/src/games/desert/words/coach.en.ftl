risk-thirst = Dies of thirst
risk-burial = Is buried
risk-storm = The storm picks up
because-part = It picks up { $part_the }: { $count } of 4.
because-thirst =
    { $seat } has { $water } water, and the sun is { $suns } of { $cards ->
        [one] the { $cards } storm card
       *[other] the { $cards } storm cards
    } left: { $before }% to die of thirst this turn, { $after }% after this plan.
because-dune =
    Clues and the launch pad are { $count } of the { $tiles ->
        [one] { $tiles } unseen dune
       *[other] { $tiles } unseen dunes
    }: { $chance }% on { $cell }.
because-oasis =
    Wells are { $count } of the { $tiles ->
        [one] { $tiles } unseen oasis
       *[other] { $tiles } unseen oases
    }: { $chance }% on { $cell }.
because-water = The team’s water goes from { $before } to { $after }.
because-sand = It clears { $count } sand, which leaves { $left } in the supply.
because-burial = { $seat } then runs a { $after }% risk of being buried this turn.
because-calm = This turn’s storm cards go from { $before } to { $after }.
because-storm = Storm cards due: { $count }. Risk that the storm picks up: { $after }%.
because-too_few_turns = Too few actions are left to take off before the storm sweeps the team away.
because-sure_thirst = The sun is sure to beat down this turn on someone who has no water left for it.
