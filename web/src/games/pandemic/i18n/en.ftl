## The one line

prompt-act =
    { $actions ->
        [0] { $seat } has no action left: end the turn to draw.
        [one] { $seat } has 1 action left: touch something lit.
       *[other] { $seat } has { $actions } actions: touch something lit.
    }
prompt-last_turn =
    Last turn! { $seat } has { $actions ->
        [0] no action left
        [one] 1 action to win
       *[other] { $actions } actions to win
    }.
prompt-discard =
    { $seat } holds { $count ->
        [one] one card
       *[other] { $count } cards
    } too many: touch one to discard it.
prompt-pay = { $seat } is flying to { $city }: touch a city card to pay.
prompt-forecast =
    { $seat } orders the Forecast: touch the card to be drawn { $place ->
        [1] first
       *[other] next
    }.
prompt-before_intensify = The discards are about to go back on top. Play Resilient Population, or continue.
prompt-between_epidemics = A second epidemic is coming! Play an event, or continue.
prompt-pick-city = Where to? Touch a city.
prompt-pick-card-city = Where does this pawn go? Touch a city, or a card to fly with.
prompt-pick-city-pawn = Touch a city to fly there, or a pawn to give it this card.
prompt-pick-give-pawn = Who gets this card? Touch their pawn.
prompt-pick-take-pawn = To take this card, touch your own pawn.
prompt-pick-airlift-pawn = Who flies? Touch a pawn.
prompt-pick-government_grant-city = Where does the station go? Touch a city.
prompt-pick-station = Every station is built: touch the one to move here.
prompt-pick-cure-card = Touch the cards to spend on the cure. You keep the others.
prompt-pick-infection = Which infection card leaves the game?
window-stacked = The cities already hit are about to be hit again.

## The goal

rule-cure = Find the four cures
    .text = Bring { $rule_cards_to_cure } city cards of one colour to a research station. With the fourth cure, you all win.
rule-turn = { $rule_actions ->
        [one] One action
       *[other] { $rule_actions } actions
    } a turn
    .text = Touch a city to travel, or a cube in your city to treat it. A city’s card flies you there; once there, build a station with it or give it to a teammate.
rule-spread = Then the diseases spread
    .text = You draw two cards, and some cities get a cube. A fourth cube is an outbreak: it spills into every linked city.
rule-lose = You all lose if…
    .text = The outbreaks reach { $rule_outbreaks }, a colour runs out of cubes, or the player deck runs out.

## Moves

pick-build = Build a station
pick-power-expert_flight = Fly
pick-cure-blue = Blue cure!
pick-cure-yellow = Yellow cure!
pick-cure-black = Black cure!
pick-cure-red = Red cure!
move-drive = Go to { $city }
move-walk = Travel to { $city }, with no card
move-shuttle_flight = Take the shuttle to { $city }
move-dispatch = Join the pawn in { $city }
move-direct_flight = Fly direct: spend the { $city } card
    .more = Fly to this city
move-charter_flight = Charter to { $city }: spend the card of the city you leave
    .more = Fly anywhere from here
move-expert_flight = Fly to { $city }: spend any city card
move-pay = Pay with { $card }
move-build = Build a station
move-treat = Treat the { $colour } disease
move-give = Give { $card } { $to_to }
    .more = Give it to someone
move-take = Take { $card } from { $giver }
move-cure = Find the cure
move-store = Keep { $card } for later
move-discard = Discard { $card }
    .precious = This card is worth keeping: it is an event, or part of a complete cure.
move-airlift = Airlift { $pawn } to { $city }
    .more = Fly a pawn anywhere
    .precious = This spends the event.
move-government_grant = Build a station in { $city }
    .more = Build a station anywhere
    .precious = This spends the event.
move-forecast = Play Forecast
    .precious = You will see and order the next 6 infection cards. This spends the event.
    .asked = { $seat } is a bot, and will order the next 6 infection cards itself. This spends the event.
move-one_quiet_night = Play One Quiet Night
    .precious = The next infections won’t happen. This spends the event.
move-resilient_population = Take { $city } out of the infection cards
    .more = Take out an infection card
    .precious = This spends the event.
move-place = Put { $city } next
move-end = End the turn
    .fatal = There aren’t two cards left to draw: the game will be lost.
warning-precious = Without this card, its holder no longer has enough for a cure.

## The map

board = The world
map-credit = Cities after GeoNames (CC BY 4.0). Coasts: Natural Earth.
place-name = { $city }, a { $colour } city.
place-cubes =
    { $count } { $colour } { $count ->
        [one] cube
       *[other] cubes
    }.
place-brink = One more makes an outbreak!
place-quarantined = Under quarantine.
place-station = Research station.
place-pawns = Here: { $pawns }.
place-odds = Chance that its infection card comes this turn: { $percent }%.
place-links = Linked to { $cities }.
cubes-label =
    Treat the { $colour } disease in { $city }: { $count } { $count ->
        [one] cube
       *[other] cubes
    }
pawn-label = { $seat }, in { $city }
night-pending = A quiet night is coming

## Cards and players

hand-label = { $about } Held by { $seat }.
about-city-card = { $card }, a { $colour } card. Keep it for the cure, or fly there. In that city, use it to fly anywhere or build a station, or give it to a teammate.
about-event = { $card }. { $card_effect } It costs no action, on anyone’s turn.
about-stored = { $card }, kept outside the hand. { $card_effect } It then leaves the game.
infection-label =
    { $card }: { $count ->
        [0] no cube
        [one] 1 cube
       *[other] { $count } cubes
    }
tray-infection = Infection discard
tray-discarded = Keep one for 1 action
cure-chosen = Cards chosen: { $count } of { $total }
reveal-city = For { $seat }
reveal-infection_drawn = Infection
reveal-epidemic_struck = Epidemic!

## The gauges

cures = Cures
cure-sought = The { $colour } cure. Best hand: { $count }/{ $total } cards, to bring to a research station.
cure-cured = The { $colour } cure is found: one action now clears a city of that colour.
cure-eradicated = The { $colour } disease is eradicated: it will never come back.
supply-about = Spare { $colour } cubes: { $count }. If one is needed and none is left, the game is lost.
stations-left =
    { $count ->
        [0] No spare station
        [one] 1 spare station
       *[other] { $count } spare stations
    }
strip-cards = Deck
tray-open = Keep an event from the discard pile
    .short = Keep
outbreaks = Outbreaks
outbreaks-about = Outbreaks so far: { $count }. One happens when a city would get a fourth cube of a colour. At { $last }, the game is lost.
rate = Infection rate
rate-short = Rate { $rate }
rate-about = { $rate } cities are infected after each turn. Each epidemic moves this marker on.
draws-left =
    { $count ->
        [0] Nothing more to draw!
        [one] Enough for 1 turn.
       *[other] Enough for { $count } turns.
    }
epidemic-odds = Epidemic risk: { $percent }%
infections-known =
    { $count ->
        [one] Next:
       *[other] Next, in any order:
    }
infections-unknown = Any of its cards may come next. Touch to see them.

## The end

reason-cured = The world is saved!
    .story = The fourth cure leaves the laboratory, and day breaks over cities that can breathe again.
reason-outbreaks = One outbreak too many
    .story = With this last outbreak, the diseases run faster than any team can follow.
reason-cubes = A disease has overrun the world
    .story = One more cube was needed, and its colour had none left.
reason-cards = Out of time
    .story = The player deck ran out before the last cure was found.
figure-turns =
    { $count ->
        [one] Turn
       *[other] Turns
    }
figure-epidemics =
    { $count ->
        [one] Epidemic
       *[other] Epidemics
    }
