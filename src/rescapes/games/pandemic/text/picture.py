"""A state as SVG."""

from rescapes.core.diagram import seat_lines
from rescapes.core.primitives.bits import each, has
from rescapes.core.svg import Picture
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.components import (
    CARDS,
    CITIES,
    CITY_COUNT,
    COLOURS,
    LINKS,
    MAP,
    colour_of,
)

_FILLS = ("#2472e8", "#d8a800", "#686878", "#dc2f3e", "#9038d0")
_WIDTH, _HEIGHT = 1000, 500


def _spread(axis: str, size: int) -> list[float]:
    """Half by degrees and half by rank, which gives Europe's cities room."""
    values = [city[axis] for city in MAP["cities"]]
    low, span, ranked = min(values), max(values) - min(values), sorted(values)
    return [
        40 + (size - 80) * ((v - low) / span + ranked.index(v) / (CITY_COUNT - 1)) / 2
        for v in values
    ]


def picture(world: World) -> str:
    drawing = Picture(_WIDTH, _HEIGHT, "#0c2448")
    spots = [
        (x, _HEIGHT - y)
        for x, y in zip(_spread("lon", _WIDTH), _spread("lat", _HEIGHT), strict=True)
    ]
    for city, (x, y) in enumerate(spots):
        for far_x, far_y in (spots[other] for other in each(LINKS[city])):
            # A link across the Pacific leaves by the map's edge.
            far_x -= _WIDTH * round((far_x - x) / (1.2 * _WIDTH))
            drawing.add("line", x1=x, y1=y, x2=far_x, y2=far_y, stroke="#4870a0")
    for city, (x, y) in enumerate(spots):
        if has(world.stations, city):
            drawing.add("rect", x=x - 9, y=y - 9, width=18, height=18, fill="#fff")
        drawing.add("circle", cx=x, cy=y, r=6, fill=_FILLS[colour_of(city)], stroke="#fff")
        drawing.label(x, y + 19, CITIES.say(city), "#fff", 9)
        cubes = [
            colour
            for colour in range(world.rules.colours)
            for _ in range(world.cubes(city, colour))
        ]
        for place, colour in enumerate(cubes):
            drawing.add(
                "rect",
                x=x + 11 + 9 * place,
                y=y - 4,
                width=8,
                height=8,
                fill=_FILLS[colour],
                stroke="#fff",
            )
        drawing.pawns(x, y - 16, each(world.pawns_on(city)))
    cured = ", ".join(COLOURS.say_all(world.cured)) or "none"
    return drawing.svg(
        world, [f"outbreaks {world.outbreaks}, cured: {cured}", *seat_lines(world, CITIES, CARDS)]
    )
