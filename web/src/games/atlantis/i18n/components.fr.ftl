## Options

option-hurricane = Ouragan
    .hint = La partie s’arrête dès qu’un joueur a sauvé un îlien et n’en a plus aucun en jeu.
option-dolphins_protect = Les dauphins protègent les nageurs
    .hint = Aucun animal n’attaque un nageur accompagné d’un dauphin.

## Players and their pieces

people-p1 = Rouge
    .to = à Rouge
    .of = de Rouge
people-p2 = Bleu
    .to = à Bleu
    .of = de Bleu
people-p3 = Vert
    .to = à Vert
    .of = de Vert
people-p4 = Violet
    .to = à Violet
    .of = de Violet

piece-at = { $piece }, { $cell }
piece-pawn = Îlien { $seat_of }
    .about = Marche vers une tuile voisine, monte en bateau ou saute à l’eau.
    .aboard = À bord, à l’abri des requins.
piece-swimmer = Nageur { $seat_of }
    .about = Nage d’une case par tour. Peut prendre un bateau ou un dauphin sur sa case.
piece-tired = Nageur fatigué { $seat_of }
    .about = A déjà nagé ce tour-ci. Peut encore prendre un bateau ou un dauphin.
piece-jumped = Nageur { $seat_of }, juste à l’eau
    .about = Vient de sauter : peut seulement monter dans un bateau sur sa case.
piece-saved = Îlien sauvé { $seat_of }
boat-free = Porte 3 îliens. Tout le monde peut diriger celui-ci.
boat-captains = Porte 3 îliens. À la barre, avec le plus d’îliens à bord : { $seats }.

## What the land hides

symbol-dolphin = Dauphin
    .the = le dauphin
    .a = un dauphin
    .about = Transporte un nageur, d’une case par point.
    .guard = Protège les nageurs, et en transporte un d’une case par point.
symbol-shark = Requin
    .the = le requin
    .a = un requin
    .about = Dévore les nageurs. Ne touche pas aux bateaux.
symbol-octopus = Pieuvre géante
    .the = la pieuvre géante
    .a = une pieuvre géante
    .about = Coule un bateau occupé : l’équipage finit à la nage.
symbol-monster = Monstre marin
    .the = le monstre marin
    .a = un monstre marin
    .about = Engloutit les nageurs, les bateaux et leurs équipages.
symbol-boat = Bateau
    .a = un bateau
    .about = Porte 3 îliens. Qui en a le plus à bord le dirige.
symbol-whirlpool = Tourbillon
    .the = le tourbillon
    .a = un tourbillon
    .about = Emporte tout ce qui est en mer sur sa case et les cases voisines.

## The board

board = L’île et la mer
cell-name = { $terrain } { $cell }
cell-deadly = Danger : un nageur serait dévoré ici.
cell-guarded = Un dauphin garde cette case : aucun animal ne peut s’y arrêter.
cell-landing = Le seul accès à cet îlot de corail.
terrain-sea = Mer
    .about = La pleine mer, pour les nageurs, les bateaux et les animaux.
terrain-beach = Plage
    .a = une plage
    .all = les plages
    .about = Les plages coulent en premier. Chacune porte 3 îliens, mais un seul à la mise en place.
terrain-hill = Colline
    .a = une colline
    .all = les collines
    .about = Les collines coulent après les plages. Chacune porte 3 îliens.
terrain-mountain = Montagne
    .a = une montagne
    .all = les montagnes
    .about = Les montagnes coulent en dernier. Chacune porte 3 îliens.
coral-coral_nw = Îlot de corail nord-ouest
    .the = l’îlot de corail nord-ouest
coral-coral_ne = Îlot de corail nord-est
    .the = l’îlot de corail nord-est
coral-coral_sw = Îlot de corail sud-ouest
    .the = l’îlot de corail sud-ouest
coral-coral_se = Îlot de corail sud-est
    .the = l’îlot de corail sud-est
reef-about = Un îlot de corail : tout îlien y est sauvé pour de bon. On y accoste depuis la case fléchée.
