## La partie guidée

lesson-welcome = Bienvenue ! L’Atlantide coule, et chacun veut sauver ses propres îliens. Cette partie est presque finie, et l’ordinateur joue Bleu, votre adversaire.
lesson-goal = Celui qui mène le plus d’îliens aux îlots de corail, dans les coins, gagne. Vous êtes Rouge : vous en avez sauvé cinq, et voici votre dernier.
lesson-move = Un tour commence par trois points de déplacement, et chaque pas en coûte un. Touchez votre îlien, puis la plage.
lesson-board = Un bateau porte jusqu’à trois îliens. Touchez le vôtre, puis le bateau, pour embarquer.
lesson-sail = Celui qui a le plus d’îliens à bord tient la barre. Touchez le bateau, puis la case éclairée, pour avancer.
lesson-end = Vos trois points sont dépensés. Touchez « { button-end } ».
lesson-sink = Ensuite, il faut couler une tuile de l’île : d’abord les plages, puis les collines, puis les montagnes. Touchez la plage éclairée.
lesson-symbol = Chaque tuile cache un animal, un bateau ou un tourbillon. Sous celle-ci, il y avait un requin !
lesson-send = Enfin, le tourniquet désigne un animal à déplacer : un requin, de deux cases au plus. Envoyez-le sur le nageur adverse !
lesson-beasts = Le requin mange les nageurs, et un monstre marin comme celui-ci avale même les bateaux. Un îlien dévoré ne rapporte rien.
lesson-rival = À votre adversaire de se déplacer, de couler une tuile et de lancer le tourniquet. Touchez « { button-next } » pour regarder.
lesson-whirlpool = Votre adversaire a sauvé un îlien, puis découvert un tourbillon. Il aspire tout ce qui flotte autour de lui, même ce monstre.
lesson-octopus = Aïe, le tourniquet montre la pieuvre géante, qui brise les bateaux ! Touchez « { button-next } » pour voir où elle va.
lesson-swim = Vous voilà à l’eau, et on ne nage que d’une case par tour. Touchez votre îlien, puis nagez jusqu’au dauphin.
lesson-ride = Le dauphin est un ami : il écarte les autres animaux, et vous porte sur son dos. Touchez votre îlien, puis la case éclairée.
lesson-score = Cinq partout, et la partie finit quand il n’y a plus personne à sauver. On n’aborde un îlot que par une seule case, et vous y êtes.
lesson-land = Touchez votre îlien, puis l’îlot de corail, pour gagner !

## Les règles

rules-story = L’île s’enfonce morceau par morceau, et la mer est pleine de dents. Mettez vos îliens à l’abri, et lancez les bêtes sur ceux des autres.

rules-goal = Le but
rules-coral = Sauver le plus d’îliens
    .text = Menez-les aux quatre îlots de corail, qui ne sont à personne et où l’on est sauvé pour de bon. Chacun s’aborde par une seule case de mer.
    .ruling = Les joueurs à égalité se partagent la victoire.
rules-board = Le plateau
    .text = L’île compte 18 plages, 12 collines et 7 montagnes. Une tuile ou un bateau porte trois îliens au plus, même de passage. Une case de mer accueille un seul bateau, et autant de nageurs et d’animaux qu’on veut.
    .rebuilt = Les images de notre exemplaire de la règle de 1986 sont perdues. Nous avons redessiné le plateau d’après la liste du matériel : votre boîte peut être différente.
rules-setup = La mise en place
    .text = Quatre bateaux attendent près de la côte, ou deux à deux joueurs. À tour de rôle, posez un à un vos îliens ({ $rule_pawns } chacun) sur l’île. Pour l’instant, une plage n’en reçoit qu’un.

rules-movement = 1. Se déplacer
    .text = Un tour a trois étapes. Dépensez d’abord jusqu’à { $rule_points ->
        [one] un point
       *[other] { $rule_points } points
    }, pour vos îliens et pour les bateaux. Chacun de ces déplacements en coûte un.
    .ruling = Sans îlien en jeu, vous sautez cette étape, mais pas les deux autres. Si votre dernier îlien est sauvé ou perdu en route, vous gardez vos autres points pour les bateaux vides.
rules-walk = Marcher, embarquer, débarquer
    .text = Passez d’une terre ou d’un bateau à la terre ou au bateau d’à côté, ou d’un bateau à un îlot de corail.
rules-sail = Naviguer
    .text = Avancez un bateau d’une case, jamais sur un autre bateau ni sur un animal. Tout le monde dirige un bateau vide ; sinon, c’est celui qui a le plus d’îliens à bord, égalités comprises.
