## Moving

remark-coming_ashore =
    { $count ->
        [one] Dry feet at last for one of mine!
       *[other] Dry feet at last for { $count } of mine!
    }
remark-riding = Come on, dolphin: off to { $coral_the }!
remark-sailing = I’m setting sail for { $coral_the }.
remark-swimming = I’m swimming for { $coral_the }. Wish me luck!
remark-boarding = All aboard! It beats swimming.
remark-meeting_a_dolphin = I’m hoping this dolphin will give me a lift.

## Sinking

remark-hoping_for_a_whirlpool = Careful, { $seat }: there may be a whirlpool under this one.
remark-dislodging = Sorry, { $seat }, you’ll have to move house.
remark-hoping_for_a_boat = I’m hoping for a boat under { $cell }.

## Spinning

remark-attacking = Sorry, { $seat }: { $animal_the } is hungry.
remark-luring_the_dolphin = Sorry, { $seat }, I’m calling your dolphin away.
remark-capsizing = Time for a swim, { $seat }!
remark-calling_a_dolphin = Over here, dolphin!
remark-barring = I’m posting { $animal_the } in front of { $coral_the }.
remark-driving_off = I’d rather have { $animal_the } further from my pawns.
