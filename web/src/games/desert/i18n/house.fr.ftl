## Règles maison

role-none = Sans pouvoir
    .the = le joueur sans pouvoir
    .to = au joueur sans pouvoir
    .of = du joueur sans pouvoir
    .power = Joue sans règle spéciale : idéal pour la première partie d’un enfant.
house-actions = Actions par tour
house-sand_markers = Marqueurs de sable
house-canteen = Taille d’une gourde ordinaire
house-wind_1 = Vents d’une tuile, par direction
house-wind_2 = Vents de deux tuiles, par direction
house-wind_3 = Vents de trois tuiles, par direction
house-sun_beats_down = Cartes Vague de chaleur
house-storm_picks_up = Cartes La tempête se déchaîne
first-custom = Selon la règle, la personne la plus assoiffée commence.
do-count_sand = Règle maison : le nombre de marqueurs de sable, ceux des tuiles compris, est { $count }.
do-house_cards = Règle maison : le nombre de cartes { $card } dans la pioche doit être { $count }.
