## La consigne

prompt-act =
    { $actions ->
        [0] { $seat } n’a plus d’action : finissez le tour pour affronter la tempête.
        [one] { $seat } a encore 1 action : touchez ce qui brille.
       *[other] { $seat } a { $actions } actions : touchez ce qui brille.
    }
prompt-window =
    { $why_id ->
        [wins] { window-wins }
        [could_lose] { window-could_lose }
        [stacked] { window-stacked }
       *[hold] { window-hold }
    } Donnez de l’eau, jouez une carte ou continuez.
prompt-dig_out = Le sable retient { $seat } : touchez sa tuile pour la désensabler.
prompt-find_launch_pad =
    Trouvez la piste de décollage ! { $seat } a { $actions ->
        [one] 1 action
       *[other] { $actions } actions
    }.
prompt-reach_launch_pad =
    Tous à la piste de décollage ! { $seat } a { $actions ->
        [one] 1 action
       *[other] { $actions } actions
    }.
prompt-navigate_again =
    { $seat } peut encore guider { $pawn } { $steps ->
        [one] d’un pas
       *[other] de { $steps } pas
    } : touchez ce pion.
prompt-bottom_or_place = { $seat } remet les cartes dans l’ordre. L’une peut d’abord aller dessous.
prompt-place = { $seat } choisit la carte Tempête en position { $place }.
prompt-pick-bottom-storm_card = Touchez la carte à glisser sous la pioche.
prompt-pick-give_water-pawn = À qui donner de l’eau ? Touchez son pion.
prompt-pick-give-pawn = À qui donner cette carte ? Touchez son pion.
prompt-pick-navigate-tile = Vers où ? Touchez une tuile : jusqu’à 3 pas par action.
prompt-pick-dune_blaster-tile = Touchez la tuile à débarrasser de tout son sable.
prompt-pick-jet_pack-tile = Vers où ? Touchez la tuile où atterrir.
prompt-pick-terrascope-tile = Touchez la tuile sous laquelle regarder.
prompt-pick-pawn-tile = Touchez une tuile pour y jouer cette carte, ou un pion pour la donner.

## Le but

rule-find = Trouvez les quatre pièces
    .text = Révélez des tuiles. Chaque pièce a deux indices, et apparaît au croisement de leur ligne et de leur colonne.
rule-escape = Puis décollez ensemble
    .text = Rejoignez tous la piste de décollage : la partie est gagnée.
rule-turn = { $rule_actions ->
        [one] Une action
       *[other] { $rule_actions } actions
    } par tour
    .text = Se déplacer, désensabler, révéler sa tuile ou ramasser une pièce. Puis la tempête déplace et ensable des tuiles. Deux sables bloquent une tuile.
rule-lose = Vous perdez tous si…
    .text = Quelqu’un doit boire et sa gourde est vide, la réserve de sable s’épuise, ou la tempête atteint la tête de mort.

## Les coups

pick-power-spare = Calmer
pick-power-look = Prévoir
pick-power-refill = Puiser
look-title = Prévisions
look-bottom = En glisser une sous la pioche
look-which = Touchez la carte qui va dessous

move-move =
    { $passenger_id ->
        [nobody] Aller ici
       *[other] Aller ici avec { $passenger }
    }
move-walk =
    { $passenger_id ->
        [nobody] Marcher jusqu’ici
       *[other] Marcher jusqu’ici avec { $passenger }
    }
move-navigate =
    { $passenger_id ->
        [nobody] Guider { $pawn } jusqu’ici
       *[other] Guider jusqu’ici { $pawn }, qui emmène { $passenger }
    }
move-dig = Désensabler
move-excavate = Révéler
move-take = Ramasser { $part_the }
move-spare = Tirer une carte Tempête de moins
move-look = Regarder les prochaines cartes Tempête
move-refill = Puiser de l’eau
move-place = Remettre { $card_a }
move-bottom = Glisser { $card_a } sous la pioche
move-give_water =
    Donner { $amount ->
        [one] { $amount } ration
       *[other] { $amount } rations
    } { $to_to }
move-give = Donner { $card_a } { $to_to }
    .more = La donner à quelqu’un
