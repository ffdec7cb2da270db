risk-sinking = Sombre
risk-flooding = Est inondée
risk-rise = Les eaux montent
because-capture = Ce plan prend { $treasure_the } : { $count } sur 4.
because-tile_on_top =
    L’eau couvre { $tile_the }, dont la carte { $cards ->
        [one] est sur la pioche
       *[other] est l’une des { $cards } du dessus
    } : { $before } % de risque de sombrer ce tour-ci, { $after } % après ce plan.
because-tile_below =
    L’eau couvre { $tile_the }, dont la carte est sous { $cards ->
        [one] une autre
       *[other] { $cards } autres
    } : { $before } % de risque de sombrer ce tour-ci, { $after } % après ce plan.
because-tile_discarded =
    L’eau couvre { $tile_the }, dont la carte { $cards ->
        [one] est la seule
       *[other] est l’une des { $cards }
    } qu’une Montée des eaux remettrait dessus : { $before } % de risque de sombrer ce tour-ci, { $after } % après ce plan.
because-set =
    { $seat } a alors { $count } des 4 cartes pour { $treasure_the }, et il { $left ->
        [0] n’en reste aucune
       *[other] en reste { $left }
    } dans la pioche.
because-tile_left = L’eau couvre encore { $tile_the } : { $after } % de risque de sombrer ce tour-ci.
because-waters =
    Montée des eaux : { $count } { $cards ->
        [one] sur { $cards } carte Trésor restante
       *[other] des { $cards } cartes Trésor restantes
    }, soit { $after } % ce tour-ci.
because-too_few_cards =
    Il faut { $needed } cartes pour { $treasure_the }, et l’équipe { $left ->
        [0] n’en aura aucune
        [one] n’en aura qu’une
       *[other] n’en aura que { $left }
    } avant que l’eau n’atteigne le niveau fatal.
because-too_few_lifts =
    Il faut { $needed ->
        [one] un Hélicoptère
       *[other] { $needed } Hélicoptères
    } pour s’échapper, et l’équipe { $left ->
        [0] n’en aura aucun
        [one] n’en aura qu’un
       *[other] n’en aura que { $left }
    } avant que l’eau n’atteigne le niveau fatal.
because-too_few_turns = Il reste trop peu d’actions pour s’échapper avant que l’eau n’atteigne le niveau fatal.
because-sure_to_sink = Les inondations de ce tour feront sombrer à coup sûr une tuile indispensable.
