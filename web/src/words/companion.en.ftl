beside = Beside the box
    .hint = Play on your own board and enter each card: the app says what to do, gives hints and plays the bots.
beside-todo = On your board
beside-idle = Nothing to change.
beside-search = Search
beside-no-match = No card of this deck has that name.
beside-mistake = If that really is your card, an earlier entry is wrong: correct it with the clock button.
beside-window = Enter the next card, or play one of yours first.
beside-bots = Wait before you draw: a card may be played.
turn-none = Set-up

entry-role_dealt = Which role does { $seat } have?
entry-card_dealt = Which card was dealt { $seat_to }?
entry-card_drawn = Which card did { $seat } draw?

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
