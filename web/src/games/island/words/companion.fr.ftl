beside-start = Posez les tuiles au hasard selon cette forme, et réglez le niveau de l’eau. Écartez les Montées des eaux le temps de distribuer.

entry-tile_laid = Quelle tuile est en { $cell } ?
entry-flooded = Retournez la carte Inondation du dessus. Quelle tuile ?
entry-sank = { entry-flooded }

do-tile_laid = En { $cell } : { $tile }.
do-pawn_placed = Posez le pion { $seat_of } sur { $tile_the }.
do-flooded = Retournez { $tile_the } côté inondé, et défaussez la carte.
do-sank = Retirez du jeu { $tile_the }, tuile et carte.
do-shored_up = Retournez { $tile_the } côté sec.
do-waters_rose =
    { $level ->
        [10] Montez le marqueur d’eau tout en haut de l’échelle.
       *[other] Montez le marqueur d’eau d’un cran : { $cards } cartes Inondation par tour.
    }
do-floods_returned =
    { $count ->
        [one] Remettez la carte Inondation défaussée sur la pioche.
       *[other] Mélangez les { $count } cartes Inondation défaussées et remettez-les sur la pioche.
    }
do-deck_rebuilt = Mélangez la défausse pour refaire la pioche { $deck }.

error-card_gone = Cette carte a quitté la partie quand sa tuile a sombré.
