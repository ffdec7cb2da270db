## The one line

prompt-act =
    { $actions ->
        [0] { $seat } has no action left: end the turn to face the storm.
        [one] { $seat } has 1 action left: touch something lit.
       *[other] { $seat } has { $actions } actions: touch something lit.
    }
prompt-window =
    { $why_id ->
        [wins] { window-wins }
        [could_lose] { window-could_lose }
        [stacked] { window-stacked }
       *[hold] { window-hold }
    } Pass water, play a card, or continue.
prompt-dig_out = { $seat } is buried: touch that tile to dig out.
prompt-find_launch_pad =
    Now find the launch pad! { $seat } has { $actions ->
        [one] 1 action
       *[other] { $actions } actions
    }.
prompt-reach_launch_pad =
    Everyone to the launch pad! { $seat } has { $actions ->
        [one] 1 action
       *[other] { $actions } actions
    }.
prompt-navigate_again =
    { $seat } may guide { $pawn } { $steps ->
        [one] 1 more step
       *[other] { $steps } more steps
    } for free: touch that pawn.
prompt-bottom_or_place = { $seat } puts the cards back in order. One may go under the deck first.
prompt-place = { $seat } chooses the storm card in place { $place }.
prompt-pick-bottom-storm_card = Touch the card to put under the deck.
prompt-pick-give_water-pawn = Who gets the water? Touch their pawn.
prompt-pick-give-pawn = Who gets this card? Touch their pawn.
prompt-pick-navigate-tile = Where to? Touch a tile: one action goes up to 3 steps.
prompt-pick-dune_blaster-tile = Touch the tile to clear of all its sand.
prompt-pick-jet_pack-tile = Where to? Touch the tile to land on.
prompt-pick-terrascope-tile = Touch the tile to look under.
prompt-pick-pawn-tile = Touch a tile to play this card there, or a pawn to give it away.

## The goal

rule-find = Find the four parts
    .text = Excavate tiles. Each part has two clues, and appears where their row and column cross.
rule-escape = Then take off together
    .text = Gather everyone on the launch pad: you all win.
rule-turn = { $rule_actions ->
        [one] One action
       *[other] { $rule_actions } actions
    } a turn
    .text = Move, clear sand, excavate the tile you stand on, or pick up a part. Then the storm slides tiles and adds sand. Two sand block a tile.
rule-lose = You all lose if…
    .text = Someone must drink from an empty canteen, the supply of sand runs out, or the storm reaches the skull.

## Moves

pick-power-spare = Calm
pick-power-look = Forecast
pick-power-refill = Refill
look-title = Forecast
look-bottom = First put one under the deck
look-which = Touch the card that goes under

move-move =
    { $passenger_id ->
        [nobody] Move here
       *[other] Move here with { $passenger }
    }
move-walk =
    { $passenger_id ->
        [nobody] Walk here
       *[other] Walk here with { $passenger }
    }
move-navigate =
    { $passenger_id ->
        [nobody] Guide { $pawn } here
       *[other] Guide { $pawn } here, carrying { $passenger }
    }
move-dig = Clear sand
move-excavate = Excavate
move-take = Pick up { $part_the }
move-spare = Draw one storm card fewer
move-look = Look at the next storm cards
move-refill = Draw water from the well
move-place = Put { $card_a } back
move-bottom = Put { $card_a } under the deck
move-give_water = Give { $amount } water { $to_to }
move-give = Give { $card_a } { $to_to }
    .more = Give it to someone
move-dune_blaster = Blast the sand off { $cell }
move-jet_pack =
    { $passenger_id ->
        [nobody] Fly to { $cell }
       *[other] Fly to { $cell } with { $passenger }
    }
move-terrascope = Look under { $cell }
    .planned = { $seat } looks under { $cell } with a Terrascope.
move-solar_shield = Raise the Solar Shield
    .precious = { card-solar_shield.effect } { warning-precious }
move-secret_water_reserve = Open the Secret Water Reserve
    .precious = { card-secret_water_reserve.effect } { warning-precious }
move-time_throttle = Use the Time Throttle
    .precious = { card-time_throttle.effect } { warning-precious }
warning-precious = Equipment can be played only once.

## The log

event-role_dealt = { $role_the } joins the expedition.
event-moved = { $seat } goes to { $cell }.
event-navigated = { $seat } guides { $pawn } to { $cell }.
event-carried = { $seat } takes { $pawn } along.
event-dug = { $seat } clears { $amount } sand from { $cell }.
event-excavated = { $seat } excavates { $cell }, and finds { $face_a }.
event-equipment_found = { $seat } finds { $card_a }.
event-part_appeared = The clues cross on { $cell }: there is { $part_the }!
event-part_taken = { $seat } picks up { $part_the }!
event-refilled = { $seat } gets { $amount } water.
event-canteen_full = { $seat_of } canteen is already full.
event-gave_water = { $seat } gives { $amount } water { $to_to }.
event-gave = { $seat } gives { $card_a } { $to_to }.
event-spared =
    { $seat } calms the storm: { $cards ->
        [0] no card
        [one] 1 card
       *[other] { $cards } cards
    } this turn.
