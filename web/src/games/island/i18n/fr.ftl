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
prompt-pick-fly-tile = Vers où ? Touchez la tuile où atterrir.
prompt-pick-give-pawn = À qui donner cette carte ? Touchez son pion.
prompt-pick-navigate-tile = Vers où ? Touchez la tuile où guider ce pion.
prompt-pick-sandbags-tile = Quelle tuile assécher avec les Sacs de sable ?
prompt-pick-lift-pawn = Qui embarque ? Touchez un pion.
prompt-pick-lift-tile = Vers où ? Touchez la tuile où atterrir.
prompt-pick-lift-pawn-tile = Vers où ? Touchez une tuile, ou un autre passager.
window-stacked = Les tuiles déjà touchées vont l’être à nouveau.

## Le but

rule-capture = Gagnez les quatre trésors
    .text = Apportez { $rule_cards_to_capture ->
        [one] une carte
       *[other] { $rule_cards_to_capture } cartes identiques
    } sur une tuile à l’image de leur trésor. Sur une même tuile, on peut se donner des cartes.
rule-escape = Puis envolez-vous ensemble
    .text = Rejoignez tous l’Héliport et jouez un Hélicoptère : la partie est gagnée.
rule-turn = { $rule_actions ->
        [one] Une action
       *[other] { $rule_actions } actions
    } par tour
    .text = Se déplacer, assécher, donner une carte ou gagner un trésor. Puis on pioche, et des tuiles sont inondées. Touchée à nouveau, une tuile inondée sombre.
rule-lose = Vous perdez tous si…
    .text = L’Héliport sombre, les deux tuiles d’un trésor à gagner sombrent, quelqu’un n’a nulle part où nager, ou l’eau atteint la tête de mort.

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
event-lifted = { $seat } appelle un Hélicoptère, qui dépose { $pawns } { $tile_to }.
event-took_off = { $seat } appelle l’hélicoptère, et tout le monde embarque !
event-card_drawn = { $seat } pioche { $card_a }.
event-waters_rose =
    { $level ->
        [10] L’eau atteint le haut de l’échelle.
       *[other] L’eau monte d’un cran : { $cards } cartes Inondation par tour.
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
card-about = { $card }. { $card_effect }
tile-about = { $tile }.
peril-key = Tuile à sauver, ou c’est perdu
peril-landing = Si l’Héliport sombre, personne ne peut partir et la partie est perdue. Asséchez-le !
peril-treasure = C’est la dernière tuile qui abrite { $treasure_the }. Si elle sombre, la partie est perdue. Asséchez-la !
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
treasure-about = { $treasure }. Les points comptent ses cartes dans la meilleure main : { $count } sur { $total }.
goal-capture = Pour en gagner un, apportez { $count } de ses cartes sur une tuile à son image.
goal-escape = Rejoignez tous l’Héliport, puis jouez un Hélicoptère.
water = Niveau d’eau
water-reading = Cran { $level } sur 10 : { $cards } cartes Inondation par tour
water-about = Le curseur indique combien de cartes Inondation sont tirées par tour : { $cards } pour l’instant. Chaque Montée des eaux l’avance d’un cran. À la tête de mort, la partie est perdue.
water-pace = { $cards } cartes Inondation par tour. Une tuile déjà inondée sombre.
rises-left =
    { $count ->
        [0] Plus aucune de ses cartes ne fait monter l’eau.
        [one] Une de ses cartes fait monter l’eau.
       *[other] { $count } de ses cartes font monter l’eau.
    }
floods-known =
    { $count ->
        [one] La prochaine :
       *[other] À venir, dans le désordre :
    }
floods-unknown = Toutes peuvent sortir. Touchez la pioche pour les voir.

## La fin

reason-escaped = Sains et saufs !
    .story = L’hélicoptère s’élève avec toute l’équipe et les quatre trésors, tandis que l’île disparaît sous les vagues.
reason-landing_sunk = L’Héliport a sombré
    .story = L’hélicoptère tourne au-dessus des vagues, sans plus nulle part où se poser.
reason-treasure_sunk = La mer a pris { $treasure_the }
    .story = Ses deux cachettes ont sombré avant que vous ayez pu gagner ce trésor.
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
