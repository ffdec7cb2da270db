## In the browser

error-unreachable = The server doesn’t answer. Check that Rescapés is still running.
error-unexpected = Something went wrong. Try again.
error-no_such_page = There is nothing at this address.

## Moves

error-not_a_move = “{ $text }” is not a move: write a seat and a verb, such as “p1 end”.
error-wrong_arguments = This move is written “{ $usage }”.
error-game_over = The game is over.
error-no_such_seat = There is no seat { $seat_id } in a game of { $players } players.
error-draw_awaited = A card must be drawn first ({ $deck }).
error-no_draw_now = Nothing is drawn now: the game is waiting for { $seat }.
error-cannot_be_drawn = “{ $card }” can’t be the next card ({ $deck }).
error-not_your_turn = It is { $seat }’s turn.
error-actions_over = This turn’s actions are over.
error-no_action_left = { $seat } has no action left.
error-no_window = The game is not paused between two draws.
error-not_in_hand = { $seat } doesn’t hold “{ $card }”.
error-wrong_role = That takes the { $role }’s power.
error-not_now = That can’t be done now.
error-no_move_left = There is no move to choose from.

## Options and positions

error-unknown_word = “{ $word }” is not one of the names for “{ $field }”.
error-misspelt_word = “{ $word }” is not one of the names for “{ $field }”: did you mean “{ $nearest }”?
error-ambiguous = “{ $word }” could mean several things. Write one of these: { $candidates }.
error-too_many_turns = A game can’t go on past turn { $count }.
error-unknown_field = There is no field named “{ $field }”.
error-misspelt_field = There is no field named “{ $field }”: did you mean “{ $nearest }”?
error-missing_field = “{ $field }” is missing.
error-repeated_field = “{ $field }” is given twice.
error-not_a_number = “{ $field }” must be a whole number from { $low } to { $high }.
error-not_a_flag = “{ $field }” must be “true” or “false”.
error-not_a_list = “{ $field }” must be a list.
error-not_a_mapping = “{ $field }” must be a mapping of names to values.
error-wrong_length = The number of items in “{ $field }” must be { $count }.
error-too_many = The number of items in “{ $field }” can’t be over { $count }.
error-one_too_many = “{ $field }” has one “{ $word }” too many: the box doesn’t hold another.
error-contradiction = “{ $field }” can’t be so, given “{ $other }”.
error-bad_seed = The seed must be a whole number, not negative, of { $bits } bits at most.
error-bad_name = A name must be one line of { $count } characters at most.

## Records

error-not_a_record = This is not a saved game: its first line must be “rescapes { $version }”.
error-not_utf8 = This saved game is not UTF-8 text: save it again as UTF-8.
error-record_too_long = A saved game may have { $count } characters at most.
error-newer_record = This saved game’s “{ $field }” version is { $version }, which this release doesn’t know.
error-no_version = This line needs a version number, as in “{ $usage }”.
error-unknown_line = A line begins with a header, a seat such as “p1”, or “draw”, not with “{ $word }”.
error-misspelt_line = A line can’t begin with “{ $word }”: did you mean “{ $nearest }”?
error-late_header = “{ $field }” belongs in the header, before the moves.
error-name_without_seat = A name comes after its seat, as in “name p1 Ada”.
error-bad_value = The value of “{ $field }” must be JSON on one line, and can’t be read near “{ $text }”.
error-wrong_winners = The saved game names winners, and its moves don’t make them so.
error-wrong_outcome = The saved game says that it ends with “{ $reason_id }”, and its moves don’t.

## The server

error-no_such_table = This game doesn’t exist, or has been deleted.
error-watching = You are watching this game, so you can’t play in it.
error-no_token = You have no seat at this table.
error-stale_version = The game has moved on in the meantime. Look again, then play.
error-not_your_seat = You don’t play for { $seat }.
error-nothing_to_undo = Undo goes back only to the last draw, or to another person’s move.
error-bad_request = The server can’t read this request: “{ $field }” is missing or wrong.
error-damaged_table = This saved game is damaged.
error-storage_down = The server can’t reach its saved games just now. Nothing was changed.
error-host_only = Only the table’s host can do that.
error-seat_taken = Somebody has just taken this seat.
error-bad_link = This personal link has been used or replaced. Ask for a new one.
error-bad_owner_link = This owner’s link is incomplete, has been replaced, or is another server’s. The command “rescapes owner” prints the right one.
error-host_is_here = The host is back.
error-host_just_left = The host has only just left. Try again in { $seconds } s.
error-nothing_asked = Nobody is waiting for this answer any more.
error-table_ended = The host has ended this game.
error-no_such_route = The server doesn’t know this request. Reload the page.
error-too_large = This is too large for the server, which takes { $count } bytes at most.
error-too_deep = The server can’t read this request: it must be JSON, { $count } levels deep at most.
error-too_fast = Too much at once. Try again in { $seconds } s.
error-wrong_host = The server doesn’t answer to this name. Whoever runs it must give this address to “--public-url”.
error-wrong_origin = The server refuses pages from this address. Behind a proxy, it must be started with “--public-url”.
