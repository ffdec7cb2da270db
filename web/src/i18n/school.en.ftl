## The school

school = The school
    .hint = Puzzles, drills from your own games, and your progress
school-today = Puzzle of the day
school-puzzles = Puzzles
school-drills =
    { $count ->
        [one] 1 drill is due
       *[other] { $count } drills are due
    }
school-no-drill = A puzzle that you miss comes back here as a drill, and so does a mistake from a game that you finish.
school-next-drill = Your next drill: { $when }.
school-studying =
    { $count ->
        [one] The coach is going through 1 of your games…
       *[other] The coach is going through { $count } of your games…
    }
school-rating =
    { $count ->
        [one] Your rating: { $rating }, after 1 puzzle
       *[other] Your rating: { $rating }, after { $count } puzzles
    }
school-unrated = No puzzle tried yet
school-estimates = A puzzle’s rating is estimated by a model, from how hard its solution is to find. Grades are the coach’s estimates. Your progress is kept in this browser.
school-unkept = This browser refuses to keep your progress. Save it to a file before you leave.
progress-save = Save my progress
progress-restore = Restore it
progress-restored = Your progress has been restored.
progress-axis = Points of chance given away a turn, game by game
progress-last = Last game
progress-commonest = What costs you most often: { $kind }.
grade-line = { $name }: { $label }. Points given away a turn: { $cost }.
grade-expert = expert
grade-strong = strong
grade-steady = steady
grade-learning = learning
grade-beginner = beginner
kind-missed_win = missing a win
kind-goal = when to take a step towards the goal
kind-special_card = when to play a special card
kind-meeting = working with another player
kind-upkeep = how much to hold back the danger
kind-discard = what to discard
kind-route = where to go
kind-dolphin = riding the dolphins
kind-boat = sailing the boats
kind-hunt = what to sink, and where to send the animals
error-puzzles_offline = This game’s puzzles have yet to be downloaded. Ask again once you are online.

## Puzzles and drills

exercise-puzzle = Puzzle rated about { $rating }
    .next = Next puzzle
exercise-drill = Drill
    .next = Go on
exercise-retry = Another try
    .next = Back to the review
exercise-right = Well played!
exercise-wrong = Not quite
exercise-solution = The coach’s plan
exercise-ratings = This puzzle is rated { $rating }, as estimated by a model. Your rating is { $own }.
exercise-share = Share
    .hint = This link opens the same puzzle.
try-again = Try again
show-answer = Show the answer
aim-win = Win the game this turn, before any card is drawn.
aim-survive = This turn’s draws could lose the game. Make that impossible, then end the turn.
aim-better = Find the best plan, as far as the next draw.
proof-win = This wins at once, so nothing is better.
proof-survive = Ending the turn at once had a { $risk } risk of losing the game. With this plan, no card drawn this turn can lose it.
proof-advance = The casual bot, which is weaker than the coach, played on from here { $games } times. It won { $rate } of the games after this plan, and { $rival } after the best plan that misses the goal.
proof-better = The coach rates your plan as highly as this one.
missed-win = That lets a sure win go by.
missed-survive = This turn’s draws would still have a { $risk } risk of losing the game.
missed-advance = That doesn’t reach the goal.
missed-better = The coach has a better plan.
theme-win_now = Win this turn
theme-stop_loss = Stop the loss
theme-special_card = The right special card
theme-meeting = The meeting
theme-progress = The right route
theme-dolphin = The dolphin
theme-boat = The boat

## Rollouts

rollout-start = Play it out to check
rollout-stop = Pause
rollout-played = Your plan
rollout-better = The coach’s
rollout-range = { $low } to { $high }
rollout-best = the best
rollout-gap = { $gap } ({ $low } to { $high })
rollout-method = { $games } of { $most } games for each plan, on the same deals, with the casual bot playing on. The ranges are 95% intervals.
rollout-confirmed = The games confirm it: that was a mistake.
rollout-unconfirmed = The games don’t show that it was a mistake.

## The teaching game

teach = Teaching game
    .hint = The coach stops a costly move before any card is drawn, and lets you try again.
teach-threshold = Stop a move that costs over
teach-points = { $count } points
teach-off = Never stop my moves
teach-on = Stop me over { $count } points
teach-stop = One moment
teach-cost =
    { $count ->
        [one] By the coach’s estimate, it would cost 1 point of your chance of winning.
       *[other] By the coach’s estimate, it would cost { $count } points of your chance of winning.
    }
teach-why = There is a better plan.
teach-anyway = Play it anyway

## The position editor

edit = Editor
edit-this = Edit this position
edit-tool = What to change
edit-touch = Touch the board.
edit-add = Add
edit-remove = Remove
edit-deal = New deal
edit-play = Play
edit-rollout = Play it out
edit-number-actions = Actions left
tool-active = Whose turn it is
tool-numbers = Counters
tool-pawn = Pawn: { $seat }
tool-role = Role: { $seat }
tool-hand = Hand: { $seat }
tool-discard = { $pile_discard }
error-edit_elsewhere = This tool doesn’t work there: choose another in the list.

## The club, and slow games

club = First tries on this server
club-notice = Everybody on this server will see your first try’s result and name, and can watch it once they have played. Hints and undo are marked.
club-somebody = Somebody
club-bots = with { $bots }
club-hints = with hints
club-undo = with undo
club-watch = Watch the game: { $name }
club-locked = You can watch these games once you have played yours.
error-play_it_first = Play this deal to its end first.
turn-yours = Your turn
turn-theirs = Waiting for { $names }
turn-notify = Tell me when it is my turn
    .hint = While Rescapés is open, even in the background.
error-edit_contradiction = The rules can’t lead to that, given the rest of the position.
error-edit_game_over = The game would then be over.
error-edit_not_a_number = That number must stay between { $low } and { $high }.
error-edit_one_too_many = The box doesn’t hold another: take one away first.
error-edit_too_many = The box doesn’t hold another: take one away first.
error-edit_hands_hand_limit = That hand is full.
aim-whose = { $seat } is to play.
