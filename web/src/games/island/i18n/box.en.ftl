title = Forbidden Island
tagline = Find four treasures and fly away together, before the sea takes the island.
