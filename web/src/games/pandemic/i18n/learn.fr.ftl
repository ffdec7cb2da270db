## La partie guidée

lesson-welcome = Bienvenue ! Quatre maladies gagnent le monde, et vous jouez une équipe de deux : la Scientifique et le Médecin. On gagne ou on perd ensemble.
lesson-goal = Pour gagner, découvrez les quatre remèdes. Votre équipe en a déjà trois : il ne manque que le bleu.
lesson-drive = Un tour, c’est quatre actions, et suivre une ligne jusqu’à la ville voisine en coûte une. Touchez Chicago pour vous y rendre.
lesson-treat = Les cubes montrent la maladie, et traiter en retire un. Touchez les cubes bleus de Chicago.
lesson-fly = Pour aller loin, dépensez la carte d’une ville et volez-y tout droit. Touchez votre carte São Paulo, puis São Paulo.
lesson-meet = Le Médecin a une carte qu’il vous faut. Les lignes traversent aussi la mer : touchez Madrid pour le rejoindre.
lesson-end = C’était votre quatrième action. Touchez « { button-end } » et regardez : vous piochez deux cartes, puis les maladies se propagent.
lesson-infection = Après chaque tour, des cartes Propagation ajoutent des cubes aux villes. Cette fois, c’est tombé sur Paris et San Francisco.
lesson-give = Dans une même ville, deux joueurs peuvent se passer la carte de cette ville. Touchez la carte Madrid du Médecin, puis la Scientifique.
lesson-airlift = Un événement est gratuit, même hors de son tour. Touchez le Pont aérien, le Médecin, puis New York.
lesson-medic = Chaque rôle a un pouvoir : le Médecin retire d’un coup tous les cubes d’une couleur. Touchez les cubes de New York.
lesson-end-again = Rien n’oblige à faire toutes ses actions. Finissez votre tour, et accrochez-vous.
lesson-epidemic = Une épidémie ! Elle a posé trois cubes sur Saint-Pétersbourg, et remis les villes déjà touchées sur la pioche Propagation.
lesson-outbreak = Saint-Pétersbourg a donc été touchée à nouveau. Pas de quatrième cube : c’est une éclosion, et chaque ville voisine en reçoit un.
lesson-losing = On perd à la huitième éclosion, ou s’il manque des cubes d’une couleur, ou des cartes à piocher. Trouvons vite ce remède !
lesson-travel = Un remède se découvre dans une station. En construire une coûte la carte de la ville où l’on est : vous avez Alger, allez-y.
lesson-build = Touchez maintenant « { pick-build } ».
lesson-cure = Un remède coûte cinq cartes de sa couleur, mais quatre suffisent à la Scientifique. Pour gagner, touchez « { pick-cure-blue } »

## Les règles

rules-story = Quatre maladies se sont déclarées en même temps. Parcourez le monde en équipe, et contenez-les le temps de découvrir leurs remèdes.

rules-goal = Le but
rules-cures = Découvrir quatre remèdes
    .text = Tout le monde gagne dès que le quatrième est trouvé. Inutile de retirer tous les cubes de la carte.
rules-setup = La mise en place
    .text = Chacun reçoit un rôle et part de la station de recherche d’Atlanta. On tire neuf cartes Propagation : trois villes reçoivent trois cubes, trois en reçoivent deux, et trois un seul, quels que soient les rôles.
        Chacun prend quatre cartes à deux joueurs, trois à trois joueurs et deux à quatre joueurs. Le reste forme de quatre à sept piles selon la difficulté, chacune mélangée avec une épidémie, puis empilées, les plus grosses dessus. Les mains et les défausses sont visibles de tous. Celui qui a la ville la plus peuplée commence.
    .ruling = À égalité, ou si personne n’a de ville, le premier dans l’ordre des places commence.

rules-actions = 1. Faire ses actions
    .text = Un tour a trois étapes. Faites d’abord jusqu’à { $rule_actions ->
        [one] une action
       *[other] { $rule_actions } actions
    }, dans l’ordre que vous voulez, plusieurs fois la même si besoin.
    .ruling = Aucun déplacement ne peut finir là où il a commencé.
rules-drive = Voiture ou bateau
    .text = Suivez une ligne jusqu’à la ville voisine. Trois lignes traversent le Pacifique, d’un bord de la carte à l’autre.
rules-direct = Vol direct
    .text = Défaussez la carte d’une ville, et allez dans cette ville.
rules-charter = Vol charter
    .text = Défaussez la carte de la ville où vous êtes, et allez n’importe où.
rules-shuttle = Navette
    .text = Allez d’une station de recherche à n’importe quelle autre.
rules-build = Construire une station de recherche
    .text = Défaussez la carte de la ville où vous êtes. Une ville n’a qu’une station. Si toutes sont posées (il y en a { $rule_stations }), déplacez-en une.
rules-treat = Traiter une maladie
    .text = Retirez un cube de votre ville, ou tous ceux de sa couleur si le remède est découvert.
rules-share = Partager des connaissances
    .text = Avec un autre joueur dans votre ville, donnez ou prenez la carte de cette ville, si vous êtes d’accord tous les deux.
