## Rôles

role-contingency_planner = Planificateur d’urgence
    .the = le Planificateur d’urgence
    .to = au Planificateur d’urgence
    .of = du Planificateur d’urgence
    .power = Reprend un événement défaussé, pour une action.
role-dispatcher = Répartiteur
    .the = le Répartiteur
    .to = au Répartiteur
    .of = du Répartiteur
    .power = Déplace tout pion comme le sien, ou l’envoie en rejoindre un autre.
role-medic = Médecin
    .the = le Médecin
    .to = au Médecin
    .of = du Médecin
    .power = Traite toute une couleur d’un coup, sans action après son remède.
role-operations_expert = Expert aux opérations
    .the = l’Expert aux opérations
    .to = à l’Expert aux opérations
    .of = de l’Expert aux opérations
    .power = Construit sans carte. Un vol par tour depuis une station, contre une carte Ville.
role-quarantine_specialist = Spécialiste en mise en quarantaine
    .the = la Spécialiste en mise en quarantaine
    .to = à la Spécialiste en mise en quarantaine
    .of = de la Spécialiste en mise en quarantaine
    .power = Aucun cube n’arrive dans sa ville ni dans les villes reliées.
role-researcher = Chercheuse
    .the = la Chercheuse
    .to = à la Chercheuse
    .of = de la Chercheuse
    .power = Peut céder toute carte Ville à qui est dans sa ville.
role-scientist = Scientifique
    .the = la Scientifique
    .to = à la Scientifique
    .of = de la Scientifique
    .power = Trouve un remède avec une carte de moins.

## Maladies

colour-blue = bleu
    .feminine = bleue
colour-yellow = jaune
    .feminine = jaune
colour-black = noir
    .feminine = noire
colour-red = rouge
    .feminine = rouge

## Cartes

deck-player = Cartes Joueur
deck-infection = Propagation
card-airlift = Pont aérien
    .short = Pont aér.
    .effect = Emmène un pion dans la ville de votre choix.
card-government_grant = Subvention publique
    .short = Subvent.
    .effect = Construit une station dans la ville de votre choix.
card-forecast = Prévision
    .short = Prévision
    .effect = Montre les 6 prochaines cartes Propagation, à remettre dans l’ordre voulu.
card-one_quiet_night = Par une nuit tranquille
    .short = Nuit
    .effect = La prochaine propagation n’a pas lieu.
card-resilient_population = Population résiliente
    .short = Résiliente
    .effect = Retire du jeu une carte Propagation défaussée.
card-epidemic = Épidémie
    .short = Épidémie
    .effect = Une nouvelle ville se couvre de cubes, et les villes déjà touchées vont l’être encore.

## Options

option-difficulty = Difficulté
difficulty-introductory = Initiation
    .hint = 4 épidémies. Idéal pour une première partie.
difficulty-standard = Normal
    .hint = 5 épidémies, pour une équipe qui connaît le jeu.
difficulty-heroic = Héroïque
    .hint = 6 épidémies. Chaque action compte.
option-events = Cartes Événement
