title = Pandemic
tagline = Travel the world as a team, and find four cures before the diseases overrun it.
sources = Pandemic’s map
    .text = The coasts are from Natural Earth (naturalearthdata.com, public domain), through world-atlas (ISC licence). The cities’ coordinates are from GeoNames (geonames.org), under CC BY 4.0 (creativecommons.org/licenses/by/4.0). We moved the cities apart, and bent the coasts to follow them.
