title = Le Désert Interdit
tagline = Déterrez une machine volante et décollez ensemble, avant que le sable ou le soleil ne vous arrête.
