## Au seuil de la catastrophe : options, rôles et cartes

option-brink = Au seuil de la catastrophe
    .hint = Six rôles et huit événements de plus. Cinq joueurs, ou l’un de ses rôles, la mettent en jeu.
option-virulent = Souche virulente
    .hint = Chaque épidémie aggrave l’une des maladies.
option-mutation = Mutation
    .hint = Une cinquième maladie, violette, peut surgir partout.
difficulty-legendary = Légendaire
    .hint = 7 épidémies, pour qui a dompté le niveau héroïque.
colour-purple = violet
    .feminine = violette
role-archivist = Archiviste
    .the = l’Archiviste
    .to = à l’Archiviste
    .of = de l’Archiviste
    .power = Garde une carte de plus. Une fois par tour, reprend la carte défaussée de sa ville.
role-containment_specialist = Spécialiste du confinement
    .the = le Spécialiste du confinement
    .to = au Spécialiste du confinement
    .of = du Spécialiste du confinement
    .power = Là où il arrive, chaque couleur d’au moins deux cubes en perd un.
role-epidemiologist = Épidémiologiste
    .the = l’Épidémiologiste
    .to = à l’Épidémiologiste
    .of = de l’Épidémiologiste
    .power = Une fois à son tour, prend sans action une carte Ville à qui est dans sa ville.
role-field_operative = Agent de terrain
    .the = l’Agent de terrain
    .to = à l’Agent de terrain
    .of = de l’Agent de terrain
    .power = Prélève un cube par tour. Trois échantillons remplacent deux cartes de son remède.
role-generalist = Généraliste
    .the = la Généraliste
    .to = à la Généraliste
    .of = de la Généraliste
    .power = A une action de plus à chaque tour.
role-troubleshooter = Experte de crise
    .the = l’Experte de crise
    .to = à l’Experte de crise
    .of = de l’Experte de crise
    .power = Voit les prochaines propagations, et garde la carte de ses vols directs.
card-borrowed_time = Temps gagné
    .short = Temps
    .effect = Le joueur actif gagne deux actions.
card-commercial_travel_ban = Vols suspendus
    .short = Suspendus
    .effect = Une seule ville est infectée par tour, pendant un tour de table.
card-mobile_hospital = Hôpital mobile
    .short = Hôpital
    .effect = Ce tour-ci, chaque ville où le joueur actif arrive par la route perd un cube.
card-new_assignment = Nouvelle affectation
    .short = Affectation
    .effect = Un joueur échange son rôle contre un rôle libre.
card-rapid_vaccine_deployment = Vaccination éclair
    .short = Vaccin
    .effect = Juste après un remède, retire jusqu’à cinq de ses cubes dans des villes reliées.
card-reexamined_research = Recherches reprises
    .short = Reprise
    .effect = Un joueur reprend une carte Ville de la défausse.
card-remote_treatment = Soins à distance
    .short = Soins
    .effect = Retire deux cubes, n’importe où.
card-special_orders = Ordres spéciaux
    .short = Ordres
    .effect = Ce tour-ci, le joueur actif peut déplacer un autre pion comme le sien.
card-unknown_event = Un événement encore inconnu
card-chronic_effect = Effet chronique
    .short = Chronique
    .effect = Désormais, une carte Propagation donne deux cubes à une ville de la souche qui n’en a aucun.
card-complex_molecular_structure = Molécule complexe
    .short = Complexe
    .effect = Désormais, le remède de la souche demande une carte de plus.
card-government_interference = Ingérence des autorités
    .short = Ingérence
    .effect = Désormais, aucun pion ne quitte une ville touchée par la souche sans qu’un de ses cubes y soit traité ce tour-là.
card-rate_effect = Propagation accélérée
    .short = Accélérée
    .effect = Désormais, une ville de la souche parmi les propagations d’un tour fait tirer une carte de plus.
card-slippery_slope = Pente glissante
    .short = Pente
    .effect = Désormais, chaque éclosion de la souche compte double.
card-hidden_pocket = Foyer caché
    .short = Foyer
    .effect = Si la souche est éradiquée, elle revient dans chacune de ses villes de la défausse Propagation.
card-unacceptable_loss = Lourdes pertes
    .short = Pertes
    .effect = Quatre cubes de la réserve de la souche quittent le jeu.
card-uncounted_populations = Populations oubliées
    .short = Oubliées
    .effect = Chaque ville qui a un seul cube de la souche en reçoit un deuxième.
card-mutation = Mutation
    .short = Mutation
    .effect = La ville du dessous de la pioche Propagation reçoit un cube violet.
card-mutation_threatens = La mutation menace
    .short = Menace
    .effect = La ville du dessous de la pioche Propagation se couvre de cubes violets.
