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
error-edit_cubes_medic = A cured disease can’t stay in the Medic’s city.
error-edit_cubes = A city holds three cubes of a colour at most, and the box has only so many.
error-edit_cured_phase = The game would then be over.
error-edit_outbreaks_phase = The game would then be over.
