## The goal, and the steps of a turn

rule-win = Sauvez le plus d’îliens
    .text = Menez vos îliens sur l’un des quatre îlots de corail, dans les coins. Quand plus personne n’est en danger, qui en a sauvé le plus gagne.
    .hurricane = Menez vos îliens sur l’un des quatre îlots de corail, dans les coins. L’ouragan arrête la partie dès qu’un joueur en a sauvé un et n’en a plus aucun en jeu.
reconstructed = Le plateau, les symboles cachés et le tourniquet sont notre reconstitution de l’édition de 1986. Votre boîte peut différer.
steps = À chaque tour
step-move = Bouger
    .title = 1. Bougez
    .about = Dépensez jusqu’à 3 points, un par pas, pour marcher, embarquer ou naviguer. Un îlien ne nage que d’une case par tour : trouvez un bateau !
step-sink = Couler
    .title = 2. Coulez une tuile
    .about = Les plages d’abord, puis les collines, puis les montagnes. Chacune cache un animal, un bateau ou un tourbillon.
step-spin = Tourner
    .title = 3. Lancez le tourniquet
    .about = Déplacez un animal de l’espèce indiquée : loin de vos îliens, ou vers ceux des autres.

## Meters and players

points-left = Points de déplacement restants : { $points }
strip-turns = Tours restants
land-left = Terres
land-count = { $terrain } : il en reste { $count }.
hidden-under = Encore cachés sous { $terrain_all } :
hidden-count = Encore sous { $terrain_all } : { $count }.
hidden-about = { $symbol }. { $about } { $left }
stalemate-in = L’île a disparu. Tours restants après celui-ci, si personne n’est sauvé ni perdu : { $turns }.
spinner = Tourniquet
    .about = Quel animal bouge, et jusqu’où. Une flèche : il plonge vers n’importe quelle case de mer.
score =
    { $saved ->
        [one] { $saved } sauvé
       *[other] { $saved } sauvés
    }
tally = En jeu : { $playing }. Perdus : { $lost }.
tally-waiting = Encore à placer : { $waiting }.
tally-about = À la fin, seuls comptent les îliens sur un îlot de corail.

## Prompts

prompt-place = { $seat } : touchez une tuile éclairée pour placer un îlien (encore { $left }).
prompt-move =
    { $points ->
        [0] { $seat } n’a plus de point. Touchez « Étape suivante ».
        [one] { $seat } a encore 1 point : touchez un îlien ou un bateau.
       *[other] { $seat } a { $points } points : touchez un îlien ou un bateau.
    }
prompt-sink = { $seat } : choisissez { $terrain_a } à couler.
prompt-evacuate =
    { $left ->
        [one] { $seat } : évacuez l’îlien vers une tuile éclairée.
       *[other] { $seat } : évacuez les { $left } îliens de la tuile, un par un.
    }
prompt-put_to_sea =
    { $left ->
        [one] Plus de place à terre ! { $seat } doit mettre l’îlien à l’eau.
       *[other] Plus de place à terre ! { $seat } doit mettre { $left } îliens à l’eau.
    }
prompt-send =
    { $steps ->
        [one] { $seat } : déplacez { $animal_a } d’une case.
       *[other] { $seat } : déplacez { $animal_a } de 1 à { $steps } cases.
    }
prompt-dive = { $seat } : faites plonger { $animal_a } vers n’importe quelle case de mer.
prompt-pick-cell = Touchez une case : le chiffre est son coût.
prompt-pick-cell-coral = Touchez l’îlot de corail, ou une case éclairée.
prompt-pick-evacuate-cell = Touchez la case où cet îlien se réfugie.
prompt-pick-send-cell = Touchez la case où va cet animal.
own-cell-board = Touchez sa propre case pour monter dans le bateau.
own-cell-overboard = Touchez sa propre case pour sauter à l’eau.
who-leaves = Qui quitte la tuile en premier ?
place-mine = Placer pour moi ({ $seat })
place-all = Placer pour tout le monde
place-stop = Arrêter le placement
button-end = Étape suivante

## Moves

menu-cost =
    { $cost ->
        [0] gratuit
        [one] 1 point
       *[other] { $cost } points
    }
warning-wasteful = Vos points de déplacement restants seront perdus, sans retour possible.
warning-fatal = Vous perdriez pour de bon au moins un de vos îliens.
move-place = Placer un îlien ici
move-move = Y aller à pied sec
move-jump = Sauter à l’eau
    .fatal = Votre îlien serait dévoré sitôt dans l’eau.
move-overboard = Sauter par-dessus bord
    .precious = Votre îlien laisserait sa place dans le bateau, et devrait nager.
    .fatal = Votre îlien serait dévoré sitôt dans l’eau.
