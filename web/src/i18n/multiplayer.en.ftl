## Inviting and joining

setup-friend = A friend, by link
setup-friends = Play with friends, by link
    .hint = Each on their own phone or computer.
link-invite = Invite your friends
    .hint = Whoever opens this link can take a free seat, or watch.
link-watch = This table’s link
    .hint = Whoever opens it can watch. To let a friend play, free a seat.
link-personal = Personal link
    .hint = Open it on the other device. It works once, for whoever has it.
    .host-hint = Open it on the other device. It works once, and whoever uses it becomes the host in your place.
link-qr = The link’s QR code
link-copy = Copy the link
link-copied = Copied
link-share = Share
link-local = For now, this link works only on this computer. To reach the other devices of your home, start Rescapés again with:
join-title = Join a game of { $title }
join-name = Your name
join-watch = Just watch
claim-question = Play as { $seat } on this device?
    .hint = The seat will leave the device that holds it now.
claim-hosting = Host this table from this device?
    .hint = You will manage the seats, and the other device no longer will.
    .confirm = Host here
host-move = Host from another device

## The people at a table

people = People
people-done = Back to the table
people-you = You
people-host = Host
people-spectators =
    { $count ->
        [0] No spectators
        [one] 1 spectator
       *[other] { $count } spectators
    }
presence-here = Online
presence-away = Offline
presence-open = Free seat
presence-bot = Bot
presence-stand-in = A bot stands in
presence-awaited = To play
seat-take = Take this seat
seat-play-here = Play here
seat-back = Take it back
seat-return = Give it back
seat-manage = Manage { $seat }’s seat
seat-move = Move to another device
seat-to-bot = Hand over: { $name }
seat-reopen = Free it for a friend
seat-leave = Leave this seat
free-question = Free { $seat }’s seat?
    .hint = They will stop playing it, and anybody with the table’s link can take it.
free-confirm = Free the seat
seat-taken-by-bot = A bot is playing in your place. You can take your seat back under People.
seat-given-back = A bot played in your place. Your seat is yours again.
owner-as-host = Open as the host
seat-gone = Your seat is no longer played on this device.

## Waiting

call-turn = ● Your turn
call-asked = ● Your answer is needed
prompt-waiting = Waiting for { $seats }.
prompt-vacant = Waiting for somebody to take { $seat }’s seat.
prompt-offline =
    Waiting for { $seats }, who { $seats_count ->
        [one] is
       *[other] are
    } offline.
    .watching = { prompt-offline } You are watching.
prompt-asking = Waiting for { $seats } to agree.
prompt-others-window = { $seats } may play a card before the next draw. Continue when you are ready.
prompt-pointing = Touch what you want to show the others.
countdown = { $seconds } s
    .hint = The game then goes on by itself.

stand-in-question = Let a bot play for { $seats }?
    .hint = The host is offline. If everybody here agrees, a bot plays for whoever is missing, until they come back.
stand-in-agree = Let a bot stand in
stand-in-wait = Keep waiting
stand-in-soon = A bot can stand in once the host has been away for 2 minutes
stand-in-voted = A bot will stand in once the others have agreed too.

## Consent

consent-title = { $seat } asks for your consent
consent-allow = Allow
consent-always = Always allow
    .hint = Others may move your pawn, and take or give you cards, without asking.
consent-refuse = Refuse
consent-answer = Answer
consent-withdraw = Withdraw
consent-lapsed = The table changed before you got an answer, so your move wasn’t played.
consent-refused = { $seat } said no. Try something else.

## Talking

chat = Chat
chat-unread = Chat: { $count } unread
chat-empty = Nobody has written yet.
chat-write = Write a line
chat-send = Send
chat-watching = Only players can write.
point = Point at something
point-told = { $name } points at: { $thing }

## Leaving

ending-question = End this game for everybody?
    .hint = Nobody will be able to play on. The board and the chat are kept.
ending-confirm = End the game
prompt-ended = The host has ended this game.
ended = Ended early
    .hint = Nobody wins or loses. You can still look at the board.
saved-forget = Forget this game of { $title }
forget-question = Forget this game?
    .hint = It leaves this browser, and goes on for the others. To play in it again, you will need a link from the host.
forget-confirm = Forget
