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
