## On the Brink: options, roles and cards

option-brink = On the Brink
    .hint = Six more roles and eight more events. Five players, or one of its roles, bring it in.
option-virulent = Virulent Strain
    .hint = Each epidemic makes one disease nastier.
option-mutation = Mutation
    .hint = A fifth, purple disease can turn up anywhere.
difficulty-legendary = Legendary
    .hint = 7 epidemics, for those who have tamed Heroic.
colour-purple = purple
role-archivist = Archivist
    .the = the Archivist
    .to = to the Archivist
    .of = the Archivist’s
    .power = Holds one more card. Once a turn, takes his city’s card from the discard.
role-containment_specialist = Containment Specialist
    .the = the Containment Specialist
    .to = to the Containment Specialist
    .of = the Containment Specialist’s
    .power = Where he arrives, each colour with two cubes or more loses one.
role-epidemiologist = Epidemiologist
    .the = the Epidemiologist
    .to = to the Epidemiologist
    .of = the Epidemiologist’s
    .power = Once in her turn, takes any city card from someone in her city, for free.
role-field_operative = Field Operative
    .the = the Field Operative
    .to = to the Field Operative
    .of = the Field Operative’s
    .power = Samples a cube a turn. Three samples replace two cards in his cure.
role-generalist = Generalist
    .the = the Generalist
    .to = to the Generalist
    .of = the Generalist’s
    .power = Has one more action each turn.
role-troubleshooter = Troubleshooter
    .the = the Troubleshooter
    .to = to the Troubleshooter
    .of = the Troubleshooter’s
    .power = Sees the next infections, and keeps the cards of her direct flights.
card-borrowed_time = Borrowed Time
    .short = Time
    .effect = The active player gets two more actions.
card-commercial_travel_ban = Commercial Travel Ban
    .short = Ban
    .effect = Only one city is infected each turn, for a whole round.
card-mobile_hospital = Mobile Hospital
    .short = Hospital
    .effect = This turn, each city that the active player drives to loses a cube.
card-new_assignment = New Assignment
    .short = New role
    .effect = One player trades their role for an unused one.
card-rapid_vaccine_deployment = Rapid Vaccine Deployment
    .short = Vaccine
    .effect = Straight after a cure, removes up to five of its cubes from linked cities.
card-reexamined_research = Re-examined Research
    .short = Research
    .effect = One player takes any city card from the discard.
card-remote_treatment = Remote Treatment
    .short = Remote
    .effect = Removes two cubes from anywhere.
card-special_orders = Special Orders
    .short = Orders
    .effect = This turn, the active player may move one other pawn as their own.
card-unknown_event = An event not yet seen
card-chronic_effect = Chronic Effect
    .short = Chronic
    .effect = From now on, an infection card gives two cubes to a city of the strain that has none.
card-complex_molecular_structure = Complex Molecular Structure
    .short = Complex
    .effect = From now on, the strain’s cure takes one more card.
card-government_interference = Government Interference
    .short = Interference
    .effect = From now on, no pawn leaves a city that has the strain until a cube of it is treated there that turn.
card-rate_effect = Rate Effect
    .short = Rate
    .effect = From now on, a city of the strain among a turn’s infections brings one more card.
card-slippery_slope = Slippery Slope
    .short = Slope
    .effect = From now on, each outbreak of the strain counts twice.
card-hidden_pocket = Hidden Pocket
    .short = Pocket
    .effect = If the strain is eradicated, it returns in each of its cities in the infection discard.
card-unacceptable_loss = Unacceptable Loss
    .short = Loss
    .effect = Four of the strain’s spare cubes leave the game.
card-uncounted_populations = Uncounted Populations
    .short = Uncounted
    .effect = Each city with exactly one cube of the strain gets a second.
card-mutation = Mutation
    .short = Mutation
    .effect = The city at the bottom of the infection deck gets a purple cube.
