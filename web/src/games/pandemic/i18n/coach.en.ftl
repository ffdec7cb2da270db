risk-outbreak = Breaks out
risk-infection = Is infected
risk-epidemic = An epidemic strikes
drives-after =
    { $after ->
        [one] 1 drive
       *[other] { $after } drives
    }
drives-before =
    ({ $before ->
        [one] 1 drive
       *[other] { $before } drives
    } away { $other })
because-cures =
    The team then has { $after ->
        [one] 1 cure
       *[other] { $after } cures
    } { versus }.
because-eradicated =
    { $after ->
        [0] No disease is
        [one] 1 disease is
       *[other] { $after } diseases are
    } then gone for good { versus }.
because-hand = { $seat } then holds { $after } of the { $needed } { $colour } cards that a cure takes { versus }.
because-city_on_top =
    { $city } has { cubes-counted }, and its card { $cards ->
        [one] is on top
       *[other] is 1 of the { $cards } on top
    }: its risk of an outbreak this turn is then { $after }% { versus-percent }.
because-city_below =
    { $city } has { cubes-counted }, and its card lies under { $cards ->
        [one] one other
       *[other] { $cards } others
    }: its risk of an outbreak this turn is then { $after }% { versus-percent }.
because-city_discarded =
    { $city } has { cubes-counted }, and its card { $cards ->
        [one] is the only one
       *[other] is 1 of the { $cards }
    } that an epidemic would put on top: its risk of an outbreak this turn is then { $after }% { versus-percent }.
because-city_chained =
    { $city } has { cubes-counted }, and an outbreak nearby could reach it: its risk of an outbreak this turn is then { $after }% { versus-percent }.
because-cubes =
    { $city } is left with { $after ->
        [0] no { $colour } cube
        [one] 1 { $colour } cube
       *[other] { $after } { $colour } cubes
    } { versus }.
because-supply =
    The supply then has { $after ->
        [one] 1 { $colour } cube
       *[other] { $after } { $colour } cubes
    } { versus }.
because-stations =
    The team then has { $after ->
        [one] 1 station
       *[other] { $after } stations
    } for its cures and shuttles { versus }.
because-events =
    The team keeps { $after ->
        [0] no event
        [one] 1 event
       *[other] { $after } events
    } for later { versus }.
because-city_cards =
    The team keeps { $after ->
        [one] 1 city card
       *[other] { $after } city cards
    } { versus }.
because-to_station =
    { $seat }, who is collecting { $colour } cards, ends { $after ->
        [0] at a station { drives-before }
       *[other] { drives-after } from a station { versus }
    }.
because-to_trade =
    { $giver } and { $seat } end { $after ->
        [0] together in { $city }, where a { $colour } card can change hands { drives-before }
       *[other] { drives-after } from meeting in { $city }, to pass a { $colour } card { versus }
    }.
because-to_cubes =
    { $seat } ends { $after ->
        [0] in { $city }, ready to treat its { cubes-counted } { drives-before }
       *[other] { drives-after } from { $city }, which has { cubes-counted } { versus }
    }.
because-quarantine =
    The quarantine then covers { $after ->
        [0] no infected city
        [one] 1 infected city
       *[other] { $after } infected cities
    } { versus }.
because-forecast =
    It shows the next { $count ->
        [one] infection card
       *[other] { $count } infection cards, to be put in the safest order
    }.
because-quiet_night =
    It spares the team { $count ->
        [one] 1 infection card
       *[other] { $count } infection cards
    }.
because-cured_card = The { $colour } disease is cured, so no cure needs the { $city } card.
because-spare_card = Without { $city }, the hands and the deck still have { $count } of the { $colour } cards, and a cure takes { $needed }.
because-resilient = { $city } has { cubes-counted }, and its card will never be drawn again.
cubes-counted =
    { $cubes ->
        [one] 1 cube
       *[other] { $cubes } cubes
    }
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
because-more_actions =
    It gives { $seat } { $count ->
        [one] one more action
       *[other] { $count } more actions
    } this turn.
because-travel_ban = Only one city is infected each turn, for a whole round.
because-new_role = { $seat } has a new power from now on: { $role }.
because-samples = Of the three { $colour } samples that stand for two cards, the team then has { $after } { versus }.
