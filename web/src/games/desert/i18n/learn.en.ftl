## The guided game

lesson-welcome = Welcome! You have crashed in the desert, and you play a team of two: the Archeologist and the Water Carrier. You win or lose together.
lesson-goal = To escape, find the four parts of a flying machine, then meet on this launch pad. Your team has three: only the Solar Crystal is missing.
lesson-move = A turn is four actions, and a step to the next tile is one. Touch the lit tile to walk the Archeologist there.
lesson-dig = Something lies under this tile, but there is sand on it. Touch your own tile to clear it.
lesson-excavate = With no sand left, you can excavate: that turns the tile over. Touch it again.
lesson-clues = A clue! Each part has two, one for its row and one for its column. The Crystal has appeared where they cross.
lesson-approach = Use your last action to walk to the Crystal.
lesson-end = Touch “{ button-end }”, and watch: after every turn, you draw storm cards.
lesson-wind = The wind slid these tiles into the storm’s gap, and dropped sand on each. With two sand a tile is blocked, and anybody on it must dig their way out.
lesson-sun = Then the sun beat down, and everybody drank. The Archeologist’s canteen is empty: one more sun, and you all lose!
lesson-well = The Water Carrier is at an oasis, which may hide a well. Touch her tile to excavate it.
lesson-share = Water! Sharing is free on the same tile, and the Water Carrier can reach next door too. Touch her canteen, then the Archeologist.
lesson-join = A part can only be picked up from an excavated tile. Walk over to the Crystal to help.
lesson-gear = Now touch that tile to excavate it.
lesson-blast = You have found equipment, which costs no action to use. Touch the Dune Blaster, then the launch pad, to blow all its sand away.
lesson-pad = The way is clear. Walk onto the launch pad.
lesson-end-again = That was your fourth action. End your turn, and face the storm.
lesson-storm = The storm has picked up! The higher this meter goes, the more storm cards you draw each turn.
lesson-losing = You lose if the meter reaches the skull, if somebody must drink from an empty canteen, or if the pile of sand runs out. Time to go!
lesson-take = The Archeologist is standing on the last part. Touch the Solar Crystal to pick it up.
lesson-take-off = Four parts! Join the Water Carrier on the launch pad to win.

## The rules

rules-story = You have crashed over a buried city, in a sandstorm. Dig up an ancient flying machine, and leave before the sun or the sand gets you.

rules-goal = The goal
rules-parts = Find the four parts
    .text = The Propeller, the Engine, the Solar Crystal and the Navigation Deck are hidden under the sand. Once picked up, a part belongs to the whole team.
rules-escape = Meet on the launch pad
    .text = With all four parts, gather every pawn on the launch pad. It must not be blocked.
    .ruling = The pad must have been excavated. You win at once, on anybody’s turn.

rules-setup = Setting up
    .text = The table does all this for you.
rules-desert = The desert
    .text = The 24 tiles are laid face down in five rows of five, around a gap: the storm. Eight of them get one sand, in a diamond.
rules-team = The team
    .text = Each player gets a role, and starts at the crash site with a full canteen. The storm meter starts at mark 1, 2, 3 or 4, from Novice to Legendary.

rules-actions = 1. Take your actions
    .text = A turn has two parts. First take up to { $rule_actions ->
        [one] one action
       *[other] { $rule_actions } actions
    }, in any order; you may repeat one. “Beside” means up, down, left or right.
rules-move = Move
    .text = Step to an unblocked tile beside yours, or from one excavated tunnel to another, if neither is blocked. Nobody enters the storm.
rules-dig = Clear sand
    .text = Take one sand off your tile, or one beside it.
        With two sand or more, a tile is blocked. Pawns on it are buried: their only action is to clear sand there.
rules-excavate = Excavate
    .text = If your tile has no sand, turn it over and see what it hides.
rules-take = Pick up a part
    .text = Take one from your tile, if that is excavated and not blocked.

