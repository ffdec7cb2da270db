risk-swimmers = Swimmers within an animal’s reach
risk-crew = Crew within an animal’s reach
coach-exact = Exact odds for the next spin, as the board stands.
coach-no-risk = As the board stands, no spin can harm anybody.
because-landing = It saves { $count } more, which makes { $score } against the best rival’s { $rival }.
because-attack =
    It costs { $seat } { $count ->
        [one] a pawn
       *[other] { $count } pawns
    }, with { $score } already saved.
because-capsizing = It tips a crew of { $count } into the sea at { $cell }.
because-hex = Sinking { $terrain_a } shows a boat { $count } times in { $hexes }, and a danger to swimmers { $bad } times.
because-place =
    { $count ->
        [0] { $cell } is { $terrain_a }: among the first to sink.
       *[other] { $cell } is { $terrain_a }, so at least { $count } hexes sink before it.
    }
because-exposed = Your pawns at { $cell } are then within an animal’s reach on { $after }% of spins.
because-escape = Your most exposed pawns were within reach on { $before }% of spins; after this plan, { $after }%.
because-standing = You have { $score } saved and { $count } in play. The best rival has { $rival } saved.
