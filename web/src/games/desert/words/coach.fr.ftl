risk-thirst = Meurt de soif
risk-burial = S’enlise
risk-storm = La tempête se déchaîne
because-part = Ce plan ramasse { $part_the } : { $count } sur 4.
because-thirst =
    La gourde { $seat_of } est à { $water }, et le soleil fait { $suns } { $cards ->
        [one] sur { $cards } carte Tempête restante
       *[other] des { $cards } cartes Tempête restantes
    } : { $before } % de risque de mourir de soif ce tour-ci, { $after } % après ce plan.
because-dune =
    Indices et piste de décollage font { $count } { $tiles ->
        [one] sur { $tiles } dune inconnue
       *[other] des { $tiles } dunes inconnues
    } : { $chance } % en { $cell }.
because-oasis =
    Les points d’eau font { $count } { $tiles ->
        [one] sur { $tiles } oasis inconnue
       *[other] des { $tiles } oasis inconnues
    } : { $chance } % en { $cell }.
because-water = L’eau de l’équipe passe de { $before } à { $after }.
because-sand =
    Ce plan retire { $count ->
        [one] { $count } sable
       *[other] { $count } sables
    } : la réserve remonte à { $left }.
because-burial = { $seat } a alors { $after } % de risque de s’enliser ce tour-ci.
because-calm = Le nombre de cartes Tempête de ce tour passe de { $before } à { $after }.
because-storm = Cartes Tempête à piocher : { $count }. Risque que la tempête se déchaîne : { $after } %.
because-too_few_turns = Il reste trop peu d’actions pour décoller avant que la tempête n’emporte l’équipe.
because-sure_thirst = Le soleil frappera à coup sûr ce tour-ci, et quelqu’un n’aura plus d’eau.
