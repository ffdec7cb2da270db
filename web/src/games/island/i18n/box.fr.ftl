title = L’Île Interdite
tagline = Trouvez quatre trésors et envolez-vous ensemble, avant que la mer n’emporte l’île.