rules-cure = Découvrir un remède
    .text = Dans une station de recherche, défaussez { $rule_cards_to_cure } cartes Ville de la couleur de la maladie.
        Une maladie qui a son remède et plus aucun cube sur la carte est éradiquée : elle ne reçoit plus jamais de cube, mais ses épidémies gardent leurs autres effets.

rules-draw = 2. Piocher deux cartes Joueur
rules-hand = { $rule_hand_limit } cartes au plus
    .text = Piochez les deux cartes ensemble, et résolvez les épidémies. Revenez ensuite à la limite, en défaussant ou en jouant des événements. Après un partage, faites-le aussitôt, même pendant le tour d’un autre.
rules-epidemic =
    .text = Accélération : le marqueur de vitesse de propagation avance.
        Infection : la ville du dessous de la pioche Propagation monte à trois cubes de sa couleur, avec une éclosion si elle en avait déjà. Sa carte est défaussée.
        Intensification : la défausse Propagation est mélangée puis posée sur sa pioche. L’épidémie quitte le jeu, sans être remplacée.
    .ruling = S’il n’y a plus assez de cubes pour les trois, on pose ceux qui restent et la partie est perdue.

rules-infect = 3. Propager les maladies
rules-infection = Les cartes Propagation
    .text = Tirez-en autant que la vitesse de propagation, une à une : deux au début, trois dès la troisième épidémie, quatre dès la cinquième. Chacune ajoute un cube à sa ville.
    .ruling = Une fois la dernière carte de la pioche résolue, on mélange la défausse pour la refaire.
rules-outbreak = Les éclosions
    .text = Une ville ne reçoit jamais un quatrième cube d’une couleur. À la place, le marqueur d’éclosions avance, et chaque ville reliée reçoit un cube de cette couleur, ce qui peut lancer une chaîne. Pour une même carte, une ville n’éclôt qu’une fois, et ne reçoit plus de cube ensuite.
    .ruling = Une chaîne gagne d’abord les villes les plus proches, dans l’ordre de la carte du monde.

rules-events = Les événements
    .text = Un événement ne coûte pas d’action et se joue pendant le tour de n’importe qui : autour des actions, avant chaque carte Propagation, entre deux épidémies, ou quand quelqu’un a trop de cartes. Il n’interrompt ni les deux cartes Joueur, ni une épidémie, ni une éclosion, ni une Prévision. Une option permet de jouer sans les cinq événements.
rules-government_grant =
    .ruling = Si toutes les stations sont posées, déplacez-en une.
rules-forecast =
    .ruling = Si la pioche a moins de six cartes, on prend celles qui restent.
rules-one_quiet_night =
    .text = Les épidémies ont lieu quand même.
    .ruling = Joué après la première carte Propagation d’un tour, cet événement annule la propagation du tour suivant. On ne peut pas le jouer si une nuit tranquille est déjà prévue.
rules-resilient_population =
    .text = C’est le seul événement jouable pendant une épidémie, entre l’infection et l’intensification, même pour la ville qui vient d’être frappée.

rules-roles = Les rôles
rules-contingency_planner =
    .text = Il n’en garde qu’un à la fois, en plus de sa main. Une fois joué, cet événement quitte le jeu.
rules-dispatcher =
    .text = Quand il déplace un autre pion, il paie avec ses propres cartes, et un vol charter demande la carte de la ville que ce pion quitte. Il n’a pas droit au vol de l’Expert aux opérations.
rules-medic =
    .text = Les cubes d’une maladie qui a son remède quittent sa ville gratuitement, pendant le tour de n’importe qui, et ne peuvent pas y être posés.
rules-operations_expert =
    .text = Ce vol coûte une action, et mène à n’importe quelle ville.
rules-quarantine_specialist =
    .text = Elle arrête la propagation, les épidémies et les éclosions, mais pas les cubes de la mise en place.
rules-researcher =
    .text = Il faut être dans la même ville, pendant le tour de l’un ou de l’autre. Les événements ne se partagent pas.

rules-losing = Comment on perd
    .text = Un seul de ces malheurs, et toute l’équipe a aussitôt perdu.
rules-outbreaks = L’éclosion numéro { $rule_outbreaks }
    .text = Chaque éclosion d’une chaîne compte.
rules-cubes = Plus de cubes
    .text = Les { $rule_cubes } cubes d’une couleur sont sur la carte, et il en faut un de plus.
rules-cards = Plus de temps
    .text = Il faut piocher deux cartes Joueur, et il en reste moins.

## Au seuil de la catastrophe

rules-brink = Au seuil de la catastrophe
    .text = Cette extension, de Matt Leacock et Tom Lehmann, ajoute six rôles, huit événements et une cinquième place. À cinq, chacun reçoit deux cartes. La pioche reçoit deux événements par joueur, tirés parmi les treize sans être vus.
    .rebuilt = Nous n’avions pas le livret : ces règles concordent avec plusieurs résumés et récits de joueurs. Le Bioterroriste est laissé de côté, et les noms français sont les nôtres.
    .ruling = Une septième épidémie laisse la vitesse de propagation à quatre.
