remark-taking_off = Tout le monde à bord !
remark-capturing = Je peux prendre { $treasure_the } ce tour-ci.
remark-saving = Pas question de perdre { $tile_the } : j’écope.
remark-giving =
    { $count ->
        [one] Une première carte pour { $treasure_the } : je la confie { $to_to }.
       *[other] Avec mon aide, { $to } aura { $count } cartes pour { $treasure_the }.
    }
remark-sandbagging = C’est sur { $tile_the } que mes Sacs de sable serviront le mieux.
remark-shoring =
    { $count ->
        [one] Je garde { $tile_the } hors de l’eau.
       *[other] J’assèche { $count } tuiles, en commençant par { $tile_the }.
    }
remark-gathering = Nous avons tout ce qu’il faut. Rendez-vous { $tile_to } !
remark-hoping_for_a_lift = Nous avons les trésors. Il faut tenir jusqu’à piocher un Hélicoptère.
remark-set_complete = J’ai les quatre cartes pour { $treasure_the }. Il ne me reste qu’à y aller.
remark-asking = À nous deux, { $to } et moi avons assez de cartes pour { $treasure_the }. Rendez-vous { $tile_to }.
remark-offering = J’ai ce qui manque { $to_to } pour { $treasure_the }. Retrouvons-nous.
