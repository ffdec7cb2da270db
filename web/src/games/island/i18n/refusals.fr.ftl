error-tile_sunk = La mer a englouti { $tile_the }.
error-already_there = { $seat } est déjà { $tile_to }.
error-out_of_reach = { $seat } ne peut pas atteindre { $tile_the } de là.
error-not_flooded = Il n’y a rien à assécher { $tile_to }.
error-nothing_flooded = Aucune tuile n’est inondée : gardez cette carte pour plus tard.
error-too_far_to_give = Pour donner cette carte, { $seat } doit être sur la même tuile que l’autre joueur.
error-already_flown = Le Pilote ne vole qu’une fois par tour.
error-not_oneself = { $seat } doit choisir quelqu’un d’autre.
error-not_together = { $seat } et { $other } ne sont pas sur la même tuile.
error-special_card_gift = Un Hélicoptère ou des Sacs de sable ne se donnent pas.
error-already_captured = Vous avez déjà { $treasure_the }.
error-wrong_tile = Pour gagner { $treasure_the }, allez sur une tuile à son image : { $tiles_the }.
error-too_few_cards = Il faut { $needed } cartes pour gagner { $treasure_the }, et { $seat } { $count ->
        [0] n’en a aucune
        [one] n’en a qu’une
       *[other] n’en a que { $count }
    }.
error-must_discard = { $seat } doit d’abord défausser une carte, ou en jouer une.
error-no_discard_needed = { $seat } n’a pas trop de cartes.
error-must_swim = { $seat } doit d’abord rejoindre une tuile à la nage.
error-not_swimming = { $seat } n’est pas à l’eau.
error-must_rescue = Un Hélicoptère doit d’abord secourir { $pawns }.
error-no_passenger = Choisissez d’abord qui embarque : touchez un pion.
error-treasures_missing = Impossible de partir sans les quatre trésors.
error-team_not_gathered = Tout le monde doit être à l’Héliport pour décoller.
