## Rejouer, avec les mêmes joueurs

next-level = Niveau suivant, autre équipe : { $difficulty }
next-team = Rejouer avec une autre équipe : { $difficulty }
next-table = Une autre partie ?
    .hint = Une nouvelle table est prête, et votre place vous y attend.
next-table-join = Rejoindre la nouvelle table
next-table-decline = Pas maintenant
