## Rôles

role-diver = Plongeur
    .the = le Plongeur
    .to = au Plongeur
    .of = du Plongeur
    .power = Traverse d’un coup les tuiles inondées ou englouties.
role-engineer = Ingénieur
    .the = l’Ingénieur
    .to = à l’Ingénieur
    .of = de l’Ingénieur
    .power = Assèche deux tuiles pour une seule action.
role-explorer = Explorateur
    .the = l’Explorateur
    .to = à l’Explorateur
    .of = de l’Explorateur
    .power = Se déplace et assèche aussi en diagonale.
role-messenger = Messager
    .the = le Messager
    .to = au Messager
    .of = du Messager
    .power = Donne ses cartes Trésor à n’importe quelle distance.
role-navigator = Navigateur
    .the = le Navigateur
    .to = au Navigateur
    .of = du Navigateur
    .power = Déplace un autre pion d’une ou deux tuiles pour une action.
role-pilot = Pilote
    .the = le Pilote
    .to = au Pilote
    .of = du Pilote
    .power = Une fois par tour, vole où il veut pour une action.

## Trésors

treasure-earth = Pierre sacrée
    .the = la Pierre sacrée
treasure-wind = Statue du zéphyr
    .the = la Statue du zéphyr
treasure-fire = Cristal ardent
    .the = le Cristal ardent
treasure-ocean = Calice de l’onde
    .the = le Calice de l’onde

## Cartes

deck-treasure = Trésor
deck-flood = Inondation

card-earth = Pierre sacrée
    .short = Pierre
    .a = une carte Pierre sacrée
    .effect = Apportez-en quatre dans un temple pour gagner la Pierre.
card-wind = Statue du zéphyr
    .short = Statue
    .a = une carte Statue du zéphyr
    .effect = Apportez-en quatre dans un jardin pour gagner la Statue.
card-fire = Cristal ardent
    .short = Cristal
    .a = une carte Cristal ardent
    .effect = Apportez-en quatre dans une caverne pour gagner le Cristal.
card-ocean = Calice de l’onde
    .short = Calice
    .a = une carte Calice de l’onde
    .effect = Apportez-en quatre dans un palais pour gagner le Calice.
card-helicopter_lift = Hélicoptère
    .short = Hélico
    .a = un Hélicoptère
    .effect = À tout moment, emmenez des pions d’une tuile à une autre. Gardez-en un pour quitter l’île !
card-sandbags = Sacs de sable
    .short = Sacs
    .a = des Sacs de sable
    .effect = À tout moment, asséchez une tuile inondée, où qu’elle soit.
card-waters_rise = Montée des eaux
    .short = Montée
    .a = une Montée des eaux
    .effect = L’eau monte, et les lieux déjà touchés vont l’être à nouveau.

## Options

option-difficulty = Difficulté
difficulty-novice = Novice
    .hint = L’eau commence au niveau le plus bas. Idéal pour une première partie.
difficulty-normal = Normal
    .hint = L’eau commence un cran plus haut.
difficulty-elite = Élite
    .hint = Trois inondations par tour dès le début.
difficulty-legendary = Légendaire
    .hint = L’eau commence au quatrième cran. Peu en réchappent.

option-layout = Île
layout-classic = Classique
layout-shadows = Ombres
layout-volcano = Volcan
layout-death = Mort
layout-gulls = Mouettes
layout-bone = Os
layout-reef = Récif
layout-skull = Crâne
layout-bridge = Pont
layout-atoll = Atoll
layout-arch = Arche
