## The goal, and the steps of a turn

rule-win = Save the most pawns
    .text = Bring your pawns to any of the four coral islands in the corners. Once nobody is left in danger, whoever has saved the most wins.
    .hurricane = Bring your pawns to any of the four coral islands in the corners. The hurricane ends the game as soon as a player has saved one and has none left in play.
reconstructed = The board, the hidden symbols and the spinner are our reconstruction of the 1986 edition. Your box may differ.
steps = Each turn
step-move = Move
    .title = 1. Move
    .about = Spend up to 3 points, one a step, to walk, board or sail. A pawn swims only one cell a turn, so find a boat!
step-sink = Sink
    .title = 2. Sink a hex
    .about = Beaches first, then hills, then mountains. Each hides an animal, a boat or a whirlpool.
step-spin = Spin
    .title = 3. Spin
    .about = Move one animal of the kind shown: away from your pawns, or towards the others’.

## Meters and players

points-left = Movement points left: { $points }
strip-turns = Turns left
land-left = Land left
land-count = { $terrain }: { $count } left.
hidden-under = Still hidden under { $terrain_all }:
hidden-count = Still hidden under { $terrain_all }: { $count }.
hidden-about = { $symbol }. { $about } { $left }
stalemate-in = The island is gone. Turns left after this one, if nobody is saved or lost: { $turns }.
spinner = Spinner
    .about = Which animal moves, and how far. An arrow is a dive to any sea cell.
score = { $saved } saved
tally = In play: { $playing }. Lost: { $lost }.
tally-waiting = Still to place: { $waiting }.
tally-about = Only pawns on a coral island count at the end.

## Prompts

prompt-place = { $seat }: touch a lit hex to place a pawn ({ $left } left).
prompt-move =
    { $points ->
        [0] { $seat } has no points left. Touch “Done moving”.
        [one] { $seat } has 1 point left: touch a pawn or a boat.
       *[other] { $seat } has { $points } points: touch a pawn or a boat.
    }
prompt-sink = { $seat }: choose { $terrain_a } to sink.
prompt-evacuate =
    { $left ->
        [one] { $seat }: move the pawn off the sinking hex, to any lit hex.
       *[other] { $seat }: move the { $left } pawns off the sinking hex, one by one.
    }
prompt-put_to_sea =
    { $left ->
        [one] No room on land! { $seat } must put the pawn in the sea.
       *[other] No room on land! { $seat } must put { $left } pawns in the sea.
    }
prompt-send =
    { $steps ->
        [one] { $seat }: move { $animal_a } by 1 cell.
       *[other] { $seat }: move { $animal_a } up to { $steps } cells.
    }
prompt-dive = { $seat }: make { $animal_a } dive to any sea cell.
prompt-pick-cell = Touch a cell: each shows its cost.
prompt-pick-cell-coral = Touch the coral island, or a lit cell.
prompt-pick-evacuate-cell = Touch where this pawn takes refuge.
prompt-pick-send-cell = Touch where this animal goes.
own-cell-board = Touch its own cell to climb into the boat.
own-cell-overboard = Touch its own cell to jump overboard.
who-leaves = Who leaves the sinking hex first?
place-mine = Place them for me ({ $seat })
place-all = Place for everybody
place-stop = Stop placing
button-end = Done moving

## Moves

menu-cost =
    { $cost ->
        [0] free
        [one] 1 point
       *[other] { $cost } points
    }
warning-wasteful = Your unused movement points will be lost, and this can’t be undone.
warning-fatal = You would lose a pawn of your own, for good.
move-place = Place a pawn here
move-move = Step across, staying dry
move-jump = Jump into the sea
    .fatal = Your pawn would be eaten as soon as it is in the water.
move-overboard = Jump overboard
    .precious = Your pawn would give up its place in the boat, and swim.
    .fatal = Your pawn would be eaten as soon as it is in the water.
move-swim = Swim here
    .fatal = Your swimmer would be eaten here.
