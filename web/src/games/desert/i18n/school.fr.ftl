aim-advance =
    { $count ->
        [one] Ramassez une pièce, puis finissez le tour.
       *[other] Ramassez { $count } pièces, puis finissez le tour.
    }
tool-sand = Sable
tool-storm = Place de la tempête
tool-water = Gourdes
tool-taken = Pièces ramassées
tool-face = Retourner : { $face }
edit-number-tick = Force de la tempête
error-edit_faces = Aucune tuile cachée ayant ce dos ne porte cette face.
