## Inviter et rejoindre

setup-friend = Un ami, par lien
setup-friends = Jouer entre amis, par lien
    .hint = Chacun sur son téléphone ou son ordinateur.
link-invite = Invitez vos amis
    .hint = Ce lien permet de prendre une place libre, ou de regarder.
link-watch = Le lien de cette table
    .hint = Il permet de regarder. Pour qu’un ami joue, libérez une place.
link-personal = Lien personnel
    .hint = Ouvrez-le sur l’autre appareil. Il ne sert qu’une fois, à quiconque le détient.
    .host-hint = Ouvrez-le sur l’autre appareil. Il ne sert qu’une fois, et quiconque l’utilise devient l’hôte à votre place.
link-qr = Code QR du lien
link-copy = Copier le lien
link-copied = Lien copié
link-share = Partager
link-local = Pour l’instant, ce lien ne fonctionne que sur cet ordinateur. Pour l’ouvrir aux autres appareils de la maison, relancez Rescapés avec :
join-title = Rejoindre la partie : { $title }
join-name = Votre nom
join-watch = Regarder seulement
claim-question = Prendre la place { $seat_of } sur cet appareil ?
    .hint = Elle quittera l’appareil qui l’occupe actuellement.
claim-hosting = Devenir l’hôte de cette table sur cet appareil ?
    .hint = Vous gérerez les places, et l’autre appareil ne le pourra plus.
    .confirm = Devenir l’hôte
host-move = Gérer depuis un autre appareil

## Les personnes à table

people = Participants
people-done = Retour à la table
people-you = Vous
people-host = Hôte
people-spectators =
    { $count ->
        [0] Aucun spectateur
        [one] 1 spectateur
       *[other] { $count } spectateurs
    }
presence-here = En ligne
presence-away = Hors ligne
presence-open = Place libre
presence-bot = Robot
presence-stand-in = Un robot joue à sa place
presence-awaited = Doit jouer
seat-take = S’asseoir ici
seat-play-here = Jouer ici
seat-back = Reprendre
seat-return = Lui rendre
seat-manage = Gérer la place { $seat_of }
seat-move = Changer d’appareil
seat-to-bot = Confier à : { $name }
seat-reopen = Libérer pour un ami
seat-leave = Quitter cette place
free-question = Libérer la place { $seat_of } ?
    .hint = Cette personne n’y jouera plus, et quiconque a le lien de la table pourra s’y asseoir.
free-confirm = Libérer la place
seat-taken-by-bot = Un robot joue à votre place. Vous pouvez la reprendre dans « Participants ».
seat-given-back = Un robot a joué à votre place. Elle vous est rendue.
owner-as-host = Ouvrir en tant qu’hôte
seat-gone = Votre place ne se joue plus sur cet appareil.

## L’attente

call-turn = ● À vous de jouer
call-asked = ● On attend votre réponse
prompt-waiting = On attend { $seats }.
prompt-vacant = On attend que quelqu’un prenne la place { $seat_of }.
prompt-offline =
    On attend { $seats }, qui { $seats_count ->
        [one] est
       *[other] sont
    } hors ligne.
    .watching = { prompt-offline } Vous regardez la partie.
prompt-asking = On attend l’accord { $seats_of }.
prompt-others-window =
    { $seats_count ->
        [one] { $seats } peut
       *[other] { $seats } peuvent
    } jouer une carte avant la prochaine pioche. Continuez quand vous voulez.
prompt-pointing = Touchez ce que vous voulez montrer aux autres.
countdown = { $seconds } s
    .hint = La partie reprendra ensuite d’elle-même.

stand-in-question = Laisser un robot jouer pour { $seats } ?
    .hint = L’hôte est hors ligne. Si tout le monde ici est d’accord, un robot remplace chaque personne absente jusqu’à son retour.
stand-in-agree = Faire jouer un robot
stand-in-wait = Attendre encore
stand-in-soon = Un robot pourra jouer après 2 minutes d’absence de l’hôte
stand-in-voted = Un robot jouera dès que les autres auront aussi donné leur accord.

## L’accord

consent-title = { $seat } demande votre accord
consent-allow = Accepter
consent-always = Toujours accepter
    .hint = Les autres peuvent déplacer votre pion, vous prendre ou vous donner des cartes sans demander.
consent-refuse = Refuser
consent-answer = Répondre
consent-withdraw = Renoncer
consent-lapsed = La table a changé avant la réponse : votre coup n’a pas été joué.
consent-refused = { $seat } a refusé. Essayez autre chose.

## La discussion

chat = Discussion
chat-unread =
    { $count ->
        [one] Discussion : { $count } message non lu
       *[other] Discussion : { $count } messages non lus
    }
chat-empty = Personne n’a encore écrit.
chat-write = Écrire un message
chat-send = Envoyer
chat-watching = Seuls les joueurs peuvent écrire.
point = Montrer quelque chose
point-told = { $name } montre : { $thing }

## Partir

ending-question = Arrêter cette partie pour tout le monde ?
    .hint = Plus personne ne pourra y jouer. Le plateau et la discussion sont conservés.
ending-confirm = Arrêter la partie
prompt-ended = L’hôte a arrêté cette partie.
ended = Partie arrêtée
    .hint = Personne ne gagne ni ne perd. Vous pouvez encore regarder le plateau.
saved-forget = Oublier cette partie : { $title }
forget-question = Oublier cette partie ?
    .hint = Elle quitte ce navigateur et continue pour les autres. Pour y rejouer, il vous faudra un lien de l’hôte.
forget-confirm = Oublier
