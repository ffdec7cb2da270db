beside = Avec la boîte
    .hint = Jouez sur votre plateau et saisissez chaque carte : l’appli dit quoi faire, conseille et fait jouer les robots.
beside-todo = Sur votre plateau
beside-idle = Rien à changer.
beside-search = Chercher
beside-no-match = Aucune carte de ce paquet ne porte ce nom.
beside-mistake = Si c’est bien votre carte, une saisie précédente est fausse : corrigez-la avec le bouton à l’horloge.
beside-window = Saisissez la carte suivante, ou jouez d’abord une des vôtres.
beside-bots = Attendez pour piocher : une carte va peut-être être jouée.
turn-none = Mise en place

entry-role_dealt = Quel est le rôle { $seat_of } ?
entry-card_dealt = Quelle carte a été distribuée { $seat_to } ?
entry-card_drawn = Quelle carte a piochée { $seat } ?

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