move-climb = Climb ashore
move-ride = Ride the dolphin here
move-board = Climb into the boat
move-land = Land on the coral island
move-sail = Sail here
move-sink = Sink this hex
    .harmful = There is no room left on land: your own pawns would have to swim.
move-evacuate = Move the pawn here
move-send = Send the animal here
    .harmful = Your own pawns would be tipped into the sea.
move-voyage = Sail here
move-journey =
    { $ends_id ->
        [boat] Go here, ending in a boat
        [sea] Go here, ending in the water
        [coral] Reach the coral island
       *[land] Go here
    }

## The log

event-placed = { $seat } places a pawn on { $cell }.
event-moved = { $seat } moves a pawn from { $cell } to { $to }.
event-jumped = { $seat }’s pawn jumps into the sea at { $to }.
event-went_overboard = { $seat }’s pawn jumps overboard at { $cell }.
event-boarded = { $seat }’s swimmer climbs into the boat at { $cell }.
event-swam = { $seat }’s pawn swims to { $to }.
event-climbed = { $seat }’s swimmer climbs ashore at { $to }.
event-rode = { $seat }’s swimmer rides a dolphin to { $to }.
event-sailed = { $seat } sails a boat to { $to }.
event-landed = { $seat }’s pawn is safe on { $coral_the }!
event-movement_skipped = { $seat } has no pawn left to move.
event-hex_chosen = { $seat } chooses { $terrain_a } to sink, at { $cell }.
event-evacuated = { $pawn }’s pawn takes refuge on { $to }.
    .other = { $seat } moves { $pawn }’s pawn to safety on { $to }.
event-put_to_sea = With no room on land, { $pawn }’s pawn goes into the sea at { $to }.
    .other = With no room on land, { $seat } puts { $pawn }’s pawn in the sea at { $to }.
event-sank =
    { $swimmers ->
        [0] The sea covers { $cell }.
        [one] The sea covers { $cell }, and leaves a pawn swimming.
       *[other] The sea covers { $cell }, and leaves { $swimmers } pawns swimming.
    }
event-symbol_shown = { $symbol_a } appears at { $cell }!
event-spun =
    { $steps ->
        [0] { $seat } spins: { $animal_a }, diving.
        [one] { $seat } spins: { $animal_a }, 1 cell.
       *[other] { $seat } spins: { $animal_a }, { $steps } cells.
    }
    .suspense = { $seat } spins the spinner…
event-no_animal = Nothing moves: there isn’t { $animal_a } in the sea.
event-animal_stuck = Nothing moves: { $animal_the } has nowhere to go.
event-animal_moved = { $seat } sends { $animal_a } to { $to }.
event-animal_dived = { $seat } makes { $animal_a } dive to { $to }.
event-swimmer_lost = { $cause_the } takes { $seat }’s swimmer at { $cell }.
event-crew_lost = { $cause_the } takes { $seat }’s pawn from the boat at { $cell }.
event-boat_lost = { $cause_the } swallows the boat at { $cell }.
event-animal_lost = The whirlpool takes { $animal_a } at { $cell }.
event-capsized = The giant octopus sinks the boat at { $cell }, and its crew must swim.
event-protected = A dolphin keeps { $animal_the } away from the swimmers at { $cell }.
event-boat_spared =
    { $animal_id ->
        [shark] The shark can’t harm the boat at { $cell }.
       *[octopus] The giant octopus ignores the empty boat at { $cell }.
    }
event-swimmers_spared = The giant octopus ignores the swimmers at { $cell }.

## The end

best-score =
    { $best ->
        [0] Nobody reached a coral island.
        [one] One pawn saved was enough to win.
       *[other] The best score is { $best } pawns saved.
    }
reason-all_ashore = Nobody is left to save
    .story = Every pawn is safe on coral or lost at sea. { best-score }
reason-hurricane = The hurricane strikes
    .story = A player has no pawn left in play, and the storm takes all who are not yet safe. { best-score }
reason-stalemate = Night falls on the sea
    .story = Nobody has been saved or lost for a long time, so the game stops here. { best-score }
