## La partie guidée

lesson-welcome = Bienvenue ! Cette île coule, et vous jouez une équipe de deux : l’Ingénieur et le Pilote. On gagne ou on perd ensemble.
lesson-goal = Il faut gagner les quatre trésors, puis s’envoler de l’Héliport. Votre équipe en a déjà trois : il ne manque que le Cristal ardent.
lesson-move = Un tour, c’est trois actions, et un pas vers la tuile voisine en coûte une. Touchez le Lagon Perdu pour y mener l’Ingénieur.
lesson-shore-up = La caverne du Cristal est inondée ! Une action assèche votre tuile ou une voisine : touchez la Caverne du Brasier.
lesson-give = Un trésor coûte quatre cartes, et le Pilote en a trois. Vous êtes sur sa tuile : touchez votre carte Cristal, puis le Pilote, pour la lui donner.
lesson-end = C’était votre troisième action. Touchez « { button-end } » et regardez : vous piochez deux cartes, puis la mer attaque.
lesson-cards = Après chaque tour, on pioche deux cartes Trésor, et on peut en garder cinq. L’Ingénieur a trouvé des Sacs de sable !
lesson-sunk = Ensuite, chaque carte Inondation frappe une tuile. Le Marais Brumeux était déjà inondé : il a sombré pour de bon.
lesson-danger = L’Héliport était sec : il est seulement inondé. Mais s’il sombre, l’hélicoptère ne peut plus se poser et tout le monde perd !
lesson-sandbags = Les cartes spéciales sont gratuites, même pendant le tour d’un autre. Touchez les Sacs de sable de l’Ingénieur, puis l’Héliport.
lesson-cave = Ouf ! C’est au tour du Pilote, qui a ses quatre cartes Cristal. Allez à la Caverne du Brasier.
lesson-capture = Vous avez quatre cartes, sur une tuile à l’image de leur trésor. Touchez le Cristal ardent pour le gagner !
lesson-fly = Chaque rôle a un pouvoir : une fois par tour, le Pilote vole où il veut. Touchez « { pick-power-fly } », puis l’Héliport.
lesson-end-again = Quatre trésors ! Il ne manque plus que l’Ingénieur et une carte Hélicoptère. Finissez votre tour.
lesson-rise = Un Hélicoptère, mais aussi une Montée des eaux ! L’eau grimpe sur cette échelle : plus elle est haute, plus elle inonde de tuiles.
lesson-pause = Pire : les tuiles déjà touchées seront les prochaines. Le jeu vous laisse le temps de jouer une carte ; gardez la vôtre et touchez « Continuer ».
lesson-again = Vous voyez ? Ces deux tuiles avaient déjà été touchées, et la Tour de Guet a sombré. Voilà pourquoi on assèche !
lesson-losing = On perd aussi si l’eau atteint la tête de mort, si les deux tuiles d’un trésor à gagner sombrent, ou si un pion n’a nulle part où nager. Filons !
lesson-gather = Tout le monde doit être sur l’Héliport. Menez-y l’Ingénieur.
lesson-take-off = Toute l’équipe, quatre trésors et un Hélicoptère. Touchez « { pick-take_off } » pour gagner !

## Les règles

rules-story = Quatre trésors dorment sur une île qui s’enfonce. Allez les chercher en équipe, et partez avant que la mer emporte tout.

rules-goal = Le but
rules-treasures = Gagner les quatre trésors
    .text = Chacun figure sur deux tuiles. Il faut apporter { $rule_cards_to_capture } de ses cartes sur l’une d’elles.
rules-escape = S’envoler ensemble
    .text = Avec les quatre trésors, réunissez tous les pions sur l’Héliport, inondé ou non. N’importe qui joue alors un Hélicoptère, à n’importe quel tour, et tout le monde gagne.
        L’Hélicoptère qui y amène l’équipe ne peut pas aussi servir à décoller.

rules-setup = La mise en place
    .text = La table s’en charge pour vous.
rules-island = L’île
    .text = Les 24 tuiles sont posées au hasard, selon la forme choisie. On tire six cartes Inondation, dont les tuiles commencent inondées.
rules-team = L’équipe
    .text = Chacun reçoit un rôle, part de la tuile de ce rôle et prend deux cartes Trésor, jamais une Montée des eaux. Les mains et les défausses sont visibles de tous.
        L’eau commence au cran 1, 2, 3 ou 4, de Novice à Légendaire.

rules-actions = 1. Faire ses actions
    .text = Un tour a trois étapes. Faites d’abord jusqu’à { $rule_actions ->
        [one] une action
       *[other] { $rule_actions } actions
    }, dans l’ordre que vous voulez, plusieurs fois la même si besoin. Une tuile « voisine » est en haut, en bas, à gauche ou à droite.
