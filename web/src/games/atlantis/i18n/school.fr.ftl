aim-win = Sauvez assez de pions pour ne plus pouvoir être rattrapé, puis touchez Étape suivante.
aim-advance =
    { $count ->
        [one] Sauvez un pion, puis touchez Étape suivante.
       *[other] Sauvez { $count } pions, puis touchez Étape suivante.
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
proof-advance = Sur { $games } parties terminées par le robot amateur, ce plan a remporté { $rate } des victoires, et le meilleur plan qui sauve moins de pions { $rival }. Une égalité compte pour sa part de victoire.
