beside-start = Construisez l’île et posez les bateaux comme ici. Placez chaque îlien sur les deux plateaux.
beside-spin =
    { $steps_id ->
        [dive] { $animal }, plongée
       *[other] { $animal }, { $steps }
    }

entry-symbol_shown = Retournez la tuile en { $cell }. Que cache-t-elle ?
entry-spun = Faites tourner la flèche pour { $seat }. Où s’arrête-t-elle ?

do-sank =
    { $swimmers ->
        [0] Retirez la tuile en { $cell }.
        [one] Retirez la tuile en { $cell }, et laissez-y son îlien à la nage.
       *[other] Retirez la tuile en { $cell }, et laissez-y ses { $swimmers } îliens à la nage.
    }
do-symbol_shown =
    { $symbol_id ->
        [whirlpool] Un tourbillon s’ouvre en { $cell }.
       *[other] Posez { $symbol_a } en { $cell }.
    }
do-animal_moved = Déplacez { $animal_the } de { $cell } en { $to }.
do-animal_dived = { do-animal_moved }
do-sailed = Déplacez le bateau de { $cell } en { $to }, avec son équipage.
do-swam = Déplacez le nageur { $seat_of } de { $cell } en { $to }.
do-climbed = Déplacez le nageur { $seat_of } de { $cell } à terre, en { $to }.
do-jumped = Déplacez l’îlien { $seat_of } de { $cell } à l’eau, en { $to }.
do-rode = Déplacez le nageur { $seat_of } et un dauphin de { $cell } en { $to }.
do-swimmer_lost = Retirez le nageur { $seat_of } en { $cell }, emporté par { $cause_the }.
do-crew_lost = Retirez l’îlien { $seat_of } du bateau en { $cell }, emporté par { $cause_the }.
do-boat_lost = Retirez le bateau en { $cell }, englouti par { $cause_the }.
do-animal_lost = Retirez { $animal_the } en { $cell }, que le tourbillon emporte.
do-capsized = La pieuvre géante coule le bateau en { $cell } : retirez-le, et laissez son équipage à la nage.

symbols = Symboles de votre boîte
    .hint = Les nôtres sont une reconstitution. Comptez ceux de vos tuiles, et corrigez ce qui diffère.
symbols-total = Total
symbols-refused = Les symboles sous { $land } doivent être des entiers dont la somme fait { $count }, un par tuile.

error-card_gone = D’après les nombres donnés au départ, plus aucune tuile de ce terrain ne cache cela.
