## La partie guidée

lesson-welcome = Bienvenue ! Perdus dans le désert, vous jouez une équipe de deux : l’Archéologue et la Porteuse d’eau. On gagne ou on perd ensemble.
lesson-goal = Pour fuir, trouvez les quatre pièces d’une machine volante, puis rejoignez cette piste. Vous en avez trois : il manque le Cristal d’énergie.
lesson-move = Un tour, c’est quatre actions, et un pas vers la tuile voisine en coûte une. Touchez la tuile éclairée pour y mener l’Archéologue.
lesson-dig = Cette tuile cache quelque chose, mais il y a du sable dessus. Touchez votre propre tuile pour la désensabler.
lesson-excavate = Sans sable, on peut révéler la tuile, c’est-à-dire la retourner. Touchez-la encore.
lesson-clues = Un indice ! Chaque pièce en a deux : un pour sa ligne, un pour sa colonne. Le Cristal est apparu là où ils se croisent.
lesson-approach = Avec votre dernière action, marchez jusqu’au Cristal.
lesson-end = Touchez « { button-end } » et regardez : après chaque tour, on tire des cartes Tempête.
lesson-wind = Le vent a poussé ces tuiles vers la tempête, et les a ensablées. Avec deux sables, une tuile est bloquée : qui s’y trouve doit creuser pour sortir.
lesson-sun = Puis une vague de chaleur a fait boire tout le monde. La gourde de l’Archéologue est vide : encore une, et vous perdez tous !
lesson-well = La Porteuse d’eau est dans une oasis, qui cache peut-être un point d’eau. Touchez sa tuile pour la révéler.
lesson-share = De l’eau ! On la partage gratuitement sur une même tuile, et la Porteuse d’eau sert aussi ses voisins. Touchez sa gourde, puis l’Archéologue.
lesson-join = On ne ramasse une pièce que sur une tuile révélée. Marchez jusqu’au Cristal pour donner un coup de main.
lesson-gear = Touchez maintenant cette tuile pour la révéler.
lesson-blast = Un équipement ! S’en servir ne coûte pas d’action. Touchez le Blaster, puis la piste de décollage, pour souffler tout son sable.
lesson-pad = La voie est libre. Allez sur la piste de décollage.
lesson-end-again = C’était votre quatrième action. Finissez votre tour, et affrontez la tempête.
lesson-storm = La tempête se déchaîne ! Plus cette échelle monte, plus on tire de cartes Tempête à chaque tour.
lesson-losing = On perd si l’échelle atteint la tête de mort, si quelqu’un doit boire avec une gourde vide, ou si la réserve de sable est épuisée. Filons !
lesson-take = L’Archéologue est sur la dernière pièce. Touchez le Cristal d’énergie pour le ramasser.
lesson-take-off = Quatre pièces ! Rejoignez la Porteuse d’eau sur la piste de décollage pour gagner.

## Les règles

rules-story = En pleine tempête de sable, vous vous êtes écrasés sur une cité enfouie. Déterrez son antique machine volante, et partez avant que le soleil ou le sable n’aient raison de vous.

rules-goal = Le but
rules-parts = Trouver les quatre pièces
    .text = L’Hélice, la Boîte de vitesses, le Cristal d’énergie et le Système de navigation sont cachés sous le sable. Une pièce ramassée appartient à toute l’équipe.
rules-escape = Se retrouver sur la piste
    .text = Avec les quatre pièces, réunissez tous les pions sur la piste de décollage. Elle ne doit pas être bloquée.
    .ruling = La piste doit avoir été révélée. La victoire est immédiate, pendant le tour de n’importe qui.

rules-setup = La mise en place
    .text = La table s’en charge pour vous.
rules-desert = Le désert
    .text = Les 24 tuiles sont posées face cachée en cinq lignes de cinq, autour d’un trou : la tempête. Huit d’entre elles, en losange, reçoivent un sable.
rules-team = L’équipe
    .text = Chacun reçoit un rôle et part du lieu du crash, la gourde pleine. La tempête commence au cran 1, 2, 3 ou 4, de Novice à Légendaire.

rules-actions = 1. Faire ses actions
    .text = Un tour a deux étapes. Faites d’abord jusqu’à { $rule_actions ->
        [one] une action
       *[other] { $rule_actions } actions
    }, dans l’ordre que vous voulez, plusieurs fois la même si besoin. Une tuile « voisine » est en haut, en bas, à gauche ou à droite.
rules-move = Se déplacer
    .text = Allez sur une tuile voisine non bloquée, ou d’un tunnel révélé à un autre si aucun des deux n’est bloqué. Personne n’entre dans la tempête.
rules-dig = Désensabler
    .text = Retirez un sable de votre tuile ou d’une tuile voisine.
        À partir de deux sables, une tuile est bloquée. Ses pions sont enlisés : leur seule action est d’y creuser.
rules-excavate = Révéler
    .text = Si votre tuile n’a pas de sable, retournez-la pour voir ce qu’elle cache.
rules-take = Ramasser une pièce
    .text = Prenez-en une sur votre tuile, si celle-ci est révélée et non bloquée.

