beside-spin =
    { $steps_id ->
        [dive] { $animal }, plongée
       *[other] { $animal }, { $steps }
    }

entry-symbol_shown = Retournez la tuile en { $cell }. Que cache-t-elle ?
entry-spun = Faites tourner la flèche pour { $seat }. Où s’arrête-t-elle ?

do-lay_island = Mélangez les tuiles, symbole dessous, et construisez l’île comme ici. Chacun prend { $rule_pawns ->
        [one] un îlien
       *[other] { $rule_pawns } îliens
    }.
do-remove_hexes =
    { $cells_count ->
        [one] Retirez la tuile en { $cells }.
       *[other] Retirez les tuiles en { $cells }.
    }
do-return_hex = Reposez { $terrain_a } en { $cell }, symbole dessous.
do-put_boats =
    { $cells_count ->
        [one] Posez un bateau en { $cells }.
       *[other] Posez des bateaux en { $cells }.
    }
do-remove_boats =
    { $cells_count ->
        [one] Retirez le bateau en { $cells }.
       *[other] Retirez les bateaux en { $cells }.
    }
do-move_boat =
    { $count ->
        [0] Déplacez le bateau de { $cell } en { $to }.
       *[other] Déplacez le bateau de { $cell } en { $to }, avec son équipage.
    }
do-put_animal = Posez { $animal_a } en { $cell }.
do-remove_animal = Retirez { $animal_a } de { $cell }.
do-move_animal = Déplacez { $animal_a } de { $cell } en { $to }.
do-add_pawns = Posez { beside-pawns } { beside-target }.
do-take_pawns = Retirez { beside-pawns } { beside-source }.
do-move_pawns = Prenez { beside-pawns } { beside-source }, et { $count ->
        [one] posez-le
       *[other] posez-les
    } { beside-target }.
beside-pawns =
    { $count ->
        [one] un îlien { $seat_of }
       *[other] { $count } îliens { $seat_of }
    }
beside-source =
    { $source_id ->
        [boat] dans le bateau en { $cell }
        [sea] à l’eau en { $cell }
        [coral] sur { $cell_the }
       *[land] en { $cell }
    }
beside-target =
    { $target_id ->
        [boat] dans le bateau en { $to }
        [sea] à l’eau en { $to }
        [coral] sur { $to_the }
       *[land] en { $to }
    }

symbols = Symboles de votre boîte
    .hint = Les nôtres sont une reconstitution. Comptez ceux de vos tuiles, et corrigez ce qui diffère.
symbols-total = Total
symbols-refused = Les symboles sous { $land } doivent être des entiers dont la somme fait { $count }, un par tuile.

error-card_gone = D’après les nombres donnés au départ, plus aucune tuile de ce terrain ne cache cela.
