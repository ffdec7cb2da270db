risk-swimmers = Nageurs menacés
risk-crew = Équipage menacé
risk-ashore = Jetés à l’eau, et menacés
coach-exact = Probabilités exactes d’être à portée d’un animal ou d’un tourbillon ce tour-ci, si personne ne bouge et si la tuile à couler est choisie au hasard.
coach-no-risk = Si personne ne bouge, aucun îlien n’est menacé ce tour-ci.
pawns-after =
    { $after ->
        [one] { $after } îlien
       *[other] { $after } îliens
    }
cells-after =
    { $after ->
        [one] { $after } case
       *[other] { $after } cases
    }
because-saved = Vous avez alors sauvé { pawns-after } { versus }.
because-alive = Vous pouvez alors encore sauver { pawns-after } en tout { versus }.
because-rival_alive = { $seat } peut alors sauver { pawns-after } au plus { versus }.
because-aboard =
    Vous { $after ->
        [0] n’avez alors aucun îlien
       *[other] avez alors { pawns-after }
    } en bateau { versus }.
because-swimmers =
    Vous { $after ->
        [0] n’avez alors aucun îlien
       *[other] avez alors { pawns-after }
    } à l’eau { versus }.
because-rival_swimmers = { $seat } a alors { pawns-after } à l’eau { versus }.
because-exposed = Vos îliens les plus exposés ont alors { $after } % de risque d’être menacés d’ici au prochain tourniquet { versus-percent }.
because-rival_exposed = Les îliens adverses les plus exposés ont alors { $after } % de risque d’être menacés d’ici au prochain tourniquet { versus-percent }.
because-boat_to_coral =
    Votre bateau de tête finit { $after ->
        [0] au bord du corail (à { cells-before } { $other })
       *[other] à { cells-after } du corail { versus }
    }.
cells-before =
    { $before ->
        [one] { $before } case
       *[other] { $before } cases
    }
because-to_coral = Vos îliens ont en tout { cells-after } à parcourir jusqu’au corail { versus }.
because-rivals_to_coral = Les îliens adverses ont en tout { cells-after } à parcourir jusqu’au corail { versus }.
because-beside_boat =
    Vous { $after ->
        [0] n’avez alors aucun îlien
       *[other] avez alors { pawns-after }
    } à côté d’un bateau où il reste de la place { versus }.
because-beside_hex =
    Vous { $after ->
        [0] n’avez aucun îlien
       *[other] avez { pawns-after }
    } à côté de cette tuile, si un bateau y apparaît { versus }.
because-rivals_beside_hex =
    Vos rivaux { $after ->
        [0] n’ont aucun îlien
       *[other] ont { pawns-after }
    } à côté de cette tuile, si un bateau y apparaît { versus }.
because-threat =
    Vos { $animal_id ->
        [shark] nageurs
        [octopus] bateaux
       *[other] îliens en mer
    } sont alors à { cells-after } au moins d’{ $animal_a } { versus }.
because-rival_threat = { $animal_a } finit à { cells-after } d’îliens adverses { versus }.
because-dolphin =
    { $after ->
        [0] Un dauphin rejoint l’un de vos îliens (à { cells-before } { $other })
       *[other] Le dauphin le plus proche finit à { cells-after } de l’un de vos îliens { versus }
    }.
because-place =
    { $after ->
        [0] Cette tuile coulera parmi les premières (après { hexes-before } { $other })
        [one] Au moins 1 tuile coulera avant celle-ci { versus }
       *[other] Au moins { $after } tuiles couleront avant celle-ci { versus }
    }.
hexes-before =
    { $before ->
        [one] { $before } autre
       *[other] { $before } autres
    }
because-start =
    La tuile { $cell } est { $terrain_a }, à { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } d’un bateau.
because-place_to_boat = Cet îlien part à { cells-after } d’un bateau { versus }.
because-hex = Couler { $terrain_a } donne un bateau { $count } fois sur { $hexes }, et un danger pour les nageurs { $bad } fois.
coach-unwinnable = Le joueur dont c’est le tour ne peut plus gagner.
warning-unwinnable = Après ce coup, vous ne pourrez plus gagner.
because-out_of_reach =
    { $rival } a déjà sauvé { $score ->
        [one] un îlien
       *[other] { $score } îliens
    }, et { $seat } { $most ->
        [0] ne peut en sauver aucun
       *[other] peut en sauver { $most } au plus
    }.
because-ends_behind = La partie s’achève avec { $rival } devant { $seat }, par { $score } à { $most }.