card-mutation_threatens = The Mutation Threatens
    .short = Threatens
    .effect = The city at the bottom of the infection deck fills with purple cubes.
card-mutation_spreads = The Mutation Spreads
    .short = Spreads
    .effect = The three cities at the bottom of the infection deck each get a purple cube.
card-mutation_intensifies = The Mutation Intensifies
    .short = Intensifies
    .effect = Each city with exactly two purple cubes gets a third.

## At the table

rule-virulent = One disease turns virulent
    .text = The first epidemic makes the commonest disease the strain, and each epidemic makes it worse.
rule-mutation = Mind the purple disease
    .text = To win, also clear its cubes from the map, or cure it with any cards of which one names a purple city.
prompt-remove = { $card }: touch the city that loses a cube. For { $seat }, still to remove: { $count }.
prompt-resolve = { $seat } drew two mutations: touch the one that comes first.
prompt-pick-new_assignment-pawn = Who changes role? Touch a pawn.
prompt-pick-role = Touch the new role.
prompt-pick-reexamined_research-pawn = Who gets a card? Touch a pawn.
prompt-pick-archive = Touch the card to take back.
prompt-pick-special_orders-pawn = Which pawn takes the orders?
prompt-pick-remote_treatment-city = Touch the city that loses the first cube.
prompt-pick-rapid_vaccine_deployment-city = Where does the vaccine start? Touch a city.
prompt-pick-cure_purple-card = Touch the cards to spend. One must name a city with a purple cube.
prompt-pick-samples = Touch the samples to use them.
prompt-pick-card-samples = Touch the samples to use them, or else the cards to spend.
pick-power-retrieve = Take its card
pick-stop = That’s enough
pick-cure-purple = Purple cure!
tray-archive = Player discard
tray-mutation = Which comes first?
tray-role = Unused roles
samples-about = The Field Operative’s samples. Three of a colour replace two cards in his cure.
place-held-back = No pawn may leave until the strain is treated here.
reveal-bottom_drawn = From the bottom
reveal-peek_seen = Coming soon
move-retrieve = Take this city’s card from the discard
move-free_take = Take { $card } from { $giver }, for no action
move-sample = Take a { $colour } sample
move-return_sample = Return a { $colour } sample to the supply
    .precious = The sample will be lost.
move-cure_purple = Find the purple cure
move-borrowed_time = Play Borrowed Time
    .precious = The active player gets two more actions. This spends the event.
move-commercial_travel_ban = Play Commercial Travel Ban
    .precious = Only one city is infected each turn, for a round. This spends the event.
move-mobile_hospital = Play Mobile Hospital
    .precious = This turn, each city driven to loses a cube. This spends the event.
move-new_assignment = Give { $to } a new role: { $role }
    .more = Change someone’s role
    .precious = This spends the event.
move-rapid_vaccine_deployment = Start vaccinating in { $city }
    .more = Remove cubes of the disease just cured
    .precious = This spends the event.
move-reexamined_research = Give { $card } back { $to_to }
    .more = Take a city card from the discard
    .precious = This spends the event.
move-remote_treatment = Remove a { $colour } cube from { $city }
    .more = Remove two cubes from anywhere
    .precious = This spends the event.
move-special_orders = Let the active player move { $pawn }
    .more = Let the active player move another pawn
    .precious = This spends the event.
move-remove = Remove a { $colour } cube from { $city }
move-stop = Remove no more cubes
move-resolve = Resolve first: { $card }
ask-free_take = { ask-take }
ask-new_assignment = { $seat } wants to give { $to } a new role: { $role }.
ask-reexamined_research = { $seat } wants to give the { $card } card back { $to_to }.
ask-special_orders = { $seat } wants to let the active player move { $pawn }.

## The log

event-flew_free = { $pawn } flies to { $city }, and the card is kept.
event-retrieved = { $seat } takes { $card } from the discard.
event-contained =
    On arriving, { $seat } removes { $count ->
        [one] a { $colour } cube
       *[other] { $count } { $colour } cubes
    } from { $city }.
