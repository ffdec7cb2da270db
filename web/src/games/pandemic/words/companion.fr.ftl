beside-start = Posez une station et les pions à Atlanta. Écartez les Épidémies et mélangez chaque paquet.
beside-others = Autres

entry-infection_drawn = Retournez la carte Propagation du dessus. Quelle ville ?
entry-epidemic_struck = Prenez la carte Propagation du dessous. Quelle ville ?
entry-forecast_seen = Prévision : quelle est la carte Propagation suivante ?

do-pile_stacked = Faites des piles de { $count } cartes, dont une Épidémie mélangée à chacune. Empilez-les, la première dessus.
do-increased = Épidémie : avancez d’une case le marqueur de vitesse de propagation. La vitesse est de { $rate }.
do-intensified =
    { $count ->
        [0] Aucune carte Propagation n’est à remettre.
        [one] Remettez la carte Propagation défaussée sur la pioche.
       *[other] Mélangez les { $count } cartes Propagation défaussées et remettez-les sur la pioche.
    }
do-deck_rebuilt = Mélangez la défausse Propagation pour refaire la pioche.
do-infected =
    Ajoutez { $count ->
        [one] un cube { $colour }
       *[other] { $count } cubes { $colour }s
    } { $city_to }.
do-outbreak = Éclosion { $city_to } : avancez le marqueur d’éclosions sur { $outbreaks }.
do-spread = Ajoutez un cube { $colour } { $to_to }.
do-chained = N’ajoutez rien { $to_to } : la ville déborde à son tour.
do-medic_cleared = Retirez tous les cubes { $colour }s { $city_of }.
do-cured = Défaussez { $cards }, et posez le marqueur du remède { $colour } sur sa case.
do-eradicated = Retournez le marqueur du remède { $colour } : la maladie est éradiquée.
do-built = Posez une station { $city_to }.
do-station_removed = Retirez la station { $city_of }.
do-forecast_returned = Remettez les cartes de la Prévision sur la pioche, la carte 1 dessus.

error-card_lies_deeper =
    { $deck_id ->
        [player] Il ne reste qu’une carte dans cette pile, et c’est forcément l’Épidémie.
       *[other] Cette carte est sous d’autres, qui doivent sortir d’abord.
    }
error-card_stored = Cet événement est gardé pour plus tard, sur une carte Rôle.
error-card_removed =
    { $deck_id ->
        [player] Cet événement a été repris puis rejoué : il est retiré de la partie.
       *[other] Population résiliente a retiré cette carte de la partie.
    }
error-card_gone =
    { $card_id ->
        [epidemic] Aucune Épidémie ne peut sortir avant la pile suivante.
       *[other]
            { $deck_id ->
                [player] Cette partie se joue sans événements.
               *[other] Cette carte est déjà dans la Prévision.
            }
    }
