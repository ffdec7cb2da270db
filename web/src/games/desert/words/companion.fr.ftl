beside-start = Posez les tuiles au hasard, côté désert, autour d’un trou central. Réglez la tempête et mélangez chaque paquet.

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

do-tile_laid = En { $cell } : { $back }.
do-pawn_placed = Posez le pion { $seat_of } en { $cell }, avec { $water } rations.
do-tile_slid = Faites glisser la tuile de { $cell } en { $to }.
do-sand_fell =
    { $sand ->
        [one] Posez 1 sable en { $cell }.
       *[other] Ajoutez 1 sable en { $cell }, côté bloqué : cela en fait { $sand }.
    }
do-part_appeared = Posez { $part_the } en { $cell }, où ses indices se croisent.
do-part_landed = Posez { $part_the } en { $cell }.
do-storm_rose =
    { $cards ->
        [0] Montez le marqueur de tempête tout en haut de l’échelle.
       *[other] Montez le marqueur de tempête d’un cran : { $cards } cartes par tour.
    }
do-drank = Baissez la gourde { $seat_of } à { $water }.
do-cards_returned = Remettez les cartes sur la pioche Tempête, la place 1 dessus.
do-deck_rebuilt = Mélangez la défausse Tempête pour refaire la pioche.

error-card_gone =
    { $deck_id ->
        [tile] Toutes les tuiles de cette sorte sont déjà posées.
        [face] Aucune tuile inconnue ayant ce dos ne cache cela.
        [storm] Cette carte est déjà parmi celles que vous regardez.
       *[other] Il n’en reste plus à piocher.
    }
