beside-others = Autres

entry-infection_drawn = Retournez la carte Propagation du dessus. Quelle ville ?
entry-epidemic_struck = Prenez la carte Propagation du dessous. Quelle ville ?
entry-forecast_seen = Prévision : quelle est la carte Propagation suivante ?

pile-player = la pioche Joueur
    .discard = la défausse Joueur
pile-infection = la pioche Propagation
    .discard = la défausse Propagation

do-start_in = Posez une station et les pions { $city_to }.
do-start_markers = Placez le marqueur d’éclosions sur 0, celui de vitesse de propagation sur sa première case, et les remèdes près des leurs.
do-remove_events = Laissez les cartes Événement dans la boîte.
do-remove_epidemics = Écartez les Épidémies, et mélangez la pioche Joueur.
do-shuffle_infections = Mélangez la pioche Propagation.
do-add_epidemics = Séparez la pioche Joueur en piles de { $sizes } cartes. Mélangez une Épidémie à chacune, et empilez-les, la première dessus.
do-put_pawns =
    { $seats_count ->
        [one] Posez le pion { $seats_of } { $city_to }.
       *[other] Posez les pions { $seats_of } { $city_to }.
    }
do-put_stations = Posez une station { $cities_to }.
do-remove_stations = Retirez la station { $cities_of }.
do-add_cubes =
    Ajoutez { $count ->
        [one] un cube { $colour }
       *[other] { $count } cubes { $colour }s
    } { $cities_to } : cela en fait { $total }{ beside-each }.
do-remove_cubes =
    Retirez { $count ->
        [one] un cube { $colour }
       *[other] { $count } cubes { $colour }s
    } { $cities_of } : { $total ->
        [0] il n’en reste plus
       *[other] il en reste { $total }{ beside-each }
    }.
beside-each =
    { $cities_count ->
        [one] { "" }
       *[other] { " " }par ville
    }
do-set_cure =
    { $stage_id ->
        [eradicated] Posez le marqueur du remède { $colour } sur sa case, côté éradication.
        [cured] Posez le marqueur du remède { $colour } sur sa case, côté fiole.
       *[other] Retirez de sa case le marqueur du remède { $colour }.
    }
do-set_outbreaks = Placez le marqueur d’éclosions sur { $count }.
do-set_rate = Placez le marqueur de vitesse de propagation sur la case { $space } : { $rate } cartes par tour.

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
