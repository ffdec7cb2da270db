title = Atlantis
tagline = The island is sinking. Get more of your people to safety than anyone else, past sharks and monsters.
