remark-last_cure = The { $colour } cure is the last one, and I can find it this turn!
remark-curing = I can find the { $colour } cure this turn.
remark-eradicating = Let’s be rid of the { $colour } disease for good.
remark-giving_card =
    { $count ->
        [one] Here is a first { $colour } card for { $to }.
       *[other] With my help, { $to } will hold { $count } { $colour } cards.
    }
remark-taking_card =
    { $count ->
        [one] Thanks to { $giver }, I’ll have a first { $colour } card.
       *[other] Thanks to { $giver }, I’ll have { $count } { $colour } cards.
    }
remark-cure_in_hand = I have all the cards for the { $colour } cure. I’ll find it as soon as I can.
remark-meet_me =
    Meet me in { $city }: I have { $count ->
        [one] the last { $colour } card
       *[other] a { $colour } card
    } that { $to } needs.
remark-bring_card = I’m waiting for { $giver } in { $city }, for a { $colour } card that I need.
remark-card_offered = I have a { $colour } card ready for { $to } to take.
remark-card_expected = I’m counting on { $giver } to hand me a { $colour } card.
remark-defusing = { $city } is one cube from an outbreak: I’ll see to it.
remark-treating = I’m treating the sick in { $city }.
remark-watching = I’m staying within reach of { $city }, which could break out.
remark-building = A station in { $city } will help us all.
remark-storing = { $card } can serve again: I’m taking it back.
remark-airlifting = An Airlift to { $city } will save us time.
remark-quiet_night = We could do with a quiet night.
remark-forecasting = Let’s see what is coming, and put the worst off until last.
remark-removing = Let’s take { $city } out of the infection cards for good.
