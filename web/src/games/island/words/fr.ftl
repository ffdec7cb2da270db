## La consigne

prompt-act =
    { $actions ->
        [0] { $seat } n’a plus d’action : finissez le tour pour piocher.
        [one] { $seat } a encore 1 action : touchez ce qui brille.
       *[other] { $seat } a { $actions } actions : touchez ce qui brille.
    }
prompt-shore_up_again = { $seat } peut assécher une seconde tuile sans dépenser d’action.
prompt-discard = { $seat } a trop de cartes : touchez-en une pour la défausser.
prompt-swim = { $seat } est à l’eau : touchez la tuile à rejoindre à la nage.
prompt-rescue = Seul un Hélicoptère peut sauver { $pawns } : { $seat } doit jouer le sien.
prompt-take_off = Tout le monde est là, avec les quatre trésors. Décollez !
prompt-pick-tile = Touchez une tuile qui brille.
prompt-pick-pawn = Touchez un pion qui brille.
prompt-pick-pawn-tile = Touchez un autre passager, ou la tuile où atterrir.

## Les coups

pick-power-fly = S’envoler
pick-take_off = Décoller !

move-move = Aller ici
move-walk = Marcher jusqu’ici
move-fly = Voler jusqu’ici
move-swim = Nager jusqu’ici
move-shore_up = Assécher
move-navigate = Guider { $pawn } jusqu’ici
move-give = Donner { $card_a } { $to_to }
    .more = La donner à quelqu’un
move-capture = Gagner { $treasure_the }
move-discard = Défausser { $card_a }
    .precious = Cette carte pourrait être jouée à la place, sans dépenser d’action.
move-sandbags = Assécher { $tile_the } avec des Sacs de sable
    .more = La jouer sur une tuile inondée
    .precious = La carte sera défaussée.
move-lift = Déposer { $pawns } { $tile_to }
    .more = Appeler l’hélicoptère
    .precious = La carte sera défaussée, et il faudra un Hélicoptère pour quitter l’île.
move-take_off = Décoller

## Le journal

event-role_dealt = { $role_the } rejoint l’expédition.
event-card_dealt = { $seat } commence avec { $card_a }.
event-moved = { $seat } va { $tile_to }.
event-flew = { $seat } s’envole vers { $tile_the }.
event-swam = { $seat } rejoint { $tile_the } à la nage.
event-navigated = { $seat } guide { $pawn } vers { $tile_the }.
event-shored_up = { $seat } assèche { $tile_the }.
event-gave = { $seat } donne { $card_a } { $to_to }.
event-captured = { $seat } gagne { $treasure_the } !
event-discarded = { $seat } défausse { $card_a }.
event-sandbagged = { $seat } assèche { $tile_the } avec des Sacs de sable.
event-lifted =
    { $seat } joue un Hélicoptère : { $pawns } { $pawns_count ->
        [one] atterrit
       *[other] atterrissent
    } { $tile_to }.
event-took_off = { $seat } appelle l’hélicoptère, et tout le monde embarque !
event-card_drawn = { $seat } pioche { $card_a }.
event-waters_rose =
    { $level ->
        [10] L’eau atteint le haut de l’échelle.
       *[other] L’eau monte au niveau { $level } : { $cards } cartes Inondation par tour.
    }
event-floods_returned =
    { $count ->
        [0] Il n’y a aucune carte Inondation à remettre.
        [one] Une carte Inondation retourne sur la pioche.
       *[other] { $count } cartes Inondation sont mélangées et remises sur la pioche.
    }
event-flooded = L’eau envahit { $tile_the }.
event-sank = La mer engloutit { $tile_the }.
event-deck_rebuilt =
    La pioche { $deck } est vide : sa défausse, mélangée, la remplace.

## Le plateau

board = L’île
ground-dry = { $tile }, { $cell } : tuile sèche.
ground-flooded = { $tile }, { $cell } : tuile inondée.
ground-sunk = { $tile }, { $cell } : tuile engloutie.
ground-holds = Elle abrite { $treasure_the }.
ground-critical = Si elle sombre, la partie est perdue.
ground-pawns = Ici : { $pawns }.
ground-cost =
    { $cost ->
        [one] Une action.
       *[other] { $cost } actions.
    }
pawn-label = Pion { $seat_of }, { $tile_to }
card-label = { $card }, dans la main { $seat_of }. { $card_effect }
actions-left =
    { $actions ->
        [0] Plus aucune action
        [one] Encore une action
       *[other] Encore { $actions } actions
    }
reveal-flooded = Tuile inondée
reveal-sank = Tuile engloutie !

## Les jauges

treasures = Trésors
treasure-sought = { $treasure } : trésor à gagner
treasure-taken = { $treasure } : trésor gagné
treasure-progress =
    Meilleure main : { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } sur { $total }
goal-capture = Pour en gagner un, portez { $count } de ses cartes sur une tuile à son image.
goal-escape = Rejoignez tous l’Héliport, puis jouez un Hélicoptère.
water = Niveau d’eau
water-reading = Niveau { $level } : { $cards } cartes Inondation par tour
water-pace = { $cards } cartes Inondation par tour. Une tuile déjà inondée sombre.
rises-left =
    { $count ->
        [0] Il n’y reste aucune Montée des eaux.
        [one] Il y reste une Montée des eaux.
       *[other] Il y reste { $count } Montées des eaux.
    }
floods-known =
    { $count ->
        [one] La prochaine :
       *[other] À venir, en désordre :
    }
floods-unknown = Toutes peuvent sortir. Touchez la pioche pour les voir.

## La fin

reason-escaped = Sains et saufs !
    .story = L’hélicoptère s’élève avec toute l’équipe et les quatre trésors, tandis que l’île disparaît sous les vagues.
reason-landing_sunk = L’Héliport a sombré
    .story = L’hélicoptère tourne au-dessus des vagues, sans plus nulle part où se poser.
reason-treasure_sunk = Un trésor est perdu
    .story = Ses deux cachettes ont sombré avant que vous ayez pu le gagner.
reason-drowned = Emporté par les flots
    .story = Le sol s’est dérobé sous l’un de vous, sans aucune tuile à rejoindre à la nage.
reason-waters_rose = La mer a gagné
    .story = L’eau a atteint le haut de l’échelle, et s’est refermée sur l’île entière.
figure-turns =
    { $count ->
        [one] Tour
       *[other] Tours
    }
figure-treasures = Trésors
figure-sunk =
    { $count ->
        [one] Tuile engloutie
       *[other] Tuiles englouties
    }
figure-water = Niveau d’eau
