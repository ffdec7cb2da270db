risk-swimmers = Nageurs à portée d’un animal
risk-crew = Équipage à portée d’un animal
coach-exact = Probabilités exactes au prochain tourniquet, en l’état du plateau.
coach-no-risk = En l’état, le tourniquet ne menace personne.
because-landing = Ce plan en sauve { $count } de plus, soit { $score } contre { $rival } au meilleur rival.
because-attack =
    Ce plan coûte { $count ->
        [one] un îlien
       *[other] { $count } îliens
    } { $seat_to }, qui en a sauvé { $score }.
because-capsizing = Ce plan jette à l’eau un équipage de { $count }, en { $cell }.
because-hex = Couler { $terrain_a } donne un bateau { $count } fois sur { $hexes }, et un danger pour les nageurs { $bad } fois.
because-place =
    { $count ->
        [0] { $cell } est { $terrain_a } : elle coulera parmi les premières.
       *[other] { $cell } est { $terrain_a } : au moins { $count } tuiles couleront avant elle.
    }
because-exposed = Vos îliens en { $cell } sont alors à portée d’un animal dans { $after } % des tirages.
because-escape = Vos îliens les plus exposés étaient à portée dans { $before } % des tirages ; après ce plan, { $after } %.
because-standing = Vous en avez sauvé { $score }, et { $count } restent en jeu. Le meilleur rival en a sauvé { $rival }.
