entry-tile_laid = Quelle tuile est en { $cell } ?
entry-flooded = Retournez la carte Inondation du dessus. Quelle tuile ?
entry-sank = { entry-flooded }

pile-treasure = la pioche Trésor
    .discard = la défausse Trésor
pile-flood = la pioche Inondation
    .discard = la défausse Inondation

do-lay_island = Posez les tuiles au hasard selon cette forme, côté sec, et les quatre trésors à côté.
do-start_water = Placez le marqueur d’eau sur { $difficulty }.
do-remove_waters_rise = Écartez les { $count } cartes Montée des eaux, et mélangez la pioche Trésor.
do-shuffle_floods = Mélangez la pioche Inondation.
do-add_waters_rise = Remettez les { $count } cartes Montée des eaux dans la pioche Trésor, et mélangez-la.
do-tile_laid = En { $cell } : { $tile }.
do-put_pawns =
    { $seats_count ->
        [one] Posez le pion { $seats_of } sur { $tile_the }.
       *[other] Posez les pions { $seats_of } sur { $tile_the }.
    }
do-flood_tiles = Retournez { $tiles_the } côté inondé.
do-dry_tiles = Retournez { $tiles_the } côté sec.
do-remove_tiles = Retirez de l’île { $tiles_the }.
do-return_tile = Reposez { $tile_the } en { $cell }, côté sec.
do-take_treasure = Prenez { $treasure_the }.
do-return_treasure = Reposez { $treasure_the } à côté de l’île.
do-set_water =
    { $count ->
        [0] Montez le marqueur d’eau tout en haut de l’échelle.
       *[other] Placez le marqueur d’eau sur le cran { $mark } en partant du bas : { $count } cartes Inondation par tour.
    }

error-card_gone = Cette carte a quitté la partie quand sa tuile a sombré.
