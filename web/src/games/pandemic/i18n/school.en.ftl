aim-advance =
    { $count ->
        [one] Discover a cure, then end the turn.
       *[other] Discover { $count } cures, then end the turn.
    }
tool-cubes = Cubes: { $colour }
tool-stations = Research stations
tool-cured = Cures
edit-number-outbreaks = Outbreaks
edit-number-epidemics = Epidemics drawn
