"""What to do on a real map."""

from collections.abc import Iterator

from rescapes.core.events import Event
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.ui.card_instructions import ASIDE, BOX, DISCARD, CardPlaces
from rescapes.core.ui.instructions import Instructions, Position, added, pawn_moves, recounts
from rescapes.games.pandemic import BOX as GAME
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.components import (
    BASE_EVENTS,
    CARDS,
    COLOURS,
    INFECTION_TRACK,
    LASTING_EFFECTS,
    MUTATIONS,
    PURPLE_CUBES,
    VIRULENT_CARDS,
    rate_after,
)
from rescapes.games.pandemic.text.options import HOUSE


class PandemicInstructions(Instructions):
    def set_up(self, start: Position) -> Iterator[Event]:
        yield Event("start_in", {"city": start["stations"][0]})
        yield Event("start_markers", {})
        world = _world(start)
        rules, in_deck = world.rules, world.rules.events_in_deck(world.players)
        if not rules.event_pool:
            yield Event("remove_events", {})
        elif rules.event_pool != BASE_EVENTS:
            events = CARDS.say(rules.event_pool)
            yield Event("pick_events", {"cards": events, "count": in_deck})
        if rules.cubes != HOUSE["cubes"].default:
            yield Event("count_cubes", {"count": rules.cubes})
        yield from self.unfinish_decks(start)
        yield Event("shuffle_infections", {})
        if rules.mutation:
            yield Event("start_mutation", {"count": PURPLE_CUBES})

    def finish_decks(self, start: Position) -> Iterator[Event]:
        rules = _world(start).rules
        if rules.mutation:
            yield Event("add_mutation_events", {})
        if rules.epidemics:
            sizes = [str(size - 1) for size in start["piles"]]
            yield Event("add_virulent" if rules.virulent else "add_epidemics", {"sizes": sizes})

    def unfinish_decks(self, start: Position) -> Iterator[Event]:
        if start.get("mutation"):
            yield Event("remove_mutation_events", {})
        yield Event("remove_epidemics", {})

    def pieces(self, before: Position, after: Position) -> Iterator[Event]:
        yield from pawn_moves(before["pawns"], after["pawns"], "city")
        if cities := added(after["stations"], before["stations"]):
            yield Event("remove_stations", {"cities": cities})
        if cities := added(before["stations"], after["stations"]):
            yield Event("put_stations", {"cities": cities})
        yield from sorted(_cubes(before, after), key=lambda order: order.code == "add_cubes")
        for colour in COLOURS.names:
            if (stage := _stage(after, colour)) != _stage(before, colour):
                yield Event("set_cure", {"colour": colour, "stage": stage})
        if after["outbreaks"] != before["outbreaks"]:
            yield Event("set_outbreaks", {"count": after["outbreaks"]})
        if (count := after["epidemics"]) != before["epidemics"]:
            space = min(count + 1, len(INFECTION_TRACK))
            yield Event("set_rate", {"space": space, "rate": rate_after(count)})
        yield from _expansion(before, after)

    def cards(self, position: Position) -> dict[str, CardPlaces]:
        drawn = position["epidemics"] + position["epidemics_pending"]
        # They have orders of their own at set-up, so they count as in the deck all along.
        rules = _world(position).rules
        known = [card for card in position["player_top"] if card != "epidemic"]
        mutations = MUTATIONS.names if rules.mutation and not position["turn"] else ()
        deck = known + position["player_deck"] + ["epidemic"] * (rules.epidemics - drawn)
        deck += [*position.get("possible_events", ()), *position.get("mutations", ()), *mutations]
        gone = [card for card in MUTATIONS.names if rules.mutation and card not in deck]
        return {
            "player": CardPlaces(
                [deck] if deck else [],
                {
                    **position["hands"],
                    "stored": [position["stored"]] if position["stored"] else [],
                    DISCARD: position["player_discard"] + gone,
                    ASIDE: ["commercial_travel_ban"] if position.get("ban") else [],
                    BOX: position["player_removed"] + ["epidemic"] * drawn,
                },
            ),
            "infection": CardPlaces(
                position["infection_deck"],
                {
                    DISCARD: position["infection_discard"],
                    ASIDE: position["forecast_hand"] + position["forecast_placed"],
                    BOX: position["infection_removed"],
                },
            ),
        }


def _world(position: Position) -> World:
    """A game with the same options, before its set-up."""
    return GAME.new_state({name: position.get(name) for name in GAME.option_names})


def _expansion(before: Position, after: Position) -> Iterator[Event]:
    for seat, old, new in zip(SEATS.names, before["roles"], after["roles"], strict=False):
        if old and new and old != new:
            yield Event("change_role", {"seat": seat, "role": new})
    for colour in COLOURS.names:
        old, new = (position.get("samples", {}).get(colour, 0) for position in (before, after))
        if old != new:
            yield Event("set_samples", {"colour": colour, "count": new})
    if (strain := after.get("strain")) and strain != before.get("strain"):
        yield Event("mark_strain", {"colour": strain})
    if (lost := after.get("cubes_lost", 0)) != before.get("cubes_lost", 0):
        yield Event("set_cubes_lost", {"colour": strain or before["strain"], "count": lost})
    for card in added(before.get("virulent_done", ()), after.get("virulent_done", ())):
        if card in VIRULENT_CARDS.say(LASTING_EFFECTS):
            yield Event("keep_effect", {"card": card})


def _cubes(before: Position, after: Position) -> Iterator[Event]:
    for colour in COLOURS.names:
        old, new = (
            {city: cubes.get(colour, 0) for city, cubes in position["cubes"].items()}
            for position in (before, after)
        )
        for cities, change, total in recounts(old, new):
            if change > 0:
                yield Event(
                    "add_cubes",
                    {"colour": colour, "cities": cities, "count": change, "total": total},
                )
            else:
                yield Event(
                    "remove_cubes",
                    {"colour": colour, "cities": cities, "count": -change, "total": total},
                )


def _stage(position: Position, colour: str) -> str:
    return next((stage for stage in ("eradicated", "cured") if colour in position[stage]), "sought")
