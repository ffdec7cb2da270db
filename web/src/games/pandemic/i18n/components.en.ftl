## Roles

role-contingency_planner = Contingency Planner
    .the = the Contingency Planner
    .to = to the Contingency Planner
    .of = the Contingency Planner’s
    .power = Takes back a discarded event, for an action.
role-dispatcher = Dispatcher
    .the = the Dispatcher
    .to = to the Dispatcher
    .of = the Dispatcher’s
    .power = Moves any pawn as his own, or sends it to join another.
role-medic = Medic
    .the = the Medic
    .to = to the Medic
    .of = the Medic’s
    .power = Treats a whole colour at once, and for free once it is cured.
role-operations_expert = Operations Expert
    .the = the Operations Expert
    .to = to the Operations Expert
    .of = the Operations Expert’s
    .power = Builds with no card. Once a turn, flies from a station on any city card.
role-quarantine_specialist = Quarantine Specialist
    .the = the Quarantine Specialist
    .to = to the Quarantine Specialist
    .of = the Quarantine Specialist’s
    .power = No cube lands in her city or in those linked to it.
role-researcher = Researcher
    .the = the Researcher
    .to = to the Researcher
    .of = the Researcher’s
    .power = Can hand any city card to someone in her city.
role-scientist = Scientist
    .the = the Scientist
    .to = to the Scientist
    .of = the Scientist’s
    .power = Finds a cure with one card fewer.

## Diseases

colour-blue = blue
colour-yellow = yellow
colour-black = black
colour-red = red

## Cards

deck-player = Player deck
deck-infection = Infection deck
card-airlift = Airlift
    .short = Airlift
    .effect = Flies any pawn to any city.
card-government_grant = Government Grant
    .short = Grant
    .effect = Builds a research station in any city.
card-forecast = Forecast
    .short = Forecast
    .effect = Shows the next 6 infection cards, for you to put in order.
card-one_quiet_night = One Quiet Night
    .short = Quiet
    .effect = The next infections don’t happen.
card-resilient_population = Resilient Population
    .short = Resilient
    .effect = Takes one discarded infection card out of the game.
card-epidemic = Epidemic
    .short = Epidemic
    .effect = A new city fills with cubes, and those already hit will be hit again.

## Options

option-difficulty = Difficulty
difficulty-introductory = Introductory
    .hint = 4 epidemics. Best for a first game.
difficulty-standard = Standard
    .hint = 5 epidemics, for a team that knows the game.
difficulty-heroic = Heroic
    .hint = 6 epidemics. Every action counts.
option-events = Event cards