move-swim = Nager jusqu’ici
    .fatal = Votre nageur serait dévoré ici.
move-climb = Grimper à terre
move-ride = Y aller à dos de dauphin
move-board = Monter dans le bateau
move-land = Accoster sur l’îlot de corail
move-sail = Naviguer jusqu’ici
move-sink = Couler cette tuile
    .harmful = Il n’y a plus de place à terre : vos propres îliens devraient nager.
move-evacuate = Évacuer l’îlien ici
move-send = Envoyer l’animal ici
    .harmful = Vos propres îliens tomberaient à l’eau.
move-voyage = Naviguer jusqu’ici
move-journey =
    { $ends_id ->
        [boat] Y aller et finir en bateau
        [sea] Y aller et finir dans l’eau
        [coral] Rejoindre l’îlot de corail
       *[land] Aller ici
    }

## The log

event-placed = { $seat } place un îlien en { $cell }.
event-moved = { $seat } déplace un îlien de { $cell } en { $to }.
event-jumped = Un îlien { $seat_of } saute à l’eau en { $to }.
event-went_overboard = Un îlien { $seat_of } saute par-dessus bord en { $cell }.
event-boarded = Un nageur { $seat_of } monte dans le bateau en { $cell }.
event-swam = Un îlien { $seat_of } nage jusqu’en { $to }.
event-climbed = Un nageur { $seat_of } grimpe à terre en { $to }.
event-rode = Un dauphin porte un nageur { $seat_of } en { $to }.
event-sailed = { $seat } mène un bateau en { $to }.
event-landed = Un îlien { $seat_of } est sauvé sur { $coral_the } !
event-movement_skipped = { $seat } n’a plus d’îlien à déplacer.
event-hex_chosen = { $seat } choisit de couler { $terrain_a }, en { $cell }.
event-evacuated = Un îlien { $pawn_of } se réfugie en { $to }.
    .other = { $seat } met un îlien { $pawn_of } à l’abri en { $to }.
event-put_to_sea = Faute de place à terre, un îlien { $pawn_of } tombe à l’eau en { $to }.
    .other = Faute de place à terre, { $seat } met un îlien { $pawn_of } à l’eau en { $to }.
event-sank =
    { $swimmers ->
        [0] La mer recouvre { $cell }.
        [one] La mer recouvre { $cell } et laisse un îlien à la nage.
       *[other] La mer recouvre { $cell } et laisse { $swimmers } îliens à la nage.
    }
event-symbol_shown = { $symbol_a } apparaît en { $cell } !
event-spun =
    { $steps ->
        [0] { $seat } lance le tourniquet : { $animal_a }, en plongée.
        [one] { $seat } lance le tourniquet : { $animal_a }, 1 case.
       *[other] { $seat } lance le tourniquet : { $animal_a }, { $steps } cases.
    }
    .suspense = { $seat } lance le tourniquet…
event-no_animal = Rien ne bouge : il faudrait { $animal_a } en mer.
event-animal_stuck = Rien ne bouge : { $animal_the } n’a nulle part où aller.
event-animal_moved = { $seat } envoie { $animal_a } en { $to }.
event-animal_dived = { $seat } fait plonger { $animal_a } jusqu’en { $to }.
event-swimmer_lost = { $cause_the } emporte un nageur { $seat_of } en { $cell }.
event-crew_lost = { $cause_the } emporte un îlien { $seat_of } à bord du bateau en { $cell }.
event-boat_lost = { $cause_the } engloutit le bateau en { $cell }.
event-animal_lost = Le tourbillon emporte { $animal_a } en { $cell }.
event-capsized = La pieuvre géante coule le bateau en { $cell } : l’équipage est à l’eau.
event-protected = En { $cell }, un dauphin tient { $animal_the } à l’écart des nageurs.
event-boat_spared =
    { $animal_id ->
        [shark] Le requin ne peut rien contre le bateau en { $cell }.
       *[octopus] La pieuvre géante ignore le bateau vide en { $cell }.
    }
event-swimmers_spared = La pieuvre géante ignore les nageurs en { $cell }.

## The end

best-score =
    { $best ->
        [0] Personne n’a atteint un îlot de corail.
        [one] Un seul îlien sauvé a suffi pour gagner.
       *[other] Le meilleur score est de { $best } îliens sauvés.
    }
reason-all_ashore = Il n’y a plus personne à sauver
    .story = Chaque îlien est à l’abri ou perdu en mer. { best-score }
reason-hurricane = L’ouragan se déchaîne
    .story = Un joueur n’a plus d’îlien en jeu : la tempête emporte tous ceux qui ne sont pas à l’abri. { best-score }
reason-stalemate = La nuit tombe sur la mer
    .story = Personne n’a été sauvé ni perdu depuis longtemps : la partie s’arrête là. { best-score }
