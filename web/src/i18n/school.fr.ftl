## L’école

school = L’école
    .hint = Des problèmes, des révisions tirées de vos parties, et vos progrès
school-today = Problème du jour
school-puzzles = Problèmes
school-drills =
    { $count ->
        [one] 1 révision à faire
       *[other] { $count } révisions à faire
    }
school-no-drill = Un problème manqué revient ici en révision, tout comme une erreur commise dans une partie terminée.
school-next-drill = Votre prochaine révision : { $when }.
school-studying =
    { $count ->
        [one] Le coach étudie une de vos parties…
       *[other] Le coach étudie { $count } de vos parties…
    }
school-rating =
    { $count ->
        [one] Votre classement : { $rating }, après 1 problème
       *[other] Votre classement : { $rating }, après { $count } problèmes
    }
school-unrated = Aucun problème tenté pour l’instant
school-estimates = Le classement d’un problème est estimé par un modèle, selon la difficulté à trouver sa solution. Les notes sont des estimations du coach. Vos progrès sont gardés dans ce navigateur.
school-unkept = Ce navigateur refuse de garder vos progrès. Enregistrez-les dans un fichier avant de partir.
progress-save = Enregistrer mes progrès
progress-restore = Les restaurer
progress-restored = Vos progrès ont été restaurés.
progress-axis = Points de chance cédés par tour, partie après partie
progress-last = Dernière partie
progress-commonest = Ce qui vous coûte le plus souvent : { $kind }.
grade-line = { $name } : { $label }. Points cédés par tour : { $cost }.
grade-expert = expert
grade-strong = fort
grade-steady = solide
grade-learning = en progrès
grade-beginner = débutant
kind-missed_win = laisser passer une victoire
kind-goal = le moment d’avancer vers le but
kind-special_card = le moment de jouer une carte spéciale
kind-meeting = l’entraide entre joueurs
kind-upkeep = l’effort consacré à contenir le danger
kind-discard = le choix des défausses
kind-route = le choix du trajet
kind-dolphin = l’usage des dauphins
kind-boat = l’usage des bateaux
kind-hunt = quoi engloutir, et où envoyer les animaux
error-puzzles_offline = Les problèmes de ce jeu ne sont pas encore téléchargés. Réessayez une fois en ligne.

## Problèmes et révisions

exercise-puzzle = Problème classé environ { $rating }
    .next = Problème suivant
exercise-drill = Révision
    .next = Continuer
exercise-retry = Nouvel essai
    .next = Retour à l’analyse
exercise-right = Bien joué !
exercise-wrong = Pas tout à fait
exercise-solution = Le plan du coach
exercise-ratings = Ce problème est classé { $rating }, selon l’estimation d’un modèle. Votre classement est de { $own }.
exercise-share = Partager
    .hint = Ce lien ouvre le même problème.
try-again = Réessayer
show-answer = Voir la réponse
aim-win = Gagnez la partie ce tour-ci, avant de piocher.
aim-survive = La pioche de ce tour peut faire perdre. Rendez cela impossible, puis finissez le tour.
aim-better = Trouvez le meilleur plan, jusqu’à la prochaine pioche.
proof-win = Cela gagne tout de suite : il n’y a pas mieux.
proof-survive = Finir le tour aussitôt faisait perdre dans { $risk } des cas. Avec ce plan, aucune carte piochée ce tour-ci ne le peut.
proof-advance = Le robot amateur, plus faible que le coach, a poursuivi la partie { $games } fois. Il en a gagné { $rate } après ce plan, et { $rival } après le meilleur plan qui manque le but.
proof-better = Le coach estime que votre plan vaut celui-ci.
missed-win = Cela laisse passer une victoire certaine.
missed-survive = La pioche de ce tour ferait encore perdre dans { $risk } des cas.
missed-advance = Cela n’atteint pas le but.
missed-better = Le coach a un meilleur plan.
theme-win_now = Gagner ce tour-ci
theme-stop_loss = Éviter la défaite
theme-special_card = La bonne carte spéciale
theme-meeting = Le rendez-vous
theme-progress = Le bon trajet
theme-dolphin = Le dauphin
theme-boat = Le bateau

## Simulations

rollout-start = Vérifier en simulant
rollout-stop = Pause
rollout-played = Votre plan
rollout-better = Celui du coach
rollout-range = de { $low } à { $high }
rollout-best = le meilleur
rollout-gap = { $gap } (de { $low } à { $high })
rollout-method = { $games } parties sur { $most } par plan, sur les mêmes donnes, poursuivies par le robot amateur. Les fourchettes sont des intervalles à 95 %.
rollout-confirmed = Les parties le confirment : c’était une erreur.
rollout-unconfirmed = Les parties ne montrent pas que c’était une erreur.

## La partie guidée

teach = Partie guidée
    .hint = Le coach arrête un coup coûteux avant toute pioche, et vous laisse réessayer.
teach-threshold = Arrêter un coup qui coûte plus de
teach-points = { $count } points
teach-off = Ne jamais m’arrêter
teach-on = M’arrêter au-delà de { $count } points
teach-stop = Un instant
teach-cost =
    { $count ->
        [one] Selon le coach, cela vous coûterait 1 point de chance de gagner.
       *[other] Selon le coach, cela vous coûterait { $count } points de chance de gagner.
    }
teach-why = Il existe un meilleur plan.
teach-anyway = Jouer quand même

## L’éditeur de position

edit = Éditeur
edit-this = Modifier cette position
edit-tool = Que modifier
edit-touch = Touchez le plateau.
edit-add = Ajouter
edit-remove = Retirer
edit-deal = Nouvelle donne
edit-play = Jouer
edit-rollout = Simuler
edit-number-actions = Actions restantes
tool-active = À qui de jouer
tool-numbers = Compteurs
tool-pawn = Pion : { $seat }
tool-role = Rôle : { $seat }
tool-hand = Main : { $seat }
tool-discard = { $pile_discard }
error-edit_elsewhere = Cet outil n’agit pas ici : choisissez-en un autre dans la liste.

## Le club, et les parties lentes

club = Premiers essais sur ce serveur
club-notice = Tout le monde sur ce serveur verra le résultat de votre premier essai et votre nom, et pourra le revoir après avoir joué. Les conseils et les annulations sont signalés.
club-somebody = Quelqu’un
club-bots = avec { $bots }
club-hints = avec des conseils
club-undo = avec des annulations
club-watch = Revoir la partie : { $name }
club-locked = Vous pourrez revoir ces parties après avoir joué la vôtre.
error-play_it_first = Jouez d’abord cette donne jusqu’au bout.
turn-yours = À vous de jouer
turn-theirs = On attend { $names }
turn-notify = Me prévenir quand c’est à moi
    .hint = Tant que Rescapés est ouvert, même en arrière-plan.
error-edit_contradiction = Les règles ne peuvent pas mener à cela, vu le reste de la position.
error-edit_game_over = La partie serait alors finie.
error-edit_not_a_number = Ce nombre doit rester entre { $low } et { $high }.
error-edit_one_too_many = La boîte n’en contient pas d’autre : retirez-en un d’abord.
error-edit_too_many = La boîte n’en contient pas d’autre : retirez-en un d’abord.
error-edit_hands_hand_limit = Cette main est pleine.
aim-whose = { $seat_to } de jouer.
