error-in_the_storm = Personne n’entre dans la tempête : il n’y a pas de tuile en { $cell }.
error-tile_blocked = Le sable bloque { $cell } : il faut d’abord n’en laisser qu’un.
error-already_on_cell = { $seat } est déjà en { $cell }.
error-too_far = { $seat } ne peut pas atteindre { $cell } de là.
error-pawn_buried = Le sable retient { $seat }, qui doit d’abord désensabler { $cell }.
error-no_sand = Il n’y a pas de sable en { $cell }.
error-under_sand = Il faut d’abord retirer tout le sable en { $cell }.
error-already_excavated = Cette tuile est déjà révélée.
error-not_excavated = Il faut d’abord révéler la tuile { $cell }.
error-already_seen = Vous savez déjà ce qu’il y a en { $cell }.
error-part_not_found = On ne peut pas ramasser cette pièce avant qu’elle apparaisse.
error-part_elsewhere = Allez en { $cell } pour ramasser { $part_the }.
error-part_already_taken = Vous avez déjà { $part_the }.
error-not_oneself = { $seat } doit choisir quelqu’un d’autre.
error-not_together = { $seat } et { $other } ne sont pas sur la même tuile.
error-not_on_a_well = { $seat } doit être sur un point d’eau révélé.
error-no_room =
    { $count ->
        [0] La gourde { $seat_of } est pleine.
        [one] La gourde { $seat_of } n’a de place que pour une ration.
       *[other] La gourde { $seat_of } n’a de place que pour { $count } rations.
    }
error-not_enough_water =
    { $count ->
        [0] { $seat } n’a plus d’eau.
        [one] { $seat } n’a qu’une ration.
       *[other] { $seat } n’a que { $count } rations.
    }
error-empty_gift = Donnez au moins une ration.
error-too_many_gifts = { $seat } a déjà donné { $count } fois pendant ce tour.
error-already_shielded = { $seat } a déjà déployé un Bouclier solaire.
error-canteens_full = Toutes les gourdes sont pleines en { $cell } : gardez cette carte pour plus tard.
error-nothing_to_spare = Il n’y a plus aucune carte Tempête à tirer ce tour-ci.
error-must_return_cards = { $seat } doit d’abord remettre les cartes Tempête.
error-not_looking = Personne ne regarde les cartes Tempête.
error-bottom_comes_first = Une seule carte peut aller sous la pioche, avant d’en remettre dessus.
error-no_deck_left = Il n’y a plus de pioche sous laquelle la glisser : placez cette carte en dernier.
