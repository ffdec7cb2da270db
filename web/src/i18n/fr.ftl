## Partout

loading = Chargement
adrift = À la dérive
to-shelf = Tous les jeux
turn-number =
    { $turn ->
        [0] Mise en place
       *[other] Tour { $turn }
    }
practice-mark = Entraînement
just-now = à l’instant
button-cancel = Annuler
button-close = Fermer
button-retry = Réessayer

## Les places : un nom saisi, et une place sans nom ni rôle

seat-named = { $name }
    .the = { $name }
    .to = à { $name }
    .of =
        { $start ->
            [vowel] d’{ $name }
           *[consonant] de { $name }
        }
seat-numbered = Joueur { $number }
    .the = le joueur { $number }
    .to = au joueur { $number }
    .of = du joueur { $number }

## L’étagère

shelf-motto = Des jeux de société dont il faut sortir vivant.
shelf-games = Jeux
shelf-resume = Reprendre une partie
shelf-finished = Parties terminées
filter = Trouver un jeu
filter-players = Joueurs
filter-age = Le plus jeune
filter-minutes = Temps libre
filter-kind = Genre
filter-any = Peu importe
filter-years = { $age } ans
    .more = { $age } ans ou plus
filter-found =
    { $count ->
        [0] Aucun jeu ne convient. Essayez d’autres réponses.
        [one] Un jeu convient.
       *[other] { $count } jeux conviennent.
    }
box-players = { $min } à { $max } joueurs
box-age = Dès { $age } ans
box-minutes = { $minutes } min
box-cooperative = Coopératif
box-competitive = Compétitif
box-play = Jouer
results-won =
    { $won ->
        [one] { $won } victoire sur { $played }
       *[other] { $won } victoires sur { $played }
    }
record-open = Ouvrir une partie depuis un fichier
record-refused = Impossible d’ouvrir ce fichier
record-line = Ligne { $line }. { $cause }
saved-all = Voir les { $count } parties
saved-fewer = En voir moins
saved-download = Télécharger cette partie : { $title }
saved-delete = Supprimer cette partie : { $title }
delete-question = Supprimer cette partie ?
    .hint = Elle sera perdue pour de bon.
    .shared = Elle sera perdue pour de bon et pour tout le monde, avec ses noms et sa discussion.
delete-keep = La garder
delete-confirm = Supprimer

## La mise en place

setup-start = Commencer
setup-options = Options
setup-seats = Autour de la table
setup-count = Joueurs
setup-players =
    { $players ->
        [one] 1 joueur
       *[other] { $players } joueurs
    }
setup-name = Nom du joueur { $number }
setup-kind = Qui joue à la place { $number }
setup-role = Rôle du joueur { $number }
setup-person = Humain
setup-any-role = Rôle au hasard
setup-practice = Partie d’entraînement
    .hint = On peut reprendre un coup même après avoir pioché.
bot-random = Robot (joue au hasard)
bot-casual = Robot (amateur)
bot-expert = Robot (expert)
bot-master = Robot (maître)
brought-bot = Robot ({ $name })
table-remark = { $seat } : « { $words } »
setup-bots = Jouer avec des robots

## Les réglages

settings = Réglages
settings-language = Langue
settings-theme = Thème
settings-speed = Animations
settings-sound = Son
settings-step-by-step = Pas à pas
    .hint = Toujours s’arrêter entre deux tirages si vous pouvez jouer une carte.
language-fr = Français
language-en = English
theme-auto = Automatique
theme-light = Clair
theme-dark = Sombre
speed-slow = Lentes
speed-normal = Normales
speed-fast = Rapides
speed-instant = Aucune

## La table

table-board = Plateau
table-hands = Joueurs
table-gauges = Jauges et pioches
table-menu = Menu
table-dangers = État de la partie
table-log = Journal
table-download = Télécharger la partie
table-controls = À vous de jouer
table-playable = quelque chose à jouer
table-watching = Spectateur
table-reconnecting = Connexion perdue. Reconnexion en cours…
goal = But
    .title = Comment gagner
    .hint = Tout ce qui brille peut être joué. Touchez le reste pour savoir ce que c’est.
    .understood = Compris
zoom-in = Agrandir
zoom-out = Voir tout le plateau
button-end = Fin du tour
button-continue = Continuer
button-skip = Passer
button-result = Revoir la fin
button-undo = Reprendre le coup
button-hold = Arrêt aux tirages
    .off = Le jeu ne s’arrêtera entre deux tirages que si c’est important.
    .hint = Le jeu s’arrêtera entre deux tirages dès que vous pourrez jouer une carte.
button-confirm = Confirmer

actions-left =
    { $actions ->
        [0] Plus aucune action
        [one] Encore une action
       *[other] Encore { $actions } actions
    }
prompt-act =
    { $actions ->
        [0] { $seat } n’a plus d’action.
        [one] Il reste 1 action { $seat_to }.
       *[other] Il reste { $actions } actions { $seat_to }.
    }
prompt-window =
    { $why_id ->
        [wins] { window-wins }
        [could_lose] { window-could_lose }
        [stacked] { window-stacked }
       *[hold] { window-hold }
    } Jouez une carte, ou continuez.
window-wins = Vous pouvez gagner tout de suite !
window-could_lose = Le prochain tirage peut être fatal !
window-stacked = La défausse revient sur la pioche.
window-hold = Arrêt entre deux tirages, comme demandé.
prompt-watching = On attend { $seats }. Vous regardez la partie.
prompt-bot = { $seat } réfléchit…
prompt-stand-in = Un robot réfléchit pour { $seat }…
prompt-draw = Le jeu attend ce que vous voyez sur votre table.
prompt-paused = La partie a été enregistrée juste avant une pioche. Continuez quand vous voulez.
prompt-over = La partie est terminée.
prompt-pick = Touchez maintenant l’un des éléments éclairés.
event-turn_began = Tour { $seat_of }
event-game_over = La partie est terminée.

popup-menu = Que voulez-vous faire ?
popup-warning = Vous confirmez ?
move-end = Finir le tour
move-continue = Continuer
menu-more = Jouer…
menu-cost =
    { $cost ->
        [0] gratuit
        [one] 1 action
       *[other] { $cost } actions
    }
warning-fatal = Ce coup est fatal.
warning-precious = Cette carte pourrait vous manquer cruellement.

## La fin

end-won = Victoire
end-lost = Défaite
end-winners =
    { $winners_count ->
        [one] { $winners } l’emporte
       *[other] { $winners } se partagent la victoire
    }
end-see-board = Voir le plateau
end-new-game = Nouvelle partie