rules-move = Se déplacer
    .text = Allez sur une tuile voisine. Elle peut être inondée, mais pas engloutie.
rules-shore-up = Assécher
    .text = Asséchez votre tuile ou une tuile voisine, si elle est inondée.
rules-give = Donner une carte
    .text = Donnez une carte de trésor à un joueur qui est sur votre tuile. Les cartes spéciales ne se donnent pas.
rules-capture = Gagner un trésor
    .text = Sur l’une de ses deux tuiles, inondée ou non, défaussez { $rule_cards_to_capture } de ses cartes.

rules-draw = 2. Piocher { $rule_cards_drawn ->
        [one] une carte
       *[other] { $rule_cards_drawn } cartes
    } Trésor
rules-hand = { $rule_hand_limit } cartes au plus
    .text = Piochez-les une à une. Dès que vous en avez une de trop, même pendant le tour d’un autre, défaussez-en une, ou jouez une carte spéciale à la place.
rules-decks = Une pioche vide
    .text = Dès qu’une des deux pioches est vide, on mélange sa défausse pour la refaire.
    .ruling = Sa dernière carte est d’abord résolue : si elle est défaussée, elle rejoint la nouvelle pioche. Une carte en trop dans la main se défausse après le mélange.

rules-flood = 3. Tirer les cartes Inondation
    .text = Tirez-en autant que l’indique le niveau de l’eau, une à une : 2 aux crans 1 et 2, 3 jusqu’au cran 5, 4 jusqu’au cran 7, puis 5.
rules-flooding = Inondée, puis engloutie
    .text = Une tuile sèche est inondée. Une tuile inondée sombre pour de bon, et sa carte quitte le jeu.
rules-swim = Nager
    .text = Si une tuile sombre sous des pions, chacun nage gratuitement vers une tuile voisine, en commençant par le joueur dont c’est le tour.
    .ruling = Un Hélicoptère peut emporter les pions de la tuile qui vient de sombrer. Si un pion n’a nulle part où nager et que quelqu’un a un Hélicoptère, le jeu attend ce sauvetage.

rules-cards = Les cartes
    .text = L’Hélicoptère et les Sacs de sable sont des cartes spéciales. Elles ne coûtent pas d’action et se jouent pendant le tour de n’importe qui, même entre deux cartes tirées.
rules-earth =
    .text = Il y en a cinq.
rules-wind =
    .text = Il y en a cinq.
rules-fire =
    .text = Il y en a cinq.
rules-ocean =
    .text = Il y en a cinq.
rules-helicopter_lift =
    .text = Il y en a { $rule_helicopter_lift }. Les pions partent d’une même tuile, et le vôtre n’est pas forcément du voyage.
rules-sandbags =
    .text = Il y en a { $rule_sandbags }. Une fois la carte Inondation de la tuile retournée, il est trop tard.
rules-waters_rise =
    .text = Il y en a { $rule_waters_rise }. L’eau monte d’un cran, qui compte dès ce tour, et la défausse Inondation est mélangée puis posée sur sa pioche. La carte est ensuite défaussée, sans être remplacée.

rules-roles = Les rôles
rules-diver =
    .text = Il peut tourner en chemin, et s’arrête sur une tuile inondée ou sur la première tuile sèche. Si sa tuile sombre, il nage vers l’une des plus proches.
    .ruling = La plus proche est celle qui demande le moins de pas à travers les cases englouties, sans diagonale ; à égalité, il choisit.
        Personne ne traverse une case où il n’y a jamais eu de tuile, pas même le Plongeur.
rules-engineer =
    .ruling = Il ne peut pas se déplacer entre les deux.
rules-explorer =
    .text = Il nage aussi en diagonale, et peut se glisser entre deux trous.
rules-messenger =
    .text = Chaque carte coûte une action.
rules-navigator =
    .text = Le pion ne doit pas revenir à son point de départ.
    .ruling = Il peut déplacer l’Explorateur en diagonale, et faire franchir au Plongeur une case engloutie jusqu’à une tuile. Il ne fait pas voler le Pilote.
rules-pilot =
    .text = Si sa tuile sombre, il rejoint n’importe quelle tuile, sans dépenser ce vol.

rules-losing = Comment on perd
    .text = Un seul de ces malheurs, et toute l’équipe a perdu.
rules-landing_sunk = L’Héliport sombre
    .text = Il n’y a pas d’autre moyen de quitter l’île.
rules-treasure_sunk = Un trésor est perdu
    .text = Ses deux tuiles sombrent avant que vous l’ayez gagné.
rules-drowned = Quelqu’un est emporté
    .text = La tuile d’un pion sombre, sans nulle part où nager ni Hélicoptère pour le sauver.
rules-waters_rose = L’eau atteint la tête de mort
    .text = C’est le dixième cran de l’échelle.
