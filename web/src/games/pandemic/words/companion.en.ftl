beside-start = Put a station and the pawns in Atlanta. Set the Epidemics aside, and shuffle each deck.
beside-others = Others

entry-infection_drawn = Turn the top infection card. Which city is it?
entry-epidemic_struck = Take the bottom infection card. Which city is it?
entry-forecast_seen = Forecast: which is the next infection card from the top?

do-pile_stacked = Make piles of { $count } cards, each counting one Epidemic shuffled in. Stack them, the first on top.
do-increased = Epidemic: move the infection rate marker one space on. The rate is { $rate }.
do-intensified =
    { $count ->
        [0] There is no infection card to put back.
        [one] Put the discarded infection card back on top of the deck.
       *[other] Shuffle the { $count } discarded infection cards, and put them on top of the deck.
    }
do-deck_rebuilt = Shuffle the infection discard to make a new deck.
do-infected =
    Add { $count ->
        [one] a { $colour } cube
       *[other] { $count } { $colour } cubes
    } to { $city }.
do-outbreak = Outbreak in { $city }: move the outbreak marker to { $outbreaks }.
do-spread = Add a { $colour } cube to { $to }.
do-chained = Add nothing to { $to }: it is full, and breaks out too.
do-medic_cleared = Remove every { $colour } cube from { $city }.
do-cured = Discard { $cards }, and move the { $colour } cure marker onto its space.
do-eradicated = Turn the { $colour } cure marker over: the disease is eradicated.
do-built = Put a station in { $city }.
do-station_removed = Take the station off { $city }.
do-forecast_returned = Put the Forecast’s cards back on the deck, card 1 on top.

error-card_lies_deeper =
    { $deck_id ->
        [player] One card is left in this pile, and it must be the Epidemic.
       *[other] This card is under others, which must come out first.
    }
error-card_stored = The Contingency Planner has stored this event.
error-card_removed =
    { $deck_id ->
        [player] This event was stored and played again, so it is out of the game.
       *[other] Resilient Population has taken this card out of the game.
    }
error-card_gone =
    { $card_id ->
        [epidemic] No Epidemic can come before the next pile.
       *[other]
            { $deck_id ->
                [player] This game is played without events.
               *[other] This card is already in the Forecast.
            }
    }