event-sampled =
    { $seat } samples { $count ->
        [one] a { $colour } cube
       *[other] { $count } { $colour } cubes
    } in { $city }.
event-cube_removed =
    { $seat } removes { $count ->
        [one] a { $colour } cube
       *[other] { $count } { $colour } cubes
    } from { $city }.
event-samples_returned =
    { $seat } returns { $count ->
        [one] a { $colour } cube
       *[other] { $count } { $colour } cubes
    } to the supply.
event-cubes_lost =
    The supply loses { $count ->
        [one] a { $colour } cube
       *[other] { $count } { $colour } cubes
    } for good.
event-peek_seen = Coming soon in the infection deck: { $city }.
event-peeked =
    { $seat } knows { $count ->
        [one] the next infection card
       *[other] the next { $count } infection cards
    }.
event-actions_gained =
    { $seat } gets { $count ->
        [one] one more action
       *[other] { $count } more actions
    }.
event-ban_lifted = The travel ban is lifted.
event-reassigned = { $seat } takes a new role: { $role }.
event-orders_given = This turn, { $seat } may move { $pawn }.
event-virulent_drawn = This epidemic is: { $card }.
event-strain_named = The { $colour } disease turns virulent!
event-strain_struck = { $card }: the { $colour } disease worsens.
event-effect_began = From now on, the { $colour } disease has this effect: { $card }.
event-disease_returned = The { $colour } disease is back!
event-rate_raised = A { $colour } city came up, so one more card is drawn.
event-mutation_began = { $card }!
event-bottom_drawn = From the bottom of the infection deck: { $city }.

## Refusals

error-held_back = No pawn may leave { $city } until a { $colour } cube is treated there this turn.
error-power_used = { $role_the } can do that only once a turn.
error-no_sample = { $seat } has no { $colour } sample.
error-no_purple_city = One of the cards must name a city that has a purple cube.
error-no_mutation = There is no purple disease in this game.
error-must_remove = { $seat } must first choose a cube for { $card }.
error-not_removing = No event is removing cubes.
error-cube_out_of_reach = { $card } can’t take a { $colour } cube from { $city }.
error-must_order_mutations = { $seat } must first choose which mutation comes first.
error-no_mutation_drawn = No mutation is waiting.
error-only_during_actions = { $card } can’t be played once the draw has begun.
error-already_in_play = { $card } is already in play.
error-only_after_a_cure = { $card } is played straight after a cure whose disease still has cubes.
error-role_unavailable = This role isn’t among the unused ones: { $role }.
error-orders_to_oneself = Special Orders are for a pawn other than the active player’s.
error-mutation_stays = A Mutation card can’t be removed.

## Beside the box

entry-peek_seen = Look at the top infection cards, and keep their order. Which is the first that isn’t yet known?
entry-bottom_drawn = Take the bottom infection card. Which is it?
entry-virulent_drawn = Which epidemic card is it?
entry-strain_named = These colours are tied. Draw lots: which is the strain?
do-pick_events = Shuffle these events: { $cards }. Without looking, put { $count } of them in the player deck, and leave any other in the box.
do-start_mutation = Put the two Mutation cards in the infection discard, and the purple cubes by the board: there are { $count }.
do-add_mutation_events = Shuffle the three mutation events into the player deck.
do-remove_mutation_events = Set the three mutation events aside.
do-add_virulent = Split the player deck into piles of { $sizes } cards. Without looking, shuffle one Virulent Strain epidemic into each, and stack them, the first on top.
do-change_role = { $seat } takes the card and the pawn of this role: { $role }.
do-set_samples = On the Field Operative’s card, the number of { $colour } cubes must be { $count }.
do-mark_strain = Mark the { $colour } disease as the virulent strain.
do-set_cubes_lost = The number of { $colour } cubes put back in the box for good must be { $count }.
do-keep_effect = Keep this epidemic card in sight: { $card }.
