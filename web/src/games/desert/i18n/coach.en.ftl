risk-thirst = Dies of thirst
risk-burial = Is buried
risk-storm = The storm picks up
actions-after =
    { $after ->
        [one] 1 action
       *[other] { $after } actions
    }
actions-before =
    ({ $before ->
        [one] 1 action
       *[other] { $before } actions
    } away { $other })
because-parts = The team then has { $after } of the 4 parts { versus }.
because-clues =
    Of the 8 clues and the launch pad, { $after ->
        [one] 1 is
       *[other] { $after } are
    } then excavated { versus }.
because-dune =
    A clue or the launch pad lies under { $tiles ->
        [one] the last unseen dune
       *[other] { $count } of the { $tiles } unseen dunes
    }: { $after }% to find one now{ versus-none }.
because-oasis =
    A well lies under { $tiles ->
        [one] the last unseen oasis
       *[other] { $count } of the { $tiles } unseen oases
    }: { $after }% to find one now{ versus-none }.
because-gear = The chance of finding equipment now is { $after }%{ versus-none }.
because-thirst =
    The sun is { $suns } of { $cards ->
        [one] the 1 storm card
       *[other] the { $cards } storm cards
    } left: the risk that { $seat } dies of thirst this turn is then { $after }% { versus-percent }.
because-water =
    { $seat } then has { $after ->
        [0] no
       *[other] { $after }
    } water { versus }.
because-shelter =
    { $seat } { $after ->
        [0] stays out in
       *[other] is then sheltered from
    } the sun{ versus-not }.
because-sand = The supply then has { $after } sand { versus }.
because-blocked =
    { $after ->
        [0] No tile stays
        [one] 1 tile stays
       *[other] { $after } tiles stay
    } blocked { versus }.
because-burial = The risk that { $seat } is buried this turn is then { $after }% { versus-percent }.
because-calm =
    { $after ->
        [0] No storm card is
        [one] 1 storm card is
       *[other] { $after } storm cards are
    } then drawn this turn { versus }.
because-storm = The risk that the storm picks up this turn is then { $after }% { versus-percent }.
because-equipment =
    The team keeps { $after ->
        [0] no
        [one] 1 piece of
       *[other] { $after } pieces of
    } equipment for later { versus }.
because-to_part =
    { $seat } ends { $after ->
        [0] on the tile with { $part_the } { actions-before }
       *[other] { actions-after } from { $part_the } { versus }
    }.
because-to_pad =
    { $seat } ends { $after ->
        [0] on the launch pad { actions-before }
       *[other] { actions-after } from the launch pad { versus }
    }.
because-to_dune =
    { $seat } ends { $after ->
        [0] on a dune that is ready to excavate { actions-before }
       *[other] { actions-after } from the next dune to excavate { versus }
    }.
because-to_oasis =
    { $seat }, who is short of water, ends { $after ->
        [0] on an oasis { actions-before }
       *[other] { actions-after } from an oasis { versus }
    }.
because-peek = It shows what { $cell } hides, with no action spent.
because-look =
    It shows the next { $count ->
        [one] storm card
       *[other] { $count } storm cards
    }, and one may go under the deck.
because-too_few_turns = Too few actions are left to take off before the storm sweeps the team away.
because-sure_thirst = The sun is sure to beat down this turn on someone who has no water left for it.
