## Règles maison, et qui commence

house = Règles maison
    .changed = { $count ->
        [one] { $count } modifiée
       *[other] { $count } modifiées
    }
    .reset = Revenir aux règles habituelles
    .in = en jeu
    .out = hors jeu
setup-first = Qui commence
    .lots = Tirer au sort
event-lot_drawn = Le sort désigne { $seat }, qui commence.
entry-lot_drawn = Tirez au sort. Qui commence ?
error-hand_too_small = La limite de main doit être d’au moins { $needed }, sinon personne ne peut réunir de quoi gagner.
error-empty_spinner = Le tourniquet doit avoir au moins une case.
error-bad_layout = Ce dessin de l’île est illisible.
error-layout_too_large = L’île doit tenir dans une grille de { $rows } sur { $columns }.
error-layout_tile_count = Le nombre de tuiles de l’île doit être { $needed }, et vous en avez { $count }.
error-layout_in_pieces = Toutes les tuiles de l’île doivent se tenir par leurs côtés.