card-mutation_spreads = La mutation s’étend
    .short = S’étend
    .effect = Les trois villes du dessous de la pioche Propagation reçoivent chacune un cube violet.
card-mutation_intensifies = La mutation s’aggrave
    .short = S’aggrave
    .effect = Chaque ville qui a exactement deux cubes violets en reçoit un troisième.

## À la table

rule-virulent = Une maladie devient virulente
    .text = La première épidémie fait de la maladie la plus répandue la souche, et chaque épidémie l’aggrave.
rule-mutation = Gare à la maladie violette
    .text = Pour gagner, retirez aussi tous ses cubes, ou trouvez son remède avec des cartes quelconques, dont celle d’une ville qu’elle touche.
prompt-remove = { $card } : touchez la ville qui perd un cube. Pour { $seat }, encore à retirer : { $count }.
prompt-resolve = { $seat } a pioché deux mutations : touchez celle qui passe en premier.
prompt-pick-new_assignment-pawn = Qui change de rôle ? Touchez un pion.
prompt-pick-role = Touchez le nouveau rôle.
prompt-pick-reexamined_research-pawn = Qui reprend une carte ? Touchez un pion.
prompt-pick-archive = Touchez la carte à reprendre.
prompt-pick-special_orders-pawn = Quel pion reçoit les ordres ?
prompt-pick-remote_treatment-city = Touchez la ville qui perd le premier cube.
prompt-pick-rapid_vaccine_deployment-city = Où commence la vaccination ? Touchez une ville.
prompt-pick-cure_purple-card = Touchez les cartes à dépenser. L’une doit être celle d’une ville à cube violet.
prompt-pick-samples = Touchez les échantillons pour vous en servir.
prompt-pick-card-samples = Touchez les échantillons pour vous en servir, ou sinon les cartes à dépenser.
pick-power-retrieve = Reprendre sa carte
pick-stop = Cela suffit
pick-cure-purple = Remède violet !
tray-archive = Défausse Joueur
tray-mutation = Laquelle d’abord ?
tray-role = Rôles libres
samples-about = Les échantillons de l’Agent de terrain. Trois d’une couleur remplacent deux cartes de son remède.
place-held-back = Aucun pion ne peut en partir avant d’y avoir traité la souche.
reveal-bottom_drawn = Du dessous
reveal-peek_seen = À venir
move-retrieve = Reprendre la carte de cette ville
move-free_take = Prendre { $card } { $giver_to }, sans action
move-sample = Prélever un échantillon { $colour }
move-return_sample = Rendre un échantillon { $colour } à la réserve
    .precious = L’échantillon sera perdu.
move-cure_purple = Trouver le remède violet
move-borrowed_time = Jouer Temps gagné
    .precious = Le joueur actif gagne deux actions. L’événement sera dépensé.
move-commercial_travel_ban = Jouer Vols suspendus
    .precious = Une seule ville est infectée par tour, pendant un tour de table. L’événement sera dépensé.
move-mobile_hospital = Jouer Hôpital mobile
    .precious = Ce tour-ci, chaque ville atteinte par la route perd un cube. L’événement sera dépensé.
move-new_assignment = Donner un nouveau rôle { $to_to } : { $role }
    .more = Changer le rôle de quelqu’un
    .precious = L’événement sera dépensé.
move-rapid_vaccine_deployment = Commencer à vacciner { $city_to }
    .more = Retirer des cubes de la maladie guérie
    .precious = L’événement sera dépensé.
move-reexamined_research = Rendre { $card } { $to_to }
    .more = Reprendre une carte Ville défaussée
    .precious = L’événement sera dépensé.
move-remote_treatment = Retirer un cube { $colour } { $city_of }
    .more = Retirer deux cubes, n’importe où
    .precious = L’événement sera dépensé.
move-special_orders = Laisser le joueur actif déplacer { $pawn }
    .more = Laisser le joueur actif déplacer un autre pion
    .precious = L’événement sera dépensé.
move-remove = Retirer un cube { $colour } { $city_of }
move-stop = Ne plus retirer de cube
move-resolve = Résoudre d’abord : { $card }
ask-free_take = { ask-take }
ask-new_assignment = { $seat } veut donner un nouveau rôle { $to_to } : { $role }.
ask-reexamined_research = { $seat } veut rendre la carte { $card } { $to_to }.
ask-special_orders = { $seat } veut laisser le joueur actif déplacer { $pawn }.

## Le journal

event-flew_free = { $pawn } s’envole { $city_to }, sans perdre la carte.
event-retrieved = { $seat } reprend { $card } dans la défausse.
event-contained =
    En arrivant, { $seat } retire { $count ->
        [one] un cube
       *[other] { $count } cubes
    } de couleur { $colour_feminine } { $city_of }.
