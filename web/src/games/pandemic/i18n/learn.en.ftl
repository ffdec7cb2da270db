## The guided game

lesson-welcome = Welcome! Four diseases are spreading round the world, and you play a team of two: the Scientist and the Medic. You win or lose together.
lesson-goal = To win, discover a cure for all four. Your team has three already: only the blue one is missing.
lesson-drive = A turn is four actions, and following a line to the next city is one. Touch Chicago to drive the Scientist there.
lesson-treat = Cubes show how sick a city is, and treating takes one away. Touch the blue cubes in Chicago.
lesson-fly = To go far, spend a city’s card and fly straight there. Touch your São Paulo card, then São Paulo.
lesson-meet = The Medic has a card that you need. Lines cross the sea too: touch Madrid to join him.
lesson-end = That was your fourth action. Touch “{ button-end }”, and watch: you draw two cards, then the diseases spread.
lesson-infection = After every turn, infection cards add cubes to cities. This time they hit Paris and San Francisco.
lesson-give = Two players in a city may pass each other that city’s card. Touch the Medic’s Madrid card, then the Scientist.
lesson-airlift = Event cards cost no action, and work on anybody’s turn. New York needs help: touch the Airlift, then the Medic, then New York.
lesson-medic = Every role has a power: the Medic removes all the cubes of a colour at once. Touch the cubes in New York.
lesson-end-again = You don’t have to use all your actions. End your turn, and hold on tight.
lesson-epidemic = An epidemic! It put three cubes on St. Petersburg, and sent the cities already hit back to the top of the infection deck.
lesson-outbreak = So St. Petersburg was hit again. A city can’t take a fourth cube: it has an outbreak, and every neighbour gets one instead.
lesson-losing = You lose at the eighth outbreak, or if you run out of cubes of a colour, or of cards to draw. Let’s find that cure!
lesson-travel = A cure needs a research station, and building one costs the card of the city you are in. You hold Algiers, so drive there.
lesson-build = Now touch “{ pick-build }”.
lesson-cure = A cure takes five cards of its colour, but the Scientist needs only four. To win, touch “{ pick-cure-blue }”

## The rules

rules-story = Four diseases have broken out at once. Travel the world as a team, and hold them back long enough to find their cures.

rules-goal = The goal
rules-cures = Discover four cures
    .text = You all win the moment the fourth is found. You don’t have to clear the cubes from the map.
rules-setup = Setting up
    .text = Everybody gets a role, and starts at the research station in Atlanta. Nine infection cards are drawn: three cities get three cubes, three get two, and three get one, whatever the roles.
        Each player gets four cards in a team of two, three in a team of three, and two in a team of four. The rest are split into four to seven piles, by difficulty, with an epidemic shuffled into each, and stacked with the larger piles on top. Hands and discards are open to all. Whoever holds the most populous city starts.
    .ruling = On a tie, or if nobody holds a city, the earlier seat starts.

rules-actions = 1. Take your actions
    .text = A turn has three parts. First take up to { $rule_actions ->
        [one] one action
       *[other] { $rule_actions } actions
    }, in any order; you may repeat one.
    .ruling = No journey may end where it began.
rules-drive = Drive or take the ferry
    .text = Follow a line to the next city. Three lines cross the Pacific, from one edge of the map to the other.
rules-direct = Direct flight
    .text = Discard a city’s card, and go to that city.
rules-charter = Charter flight
    .text = Discard the card of the city you are in, and go anywhere.
rules-shuttle = Shuttle flight
    .text = Go from one research station to any other.
rules-build = Build a research station
    .text = Discard the card of the city you are in. A city holds one station. If all are out (the box has { $rule_stations }), move one of them.
rules-treat = Treat a disease
    .text = Take one cube off your city, or all of that colour if it is cured.
rules-share = Share knowledge
    .text = With another player in your city, give or take that city’s card, if you both agree.
rules-cure = Discover a cure
    .text = At any research station, discard { $rule_cards_to_cure } city cards of the disease’s colour.
        A cured disease with no cube left on the map is eradicated: it never gets a cube again, though its epidemics still do everything else.

rules-draw = 2. Draw two player cards
rules-hand = { $rule_hand_limit } cards at most
    .text = Draw both cards together, and deal with any epidemics. Then discard down to the limit, or play events instead. After sharing, do so at once, even on somebody else’s turn.
rules-epidemic =
    .text = Increase: the infection rate’s marker moves up.
        Infect: the city at the bottom of the infection deck is filled to three cubes of its colour, with an outbreak if it had any. Its card is discarded.
        Intensify: the infection discards are shuffled and put on top of their deck. The epidemic leaves the game, and is not replaced.
    .ruling = If there aren’t enough cubes for the three, those left are placed and the game is lost.

rules-infect = 3. Infect cities
rules-infection = Infection cards
    .text = Draw as many as the infection rate, one at a time: two at first, three from the third epidemic, and four from the fifth. Each adds a cube to its city.
    .ruling = When the deck’s last card has been dealt with, its discards are shuffled into a new one.
rules-outbreak = Outbreaks
    .text = A city never gets a fourth cube of a colour. Instead, the outbreak marker moves up, and every linked city gets a cube of that colour, which may start a chain. For one card, a city breaks out only once, and takes no cube afterwards.
    .ruling = A chain spreads to the nearest cities first, in the map’s order.

rules-events = The events
    .text = An event costs no action, and its holder may play it on anybody’s turn: around actions, before each infection card, between two epidemics, or when somebody has too many cards. It can’t interrupt the two player cards, an epidemic, an outbreak or a Forecast. You may leave the five events out when you set up.
rules-government_grant =
    .ruling = If all the stations are out, move one of them.
