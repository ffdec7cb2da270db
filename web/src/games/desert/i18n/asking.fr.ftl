ask-move = { $seat } veut emmener { $passenger } en { $cell }.
ask-jet_pack = { $seat } veut s’envoler en { $cell } avec { $passenger }.
ask-navigate =
    { $passenger_id ->
        [nobody] { $seat } veut guider { $pawn } en { $cell }.
       *[other] { $seat } veut guider { $pawn } en { $cell }, avec { $passenger }.
    }