rules-tiles = What the tiles hide
rules-clue = Clues
    .text = Each part has a row clue and a column clue. When the second is excavated, the part appears where they cross, and from then on moves with its tile. If they cross in the storm, it lands on the next tile to slide there.
rules-well = Wells, and a mirage
    .text = Two of the three oases hide a well, which gives two water, once, to each pawn on it. No canteen holds more than its size. The third is a mirage, and gives nothing.
rules-gear = Gears
    .text = Draw an equipment card. There are twelve gears, counting the tunnels and the crash site.
rules-tunnel = Tunnels
    .text = There are three. Once excavated, a tunnel keeps the sun off you, however much sand is on it.

rules-storm = 2. Draw storm cards
    .text = Draw as many as the meter showed when your actions ended, one at a time: from 2 up to 6. When the last of the 31 cards has been dealt with, the discards are shuffled into a new deck.
rules-wind = Wind
    .text = One, two or three tiles slide the way of the arrow into the storm’s gap, with all that is on them, and each gains one sand. At the desert’s edge, the rest of the card does nothing. In each direction, the deck has { $rule_wind_1 } of one tile, { $rule_wind_2 } of two and { $rule_wind_3 } of three.
rules-sun_beats_down =
    .text = The deck has { $rule_sun_beats_down }. A pawn in a tunnel or under a shield doesn’t drink. With an empty canteen you are still alive, until you must drink again.
rules-storm_picks_up =
    .text = The deck has { $rule_storm_picks_up }. The new mark counts from the next turn. With more players, the meter is a little longer.

rules-equipment = Sharing and equipment
    .text = These cost no action. Do them on anybody’s turn, even between two storm cards, but never in answer to a card already turned. You may hold any number of cards; once played, a card leaves the game.
    .ruling = Playing a card isn’t an action, so a buried player may do it.
rules-share = Sharing
    .text = Players on one tile may pass each other water and equipment, buried or not.
    .ruling = So that every game ends, each player gives at most ten times in a turn, any amount each time.
rules-dune_blaster =
    .text = There are three.
rules-jet_pack =
    .text = There are three. You can’t land on a blocked tile.
rules-solar_shield =
    .text = There are two. It covers whoever is on your tile when the sun strikes.
rules-terrascope =
    .text = There are two. The tile isn’t excavated, so nothing else happens.
rules-secret_water_reserve =
    .text = There is one.
rules-time_throttle =
    .text = There is one. Play it on your own turn, before you end your actions.

rules-roles = The roles
rules-archeologist =
    .text = Canteen: 3.
rules-climber =
    .text = Canteen: 3. Nobody on her tile is buried.
    .ruling = Tunnels, the Jet Pack, excavating, parts and taking off ask the same of her as of anybody, as far as sand goes.
rules-explorer =
    .text = Canteen: 4. His Dune Blasters work diagonally on anybody’s turn.
rules-meteorologist =
    .text = Canteen: 4. Each action that she spends spares the team one storm card this turn. Or, for one action, she shows as many cards as the meter draws, may put one under the deck, and returns the rest in any order.
    .ruling = If the deck has fewer cards, she sees only those.
rules-navigator =
    .text = Canteen: 4. The pawn moves by its own rules: the Explorer diagonally, the Climber over blocked tiles and with a passenger, who may be the Navigator.
    .ruling = A tunnel counts as one step, the passenger may change between steps, and a buried pawn can’t be moved.
rules-water_carrier =
    .text = Canteen: 5. Each action at an excavated well gives her two water.
    .ruling = The well works under any amount of sand, unless she is buried.

rules-losing = How you lose
    .text = Any one of these ends the game for everybody.
rules-thirst = Thirst
    .text = Somebody must drink, and their canteen is empty.
rules-buried = The sand runs out
    .text = All { $rule_sand_markers } sand markers are on the desert, and another is needed.
rules-swept_away = The storm is too strong
    .text = The meter reaches the skull.
