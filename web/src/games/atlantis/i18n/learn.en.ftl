## The guided game

lesson-welcome = Welcome! Atlantis is sinking, and each player tries to save their own pawns. This game is nearly over, and the computer plays your rival, Blue.
lesson-goal = Whoever brings the most pawns to the coral islands in the corners wins. You are Red: you have saved five, and this one is your last.
lesson-move = A turn begins with three movement points, and each step costs one. Touch your pawn, then the beach.
lesson-board = A boat carries up to three pawns. Touch yours, then the boat, to climb aboard.
lesson-sail = Whoever has the most pawns aboard steers. Touch the boat, then the lit sea, to sail one cell.
lesson-end = Your three points are spent. Touch “{ button-end }”.
lesson-sink = Next, you must sink a hex: beaches first, then hills, then mountains. Touch the lit beach.
lesson-symbol = Every hex hides an animal, a boat or a whirlpool. Under this one was a shark!
lesson-send = Last, the spinner picks an animal for you to move: a shark, up to two cells. Send it to your rival’s swimmer!
lesson-beasts = Sharks eat swimmers, and a sea monster like this one swallows boats too. A pawn who is eaten never scores.
lesson-rival = Now your rival moves, sinks and spins, just as you did. Touch “{ button-next }” to watch.
lesson-whirlpool = Your rival saved a pawn, then uncovered a whirlpool. It swallows everything in the sea around it, even that monster.
lesson-octopus = Oh no, the spinner shows the octopus, which smashes boats! Touch “{ button-next }” to see where your rival sends it.
lesson-swim = You are in the water, and a swimmer can swim only one cell a turn. Touch your pawn, then swim to the dolphin.
lesson-ride = Dolphins are friends: they keep other animals away, and you can ride them. Touch your pawn, then the lit sea.
lesson-score = It is five all, and the game ends when nobody is left to save. A coral island is reached from just one cell, and you are on it.
lesson-land = Touch your pawn, then the coral island, to win!

## The rules

rules-story = The island is sinking piece by piece, and the sea is full of teeth. Get your own people to safety, and send the beasts after everybody else’s.

rules-goal = The goal
rules-coral = Save the most pawns
    .text = Bring them to the four coral islands, which belong to nobody and are safe for good. Each is reached from just one sea cell.
    .ruling = Players who tie share the win.
rules-board = The board
    .text = The island has 18 beaches, 12 hills and 7 mountains. A hex or a boat holds three pawns at most, even in passing. A sea cell holds one boat, and any number of swimmers and animals.
    .rebuilt = The pictures in our copy of the 1986 rules are lost. We redrew the board from the list of pieces, so your box may differ.
rules-setup = Setting up
    .text = Four boats wait off the coast, or two with two players. Take turns to place your pawns ({ $rule_pawns } each) on land, one at a time. For now, a beach takes only one.

rules-movement = 1. Move
    .text = A turn has three parts. First spend up to { $rule_points ->
        [one] one point
       *[other] { $rule_points } points
    }, on your own pawns and on boats. Each of these costs one.
    .ruling = With no pawn in play, you skip this part, but still sink and spin. If your last one is saved or lost while you move, you keep your other points for empty boats.
rules-walk = Walk, board or land
    .text = Go from land or a boat to the next hex or boat, or from a boat onto coral.
rules-sail = Sail
    .text = Move a boat one cell, never to another boat or an animal. Anybody sails an empty boat; otherwise, whoever has the most pawns aboard, ties included.
rules-jump = Jump in, or climb aboard
    .text = Jump from land into the sea beside it, or from a boat into its own cell. That pawn can’t swim, climb ashore or ride this turn. A swimmer may board a boat in the same cell.
    .ruling = Boarding never happens by itself, and doesn’t give back a swim.
rules-swim = Swim
    .text = Swim to the next sea cell, or climb onto land or coral. Each pawn swims only once a turn.
    .ruling = Climbing out counts as that swim.
rules-ride = Ride a dolphin
    .text = A swimmer and a dolphin in one cell move together to the next, or the rider lands on coral.
    .ruling = Riding, and landing from a dolphin, don’t count as swimming.
        A dolphin carries one rider in any direction, through boats’ cells too, and may stop with another dolphin and its swimmer. It stays behind when its rider lands.

rules-sinking = 2. Sink a hex
rules-sink = Beaches, hills, then mountains
    .text = Choose any hex of the lowest kind left. First move its pawns, whoever they belong to, to any land with room. Only if there is none do they go to the sea beside it, in cells with no animal.
    .ruling = The hex need not touch the sea. If there is no such cell, its pawns swim where it was.
rules-symbols = What it hides
    .text = Then turn it over: an animal or a boat appears in its place, or a whirlpool.
    .rebuilt = How many there are of each is our guess. The beaches hide 3 of each animal, 4 boats and 2 whirlpools; the hills, 2 of each animal, 3 boats and 1 whirlpool; the mountains, 1 of each animal, 1 boat and 2 whirlpools.
    .ruling = The piece shown always appears, however many are already out.
rules-whirlpool =
    .text = Animals, boats, crews and swimmers all go, and then it vanishes. Land is safe.

rules-spin = 3. Spin
rules-spinner = Move an animal
    .text = The spinner shows an animal, and 1, 2, 3 or a dive. Move one animal of that kind, if there is one.
    .rebuilt = The spinner is our guess too: sixteen equal sectors, four for each animal.
    .ruling = You must move it if you can: to another sea cell, up to that many steps away by sea, or anywhere at sea for a dive. It attacks only where it stops, and animals never harm each other.
rules-shark =
    .ruling = Swimmers who share a cell with a shark or a monster are eaten at once, however they got there, unless a dolphin is there too.
rules-monster =
    .text = It swallows an empty boat too.
rules-octopus =
    .text = It ignores swimmers and empty boats.
    .ruling = It attacks only as it arrives, so you may safely board a boat in its cell.
rules-dolphin =
    .text = No other animal may stop where a dolphin is with a swimmer, though it may pass through.
    .ruling = A dolphin moved by the spinner leaves its swimmer behind. A dolphin doesn’t guard a boat.

rules-end = The end, and variants
rules-ashore = Nobody left to save
    .text = Play goes on after the island has gone, until every pawn is saved or lost. Then count those on coral.
    .ruling = So that every game ends, it also stops after twenty turns each with no sinking, rescue or loss.
rules-variants = Two variants
    .text = Hurricane: the game ends as soon as a player has saved a pawn and has none left in play.
        Dolphins that don’t protect: they neither keep animals away nor save swimmers, but you can still ride them.
