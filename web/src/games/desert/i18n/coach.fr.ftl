risk-thirst = Meurt de soif
risk-burial = S’enlise
risk-storm = La tempête se déchaîne
actions-after =
    { $after ->
        [one] { $after } action
       *[other] { $after } actions
    }
actions-before =
    (à { $before ->
        [one] { $before } action
       *[other] { $before } actions
    } { $other })
because-parts =
    L’équipe a alors { $after ->
        [one] { $after } pièce
       *[other] { $after } pièces
    } sur 4 { versus }.
because-clues =
    Sur les 8 indices et la piste de décollage, { $after ->
        [one] { $after } tuile est alors révélée
       *[other] { $after } tuiles sont alors révélées
    } { versus }.
because-dune =
    Un indice ou la piste se cache sous { $tiles ->
        [one] la dernière dune inconnue
       *[other] { $count } des { $tiles } dunes inconnues
    } : { $after } % de chances d’en trouver maintenant{ versus-none }.
because-oasis =
    Un point d’eau se cache sous { $tiles ->
        [one] la dernière oasis inconnue
       *[other] { $count } des { $tiles } oasis inconnues
    } : { $after } % de chances d’en trouver un maintenant{ versus-none }.
because-gear = Il y a { $after } % de chances de trouver un équipement maintenant{ versus-none }.
because-thirst =
    Le soleil fait { $suns } { $cards ->
        [one] carte Tempête sur la seule qui reste
       *[other] des { $cards } cartes Tempête restantes
    } : { $seat } a alors { $after } % de risque de mourir de soif ce tour-ci { versus-percent }.
because-water =
    La gourde { $seat_of } est alors { $after ->
        [0] vide
       *[other] à { $after }
    } { versus }.
because-shelter =
    { $seat } { $after ->
        [0] reste en plein soleil
       *[other] est alors à l’abri du soleil
    }{ versus-not }.
because-sand =
    La réserve compte alors { $after ->
        [one] { $after } sable
       *[other] { $after } sables
    } { versus }.
because-blocked =
    Il { $after ->
        [0] ne reste aucune tuile bloquée
        [one] reste 1 tuile bloquée
       *[other] reste { $after } tuiles bloquées
    } { versus }.
because-burial = { $seat } a alors { $after } % de risque de s’enliser ce tour-ci { versus-percent }.
because-calm =
    On { $after ->
        [0] ne pioche alors aucune carte
        [one] pioche alors 1 carte
       *[other] pioche alors { $after } cartes
    } Tempête ce tour-ci { versus }.
because-storm = La tempête a alors { $after } % de risque de se déchaîner ce tour-ci { versus-percent }.
because-equipment =
    L’équipe { $after ->
        [0] ne garde aucun équipement
        [one] garde 1 équipement
       *[other] garde { $after } équipements
    } pour plus tard { versus }.
because-to_part =
    { $seat } finit { $after ->
        [0] sur la tuile où se trouve { $part_the } { actions-before }
       *[other] à { actions-after } de la tuile où se trouve { $part_the } { versus }
    }.
because-to_pad =
    { $seat } finit { $after ->
        [0] sur la piste de décollage { actions-before }
       *[other] à { actions-after } de la piste de décollage { versus }
    }.
because-to_dune =
    { $seat } finit { $after ->
        [0] sur une dune prête à être révélée { actions-before }
       *[other] à { actions-after } de la prochaine dune à révéler { versus }
    }.
because-to_oasis =
    { $seat }, qui manque d’eau, finit { $after ->
        [0] sur une oasis { actions-before }
       *[other] à { actions-after } d’une oasis { versus }
    }.
because-peek = Ce plan montre ce que cache { $cell }, sans dépenser d’action.
because-look =
    Ce plan montre { $count ->
        [one] la prochaine carte
       *[other] les { $count } prochaines cartes
    } Tempête, et permet d’en mettre une sous la pioche.
because-too_few_turns = Il reste trop peu d’actions pour décoller avant que la tempête n’emporte l’équipe.
because-sure_thirst = Le soleil frappera à coup sûr ce tour-ci, et quelqu’un n’aura plus d’eau.
