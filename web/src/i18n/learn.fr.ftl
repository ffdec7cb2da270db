## La partie guidée

learn = Apprendre à jouer
learn-progress = Leçon · { $step } sur { $steps }
learn-real-game = Faire une vraie partie
button-next = Suite
error-lesson_elsewhere = Bonne idée, mais gardez-la pour plus tard ! Pour l’instant, suivez la flèche rose.
error-lesson_reading = Rien à jouer pour le moment. Quand vous avez lu, touchez « Suite ».

## La page des règles

rules = Règles
    .all = Toutes les règles
    .title = { $title } : les règles
    .contents = Sommaire
    .credit = Un jeu de { $designer }. Cette adaptation n’est pas officielle ; ses textes et ses images sont les nôtres.
note-ruling = Notre choix
    .hint = Quand la règle imprimée laisse une question ouverte, une note comme celle-ci dit ce que nous avons décidé.
note-rebuilt = Reconstitué