rules-tiles = Ce que cachent les tuiles
rules-clue = Les indices
    .text = Chaque pièce a un indice de ligne et un indice de colonne. Quand le second est révélé, elle apparaît à leur croisement, puis suit sa tuile. S’ils se croisent dans la tempête, elle tombe sur la prochaine tuile qui y glisse.
rules-well = Les points d’eau et le mirage
    .text = Deux des trois oasis cachent un point d’eau, qui donne, une seule fois, deux rations à chaque pion présent, dans la limite de sa gourde. La troisième est un mirage, et ne donne rien.
rules-gear = Les engrenages
    .text = Piochez une carte Équipement. Il y a douze engrenages, en comptant les tunnels et le lieu du crash.
rules-tunnel = Les tunnels
    .text = Il y en a trois. Un tunnel révélé vous abrite du soleil, même sous beaucoup de sable.

rules-storm = 2. Tirer les cartes Tempête
    .text = Tirez-en, une à une, autant que l’échelle en indiquait à la fin de vos actions : de 2 à 6. Une fois la dernière des 31 cartes résolue, on mélange la défausse pour refaire la pioche.
rules-wind = Le vent
    .text = Une, deux ou trois tuiles glissent dans le sens de la flèche vers le trou de la tempête, avec tout ce qu’elles portent, et chacune reçoit un sable. Au bord du désert, le reste de la carte est sans effet. Dans chaque direction, il y en a { $rule_wind_1 } d’une tuile, { $rule_wind_2 } de deux et { $rule_wind_3 } de trois.
rules-sun_beats_down =
    .text = Il y en a { $rule_sun_beats_down }. On ne boit pas dans un tunnel ni sous un bouclier. Avec une gourde vide, on reste en vie, jusqu’à ce qu’il faille boire à nouveau.
rules-storm_picks_up =
    .text = Il y en a { $rule_storm_picks_up }. Le nouveau cran compte à partir du tour suivant. Avec plus de joueurs, l’échelle est un peu plus longue.

rules-equipment = Le partage et l’équipement
    .text = Ils ne coûtent pas d’action et servent pendant le tour de n’importe qui, même entre deux cartes Tempête, mais jamais contre une carte déjà retournée. On garde autant de cartes qu’on veut ; une carte jouée quitte le jeu.
    .ruling = Jouer une carte n’est pas une action : un joueur enlisé peut donc le faire.
rules-share = Partager
    .text = Sur une même tuile, on peut se passer de l’eau et de l’équipement, même enlisé.
    .ruling = Pour que toute partie finisse, chacun donne au plus dix fois par tour, autant qu’il veut à chaque fois.
rules-dune_blaster =
    .text = Il y en a trois.
rules-jet_pack =
    .text = Il y en a trois. On ne se pose pas sur une tuile bloquée.
rules-solar_shield =
    .text = Il y en a deux. Il couvre ceux qui sont sur votre tuile quand le soleil frappe.
rules-terrascope =
    .text = Il y en a deux. La tuile n’est pas révélée : rien d’autre ne se passe.
rules-secret_water_reserve =
    .text = Il y en a une.
rules-time_throttle =
    .text = Il y en a un. Jouez-le pendant votre tour, avant de finir vos actions.

rules-roles = Les rôles
rules-archeologist =
    .text = Gourde : 3.
rules-climber =
    .text = Gourde : 3. Personne n’est enlisé sur sa tuile.
    .ruling = Pour les tunnels, le Jetpack, révéler, ramasser et décoller, le sable la gêne comme tout le monde.
rules-explorer =
    .text = Gourde : 4. Ses Blasters portent en diagonale, pendant le tour de n’importe qui.
rules-meteorologist =
    .text = Gourde : 4. Chaque action qu’elle y consacre évite une carte Tempête à ce tour. Ou bien, pour une action, elle montre autant de cartes qu’en indique l’échelle, peut en glisser une sous la pioche, et repose les autres dans l’ordre de son choix.
    .ruling = Si la pioche a moins de cartes, elle ne voit que celles-là.
rules-navigator =
    .text = Gourde : 4. Le pion suit ses propres règles : l’Explorateur va en diagonale, l’Alpiniste passe les tuiles bloquées avec un passager, qui peut être la Navigatrice.
    .ruling = Un tunnel compte pour un pas, le passager peut changer entre deux pas, et un pion enlisé ne peut pas être déplacé.
rules-water_carrier =
    .text = Gourde : 5. Chaque action sur un point d’eau révélé lui donne deux rations.
    .ruling = Le point d’eau sert même sous le sable, tant qu’elle n’est pas enlisée.

rules-losing = Comment on perd
    .text = Un seul de ces malheurs, et toute l’équipe a perdu.
rules-thirst = La soif
    .text = Quelqu’un doit boire, et sa gourde est vide.
rules-buried = Le sable recouvre tout
    .text = Les { $rule_sand_markers } marqueurs de sable sont posés, et il en faut un de plus.
rules-swept_away = La tempête emporte tout
    .text = L’échelle atteint la tête de mort.
