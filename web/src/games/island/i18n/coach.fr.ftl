risk-sinking = Sombre
risk-flooding = Est inondée
risk-rise = Les eaux montent
moves-after =
    { $after ->
        [one] { $after } déplacement
       *[other] { $after } déplacements
    }
moves-before =
    (à { $before ->
        [one] { $before } déplacement
       *[other] { $before } déplacements
    } { $other })
because-treasures =
    L’équipe a alors { $after ->
        [one] { $after } trésor
       *[other] { $after } trésors
    } sur 4 { versus }.
because-tile_on_top =
    La carte Inondation pour { $tile_the } { $cards ->
        [one] est sur la pioche
       *[other] est l’une des { $cards } du dessus
    } : la tuile a alors { $after } % de risque de sombrer ce tour-ci { versus-percent }.
because-tile_below =
    La carte Inondation pour { $tile_the } est sous { $cards ->
        [one] une autre
       *[other] { $cards } autres
    } : la tuile a alors { $after } % de risque de sombrer ce tour-ci { versus-percent }.
because-tile_discarded =
    La carte Inondation pour { $tile_the } { $cards ->
        [one] est la seule
       *[other] est l’une des { $cards }
    } qu’une Montée des eaux remettrait dessus : la tuile a alors { $after } % de risque de sombrer ce tour-ci { versus-percent }.
because-dry_landing =
    L’eau { $after ->
        [0] couvre encore
       *[other] ne couvre plus
    } { $tile_the }, seule issue de l’île{ versus-not }.
because-dry_shrine =
    L’eau { $after ->
        [0] couvre encore
       *[other] ne couvre plus
    } { $tile_the }, où l’on peut prendre { $treasure_the }{ versus-not }.
because-dry_tile =
    L’eau { $after ->
        [0] couvre encore
       *[other] ne couvre plus
    } { $tile_the }{ versus-not }.
because-flooded =
    Il { $after ->
        [0] ne reste aucune tuile inondée
        [one] reste 1 tuile inondée
       *[other] reste { $after } tuiles inondées
    } { versus }.
because-set =
    { $seat } a alors { $after ->
        [one] { $after } carte
       *[other] { $after } cartes
    } sur 4 pour { $treasure_the } { versus }.
because-specials =
    L’équipe { $after ->
        [0] ne garde aucune carte spéciale
        [one] garde 1 carte spéciale
       *[other] garde { $after } cartes spéciales
    } pour plus tard { versus }.
because-to_shrine =
    { $seat }, qui vise { $treasure_the }, finit { $after ->
        [0] sur l’une de ses tuiles { moves-before }
       *[other] à { moves-after } de ce trésor { versus }
    }.
because-to_trade =
    { $giver }, qui a une carte à donner pour { $treasure_the }, finit { $after ->
        [0] sur la tuile { $seat_of } { moves-before }
       *[other] à { moves-after } { $seat_of } { versus }
    }.
because-to_landing =
    { $seat } finit { $after ->
        [0] à l’Héliport { moves-before }
       *[other] à { moves-after } de l’Héliport { versus }
    }.
because-to_flood =
    { $seat } finit { $after ->
        [0] sur une tuile à assécher, { $tile_the } { moves-before }
       *[other] à { moves-after } d’une tuile à assécher, { $tile_the } { versus }
    }.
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
