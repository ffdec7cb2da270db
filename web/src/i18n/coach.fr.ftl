## Conseils et risques

coach = Coach
coach-hint = Conseil
coach-risks = Risques
coach-thinking = Le coach réfléchit…
coach-waiting = Le conseil viendra quand ce sera à un joueur d’agir.
coach-chance = de chances de gagner, si l’expert joue la suite
coach-unmeasured = Les chances de gagner ne sont pas affichées : elles n’ont jamais été mesurées avec ces options.
coach-played-out = Le coach n’a pas d’estimation vérifiée avec ces options, il simule donc ses plans.
    .won = des parties simulées sont gagnées (de { $low } à { $high })
coach-unwinnable = Cette partie ne peut plus être gagnée.
warning-unwinnable = Après ce coup, la partie ne pourra plus être gagnée.
coach-best = Meilleur plan
coach-other = Plan { $number }
coach-follow = Jouer l’étape { $number }
coach-why = Pourquoi
coach-but = Mais
coach-no-risk = Rien de fâcheux ne peut arriver avant le prochain tour.
coach-exact = Probabilités exactes, d’ici au prochain tour, si plus personne n’agit.
coach-sampled = Probabilités estimées (≈), d’ici au prochain tour, si plus personne n’agit.
coach-switch = Coach
    .hint = Toute la table peut voir les conseils et les risques.
risk-defeat = La partie est perdue
because-victory = Ce plan gagne la partie, au tour { $turn }.
other-with_plan_2 = avec le plan 2
other-with_the_best_plan = avec le meilleur plan
other-as_played = avec le coup joué
other-as_things_stand = en l’état
versus = ({ $before } { $other })
versus-percent = ({ $before } % { $other })
versus-none =
    { $other_id ->
        [as_things_stand] { "" }
       *[other] { " " }({ $before } % { $other })
    }
versus-not =
    { $other_id ->
        [as_things_stand] { "" }
       *[other] { " " }(ce n’est pas le cas { $other })
    }
because-no_victory = Ce plan laisse passer une victoire assurée.
because-defeat = Le risque de perdre sur la pioche de ce tour est alors de { $after } % { versus-percent }.
because-actions =
    Il restera { $after ->
        [one] { $after } action
       *[other] { $after } actions
    } après la pioche { versus }.
because-close_call = Le choix est serré : les chances sont presque les mêmes { $other }.
because-later_gain = Le coach prévoit une meilleure suite qu’{ $other }.
because-later_loss = Le coach prévoit une moins bonne suite qu’{ $other }.
because-no_choice = Rien d’autre ne vaut d’être joué ici.
error-coach_off = L’hôte a désactivé le coach à cette table.
error-coach_busy = Le coach est occupé. Réessayez dans un instant.
error-no_deal = Il n’y a pas de donne à rejouer ici.

## Analyse

review = Analyse
review-working = Analyse de la partie…
review-empty = Il n’y a pas encore de décision à analyser.
review-plot = Les chances de gagner, décision par décision
    .axis = Chances de gagner
    .unmeasured = Les décisions, tour par tour
review-timeline = Moment de la partie
review-moment = Tour { $turn } : { $chance } de chances
review-end = La fin
review-earlier = Décision précédente
review-later = Décision suivante
review-decisions = Décisions { $change }
review-luck = Pioches { $change }
review-luck-and-rivals = Hasard et rivaux { $change }
review-costliest = Décisions les plus coûteuses
review-whole = Toute la partie
review-flawless = Le coach n’a rien trouvé de mieux à jouer.
review-mistake = Tour { $turn } : { $change }
review-thrown = Après cette décision, la partie ne pouvait plus être gagnée.
review-played = Joué
review-better = Mieux
review-seat = Joueur analysé
review-branch = Rejouer d’ici
review-share = Partager l’analyse
    .hint = Ce lien montre la partie, ses noms et ses messages.
review-points =
    { $count ->
        [one] { $points } pt
       *[other] { $points } pts
    }

## La même donne

deal-again = Rejouer cette donne
deal-challenge = Défier un ami
    .hint = Ce lien donne la même donne et votre résultat, sans montrer vos coups.
deal-answer = Renvoyer votre résultat
    .hint = Ce lien porte votre résultat, et la même donne.
deal-challenge-mark = Défi
score-challenger = Votre ami
score-you = Vous
score-won =
    Victoire en { $turns } { $turns ->
        [one] tour
       *[other] tours
    }
score-lost = Défaite au tour { $turns }
score-points =
    { $points } { $points ->
        [one] point
       *[other] points
    }
deal-daily = Donne du jour
deal-challenged = Un défi : la même donne que votre ami.
deal-today = La donne du jour : la même pour tout le monde, jusqu’à minuit.
deal-expert-playing = L’expert joue cette donne…
deal-expert-won = L’expert a gagné cette donne en { $turns } tours.
deal-expert-lost = L’expert a perdu cette donne au tour { $turns }.
