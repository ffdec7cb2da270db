beside = Avec la boîte
    .hint = Jouez sur votre plateau et saisissez chaque carte : l’appli dit quoi faire, conseille et fait jouer les robots.
beside-todo = Sur votre plateau
beside-idle = Rien à changer.
beside-count =
    { $count ->
        [one] Sur votre plateau : une chose à faire
       *[other] Sur votre plateau : { $count } choses à faire
    }
beside-done = C’est fait
beside-again =
    { $count ->
        [one] Revoir la consigne suivie
       *[other] Revoir les { $count } consignes suivies
    }
beside-correcting = Ne touchez pas à votre plateau : les changements viendront à la fin de la correction.
beside-search = Chercher
beside-no-match = Aucune carte de ce paquet ne porte ce nom.
beside-mistake = Si c’est bien votre carte, une saisie précédente est fausse : corrigez-la avec le bouton à l’horloge.
beside-window = Saisissez la carte suivante, ou jouez d’abord une des vôtres.
beside-bots = Attendez pour piocher : une carte va peut-être être jouée.
turn-none = Mise en place

entry-role_dealt = Quel est le rôle { $seat_of } ?
entry-card_dealt = Quelle carte a été distribuée { $seat_to } ?
entry-card_drawn = Quelle carte a piochée { $seat } ?

do-compare = Vérifiez que votre plateau et vos cartes sont comme à l’écran.
do-put_pawns =
    { $seats_count ->
        [one] Posez le pion { $seats_of } en { $cell }.
       *[other] Posez les pions { $seats_of } en { $cell }.
    }
do-remove_pawns =
    { $seats_count ->
        [one] Retirez du plateau le pion { $seats_of }.
       *[other] Retirez du plateau les pions { $seats_of }.
    }
do-move_cards =
    { $source_id ->
        [deck] Mettez { $cards } { beside-place }.
        [discard] Prenez { $cards } dans { $pile_discard }, et mettez-{ beside-them } { beside-place }.
        [stored] Prenez { $cards } sur la carte Rôle, et mettez-{ beside-them } { beside-place }.
       *[other] Prenez { $cards } dans la main { $source_of }, et mettez-{ beside-them } { beside-place }.
    }
do-discard_on_top =
    { $count ->
        [one] Remettez la carte de { $pile_discard } sur sa pioche.
       *[other] Mélangez les { $count } cartes de { $pile_discard }, et remettez-les sur leur pioche.
    }
do-discard_to_deck = Mélangez { $pile_discard } pour refaire la pioche.
do-cards_under = Mettez { $cards } sous { $pile }.
do-cards_on_top = Remettez sur { $pile }, la première dessus : { $cards }.
do-check_hand =
    { $count ->
        [0] { $seat } ne doit avoir aucune carte en main.
       *[other] { $seat } doit avoir en main { $cards }.
    }
do-check_place =
    { $count ->
        [0] Aucune carte de { $pile } ne doit être { beside-place }.
       *[other] De { $pile }, il ne doit y avoir { beside-place } que { $cards }.
    }
do-check_discard =
    { $count ->
        [0] { $pile_discard } ne doit plus contenir { $absent }.
       *[other]
            { $missing ->
                [0] { $pile_discard } doit contenir { $cards }.
               *[other] { $pile_discard } doit contenir { $cards }, et non { $absent }.
            }
    }
do-check_deck =
    { $count ->
        [one] S’il vous reste alors { $cards }, remettez-la sur { $pile }.
       *[other] S’il vous reste alors { $cards }, mélangez-les et remettez-les sur { $pile }.
    }
do-check_order = En partant du dessus, { $pile } doit contenir : { $layers }.
beside-card = « { $name } »
beside-copies = { $count } × { beside-card }
beside-shuffled = { $cards }, mélangées
beside-rest = toutes les autres
beside-then = { $first } ; puis { $next }
beside-them =
    { $count ->
        [one] la
       *[other] les
    }
beside-place =
    { $target_id ->
        [discard] dans { $pile_discard }
        [box] dans la boîte
        [aside] de côté, face visible
        [stored] sur la carte Rôle
       *[other] dans la main { $target_of }
    }

entries = Corriger une saisie
    .hint = Choisissez celle qui était fausse. La partie revient juste avant.
entries-none = Rien n’a encore été saisi.
entries-confirm =
    { $count ->
        [0] Cette saisie sera effacée.
        [one] Cette saisie sera effacée. Refaites-la, et vous pourrez garder la suivante.
       *[other] Cette saisie sera effacée. Refaites-la, et vous pourrez garder les { $count } suivantes.
    }
entries-go-back = Revenir

erased-wrong = Saisissez ce qui s’est passé, au lieu de :
erased-count =
    { $count ->
        [one] Un coup ou une carte venait ensuite.
       *[other] { $count } coups et cartes venaient ensuite.
    }
erased-move = le coup suivant.
erased-keep = Garder la suite
erased-skip = Passer
erased-forget = Oublier la suite

error-card_discarded = Cette carte est dans la défausse.
error-card_held = Cette carte appartient déjà { $seats_to }.
error-card_lies_deeper = Cette carte est sous d’autres, qui doivent sortir d’abord.
error-card_lies_higher = Cette carte a été remise sur la pioche : elle ne peut pas être dessous.
error-card_not_dealt = Cette carte n’est pas distribuée à la mise en place.
error-card_stored = Cette carte est gardée pour plus tard.
error-card_removed = Cette carte est retirée de la partie.
error-card_gone = Il n’en reste plus à piocher.
error-tile_laid = Cette tuile est déjà posée, en { $cell }.
error-no_such_entry = Il n’y a pas de telle saisie où revenir.
