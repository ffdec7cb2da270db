aim-advance =
    { $count ->
        [one] Découvrez un remède, puis finissez le tour.
       *[other] Découvrez { $count } remèdes, puis finissez le tour.
    }
tool-cubes = Cubes : { $colour }
tool-stations = Stations de recherche
tool-cured = Remèdes
edit-number-outbreaks = Éclosions
edit-number-epidemics = Épidémies piochées
error-edit_cubes_medic = Une maladie guérie ne reste pas dans la ville du Médecin.
error-edit_cubes = Une ville porte au plus trois cubes d’une couleur, et la boîte n’en a qu’un nombre limité.
error-edit_cured_phase = La partie serait alors finie.
error-edit_outbreaks_phase = La partie serait alors finie.
