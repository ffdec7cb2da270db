ask-drive = { $seat } veut envoyer { $pawn } { $city_to }.
ask-shuttle_flight = { ask-drive }
ask-direct_flight = { ask-drive }
ask-charter_flight = { ask-drive }
ask-dispatch = { ask-drive }
ask-airlift = { $seat } veut transporter { $pawn } { $city_to } par pont aérien.
ask-take = { $seat } veut prendre la carte « { $card } » { $giver_to }.
ask-give = { $seat } veut donner la carte « { $card } » { $to_to }.
