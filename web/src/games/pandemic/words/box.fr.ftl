title = Pandémie
tagline = Parcourez le monde en équipe et trouvez quatre remèdes avant que les maladies ne l’emportent.
