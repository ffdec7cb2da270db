ask-move = { $seat } wants to carry { $passenger } to { $cell }.
ask-jet_pack = { $seat } wants to fly to { $cell } with { $passenger }.
ask-navigate =
    { $passenger_id ->
        [nobody] { $seat } wants to guide { $pawn } to { $cell }.
       *[other] { $seat } wants to guide { $pawn } to { $cell }, carrying { $passenger }.
    }
