## Moving

remark-coming_ashore =
    { $count ->
        [one] Un de mes îliens a enfin les pieds au sec !
       *[other] { $count } de mes îliens ont enfin les pieds au sec !
    }
remark-riding = Allez, dauphin, cap sur { $coral_the } !
remark-sailing = Je fais voile vers { $coral_the }.
remark-swimming = Je nage vers { $coral_the }. Souhaitez-moi bonne chance !
remark-boarding = Tout le monde à bord ! C’est mieux qu’à la nage.
remark-meeting_a_dolphin = J’espère que ce dauphin voudra bien m’emmener.

## Sinking

remark-hoping_for_a_whirlpool = Attention, { $seat } : cette tuile cache peut-être un tourbillon.
remark-dislodging = Pardon, { $seat }, il va falloir déménager.
remark-hoping_for_a_boat = J’espère trouver un bateau en { $cell }.

## Spinning

remark-attacking = Pardon, { $seat } : { $animal_the } a faim.
remark-luring_the_dolphin = Pardon, { $seat }, j’appelle votre dauphin ailleurs.
remark-capsizing = C’est l’heure du bain, { $seat } !
remark-calling_a_dolphin = Par ici, dauphin !
remark-barring = Je poste { $animal_the } devant { $coral_the }.
remark-driving_off = Je préfère voir { $animal_the } plus loin de mes îliens.
