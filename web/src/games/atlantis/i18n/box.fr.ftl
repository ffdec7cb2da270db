title = Atlantis
tagline = L’île s’enfonce. Sauvez plus d’îliens que les autres, malgré les requins et les monstres.
