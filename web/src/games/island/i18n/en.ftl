## The one line

prompt-act =
    { $actions ->
        [0] { $seat } has no action left: end the turn to draw.
        [one] { $seat } has 1 action left: touch something lit.
       *[other] { $seat } has { $actions } actions: touch something lit.
    }
prompt-shore_up_again = { $seat } may shore up a second tile for free.
prompt-discard = { $seat } holds too many cards: touch one to discard it.
prompt-swim = { $seat } is in the water: touch a tile to swim to.
prompt-rescue = Only a helicopter can save { $pawns }: { $seat } must play a Lift.
prompt-take_off = Everyone is here, with all four treasures. Take off!
prompt-pick-fly-tile = Where to? Touch the tile to land on.
prompt-pick-give-pawn = Who gets this card? Touch their pawn.
prompt-pick-navigate-tile = Where to? Touch the tile to guide this pawn to.
prompt-pick-sandbags-tile = Which tile do the Sandbags shore up?
prompt-pick-lift-pawn = Who flies? Touch a pawn.
prompt-pick-lift-tile = Where to? Touch the tile to land on.
prompt-pick-lift-pawn-tile = Where to? Touch a tile, or another passenger.
window-stacked = The tiles already hit are about to flood again.

## The goal

rule-capture = Capture the four treasures
    .text = Bring { $rule_cards_to_capture ->
        [one] one card
       *[other] { $rule_cards_to_capture } matching cards
    } to a tile that shows their treasure. Players on the same tile can give each other cards.
rule-escape = Then fly away together
    .text = Gather everyone on Fools’ Landing and play a Helicopter Lift: you all win.
rule-turn = { $rule_actions ->
        [one] One action
       *[other] { $rule_actions } actions
    } a turn
    .text = Move, shore up a flooded tile, give a card or capture. Then you draw, and tiles flood. A flooded tile that is hit again sinks.
rule-lose = You all lose if…
    .text = Fools’ Landing sinks, both tiles of a treasure you still need sink, someone has nowhere to swim, or the water reaches the skull.

## Moves

pick-power-fly = Fly
pick-take_off = Take off!

move-move = Move here
move-walk = Walk here
move-fly = Fly here
move-swim = Swim here
move-shore_up = Shore up
move-navigate = Guide { $pawn } here
move-give = Give { $card_a } { $to_to }
    .more = Give it to someone
move-capture = Capture { $treasure_the }
move-discard = Discard { $card_a }
    .precious = It could be played instead, for no action.
move-sandbags = Lay Sandbags on { $tile_the }
    .more = Play it on a flooded tile
    .precious = This spends the card.
move-lift = Fly { $pawns } to { $tile_the }
    .more = Call the helicopter
    .precious = This spends the card, and you will need a Lift to leave the island.
move-take_off = Take off

## The log

event-role_dealt = { $role_the } joins the expedition.
event-card_dealt = { $seat } starts with { $card_a }.
event-moved = { $seat } goes to { $tile_the }.
event-flew = { $seat } flies to { $tile_the }.
event-swam = { $seat } swims to { $tile_the }.
event-navigated = { $seat } guides { $pawn } to { $tile_the }.
event-shored_up = { $seat } shores up { $tile_the }.
event-gave = { $seat } gives { $card_a } { $to_to }.
event-captured = { $seat } captures { $treasure_the }!
event-discarded = { $seat } discards { $card_a }.
event-sandbagged = { $seat } dries { $tile_the } with Sandbags.
event-lifted =
    { $seat } calls a helicopter: { $pawns } { $pawns_count ->
        [one] flies
       *[other] fly
    } to { $tile_the }.
event-took_off = { $seat } calls the helicopter, and everyone climbs aboard!
event-card_drawn = { $seat } draws { $card_a }.
event-waters_rose =
    { $level ->
        [10] The water reaches the top of the gauge.
       *[other] The water rises one mark: { $cards } flood cards a turn.
    }
event-floods_returned =
    { $count ->
        [0] There is no flood card to put back.
        [one] One flood card goes back on top of the deck.
       *[other] { $count } flood cards are shuffled back on top of the deck.
    }
event-flooded = Water covers { $tile_the }.
event-sank = The sea swallows { $tile_the }.
event-deck_rebuilt = The { $deck } has run out: its discard is shuffled to make a new one.

## The board

board = The island
ground-dry = { $tile }, { $cell }: dry.
ground-flooded = { $tile }, { $cell }: flooded.
ground-sunk = { $tile }, { $cell }: sunk.
ground-holds = Hides { $treasure_the }.
ground-critical = If it sinks, the game is lost.
ground-pawns = Here: { $pawns }.
ground-cost =
    { $cost ->
        [one] One action.
       *[other] { $cost } actions.
    }
pawn-label = { $seat_of } pawn, at { $tile_the }
card-label = { $card }, held by { $seat }. { $card_effect }
card-about = { $card }. { $card_effect }
tile-about = { $tile }.
peril-key = Tile to save, or you lose
peril-landing = If Fools’ Landing sinks, nobody can leave and the game is lost. Shore it up!
peril-treasure = This is the last tile that hides { $treasure_the }. If it sinks, the game is lost. Shore it up!
reveal-flooded = Flooded
reveal-sank = Sunk!

## The gauges

treasures = Treasures
treasure-sought = { $treasure }: still to capture
treasure-taken = { $treasure }: captured
treasure-progress = Best hand: { $count } of { $total } cards
treasure-about = { $treasure }. The dots count its cards in the best hand: { $count } of { $total }.
goal-capture = To capture one, bring { $count } of its cards to a tile that shows it.
goal-escape = Now gather on Fools’ Landing, and play a Helicopter Lift.
water = Water level
water-reading = Mark { $level } of 10: { $cards } flood cards a turn
water-about = The marker shows how many flood cards are drawn each turn: now { $cards }. Each Waters Rise card moves it up one mark. At the skull, the game is lost.
water-pace = { $cards } flood cards a turn. A tile floods, then sinks if it is hit again.
rises-left =
    { $count ->
        [0] No card left in it raises the water.
        [one] One of its cards raises the water.
       *[other] { $count } of its cards raise the water.
    }
floods-known =
    { $count ->
        [one] Next:
       *[other] Next, in any order:
    }
floods-unknown = Any of its cards may come next. Touch to see them.

## The end

reason-escaped = You got away!
    .story = The helicopter climbs with the whole team and all four treasures, as the island slips under the waves.
reason-landing_sunk = Fools’ Landing has sunk
    .story = The helicopter circles above the waves, with nowhere left to land.
reason-treasure_sunk = { $treasure_the } is lost
    .story = Both of its hiding places went under before you could capture it.
reason-drowned = Swept out to sea
    .story = The ground gave way under one of you, with no tile near enough to swim to.
reason-waters_rose = The sea has won
    .story = The water reached the top of the gauge, and closed over the whole island.
figure-turns =
    { $count ->
        [one] Turn
       *[other] Turns
    }
figure-treasures = Treasures
figure-sunk =
    { $count ->
        [one] Tile sunk
       *[other] Tiles sunk
    }
figure-water = Water level
