## Règles maison

role-none = Sans pouvoir
    .the = le joueur sans pouvoir
    .to = au joueur sans pouvoir
    .of = du joueur sans pouvoir
    .power = Joue sans règle spéciale : idéal pour la première partie d’un enfant.
house-actions = Actions par tour
house-hand_limit = Limite de main
house-cards_to_capture = Cartes pour prendre un trésor
house-cards_drawn = Cartes Trésor piochées par tour
house-helicopter_lift = Cartes Hélicoptère
house-sandbags = Cartes Sacs de sable
house-waters_rise = Cartes Montée des eaux
first-custom = Selon la règle, la dernière personne à avoir visité une île commence.
layout-editor = Dessiner votre île
    .count = Touchez les cases. Tuiles posées : { $count } sur { $total }.
do-house_cards = Règle maison : le nombre de cartes { $card } dans la pioche doit être { $count }.