event-sampled =
    { $seat } prélève { $count ->
        [one] un cube
       *[other] { $count } cubes
    } de couleur { $colour_feminine } { $city_to }.
event-cube_removed =
    { $seat } retire { $count ->
        [one] un cube
       *[other] { $count } cubes
    } de couleur { $colour_feminine } { $city_of }.
event-samples_returned =
    { $seat } rend { $count ->
        [one] un cube
       *[other] { $count } cubes
    } de couleur { $colour_feminine } à la réserve.
event-cubes_lost =
    La réserve perd { $count ->
        [one] un cube
       *[other] { $count } cubes
    } de couleur { $colour_feminine } pour de bon.
event-peek_seen = Bientôt dans la pioche Propagation : { $city }.
event-peeked =
    { $seat } connaît { $count ->
        [one] la prochaine carte
       *[other] les { $count } prochaines cartes
    } Propagation.
event-actions_gained =
    { $seat } gagne { $count ->
        [one] une action
       *[other] { $count } actions
    }.
event-ban_lifted = Les vols reprennent.
event-reassigned = { $seat } prend un nouveau rôle : { $role }.
event-orders_given = Ce tour-ci, { $seat } peut déplacer { $pawn }.
event-virulent_drawn = Cette épidémie est : { $card }.
event-strain_named = La maladie { $colour_feminine } devient virulente !
event-strain_struck = { $card } : la maladie { $colour_feminine } frappe.
event-effect_began = Désormais, la maladie { $colour_feminine } a cet effet : { $card }.
event-disease_returned = La maladie { $colour_feminine } est de retour !
event-rate_raised = Une ville { $colour_feminine } est sortie : on tire une carte de plus.
event-mutation_began = { $card } !
event-bottom_drawn = Du dessous de la pioche Propagation : { $city }.

## Refus

error-held_back = Aucun pion ne quitte { $city } avant qu’un cube { $colour } y soit traité ce tour-ci.
error-power_used = { $role_the } ne peut le faire qu’une fois par tour.
error-no_sample = { $seat } n’a aucun échantillon { $colour }.
error-no_purple_city = L’une des cartes doit être celle d’une ville qui a un cube violet.
error-no_mutation = Il n’y a pas de maladie violette dans cette partie.
error-must_remove = { $seat } doit d’abord choisir un cube pour { $card }.
error-not_removing = Aucun événement ne retire de cubes.
error-cube_out_of_reach = { $card } ne peut pas retirer de cube { $colour } { $city_of }.
error-must_order_mutations = { $seat } doit d’abord choisir quelle mutation passe en premier.
error-no_mutation_drawn = Aucune mutation n’est en attente.
error-only_during_actions = { $card } ne se joue plus une fois la pioche commencée.
error-already_in_play = { $card } : cet événement est déjà en jeu.
error-only_after_a_cure = { $card } se joue juste après un remède dont la maladie a encore des cubes.
error-role_unavailable = Ce rôle n’est pas libre : { $role }.
error-orders_to_oneself = Les Ordres spéciaux visent un autre pion que celui du joueur actif.
error-mutation_stays = Une carte Mutation ne peut pas être retirée.

## Avec la boîte

entry-peek_seen = Regardez le dessus de la pioche Propagation, sans en changer l’ordre. Quelle est la première carte encore inconnue ?
entry-bottom_drawn = Prenez la carte Propagation du dessous. Laquelle est-ce ?
entry-virulent_drawn = De quelle carte Épidémie s’agit-il ?
entry-strain_named = Ces couleurs sont à égalité. Tirez au sort : laquelle est la souche ?
do-pick_events = Mélangez ces événements : { $cards }. Sans les regarder, mettez-en { $count } dans la pioche Joueur, et rangez les autres.
do-start_mutation = Mettez les deux cartes Mutation dans la défausse Propagation, et les cubes violets près du plateau : il y en a { $count }.
do-add_mutation_events = Mélangez les trois événements Mutation dans la pioche Joueur.
do-remove_mutation_events = Mettez de côté les trois événements Mutation.
do-add_virulent = Faites avec la pioche Joueur des piles de { $sizes } cartes. Sans regarder, mélangez une épidémie Souche virulente dans chacune, et empilez-les, la première au-dessus.
do-change_role = { $seat } prend la carte et le pion de ce rôle : { $role }.
do-set_samples = Sur la carte de l’Agent de terrain, le nombre de cubes de couleur { $colour_feminine } doit être { $count }.
do-mark_strain = Marquez la maladie { $colour_feminine } comme souche virulente.
do-set_cubes_lost = Le nombre de cubes de couleur { $colour_feminine } rangés pour de bon doit être { $count }.
do-keep_effect = Gardez en vue cette carte Épidémie : { $card }.
