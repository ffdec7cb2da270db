remark-last_cure = Il ne manque que le remède { $colour }, et je peux le découvrir ce tour-ci !
remark-curing = Je peux découvrir le remède { $colour } ce tour-ci.
remark-eradicating = Finissons-en avec la maladie { $colour_feminine }.
remark-giving_card =
    { $count ->
        [one] Voici une première carte { $colour_feminine } pour { $to }.
       *[other] Avec mon aide, { $to } aura { $count } cartes { $colour_feminine }s.
    }
remark-taking_card =
    { $count ->
        [one] Grâce { $giver_to }, j’aurai une première carte { $colour_feminine }.
       *[other] Grâce { $giver_to }, j’aurai { $count } cartes { $colour_feminine }s.
    }
remark-cure_in_hand = J’ai toutes les cartes du remède { $colour }. Je le découvre dès que possible.
remark-meet_me =
    Rendez-vous { $city_to } : j’ai { $count ->
        [one] la dernière carte { $colour_feminine }
       *[other] une carte { $colour_feminine }
    } qui manque { $to_to }.
remark-bring_card = J’attends { $giver } { $city_to }, pour une carte { $colour_feminine } qui me manque.
remark-card_offered = J’ai une carte { $colour_feminine } que { $to } n’a plus qu’à prendre.
remark-card_expected = Je compte sur { $giver } pour me donner une carte { $colour_feminine }.
remark-defusing = Un cube de plus { $city_to }, et c’est l’éclosion : je m’en occupe.
remark-treating = Je soigne les malades { $city_to }.
remark-watching = Je reste à portée { $city_of }, où une éclosion menace.
remark-building = Une station { $city_to } servira à toute l’équipe.
remark-storing = La carte « { $card } » peut resservir : je la reprends.
remark-airlifting = Un Pont aérien nous fera gagner du temps : on atterrit { $city_to }.
remark-quiet_night = Une nuit tranquille nous ferait du bien.
remark-forecasting = Voyons ce qui nous attend, et gardons le pire pour la fin.
remark-removing = Retirons pour de bon la carte Propagation { $city_of }.
