risk-swimmers = Nageurs menacés
risk-crew = Équipage menacé
risk-ashore = Jetés à l’eau, et menacés
coach-exact = Probabilités exactes d’être à portée d’un animal ou d’un tourbillon ce tour-ci, si personne ne bouge et si la tuile à couler est choisie au hasard.
coach-no-risk = Si personne ne bouge, aucun îlien n’est menacé ce tour-ci.
because-landing =
    Ce plan sauve { $count ->
        [one] un îlien
       *[other] { $count } îliens
    } de plus, soit { $score } contre { $rival } au meilleur rival.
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
        [one] { $cell } est { $terrain_a } : au moins une tuile coulera avant elle.
       *[other] { $cell } est { $terrain_a } : au moins { $count } tuiles couleront avant elle.
    }
because-exposed = Vos îliens en { $cell } ont alors { $after } % de risque d’être menacés d’ici au prochain tourniquet.
because-escape = Vos îliens les plus exposés avaient { $before } % de risque d’être menacés ; après ce plan, { $after } %.
because-standing = Vos îliens sauvés : { $score }. Encore en jeu : { $count }. Le meilleur rival en a sauvé { $rival }.
coach-unwinnable = Le joueur dont c’est le tour ne peut plus gagner.
warning-unwinnable = Après ce coup, vous ne pourrez plus gagner.
because-out_of_reach =
    { $rival } a déjà sauvé { $score ->
        [one] un îlien
       *[other] { $score } îliens
    }, et { $seat } { $most ->
        [0] ne peut en sauver aucun
       *[other] peut en sauver { $most } au plus
    }.
because-ends_behind = La partie s’achève avec { $rival } devant { $seat }, par { $score } à { $most }.
