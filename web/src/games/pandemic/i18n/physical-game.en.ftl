beside-others = Others

entry-infection_drawn = Turn the top infection card. Which city is it?
entry-epidemic_struck = Take the bottom infection card. Which city is it?
entry-forecast_seen = Forecast: which is the next infection card from the top?

pile-player = the player deck
    .discard = the player discard
pile-infection = the infection deck
    .discard = the infection discard

do-start_in = Put a station and the pawns in { $city }.
do-start_markers = Put the outbreak marker on 0, the infection rate marker on its first space, and the cure markers by theirs.
do-remove_events = Leave the event cards in the box.
do-remove_epidemics = Set the Epidemics aside, and shuffle the player deck.
do-shuffle_infections = Shuffle the infection deck.
do-add_epidemics = Split the player deck into piles of { $sizes } cards. Shuffle one Epidemic into each, and stack them, the first on top.
do-put_pawns =
    { $seats_count ->
        [one] Put { $seats }’s pawn in { $city }.
       *[other] Put the pawns of { $seats } in { $city }.
    }
do-put_stations = Put a station in { $cities }.
do-remove_stations = Take the station off { $cities }.
do-add_cubes =
    Add { $count ->
        [one] a { $colour } cube
       *[other] { $count } { $colour } cubes
    } to { $cities }, making { $total }{ beside-each }.
do-remove_cubes =
    Take { $count ->
        [one] a { $colour } cube
       *[other] { $count } { $colour } cubes
    } off { $cities }, leaving { $total ->
        [0] none
       *[other] { $total }{ beside-each }
    }.
beside-each =
    { $cities_count ->
        [one] { "" }
       *[other] { " " }in each
    }
do-set_cure =
    { $stage_id ->
        [eradicated] Put the { $colour } cure marker on its space, eradicated side up.
        [cured] Put the { $colour } cure marker on its space, vial side up.
       *[other] Take the { $colour } cure marker off its space.
    }
do-set_outbreaks = Move the outbreak marker to { $count }.
do-set_rate = Move the infection rate marker to space { $space }: { $rate } cards a turn.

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
