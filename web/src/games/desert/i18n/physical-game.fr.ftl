layout-crash_site = Où est le lieu du crash ?
layout-oasis =
    { $count ->
        [one] Où est la dernière oasis ?
       *[other] Touchez les oasis : encore { $count }.
    }
layout-done = Toutes les autres sont des dunes.

entry-tile_laid = Quelle tuile est en { $cell } ?
entry-excavated = Retournez la tuile en { $cell }. Que montre-t-elle ?
entry-peeked = Regardez sous la tuile en { $cell }. Que montre-t-elle ?
entry-equipment_found = Quel équipement a pioché { $seat } ?
entry-card_seen = Regardez la carte Tempête suivante. Laquelle est-ce ?
entry-storm_drawn = Retournez la carte Tempête du dessus. Laquelle est-ce ?

pile-storm = la pioche Tempête
    .discard = la défausse Tempête
pile-equipment = la pioche Équipement
    .discard = la défausse Équipement

do-lay_desert = Posez les tuiles au hasard, côté désert et boussole en haut à gauche, en un carré de 5 sur 5 autour d’un trou central.
do-start_storm = Placez le marqueur de tempête sur { $difficulty }, sur l’échelle pour { $count } joueurs.
do-shuffle_decks = Mélangez la pioche Équipement, puis la pioche Tempête, flèches rouges vers le haut.
do-tile_laid = En { $cell } : { $back }.
do-slide_tiles =
    Glissez { $cells_count ->
        [one] la tuile
       *[other] les tuiles
    } { $cells } d’une case vers { $direction_id ->
        [north] le haut
        [south] le bas
        [east] la droite
       *[west] la gauche
    }, avec ce qui est dessus.
do-move_tile = Placez la tuile { $cell } dans le trou, en { $to }, avec ce qui est dessus.
do-swap_tiles = Échangez les tuiles { $cell } et { $to }, avec ce qui est dessus.
do-show_face = La tuile { $cell } est retournée, et montre { $face_a }.
do-cover_tiles = Retournez { $cells } côté désert.
do-add_sand =
    Ajoutez { $count ->
        [one] 1 sable
       *[other] { $count } sables
    } en { $cells } : cela en fait { $total }{ beside-each }{ $total ->
        [one] { "." }
       *[other] , côté bloqué.
    }
do-remove_sand =
    Retirez { $count ->
        [one] 1 sable
       *[other] { $count } sables
    } en { $cells } : { $total ->
        [0] il n’en reste plus
        [one] il en reste 1{ beside-each }, côté clair
       *[other] il en reste { $total }{ beside-each }
    }.
beside-each =
    { $cells_count ->
        [one] { "" }
       *[other] { " " }par tuile
    }
do-put_part = Posez { $part_the } en { $cell }.
do-take_part = Fixez { $part_the } sur la machine volante.
do-remove_part = Reposez { $part_the } à côté du désert.
do-set_canteen = Réglez la gourde { $seat_of } sur { $water }.
do-set_storm =
    { $count ->
        [0] Montez le marqueur de tempête tout en haut de l’échelle.
       *[other] Placez le marqueur de tempête sur le cran { $mark } en partant du bas : { $count } cartes par tour.
    }

error-card_gone =
    { $deck_id ->
        [tile] Toutes les tuiles de cette sorte sont déjà posées.
        [face] Aucune tuile inconnue ayant ce dos ne cache cela.
        [storm] Cette carte est déjà parmi celles que vous regardez.
       *[other] Il n’en reste plus à piocher.
    }
