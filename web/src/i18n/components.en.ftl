pile-label = { $title }: { $count } to draw, { $discarded } discarded. See the cards
pile-close = Close
pile-whole = Still to draw, in an unknown order: { $count }
pile-top =
    { $count ->
        [one] On top of the deck
       *[other] On top of the deck, in an unknown order: { $count }
    }
pile-under = Under those: { $count }
pile-discard =
    { $count ->
        [0] The discard pile is empty
       *[other] Discard pile: { $count }
    }

ordering-place =
    { $place ->
        [1] 1 · top
       *[other] { $place }
    }
ordering-take-back = Take back: { $name }
role-about = { $role }. { $role_power }
