remark-taking_off = Everyone aboard!
remark-capturing = I can capture { $treasure_the } this turn.
remark-saving = We can’t lose { $tile_the }: I’m drying it.
remark-giving =
    { $count ->
        [one] A first card of { $treasure_the } for { $to }.
       *[other] With my help, { $to } will hold { $count } cards of { $treasure_the }.
    }
remark-sandbagging = My Sandbags will do most good on { $tile_the }.
remark-shoring =
    { $count ->
        [one] I’m keeping { $tile_the } above water.
       *[other] I’m shoring up { $count } tiles, starting with { $tile_the }.
    }
remark-gathering = We have all we need. Meet me at { $tile_the }!
remark-hoping_for_a_lift = We have the treasures. Now we must hold on until a Helicopter Lift turns up.
remark-set_complete = I have the four cards of { $treasure_the }. All I need is to get there.
remark-asking = Between us, { $to } and I have enough cards for { $treasure_the }. Meet me at { $tile_the }.
remark-offering = I have what { $to } lacks for { $treasure_the }. We should meet.
