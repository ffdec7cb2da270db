risk-outbreak = Éclosion
risk-infection = Infection
risk-epidemic = Une épidémie survient
drives-after =
    { $after ->
        [one] { $after } trajet
       *[other] { $after } trajets
    }
drives-before =
    (à { $before ->
        [one] { $before } trajet
       *[other] { $before } trajets
    } { $other })
because-cures =
    L’équipe a alors { $after ->
        [one] { $after } remède
       *[other] { $after } remèdes
    } { versus }.
because-eradicated =
    { $after ->
        [0] Aucune maladie n’est alors éradiquée
        [one] Une maladie est alors éradiquée
       *[other] { $after } maladies sont alors éradiquées
    } { versus }.
because-hand =
    { $seat } a alors { $after ->
        [one] { $after } carte { $colour_feminine }
       *[other] { $after } cartes { $colour_feminine }s
    } sur les { $needed } qu’il faut pour un remède { versus }.
because-city_on_top =
    { $city } a { cubes-counted }, et sa carte { $cards ->
        [one] est sur la pioche
       *[other] est l’une des { $cards } du dessus
    } : son risque d’éclosion ce tour-ci est alors de { $after } % { versus-percent }.
because-city_below =
    { $city } a { cubes-counted }, et sa carte est sous { $cards ->
        [one] une autre
       *[other] { $cards } autres
    } : son risque d’éclosion ce tour-ci est alors de { $after } % { versus-percent }.
because-city_discarded =
    { $city } a { cubes-counted }, et sa carte { $cards ->
        [one] est la seule
       *[other] est l’une des { $cards }
    } qu’une épidémie remettrait dessus : son risque d’éclosion ce tour-ci est alors de { $after } % { versus-percent }.
because-city_chained =
    { $city } a { cubes-counted }, et une éclosion voisine pourrait l’atteindre : son risque d’éclosion ce tour-ci est alors de { $after } % { versus-percent }.
because-cubes =
    Il { $after ->
        [0] ne reste aucun cube { $colour }
        [one] reste 1 cube { $colour }
       *[other] reste { $after } cubes { $colour }s
    } { $city_to } { versus }.
because-supply =
    La réserve compte alors { $after ->
        [one] { $after } cube { $colour }
       *[other] { $after } cubes { $colour }s
    } { versus }.
because-stations =
    L’équipe a alors { $after ->
        [one] { $after } station
       *[other] { $after } stations
    } pour ses remèdes et ses navettes { versus }.
because-events =
    L’équipe { $after ->
        [0] ne garde aucun événement
        [one] garde 1 événement
       *[other] garde { $after } événements
    } pour plus tard { versus }.
because-city_cards =
    L’équipe garde { $after ->
        [one] { $after } carte Ville
       *[other] { $after } cartes Ville
    } { versus }.
because-to_station =
    { $seat }, qui réunit les cartes { $colour_feminine }s, finit { $after ->
        [0] dans une station { drives-before }
       *[other] à { drives-after } d’une station { versus }
    }.
because-to_trade =
    { $after ->
        [0] { $giver } et { $seat } finissent ensemble { $city_to }, où une carte { $colour_feminine } peut changer de main { drives-before }
       *[other] Il reste { drives-after } pour que { $giver } et { $seat } se passent une carte { $colour_feminine } { $city_to } { versus }
    }.
because-to_cubes =
    { $seat } finit { $after ->
        [0] { $city_to }, où il y a { cubes-counted } à traiter { drives-before }
       *[other] à { drives-after } des { cubes-counted } à traiter { $city_to } { versus }
    }.
because-quarantine =
    La quarantaine { $after ->
        [0] ne couvre alors aucune ville infectée
        [one] couvre alors 1 ville infectée
       *[other] couvre alors { $after } villes infectées
    } { versus }.
because-forecast =
    Ce plan montre { $count ->
        [one] la prochaine carte Propagation
       *[other] les { $count } prochaines cartes Propagation, à ranger dans l’ordre le plus sûr
    }.
because-quiet_night =
    Ce plan épargne à l’équipe { $count ->
        [one] { $count } carte Propagation
       *[other] { $count } cartes Propagation
    }.
because-cured_card = Le remède { $colour } est trouvé : la carte { $city } ne peut plus servir à un remède.
because-spare_card =
    Sans { $city }, il reste { $count ->
        [one] { $count } carte { $colour_feminine }
       *[other] { $count } cartes { $colour_feminine }s
    } dans les mains et la pioche, et un remède en demande { $needed }.
because-resilient = { $city } a { cubes-counted }, et sa carte ne sera plus jamais piochée.
cubes-counted =
    { $cubes ->
        [one] { $cubes } cube
       *[other] { $cubes } cubes
    }
because-too_few_cards =
    Le remède { $colour } demande { $needed } cartes, et il { $left ->
        [0] n’en reste aucune
        [one] n’en reste qu’une
       *[other] n’en reste que { $left }
    } dans les mains et la pioche.
because-too_few_turns =
    La pioche s’épuise trop tôt pour découvrir { $count ->
        [one] le dernier remède
       *[other] les { $count } derniers remèdes
    }.
because-more_actions =
    Cela donne { $count ->
        [one] une action
       *[other] { $count } actions
    } de plus { $seat_to } ce tour-ci.
because-travel_ban = Une seule ville est infectée par tour, pendant un tour de table.
because-new_role = { $seat } a désormais un nouveau pouvoir : { $role }.
because-samples = Sur les trois échantillons de couleur { $colour_feminine } qui valent deux cartes, l’équipe en a alors { $after } { versus }.
