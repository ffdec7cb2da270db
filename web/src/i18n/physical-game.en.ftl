beside = Beside the box
    .hint = Play on your own board and enter each card: the app says what to do, gives hints and plays the bots.
beside-todo = On your board
beside-idle = Nothing to change.
beside-count =
    { $count ->
        [one] On your board: one thing to do
       *[other] On your board: { $count } things to do
    }
beside-done = Done
beside-again =
    { $count ->
        [one] One done: show it again
       *[other] { $count } done: show them again
    }
beside-correcting = Leave your board as it is: what to change comes once the correction is over.
beside-search = Search
beside-no-match = No card of this deck has that name.
beside-mistake = If that really is your card, an earlier entry is wrong: correct it with the clock button.
beside-window = Enter the next card, or play one of yours first.
beside-bots = Wait before you draw: a card may be played.
turn-none = Set-up

entry-role_dealt = Which role does { $seat } have?
entry-card_dealt = Which card was dealt { $seat_to }?
entry-card_drawn = Which card did { $seat } draw?

do-compare = Check that your board and cards match the screen.
do-put_pawns =
    { $seats_count ->
        [one] Put { $seats }’s pawn on { $cell }.
       *[other] Put the pawns of { $seats } on { $cell }.
    }
do-remove_pawns =
    { $seats_count ->
        [one] Take { $seats }’s pawn off the board.
       *[other] Take the pawns of { $seats } off the board.
    }
do-move_cards =
    { $source_id ->
        [deck] Put { $cards } { beside-place }.
        [discard] Take { $cards } from { $pile_discard }, and put { beside-them } { beside-place }.
        [stored] Take { $cards } off the role card, and put { beside-them } { beside-place }.
       *[other] Take { $cards } from { $source }’s hand, and put { beside-them } { beside-place }.
    }
do-discard_on_top =
    { $count ->
        [one] Put the card in { $pile_discard } back on top of its deck.
       *[other] Shuffle the { $count } cards of { $pile_discard }, and put them on top of their deck.
    }
do-discard_to_deck = Shuffle { $pile_discard } to make a new deck.
do-cards_under = Put { $cards } under { $pile }.
do-cards_on_top = Put back on { $pile }, the first on top: { $cards }.
do-check_hand =
    { $count ->
        [0] { $seat } should hold no card.
       *[other] { $seat } should hold { $cards }.
    }
do-check_place =
    { $count ->
        [0] No card of { $pile } should be { beside-place }.
       *[other] From { $pile }, only { $cards } should be { beside-place }.
    }
do-check_discard =
    { $count ->
        [0] { $pile_discard } should no longer have { $absent }.
       *[other]
            { $missing ->
                [0] { $pile_discard } should have { $cards }.
               *[other] { $pile_discard } should have { $cards }, but no longer { $absent }.
            }
    }
do-check_deck =
    { $count ->
        [one] If that leaves you with { $cards }, put it on top of { $pile }.
       *[other] If that leaves you with { $cards }, shuffle them onto { $pile }.
    }
do-check_order = From the top, { $pile } should have: { $layers }.
beside-card = “{ $name }”
beside-copies = { $count } × { beside-card }
beside-shuffled = { $cards }, shuffled
beside-rest = all the others
beside-then = { $first }; then { $next }
beside-them =
    { $count ->
        [one] it
       *[other] them
    }
beside-place =
    { $target_id ->
        [discard] in { $pile_discard }
        [box] in the box
        [aside] aside, face up
        [stored] on the role card
       *[other] in { $target }’s hand
    }

entries = Correct an entry
    .hint = Choose the one that was wrong. The game goes back to just before it.
entries-none = Nothing has been entered yet.
entries-confirm =
    { $count ->
        [0] This entry will be erased.
        [one] This entry will be erased. Make it again, and you can keep the one after it.
       *[other] This entry will be erased. Make it again, and you can keep the { $count } after it.
    }
entries-go-back = Go back

erased-wrong = Enter what really happened, in place of:
erased-count =
    { $count ->
        [one] One move or card came next.
       *[other] { $count } moves and cards came next.
    }
erased-move = the next move.
erased-keep = Keep what followed
erased-skip = Skip it
erased-forget = Forget what followed

error-card_discarded = This card is in the discard.
error-card_held = This card is held by { $seats }.
error-card_lies_deeper = This card is under others, which must come out first.
error-card_lies_higher = This card was put back on top of the deck, so it can’t be at the bottom.
error-card_not_dealt = This card isn’t among those dealt at set-up.
error-card_stored = This card is stored for later.
error-card_removed = This card is out of the game.
error-card_gone = There is none left to draw.
error-tile_laid = This tile is already laid, at { $cell }.
error-no_such_entry = There is no such entry to go back to.
