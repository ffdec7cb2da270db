## Everywhere

loading = Loading
adrift = Adrift
to-shelf = All games
turn-number =
    { $turn ->
        [0] Set-up
       *[other] Turn { $turn }
    }
practice-mark = Practice
just-now = just now
button-cancel = Cancel
button-close = Close
button-retry = Try again

## Seats: a typed name, and a seat with neither name nor role

seat-named = { $name }
    .the = { $name }
    .to = to { $name }
    .of = of { $name }
seat-numbered = Player { $number }
    .the = Player { $number }
    .to = to Player { $number }
    .of = of Player { $number }

## The shelf

shelf-motto = Board games where the point is to get out alive.
shelf-games = Games
shelf-resume = Pick up where you left off
shelf-finished = Finished games
filter = Find a game
filter-players = Players
filter-age = Youngest
filter-minutes = Time you have
filter-kind = Kind
filter-any = Any
filter-years = Age { $age }
    .more = { $age } or older
filter-found =
    { $count ->
        [0] No game fits. Try other answers.
        [one] One game fits.
       *[other] { $count } games fit.
    }
box-players = { $min }–{ $max } players
box-age = Age { $age }+
box-minutes = { $minutes } min
box-cooperative = Cooperative
box-competitive = Competitive
box-play = Play
results-won =
    { $won ->
        [one] 1 win in { $played }
       *[other] { $won } wins in { $played }
    }
record-open = Open a game from a file
record-refused = This file can’t be opened
record-line = Line { $line }. { $cause }
saved-all = Show all { $count }
saved-fewer = Show fewer
saved-download = Download this game of { $title }
saved-delete = Delete this game of { $title }
delete-question = Delete this game?
    .hint = It can’t be brought back.
    .shared = It is deleted for everybody, with its names and chat, and can’t be brought back.
delete-keep = Keep it
delete-confirm = Delete

## Set-up

setup-start = Start
setup-options = Options
setup-seats = At the table
setup-count = Players
setup-players =
    { $players ->
        [one] 1 player
       *[other] { $players } players
    }
setup-name = Player { $number }’s name
setup-kind = Who plays seat { $number }
setup-role = Player { $number }’s role
setup-person = Person
setup-any-role = Random role
setup-practice = Practice table
    .hint = Undo may go back past cards that were drawn.
bot-random = Bot (plays at random)
bot-casual = Bot (casual)
bot-expert = Bot (expert)
bot-master = Bot (master)
brought-bot = Bot ({ $name })
table-remark = { $seat }: “{ $words }”
setup-bots = Play with bots

## Settings

settings = Settings
settings-language = Language
settings-theme = Theme
settings-speed = Animations
settings-sound = Sound
settings-step-by-step = Step by step
    .hint = Always stop between draws when you could play a card.
language-fr = Français
language-en = English
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant

## The table

table-board = Board
table-hands = Players
table-gauges = Meters and decks
table-menu = Menu
table-dangers = How the game stands
table-log = Log
table-download = Download the game
table-controls = Your move
table-playable = something to play
table-watching = Watching
table-reconnecting = Connection lost. Reconnecting…
goal = Goal
    .title = How to win
    .hint = Whatever is lit in gold can be played. Touch anything else to learn what it is.
    .understood = Got it
zoom-in = Zoom in
zoom-out = See the whole board
button-end = End turn
button-continue = Continue
button-skip = Skip
button-result = See the ending
button-undo = Undo
button-hold = Stop at draws
    .off = The game will stop between draws only when it matters.
    .hint = The game will stop between draws whenever you could play a card.
button-confirm = Do it

actions-left =
    { $actions ->
        [0] No action left
        [one] One action left
       *[other] { $actions } actions left
    }
prompt-act =
    { $actions ->
        [0] { $seat } has no action left.
        [one] { $seat } has 1 action left.
       *[other] { $seat } has { $actions } actions left.
    }
prompt-window =
    { $why_id ->
        [wins] { window-wins }
        [could_lose] { window-could_lose }
        [stacked] { window-stacked }
       *[hold] { window-hold }
    } Play a card, or continue.
window-wins = You can win right now!
window-could_lose = The next draw could lose the game!
window-stacked = The discards come back on top of the deck.
window-hold = Stopped between draws, as you asked.
prompt-watching = Waiting for { $seats }. You are watching.
prompt-bot = { $seat } is thinking…
prompt-stand-in = A bot is thinking for { $seat }…
prompt-draw = The game waits for what you see on your table.
prompt-paused = The game was saved just before a draw. Continue when you are ready.
prompt-over = The game is over.
prompt-pick = Now touch one of the things that are lit.
event-turn_began = { $seat }’s turn
event-game_over = The game is over.

popup-menu = What do you want to do?
popup-warning = Are you sure?
move-end = End the turn
move-continue = Continue
menu-more = Play it…
menu-cost =
    { $cost ->
        [0] free
        [one] 1 action
       *[other] { $cost } actions
    }
warning-fatal = This move is fatal.
warning-precious = This spends a card that you may badly need.

## The end

end-won = Victory
end-lost = Defeat
end-winners =
    { $winners_count ->
        [one] { $winners } wins
       *[other] { $winners } share the win
    }
end-see-board = See the board
end-new-game = New game