rules-forecast =
    .ruling = If the deck has fewer than six cards, take what there is.
rules-one_quiet_night =
    .text = Epidemics still happen.
    .ruling = Played after a turn’s first infection card, it skips the next turn’s infections. It can’t be played while one is already waiting.
rules-resilient_population =
    .text = It alone may be played in an epidemic, between Infect and Intensify, even for the city just struck.

rules-roles = The roles
rules-contingency_planner =
    .text = He keeps one at a time, outside his hand limit. Once played, it leaves the game.
rules-dispatcher =
    .text = When he moves another pawn, his own cards pay, and a charter needs the card of the city that pawn leaves. He can’t use the Operations Expert’s flight.
rules-medic =
    .text = Cubes of a cured disease leave his city for free, on anybody’s turn, and can’t be placed there.
rules-operations_expert =
    .text = The flight takes one action, and goes to any city.
rules-quarantine_specialist =
    .text = She stops infections, epidemics and outbreaks alike, but not the cubes of setting up.
rules-researcher =
    .text = Both must be in one city, and it may be the turn of either. Events can’t be shared.

rules-losing = How you lose
    .text = Any one of these ends the game for everybody, at once.
rules-outbreaks = Outbreak number { $rule_outbreaks }
    .text = Each outbreak in a chain counts.
rules-cubes = No cube left
    .text = All { $rule_cubes } cubes of a colour are on the map, and another is needed.
rules-cards = No time left
    .text = You must draw two player cards, and there are fewer.

## On the Brink

rules-brink = On the Brink
    .text = This expansion, by Matt Leacock and Tom Lehmann, adds six roles, eight events and a fifth seat. Five players get two cards each. The deck takes two events for each player, picked unseen from all thirteen.
    .rebuilt = We had no printed rulebook: these rules agree with several digests and players’ accounts. The Bio-Terrorist is left out.
    .ruling = A seventh epidemic leaves the infection rate at four.
rules-archivist =
    .text = Taking the card is an action. Nobody may discard at will.
rules-containment_specialist =
    .text = It works however he is moved.
rules-epidemiologist =
    .ruling = She does it before she draws, even with no action left.
rules-field_operative =
    .text = Sampling is an action. Samples are out of the supply, and he may return them whenever an event could be played. Those that he uses go back to it.
    .ruling = Samples are off the map, so they block neither an eradication nor a win.
rules-troubleshooter =
    .text = As her turn opens, the team sees as many top infection cards as the rate, and their order stays. She also keeps the card when she flies another pawn by Special Orders. Whoever flies her pawn pays.
rules-borrowed_time =
    .text = It can’t be played once the draw has begun.
rules-commercial_travel_ban =
    .text = It lasts until the active player’s next turn opens, and is discarded then.
    .ruling = Played after a turn’s first infection card, it ends that turn’s infections.
rules-mobile_hospital =
    .text = The active player chooses the cube, after the Containment Specialist’s power.
    .ruling = It is played before the draw, and follows the active player’s own pawn.
rules-new_assignment =
    .text = If the active player becomes or stops being the Generalist, this turn has her extra action.
    .ruling = A stored event is discarded, samples return to the supply, and the hand limit applies at once.
rules-rapid_vaccine_deployment =
    .ruling = The cities that lose a cube must form one linked group.
rules-reexamined_research =
    .text = The hand limit applies at once.
rules-remote_treatment =
    .ruling = If only one cube is on the map, it removes that one.
rules-special_orders =
    .text = The active player’s cards pay. That pawn’s own powers work when it arrives.
    .ruling = It is played before the draw, and allows the four usual journeys only.
rules-virulent = Virulent Strain
    .text = The epidemics are picked unseen from these eight, and each still does its three steps. After the first one’s Infect, the colour with most cubes on the map becomes the strain for good. A tie is drawn by lot, and it is never purple.
        A one-off effect comes between Infect and Intensify. A lasting one begins when its epidemic is over, and they add up.
    .ruling = The Quarantine Specialist and the Medic stop these cubes like any other. A one-off effect comes before Resilient Population can be played.
rules-government_interference =
    .text = It holds whoever moves the pawn, even by Airlift. Mobile Hospital counts as treating, and no other removal does.
rules-rate_effect =
    .text = It brings one card at most, and none if the strain is eradicated or for a Mutation card’s city.
    .ruling = It also works under a travel ban.
rules-hidden_pocket =
    .text = Each gets one cube, and the strain is merely cured again.
    .ruling = If roles stop all those cubes, it stays eradicated.
rules-unacceptable_loss =
    .text = If fewer remain, they all go. That alone doesn’t lose the game.
rules-purple = Mutation
    .text = A fifth disease has twelve purple cubes, marked with a cross, and no city. It breaks out, runs short and is eradicated like the others. When an infection card names a city that has purple, it gets a purple cube and then one of its own colour. An epidemic adds only its own colour.
        Three mutation events join the player deck after the deal. They resolve when drawn, before an epidemic, and aren’t replaced. With two, their drawer picks the order. Once purple is eradicated, no mutation does anything.
    .ruling = No event can be played between a mutation event and the card drawn with it.
rules-mutation =
    .text = The two Mutation cards start in the infection discard. One uses up a draw, and both cards are then discarded. Resilient Population can’t remove it.
    .ruling = One found at the bottom is discarded, and the next card is taken.
rules-mutation_threatens =
    .text = It goes up to three, with an outbreak if it had any. Its card is discarded.
rules-purple_cure = The purple cure, and the win
    .text = At a station, discard { $rule_cards_to_cure } city cards of any colours, of which one names a city that has purple. Roles lower the count as usual.
        You win at once with five cures, or with the usual four and no purple on the map.
