risk-outbreak = Éclosion
risk-infection = Infection
risk-epidemic = Une épidémie survient
because-cure = Ce plan découvre le remède { $colour } : { $count } sur 4. Tours restants : { $turns }.
because-eradication = Ce plan retire le dernier cube { $colour } : { $cities } villes ne peuvent plus être infectées.
because-hand = { $seat } a alors { $count } des { $needed } cartes { $colour_feminine }s qu’il faut pour un remède.
cubes-counted =
    { $cubes ->
        [one] { $cubes } cube
       *[other] { $cubes } cubes
    }
because-city_on_top =
    { $city } a { cubes-counted }, et sa carte { $cards ->
        [one] est sur la pioche
       *[other] est l’une des { $cards } du dessus
    } : { $before } % de risque d’éclosion ce tour-ci, { $after } % après ce plan.
because-city_below =
    { $city } a { cubes-counted }, et sa carte est sous { $cards ->
        [one] une autre
       *[other] { $cards } autres
    } : { $before } % de risque d’éclosion ce tour-ci, { $after } % après ce plan.
because-city_discarded =
    { $city } a { cubes-counted }, et sa carte { $cards ->
        [one] est la seule
       *[other] est l’une des { $cards }
    } qu’une épidémie remettrait dessus : { $before } % de risque d’éclosion ce tour-ci, { $after } % après ce plan.
because-supply = La réserve de cubes { $colour }s passe de { $before } à { $after }.
because-station = Construire { $city_to } porte à { $count } le nombre de stations, pour les remèdes et les navettes.
because-city_left = { $city } reste à { $after } % de risque d’éclosion ce tour-ci. Éclosions encore permises : { $left }.
because-clock = Tours restants : { $turns }. Remèdes à trouver : { $count }. Risque d’épidémie ce tour-ci : { $after } %.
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
