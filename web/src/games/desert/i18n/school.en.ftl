aim-advance =
    { $count ->
        [one] Pick up a part, then end the turn.
       *[other] Pick up { $count } parts, then end the turn.
    }
tool-sand = Sand
tool-storm = The storm’s place
tool-water = Canteens
tool-taken = Parts picked up
tool-face = Turn over: { $face }
edit-number-tick = Storm meter
error-edit_faces = No hidden tile with that back has this face.
