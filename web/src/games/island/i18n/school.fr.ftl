aim-advance =
    { $count ->
        [one] Prenez un trésor, puis finissez le tour.
       *[other] Prenez { $count } trésors, puis finissez le tour.
    }
tool-flooded = Tuiles inondées
tool-sunk = Tuiles englouties
tool-captured = Trésors pris
tool-lay = Déplacer la tuile : { $tile }
edit-number-water = Niveau de l’eau
error-edit_pawns_sunk = Un pion ne peut pas se tenir sur une tuile engloutie.
error-edit_hands_waters_rise = Personne ne garde jamais la Montée des eaux en main.
