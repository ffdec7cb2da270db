## The guided game

lesson-welcome = Welcome! This island is sinking, and you play a team of two: the Engineer and the Pilot. You win or lose together.
lesson-goal = To win, capture all four treasures, then fly away from Fools’ Landing. Your team has three already: only the Crystal of Fire is missing.
lesson-move = A turn is three actions, and a step to the next tile is one. Touch the Lost Lagoon to walk the Engineer there.
lesson-shore-up = The Crystal’s cave is flooded! One action dries your tile or one beside it: touch the Cave of Embers to shore it up.
lesson-give = A treasure costs four of its cards, and the Pilot has three. You share a tile, so touch your Crystal card, then the Pilot, to give it.
lesson-end = That was your third action. Touch “End turn”, and watch: you draw two cards, then the sea attacks.
lesson-cards = You draw two treasure cards after every turn, and may hold five. The Engineer has found Sandbags!
lesson-sunk = Then each flood card hits one tile. Misty Marsh was flooded already, so it has sunk for good.
lesson-danger = Fools’ Landing was dry, so it has only flooded. But if it sinks, the helicopter can’t land and you all lose!
lesson-sandbags = Special cards cost no action, and work on anybody’s turn. Touch the Engineer’s Sandbags, then Fools’ Landing.
lesson-cave = Saved! Now it is the Pilot’s turn, with four Crystal cards in hand. Walk to the Cave of Embers.
lesson-capture = You have four cards, on a tile that shows their treasure. Touch the Crystal of Fire to capture it!
lesson-fly = Every role has a power: once a turn, the Pilot flies to any tile. Touch “{ pick-power-fly }”, then Fools’ Landing.
lesson-end-again = Four treasures! All you need now is the Engineer, and a Helicopter Lift card. End your turn.
lesson-rise = A Helicopter Lift, but also Waters Rise! The water climbs this meter, and the higher it is, the more tiles flood each turn.
lesson-pause = Worse, the tiles that were hit before are now the next to be hit. The game waits in case you want to play a card: keep yours, and touch “Continue”.
lesson-again = See? Both tiles had been hit before, and the Watchtower has sunk. That is why you shore up!
lesson-losing = You also lose if the water reaches the skull, if both tiles of a missing treasure sink, or if a pawn has nowhere to swim. Time to go!
lesson-gather = Everybody must be on Fools’ Landing. Walk the Engineer there.
lesson-take-off = The whole team, four treasures and a Helicopter Lift. Touch “{ pick-take_off }” to win!

## The rules

rules-story = Four treasures lie on an island that is going under. Fetch them as a team, and leave before the sea takes everything.

rules-goal = The goal
rules-treasures = Capture the four treasures
    .text = Each is shown on two tiles. Somebody must bring { $rule_cards_to_capture } of its cards to either one.
rules-escape = Fly away together
    .text = With all four treasures, gather every pawn on Fools’ Landing, flooded or not. Anybody then plays a Helicopter Lift, on any turn, and you all win.
        The Lift that brings the team there can’t also take off.

rules-setup = Setting up
    .text = The table does all this for you.
rules-island = The island
    .text = The 24 tiles are laid at random, in the shape that you chose. Six flood cards are drawn, and their tiles begin flooded.
rules-team = The team
    .text = Each player gets a role, starts on that role’s tile, and is dealt two treasure cards, never Waters Rise. Hands and discard piles are open to all.
        The water starts at mark 1, 2, 3 or 4, from Novice to Legendary.

rules-actions = 1. Take your actions
    .text = A turn has three parts. First take up to { $rule_actions ->
        [one] one action
       *[other] { $rule_actions } actions
    }, in any order; you may repeat one. “Beside” means up, down, left or right.
rules-move = Move
    .text = Step to a tile beside yours. It may be flooded, but not sunk.
rules-shore-up = Shore up
    .text = Dry your own flooded tile, or one beside it.
rules-give = Give a card
    .text = Hand one treasure card to a player on your tile. Special cards can’t be given.
rules-capture = Capture a treasure
    .text = On one of its two tiles, flooded or not, discard { $rule_cards_to_capture } of its cards.

rules-draw = 2. Draw { $rule_cards_drawn ->
        [one] a treasure card
       *[other] { $rule_cards_drawn } treasure cards
    }
rules-hand = { $rule_hand_limit } cards at most
    .text = Draw one at a time. Whenever you hold one too many, even on somebody else’s turn, discard one at once, or play a special card instead.
rules-decks = An empty deck
    .text = When either deck runs out, its discard pile is shuffled into a new one straight away.
    .ruling = The last card is dealt with first, so it joins the new deck if it was discarded. A discard for the hand limit comes after the shuffle.

rules-flood = 3. Draw flood cards
    .text = Draw as many as the water meter shows, one at a time: 2 at marks 1 and 2, 3 up to mark 5, 4 up to mark 7, then 5.
rules-flooding = Flooding and sinking
    .text = A dry tile floods. A flooded tile sinks for good, and its card leaves the game.
rules-swim = Swimming
    .text = If a tile sinks under pawns, each swims to a tile beside it, for free, starting with the player whose turn it is.
    .ruling = A Helicopter Lift may carry pawns off the tile that has just sunk. If a pawn has nowhere to swim and somebody holds a Lift, the game waits for that rescue.

rules-cards = The cards
    .text = Helicopter Lifts and Sandbags are special cards. They cost no action, and their holder may play them on anybody’s turn, even between two draws.
rules-earth =
    .text = There are five.
rules-wind =
    .text = There are five.
rules-fire =
    .text = There are five.
rules-ocean =
    .text = There are five.
rules-helicopter_lift =
    .text = The deck has { $rule_helicopter_lift }. The pawns leave from one tile, and yours need not be among them.
rules-sandbags =
    .text = The deck has { $rule_sandbags }. Once a tile’s flood card is turned, it is too late.
rules-waters_rise =
    .text = The deck has { $rule_waters_rise }. The meter goes up one mark, which counts for this turn, and the flood discards are shuffled and put on top of their deck. The card is then discarded, and not replaced.

rules-roles = The roles
rules-diver =
    .text = He may turn on the way, and stops on a flooded tile or the first dry one. When his tile sinks, he swims to a nearest tile.
    .ruling = Nearest means the fewest steps through sunk places, without diagonals; he chooses if there is a tie.
        Nobody crosses a place where there never was a tile, not even the Diver.
rules-engineer =
    .ruling = He can’t move between the two.
rules-explorer =
    .text = He swims diagonally as well, and may slip between two gaps.
rules-messenger =
    .text = Each card costs one action.
rules-navigator =
    .text = The pawn must end somewhere new.
    .ruling = He may move the Explorer diagonally, and the Diver through one sunk place onto a tile. He can’t make the Pilot fly.
rules-pilot =
    .text = When his tile sinks he may go to any tile, without using that flight.

rules-losing = How you lose
    .text = Any one of these ends the game for everybody.
rules-landing_sunk = Fools’ Landing sinks
    .text = There is no other way off the island.
rules-treasure_sunk = A treasure is lost
    .text = Both its tiles sink before you have captured it.
rules-drowned = Somebody is swept away
    .text = A pawn’s tile sinks, with nowhere to swim and no Helicopter Lift to save it.
rules-waters_rose = The water reaches the skull
    .text = That is the meter’s tenth mark.