rules-archivist =
    .text = Reprendre la carte est une action. Personne ne peut se défausser à volonté.
rules-containment_specialist =
    .text = Cela vaut quelle que soit la façon dont il est déplacé.
rules-epidemiologist =
    .ruling = Elle le fait avant de piocher, même sans action restante.
rules-field_operative =
    .text = Prélever est une action. Les échantillons manquent à la réserve, et il peut les rendre dès qu’un événement pourrait être joué. Ceux qu’il utilise y retournent.
    .ruling = Les échantillons ne sont pas sur la carte : ils n’empêchent ni une éradication ni la victoire.
rules-troubleshooter =
    .text = Au début de son tour, l’équipe voit autant de cartes Propagation que la vitesse, sans en changer l’ordre. Elle garde aussi la carte quand elle fait voler un autre pion par Ordres spéciaux. Qui déplace son pion paie.
rules-borrowed_time =
    .text = Il ne se joue plus une fois la pioche commencée.
rules-commercial_travel_ban =
    .text = Il dure jusqu’au début du prochain tour du joueur actif, et il est alors défaussé.
    .ruling = Joué après la première carte Propagation d’un tour, il met fin aux propagations de ce tour.
rules-mobile_hospital =
    .text = Le joueur actif choisit le cube, après le pouvoir du Spécialiste du confinement.
    .ruling = Il se joue avant la pioche, et suit le pion du joueur actif.
rules-new_assignment =
    .text = Si le joueur actif devient la Généraliste ou cesse de l’être, ce tour compte son action de plus.
    .ruling = Un événement gardé est défaussé, les échantillons retournent à la réserve, et la limite de main s’applique aussitôt.
rules-rapid_vaccine_deployment =
    .ruling = Les villes qui perdent un cube doivent former un seul groupe relié.
rules-reexamined_research =
    .text = La limite de main s’applique aussitôt.
rules-remote_treatment =
    .ruling = S’il n’y a qu’un cube sur la carte, il retire celui-là.
rules-special_orders =
    .text = Les cartes du joueur actif paient. Les pouvoirs de ce pion agissent à son arrivée.
    .ruling = Il se joue avant la pioche, et ne permet que les quatre déplacements habituels.
rules-virulent = Souche virulente
    .text = Les épidémies sont tirées parmi ces huit sans être vues, et chacune garde ses trois étapes. Après l’Infection de la première, la couleur qui a le plus de cubes sur la carte devient la souche pour de bon. Une égalité se tire au sort, et ce n’est jamais le violet.
        Un effet unique a lieu entre l’Infection et l’Intensification. Un effet durable commence à la fin de son épidémie, et ils se cumulent.
    .ruling = La Spécialiste en mise en quarantaine et le Médecin arrêtent ces cubes comme les autres. Un effet unique passe avant Population résiliente.
rules-government_interference =
    .text = Cela vaut quel que soit le joueur qui déplace le pion, même par Pont aérien. L’Hôpital mobile compte comme un traitement, et aucun autre retrait.
rules-rate_effect =
    .text = Il fait tirer une carte au plus, et aucune si la souche est éradiquée ou pour la ville d’une carte Mutation.
    .ruling = Il agit aussi quand les vols sont suspendus.
rules-hidden_pocket =
    .text = Chacune reçoit un cube, et la souche n’est plus que guérie.
    .ruling = Si des rôles arrêtent tous ces cubes, elle reste éradiquée.
rules-unacceptable_loss =
    .text = S’il en reste moins, ils partent tous. Cela ne suffit pas à faire perdre.
rules-purple = Mutation
    .text = Une cinquième maladie a douze cubes violets, marqués d’une croix, et aucune ville. Elle éclôt, s’épuise et s’éradique comme les autres. Quand une carte Propagation désigne une ville qui a du violet, celle-ci reçoit un cube violet, puis un de sa couleur. Une épidémie n’ajoute que sa couleur.
        Trois événements Mutation rejoignent la pioche Joueur après la donne. Ils se résolvent une fois piochés, avant une épidémie, et ne sont pas remplacés. Qui en pioche deux choisit leur ordre. Une fois le violet éradiqué, les mutations sont sans effet.
    .ruling = Aucun événement ne se joue entre un événement Mutation et la carte piochée avec lui.
rules-mutation =
    .text = Les deux cartes Mutation commencent dans la défausse Propagation. Chacune compte pour une carte tirée, puis les deux cartes sont défaussées. Population résiliente ne peut pas la retirer.
    .ruling = Trouvée sous la pioche, elle est défaussée, et on prend la suivante.
rules-mutation_threatens =
    .text = Elle monte à trois, avec une éclosion si elle en avait déjà. Sa carte est défaussée.
rules-purple_cure = Le remède violet, et la victoire
    .text = Dans une station, défaussez { $rule_cards_to_cure } cartes Ville de couleurs quelconques, dont celle d’une ville qui a du violet. Les rôles réduisent ce nombre comme d’habitude.
        Vous gagnez aussitôt avec cinq remèdes, ou avec les quatre habituels et aucun cube violet sur la carte.
