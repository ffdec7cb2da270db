title = Forbidden Desert
tagline = Dig up a flying machine and take off together, before the sand or the sun stops you.
