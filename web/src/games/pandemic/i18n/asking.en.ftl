ask-drive = { $seat } wants to send { $pawn } to { $city }.
ask-shuttle_flight = { ask-drive }
ask-direct_flight = { ask-drive }
ask-charter_flight = { ask-drive }
ask-dispatch = { ask-drive }
ask-airlift = { $seat } wants to airlift { $pawn } to { $city }.
ask-take = { $seat } wants to take the { $card } card from { $giver }.
ask-give = { $seat } wants to give the { $card } card { $to_to }.
