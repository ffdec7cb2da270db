## House rules

house-pawns = Pawns for each player
house-points = Movement points a turn
first-custom = Going first matters here, so lots are fairest.
house-spinner_dolphin_1 = Spinner faces: Dolphin 1
house-spinner_dolphin_2 = Spinner faces: Dolphin 2
house-spinner_dolphin_3 = Spinner faces: Dolphin 3
house-spinner_dolphin_dive = Spinner faces: Dolphin dives
house-spinner_shark_1 = Spinner faces: Shark 1
house-spinner_shark_2 = Spinner faces: Shark 2
house-spinner_shark_3 = Spinner faces: Shark 3
house-spinner_shark_dive = Spinner faces: Shark dives
house-spinner_octopus_1 = Spinner faces: Octopus 1
house-spinner_octopus_2 = Spinner faces: Octopus 2
house-spinner_octopus_3 = Spinner faces: Octopus 3
house-spinner_octopus_dive = Spinner faces: Octopus dives
house-spinner_monster_1 = Spinner faces: Monster 1
house-spinner_monster_2 = Spinner faces: Monster 2
house-spinner_monster_3 = Spinner faces: Monster 3
house-spinner_monster_dive = Spinner faces: Monster dives