move-dune_blaster = Souffler tout le sable en { $cell }
move-jet_pack =
    { $passenger_id ->
        [nobody] Voler en { $cell }
       *[other] Voler en { $cell } avec { $passenger }
    }
move-terrascope = Regarder sous la tuile { $cell }
    .planned = { $seat } regarde sous { $cell } avec un Terrascope.
move-solar_shield = Déployer le Bouclier solaire
    .precious = { card-solar_shield.effect } { warning-precious }
move-secret_water_reserve = Ouvrir la Réserve d’eau secrète
    .precious = { card-secret_water_reserve.effect } { warning-precious }
move-time_throttle = Utiliser l’Accélérateur de temps
    .precious = { card-time_throttle.effect } { warning-precious }
warning-precious = Un équipement ne sert qu’une fois.

## Le journal

event-role_dealt = { $role_the } rejoint l’expédition.
event-moved = { $seat } va en { $cell }.
event-navigated = { $seat } guide { $pawn } en { $cell }.
event-carried = { $seat } emmène { $pawn }.
event-dug =
    { $seat } retire { $amount ->
        [one] { $amount } sable
       *[other] { $amount } sables
    } en { $cell }.
event-excavated = { $seat } révèle { $face_a } en { $cell }.
event-equipment_found = { $seat } trouve { $card_a }.
event-part_appeared = Les indices se croisent en { $cell } : voilà { $part_the } !
event-part_taken = { $seat } ramasse { $part_the } !
event-refilled =
    { $seat } reçoit { $amount ->
        [one] { $amount } ration
       *[other] { $amount } rations
    } d’eau.
event-canteen_full = La gourde { $seat_of } est déjà pleine.
event-gave_water =
    { $seat } donne { $amount ->
        [one] { $amount } ration
       *[other] { $amount } rations
    } d’eau { $to_to }.
event-gave = { $seat } donne { $card_a } { $to_to }.
event-spared =
    { $seat } calme la tempête : { $cards ->
        [0] aucune carte
        [one] 1 carte
       *[other] { $cards } cartes
    } ce tour-ci.
event-look_began =
    { $seat } regarde { $count ->
        [one] la prochaine carte
       *[other] les { $count } prochaines cartes
    } Tempête.
event-card_seen = La météo annonce { $card_a }.
event-card_bottomed = { $seat } glisse { $card_a } sous la pioche.
event-card_placed = { $seat } met { $card_a } en position { $place }.
event-cards_returned = Les cartes retournent sur la pioche Tempête.
event-played = { $seat } joue { $card_a }.
event-blasted =
    { $seat } souffle { $amount ->
        [one] { $amount } sable
       *[other] { $amount } sables
    } en { $cell }.
event-flew = { $seat } s’envole en { $cell }.
event-shield_raised = La tuile { $seat_of } est maintenant à l’ombre.
event-shield_ended = Le Bouclier solaire { $seat_of } se replie.
event-peeked = Le Terrascope montre { $face_a } en { $cell }.
event-time_gained = { $seat } a maintenant { $actions } actions.
event-storm_drawn = Carte Tempête : { $card_a }.
event-tile_slid = Une tuile glisse de { $cell } en { $to }.
event-part_landed = La tempête dépose { $part_the } en { $cell }.
event-wind_stopped =
    La tempête est au bord : { $count ->
        [one] 1 tuile
       *[other] { $count } tuiles
    } de moins à déplacer.
event-sand_fell =
    { $sand ->
        [one] Du sable tombe en { $cell }.
       *[other] Le sable s’entasse en { $cell } : { $sand } couches.
    }
event-pawn_buried = { $seat } s’enlise !
event-sand_ran_out = Il ne reste plus de sable à poser en { $cell }.
event-storm_rose =
    { $cards ->
        [0] La tempête atteint le haut de l’échelle.
       *[other] La tempête monte d’un cran : { $cards } cartes par tour.
    }
event-drank =
    { $water ->
        [0] { $seat } boit sa dernière goutte.
        [one] { $seat } boit : il lui reste 1 ration.
       *[other] { $seat } boit : il lui reste { $water } rations.
    }