event-look_began =
    { $seat } looks at the next { $count ->
        [one] storm card
       *[other] { $count } storm cards
    }.
event-card_seen = The forecast shows { $card_a }.
event-card_bottomed = { $seat } puts { $card_a } under the deck.
event-card_placed = { $seat } puts { $card_a } in place { $place }.
event-cards_returned = The cards go back on top of the storm deck.
event-played = { $seat } plays { $card_a }.
event-blasted = { $seat } blasts { $amount } sand off { $cell }.
event-flew = { $seat } flies to { $cell }.
event-shield_raised = { $seat_of } tile is now in the shade.
event-shield_ended = { $seat_of } Solar Shield folds away.
event-peeked = The Terrascope shows { $face_a } under { $cell }.
event-time_gained = { $seat } now has { $actions } actions.
event-storm_drawn = Storm card: { $card_a }.
event-tile_slid = A tile slides from { $cell } to { $to }.
event-part_landed = The storm drops { $part_the } on { $cell }.
event-wind_stopped =
    The storm is at the edge: { $count ->
        [one] 1 tile
       *[other] { $count } tiles
    } fewer to slide.
event-sand_fell =
    { $sand ->
        [one] Sand falls on { $cell }.
       *[other] Sand piles up on { $cell }: { $sand } deep.
    }
event-pawn_buried = { $seat } is buried!
event-sand_ran_out = No sand is left to fall on { $cell }.
event-storm_rose =
    { $cards ->
        [0] The storm reaches the top of the gauge.
       *[other] The storm climbs one mark: { $cards } cards a turn.
    }
event-drank =
    { $water ->
        [0] { $seat } drinks the last drop.
       *[other] { $seat } drinks, and has { $water } water left.
    }
event-sheltered = { $seat } is in a tunnel, and needn’t drink.
event-shielded = { $seat } is under a Solar Shield, and needn’t drink.
event-ran_dry = { $seat } has nothing left to drink.
event-deck_rebuilt = The storm deck has run out: its discard is shuffled to make a new one.

## The board

board = The desert
tile-label = { $name }, { $cell }.
tile-seen = Seen, but not excavated yet.
tile-sandy = { $sand } sand.
tile-blocked = Blocked by { $sand } sand.
tile-pawns = Here: { $pawns }.
storm-label = The storm, { $cell }
storm-eye = The wind slides tiles into this hole, and each gains 1 sand.
pawn-label = { $seat_of } pawn, on { $cell }
pawn-buried = { $seat_of } pawn, buried on { $cell }

## The players

card-label = { $card } ×{ $count }, held by { $seat }. { $card_effect }
card-about = { $card }. { $card_effect }
role-about = { $role }. { $role_power } { $role_detail }
no-equipment = No equipment yet. Excavate to find some.
canteen-label = Water for { $seat }: { $water }/{ $capacity }.
canteen-parched = The next sun would lose the game!
canteen-sheltered = Sheltered from the sun.
canteen-about = Players on the same tile can pass water at any time, for free.

## The gauges

machine = Flying machine
part-hidden = { $part }: excavate its two clues to find it.
part-in-row = { $part }: somewhere in row { $row }. Find the clue to its column.
part-in-column = { $part }: somewhere in column { $column }. Find the clue to its row.
part-lying = { $part }: waiting on { $cell }.
part-taken = { $part }: fitted to the machine.
strip-storm = Storm
strip-sand = Sand
storm = Storm level
storm-reading = Mark { $tick } of { $last }: { $cards } storm cards a turn
storm-about = The marker shows how many storm cards are drawn each turn: now { $cards }. Each Storm Picks Up card moves it one mark. At the skull, the game is lost.
storm-due =
    { $count ->
        [0] No storm card to come this turn.
        [one] 1 storm card to come this turn.
       *[other] { $count } storm cards to come this turn.
    }
storm-known = Next, in order:
storm-left =
    Still in it: { $suns ->
        [one] 1 sun
       *[other] { $suns } suns
    }, and { $rises } Storm Picks Up.
equipment-about = Found under gears and tunnels. Costs no action to play.
sand-left = { $count } sand left
sand-about = The supply holds { $count } sand. If some must fall and none is left, the game is lost. Sand that you clear goes back to it.

## The end

reason-escaped = You took off!
    .story = The propeller bites, the old machine shakes off its sand, and the storm shrinks far below you.
reason-thirst = Not a drop left
    .story = The sun beat down once more, and one of you had an empty canteen and no shade.
reason-buried = Buried in the sand
    .story = The sand fell faster than you could clear it, and the dunes closed over the city.
reason-swept_away = Swept away
    .story = The storm reached its full strength before the machine could fly.
figure-turns =
    { $count ->
        [one] Turn
       *[other] Turns
    }
figure-parts = Parts
figure-sand = Sand left
figure-excavated =
    { $count ->
        [one] Tile excavated
       *[other] Tiles excavated
    }
