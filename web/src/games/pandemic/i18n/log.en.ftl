event-role_dealt = { $role_the } joins the team.
event-card_dealt = { $seat } starts with { $card }.
event-starts = { $seat } goes first.
event-drove = { $pawn } goes to { $city }.
    .other = { $seat } moves { $pawn } to { $city }.
event-shuttled = { $pawn } takes the shuttle to { $city }.
    .other = { $seat } sends { $pawn } to { $city } by shuttle.
event-dispatched = { $pawn } joins a teammate in { $city }.
    .other = { $seat } sends { $pawn } to a teammate in { $city }.
event-airlifted = { $pawn } is airlifted to { $city }.
    .other = { $seat } airlifts { $pawn } to { $city }.
event-flew_direct = { $pawn } flies to { $city }, for that city’s card.
    .other = { $seat } flies { $pawn } to { $city }, for that city’s card.
event-chartered = { $pawn } takes a charter to { $city }, for the { $card } card.
    .other = { $seat } sends { $pawn } to { $city } by charter, for the { $card } card.
event-expert_flew = { $pawn } flies to { $city }, for the { $card } card.
event-station_removed = The station in { $city } closes.
event-built = { $seat } builds a station in { $city }.
event-treated =
    { $seat } removes { $count } { $colour } { $count ->
        [one] cube
       *[other] cubes
    } from { $city }.
event-medic_cleared = { $seat } clears { $city } of the { $colour } disease, for free.
event-gave = { $seat } gives { $card } { $to_to }.
event-took = { $seat } takes { $card } from { $giver }.
event-cured = { $seat } finds the { $colour } cure!
event-eradicated = The { $colour } disease is eradicated: it will never come back!
event-stored = { $seat } keeps { $card } for later.
event-discarded = { $seat } discards { $card }.
event-event_played = { $seat } plays { $card }.
event-stored_event_played = { $seat } plays { $card }, which leaves the game.
event-infection_removed = The infection card for { $city } leaves the game.
event-forecast_seen = The Forecast shows { $city }.
event-infection_drawn = Infection card: { $city }.
event-forecast_placed = Forecast, card { $place }: { $city }.
event-forecast_returned = The Forecast goes back on top of the deck.
event-night_passed = The night is quiet: no city is infected.
event-card_drawn =
    { $seat } draws { $card_id ->
        [epidemic] an Epidemic!
       *[other] { $card }.
    }
event-increased = Epidemic number { $epidemics }: { $rate } cities are infected each turn.
event-epidemic_struck = The epidemic strikes { $city }.
event-intensified =
    { $count ->
        [0] There is no infection card to put back.
        [one] One infection card goes back on top of the deck.
       *[other] { $count } infection cards are shuffled back on top of the deck.
    }
event-deck_rebuilt = The infection deck has run out: its discard is shuffled to make a new one.
event-infected =
    { $city } gets { $count } { $colour } { $count ->
        [one] cube
       *[other] cubes
    }.
event-prevented = { $city } is spared: { $cause }.
event-outbreak = Outbreak number { $outbreaks }, in { $city }!
event-spread = A { $colour } cube spreads from { $from } to { $to }.
event-chained = It reaches { $to }, which is full too: a chain reaction!
event-spread_prevented = { $to } is spared: { $cause }.
event-supply_ran_out = There is no { $colour } cube left for { $city }.
cause-eradicated = this disease is eradicated
cause-quarantine = it is under quarantine
cause-medic = the Medic is there with the cure
cause-already_broke_out = it has just had its outbreak
