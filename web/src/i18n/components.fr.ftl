pile-label = { $title } : { $count } dans la pioche, { $discarded } dans la défausse. Voir les cartes
pile-close = Fermer
pile-whole = Dans la pioche, en ordre inconnu : { $count }
pile-top =
    { $count ->
        [one] Sur le dessus de la pioche
       *[other] Sur le dessus de la pioche, en ordre inconnu : { $count }
    }
pile-under = En dessous : { $count }
pile-discard =
    { $count ->
        [0] La défausse est vide
       *[other] Défausse : { $count }
    }

ordering-place =
    { $place ->
        [1] 1 · haut
       *[other] { $place }
    }
ordering-take-back = Reprendre : { $name }
role-about = { $role }. { $role_power }
