aim-win = { $seat_to } de jouer : sauvez assez de pions pour ne plus pouvoir être rattrapé, puis finissez le déplacement.
aim-advance =
    { $count ->
        [one] { $seat_to } de jouer : sauvez un pion, puis finissez le déplacement.
       *[other] { $seat_to } de jouer : sauvez { $count } pions, puis finissez le déplacement.
    }
proof-win = Aucun rival ne peut plus gagner, même en sauvant tous les pions qui lui restent.
theme-progress = Le sauvetage
tool-sunk = Hexagones engloutis
tool-boats = Bateaux
tool-pawns = Pions à terre ou à bord : { $seat }
tool-swimmers = Nageurs : { $seat }
tool-saved = Pions sauvés : { $seat }
tool-animals = Animaux : { $animal }
edit-number-points = Points de déplacement restants
error-edit_pawns_boats = Là, il faut au pion un bateau où il reste de la place.
error-edit_boats_sunk = Il faut à un bateau de l’eau, et assez d’hexagones engloutis pour l’avoir apporté.
error-edit_animals_sunk = Il faut à un animal de l’eau, et assez d’hexagones engloutis pour l’avoir apporté.
error-edit_sunk_terrain = Les plages coulent d’abord, puis les collines, puis les montagnes.
error-edit_swimmers_sunk = Il faut de l’eau à un nageur.