event-sheltered = { $seat } est dans un tunnel, et ne boit pas.
event-shielded = { $seat } est sous un Bouclier solaire, et ne boit pas.
event-ran_dry = { $seat } n’a plus rien à boire.
event-deck_rebuilt = La pioche Tempête est vide : sa défausse, mélangée, la remplace.

## Le plateau

board = Le désert
tile-label = { $name }, { $cell }.
tile-seen = Tuile vue, mais pas encore révélée.
tile-sandy = { $sand } sable.
tile-blocked = Tuile bloquée par { $sand } sables.
tile-pawns = Ici : { $pawns }.
storm-label = La tempête, { $cell }
storm-eye = Le vent fait glisser des tuiles dans ce trou, et chacune reçoit 1 sable.
pawn-label = Pion { $seat_of }, en { $cell }
pawn-buried = Pion { $seat_of }, enlisé en { $cell }

## Les joueurs

card-label = { $card } ×{ $count }, dans la main { $seat_of }. { $card_effect }
card-about = { $card }. { $card_effect }
role-about = { $role }. { $role_power } { $role_detail }
no-equipment = Aucun équipement. Révélez des tuiles pour en trouver.
canteen-label = Gourde { $seat_of } : { $water }/{ $capacity }.
canteen-parched = La prochaine Vague de chaleur ferait perdre la partie !
canteen-sheltered = À l’abri du soleil.
canteen-about = Sur une même tuile, on peut se donner de l’eau à tout moment, sans action.

## Les jauges

machine = Machine volante
part-hidden = { $part } : révélez ses deux indices pour trouver cette pièce.
part-in-row = { $part } : quelque part sur la ligne { $row }. Trouvez l’indice de sa colonne.
part-in-column = { $part } : quelque part dans la colonne { $column }. Trouvez l’indice de sa ligne.
part-lying = { $part } : à ramasser en { $cell }.
part-taken = { $part } : en place sur la machine.
strip-storm = Tempête
strip-sand = Sable
storm = Force de la tempête
storm-reading = Cran { $tick } sur { $last } : { $cards } cartes Tempête par tour
storm-about = Le curseur indique combien de cartes Tempête sont tirées par tour : { $cards } pour l’instant. « La tempête se déchaîne » l’avance d’un cran. À la tête de mort, la partie est perdue.
storm-due =
    { $count ->
        [0] Aucune carte Tempête à venir ce tour-ci.
        [one] 1 carte Tempête à venir ce tour-ci.
       *[other] { $count } cartes Tempête à venir ce tour-ci.
    }
storm-known = À venir, dans l’ordre :
storm-left =
    Il y reste { $suns ->
        [one] { $suns } Vague
       *[other] { $suns } Vagues
    } de chaleur et { $rises ->
        [one] { $rises } déchaînement
       *[other] { $rises } déchaînements
    }.
equipment-about = Sous les engrenages et les tunnels. Se joue sans action.
sand-left =
    { $count ->
        [one] { $count } sable
       *[other] { $count } sables
    } en réserve
sand-about =
    La réserve contient { $count ->
        [one] { $count } sable
       *[other] { $count } sables
    }. S’il faut en poser et qu’elle est vide, la partie est perdue. Le sable retiré y retourne.

## La fin

reason-escaped = Vous avez décollé !
    .story = L’hélice s’emballe, la vieille machine secoue son sable, et la tempête rapetisse loin sous vos pieds.
reason-thirst = Plus une goutte
    .story = Le soleil a frappé une fois de trop : l’un de vous n’avait plus ni eau ni abri.
reason-buried = Ensevelis sous le sable
    .story = Le sable est tombé plus vite que vous ne le retiriez, et les dunes ont recouvert la cité.
reason-swept_away = Emportés par la tempête
    .story = La tempête a atteint toute sa force avant que la machine puisse voler.
figure-turns =
    { $count ->
        [one] Tour
       *[other] Tours
    }
figure-parts = Pièces
figure-sand = Sable en réserve
figure-excavated =
    { $count ->
        [one] Tuile révélée
       *[other] Tuiles révélées
    }
