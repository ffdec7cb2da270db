## House rules

role-none = No power
    .the = the player with no power
    .to = to the player with no power
    .of = the powerless player’s
    .power = Plays by the plain rules: good for a child’s first game.
house-actions = Actions a turn
house-sand_markers = Sand markers
house-canteen = Size of a usual canteen
house-wind_1 = Winds of one tile, each way
house-wind_2 = Winds of two tiles, each way
house-wind_3 = Winds of three tiles, each way
house-sun_beats_down = Sun Beats Down cards
house-storm_picks_up = Storm Picks Up cards
first-custom = The rulebook lets the thirstiest player start.
do-count_sand = House rule: the number of sand markers, those on the tiles included, is { $count }.
do-house_cards = House rule: the copies of { $card } in the deck must number { $count }.
