title = Pandemic
tagline = Travel the world as a team, and find four cures before the diseases overrun it.
