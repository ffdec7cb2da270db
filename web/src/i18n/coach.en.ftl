## Hints and risks

coach = Coach
coach-hint = Hint
coach-risks = Risks
coach-thinking = The coach is thinking…
coach-waiting = A hint comes when it is a player’s move.
coach-chance = to win, if the expert plays on
coach-unmeasured = No chance of winning is shown: it was never measured with these options.
coach-played-out = The coach has no tested estimate with these options, so it plays its plans out.
    .won = of the games played out were won ({ $low } to { $high })
coach-unwinnable = This game can no longer be won.
warning-unwinnable = After this move, the game can no longer be won.
coach-best = Best plan
coach-other = Plan { $number }
coach-follow = Play step { $number }
coach-why = Why
coach-but = But
coach-no-risk = Nothing can go wrong before the next turn.
coach-exact = Exact odds, before the next turn, if nobody acts any more.
coach-sampled = Sampled odds (≈), before the next turn, if nobody acts any more.
coach-switch = Coach
    .hint = Everybody at the table may see hints and risks.
risk-defeat = The game is lost
because-victory = It wins the game, on turn { $turn }.
other-with_plan_2 = with plan 2
other-with_the_best_plan = with the best plan
other-as_played = with what was played
other-as_things_stand = as things stand
versus = ({ $before } { $other })
versus-percent = ({ $before }% { $other })
versus-none =
    { $other_id ->
        [as_things_stand] { "" }
       *[other] { " " }({ $before }% { $other })
    }
versus-not =
    { $other_id ->
        [as_things_stand] { "" }
       *[other] { " " }(not so { $other })
    }
because-no_victory = It lets a sure win go by.
because-defeat = The risk of losing to this turn’s draws is then { $after }% { versus-percent }.
because-actions =
    It keeps { $after ->
        [one] 1 action
       *[other] { $after } actions
    } for after the draw { versus }.
because-close_call = It is a close call: the chances are much the same { $other }.
because-later_gain = The coach expects the next turns to go better than { $other }.
because-later_loss = The coach expects the next turns to go worse than { $other }.
because-no_choice = Nothing else is worth playing here.
error-coach_off = The host has switched the coach off at this table.
error-coach_busy = The coach is busy. Try again in a moment.
error-no_deal = There is no deal to play again here.

## Review

review = Review
review-working = Analysing the game…
review-empty = There is no decision to review yet.
review-plot = The chance of winning, decision by decision
    .axis = Chance of winning
    .unmeasured = The decisions, turn by turn
review-timeline = Moment of the game
review-moment = Turn { $turn }: { $chance } to win
review-end = The end
review-earlier = Previous decision
review-later = Next decision
review-decisions = Decisions { $change }
review-luck = Draws { $change }
review-luck-and-rivals = Draws and rivals { $change }
review-costliest = Costliest decisions
review-whole = The whole game
review-flawless = The coach found nothing better to play.
review-mistake = Turn { $turn }: { $change }
review-thrown = After this decision, the game could no longer be won.
review-played = Played
review-better = Better
review-seat = Whose game
review-branch = Play from here
review-share = Share the review
    .hint = Whoever has this link sees the game, its names and its chat.
review-points =
    { $count ->
        [one] { $points } pt
       *[other] { $points } pts
    }

## The same deal

deal-again = Same deal again
deal-challenge = Challenge a friend
    .hint = Whoever opens this link gets the same deal and your result, and sees none of your moves.
deal-answer = Send your result back
    .hint = This link carries your result, and the same deal.
deal-challenge-mark = Challenge
score-challenger = Your friend
score-you = You
score-won =
    Won in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
score-lost = Lost on turn { $turns }
score-points =
    { $points } { $points ->
        [one] point
       *[other] points
    }
deal-daily = Deal of the day
deal-challenged = A friend’s challenge: the very deal that they played.
deal-today = The deal of the day: the same for everybody, until midnight.
deal-expert-playing = The expert is playing this deal…
deal-expert-won = The expert won this deal in { $turns } turns.
deal-expert-lost = The expert lost this deal on turn { $turns }.
