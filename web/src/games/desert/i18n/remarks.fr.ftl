remark-taking_off = Tout le monde à bord : on décolle !
remark-taking = Je peux ramasser { $part_the } ce tour-ci.
remark-peeking = Voyons ce que cache la tuile { $cell } avant d’y aller.
remark-uncovering = Je révèle la tuile où se trouve { $part_the }.
remark-hoping_for_a_well = J’espère trouver de l’eau en { $cell }.
remark-hoping_for_equipment = Il doit y avoir un équipement en { $cell }.
remark-hoping_for_the_pad = La piste de décollage est peut-être en { $cell }.
remark-hoping_for_a_last_clue = Encore un indice, et nous saurons où est { $part_the }.
remark-hoping_for_a_clue = J’espère trouver un indice en { $cell }.
remark-opening_the_reserve = C’est le moment d’ouvrir ma réserve d’eau.
remark-shielding = Le soleil menace : je déploie mon Bouclier solaire.
remark-sharing_water = J’ai de l’eau pour { $to }.
remark-refilling = Je remplis ma gourde au point d’eau.
remark-gathering = Nous avons les quatre pièces. Rendez-vous en { $cell } !
remark-guiding = Je guide { $pawn } en { $cell }.
remark-fetching = Je vais chercher { $part_the }.
remark-sheltering = Je me mets à l’ombre dans le tunnel, en { $cell }.
remark-meeting_at_the_oasis = Si vous avez soif, rejoignez-moi à l’oasis, en { $cell }.
remark-asking_for_water = Ma gourde est vide. Je compte sur { $to }.
remark-flying = Un coup de Jetpack, et me voilà en { $cell }.
remark-looking = Voyons ce que la tempête nous réserve.
remark-putting_off = Je glisse { $card_a } sous la pioche : rien ne presse.
remark-calming = Je calme la tempête, pour gagner du temps.
remark-unblocking = J’ouvre le passage en { $cell }.
remark-digging =
    { $count ->
        [one] Je désensable : il restera { $count } sable dans la réserve.
       *[other] Je désensable : il restera { $count } sables dans la réserve.
    }
remark-giving = J’ai { $card_a } qui servira mieux { $to_to }.