rules-jump = Sauter à l’eau, monter à bord
    .text = Sautez d’une terre dans la mer voisine, ou d’un bateau dans sa propre case. À ce tour, cet îlien ne peut plus nager, grimper à terre ni monter un dauphin. Un nageur peut monter dans le bateau de sa case.
    .ruling = On ne monte jamais à bord automatiquement, et cela ne rend pas le droit de nager.
rules-swim = Nager
    .text = Nagez jusqu’à la case de mer voisine, ou grimpez sur une terre ou un îlot. Chaque îlien ne nage qu’une fois par tour.
    .ruling = Sortir de l’eau ainsi compte comme cette nage.
rules-ride = Monter un dauphin
    .text = Un nageur et un dauphin d’une même case avancent ensemble d’une case, ou le nageur aborde un îlot.
    .ruling = Avancer ou aborder avec un dauphin ne compte pas comme une nage.
        Un dauphin porte un seul îlien, dans n’importe quelle direction, même par la case d’un bateau, et peut s’arrêter avec un autre dauphin et son nageur. Il reste sur place quand l’îlien aborde.

rules-sinking = 2. Couler une tuile de l’île
rules-sink = Plages, collines, puis montagnes
    .text = Choisissez une tuile parmi les plus basses qui restent. Déplacez d’abord ses îliens, quelle que soit leur couleur, vers n’importe quelle terre où il y a de la place. À défaut seulement, ils vont dans les cases de mer voisines sans animal.
    .ruling = La tuile n’a pas besoin de toucher la mer. Faute d’une telle case, ses îliens nagent là où elle était.
rules-symbols = Ce qu’elle cache
    .text = Retournez-la ensuite : un animal ou un bateau apparaît à sa place, ou bien un tourbillon.
    .rebuilt = Le nombre de chaque symbole est une supposition. Les plages cachent 3 animaux de chaque sorte, 4 bateaux et 2 tourbillons ; les collines, 2 de chaque sorte, 3 bateaux et 1 tourbillon ; les montagnes, 1 de chaque sorte, 1 bateau et 2 tourbillons.
    .ruling = La pièce indiquée apparaît toujours, même s’il y en a déjà beaucoup en jeu.
rules-whirlpool =
    .text = Animaux, bateaux, équipages et nageurs y passent tous, puis il disparaît. La terre ne craint rien.

rules-spin = 3. Lancer le tourniquet
rules-spinner = Déplacer un animal
    .text = Le tourniquet montre un animal, avec 1, 2, 3 ou une plongée. Déplacez un animal de cette sorte, s’il y en a un.
    .rebuilt = Le tourniquet aussi est une supposition : seize secteurs égaux, quatre par animal.
    .ruling = Il faut le déplacer si c’est possible : vers une autre case de mer, à ce nombre de pas au plus par la mer, ou n’importe où en mer pour une plongée. Il n’attaque que là où il s’arrête, et les animaux ne se font jamais de mal.
rules-shark =
    .ruling = Les nageurs qui partagent la case d’un requin ou d’un monstre sont aussitôt dévorés, peu importe qui est arrivé le premier, sauf si un dauphin s’y trouve aussi.
rules-monster =
    .text = Il avale aussi un bateau vide.
rules-octopus =
    .text = Elle ignore les nageurs et les bateaux vides.
    .ruling = Elle n’attaque qu’en arrivant : on peut donc embarquer sans risque dans sa case.
rules-dolphin =
    .text = Aucun autre animal ne peut s’arrêter là où un dauphin est avec un nageur, mais il peut y passer.
    .ruling = Un dauphin déplacé par le tourniquet laisse son nageur sur place. Un dauphin ne protège pas un bateau.

rules-end = La fin et les variantes
rules-ashore = Plus personne à sauver
    .text = On continue après la disparition de l’île, jusqu’à ce que chaque îlien soit sauvé ou perdu. On compte alors ceux des îlots.
    .ruling = Pour que toute partie finisse, elle s’arrête aussi après vingt tours par joueur sans tuile coulée, sans sauvetage et sans perte.
rules-variants = Deux variantes
    .text = L’ouragan : la partie s’arrête dès qu’un joueur a sauvé un îlien et n’en a plus aucun en jeu.
        Des dauphins qui ne protègent pas : ils n’écartent pas les animaux et ne sauvent pas les nageurs, mais on peut toujours les monter.
