event-role_dealt = { $role_the } rejoint l’équipe.
event-card_dealt = { $seat } commence avec « { $card } ».
event-starts = { $seat } commence.
event-drove = { $pawn } va { $city_to }.
    .other = { $seat } déplace { $pawn } { $city_to }.
event-shuttled = { $pawn } se rend { $city_to } en navette.
    .other = { $seat } envoie { $pawn } { $city_to } en navette.
event-dispatched = { $pawn } rejoint un autre pion { $city_to }.
    .other = { $seat } envoie { $pawn } rejoindre un autre pion { $city_to }.
event-airlifted = { $pawn } arrive { $city_to } par pont aérien.
    .other = { $seat } envoie { $pawn } { $city_to } par pont aérien.
event-flew_direct = { $pawn } atterrit { $city_to }, contre la carte de cette ville.
    .other = { $seat } envoie { $pawn } { $city_to }, contre la carte de cette ville.
event-chartered = { $pawn } atterrit { $city_to } en vol nolisé, contre la carte « { $card } ».
    .other = { $seat } envoie { $pawn } { $city_to } en vol nolisé, contre la carte « { $card } ».
event-expert_flew = { $pawn } atterrit { $city_to }, contre la carte « { $card } ».
event-station_removed = La station { $city_of } ferme.
event-built = { $seat } construit une station { $city_to }.
event-treated =
    { $seat } retire { $count ->
        [one] un cube { $colour }
       *[other] { $count } cubes { $colour }s
    } { $city_of }.
event-medic_cleared = { $seat } chasse la maladie { $colour_feminine } { $city_of }, sans action.
event-gave = { $seat } donne « { $card } » { $to_to }.
event-took = { $seat } prend « { $card } » { $giver_to }.
event-cured = { $seat } découvre le remède { $colour } !
event-eradicated = La maladie { $colour_feminine } est éradiquée : elle ne reviendra plus !
event-stored = { $seat } garde « { $card } » pour plus tard.
event-discarded = { $seat } défausse « { $card } ».
event-event_played = { $seat } joue « { $card } ».
event-stored_event_played = { $seat } joue « { $card } », qui quitte la partie.
event-infection_removed = La carte Propagation { $city_of } quitte la partie.
event-forecast_seen = La Prévision montre « { $city } ».
event-infection_drawn = Carte Propagation : { $city }.
event-forecast_placed = Prévision, carte { $place } : { $city }.
event-forecast_returned = La Prévision retourne sur la pioche.
event-night_passed = La nuit est tranquille : aucune ville n’est infectée.
event-card_drawn =
    { $seat } pioche { $card_id ->
        [epidemic] une Épidémie !
       *[other] « { $card } ».
    }
event-increased = Épidémie numéro { $epidemics } : { $rate } villes sont infectées à chaque tour.
event-epidemic_struck = L’épidémie se déclare { $city_to }.
event-intensified =
    { $count ->
        [0] Aucune carte Propagation n’est à remettre.
        [one] Une carte Propagation retourne sur la pioche.
       *[other] { $count } cartes Propagation sont mélangées et remises sur la pioche.
    }
event-deck_rebuilt = La pioche Propagation est vide : sa défausse est mélangée pour la refaire.
event-infected =
    { $city } reçoit { $count ->
        [one] un cube { $colour }
       *[other] { $count } cubes { $colour }s
    }.
event-prevented = Aucun cube { $city_to } : { $cause }.
event-outbreak = Éclosion numéro { $outbreaks }, { $city_to } !
event-spread = Un cube { $colour } passe { $from_of } { $to_to }.
event-chained = La maladie arrive { $to_to }, qui déborde à son tour : réaction en chaîne !
event-spread_prevented = Aucun cube { $to_to } : { $cause }.
event-supply_ran_out = Il ne reste aucun cube { $colour } à poser { $city_to }.
cause-eradicated = cette maladie est éradiquée
cause-quarantine = la ville est en quarantaine
cause-medic = le Médecin y est, avec le remède
cause-already_broke_out = la ville vient d’avoir son éclosion
