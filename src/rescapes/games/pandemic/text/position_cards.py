"""Where a position puts the cards."""

from rescapes.core.errors import Problem
from rescapes.core.positions import team_fields
from rescapes.core.positions.turn_fields import name_or_none, seats
from rescapes.core.primitives.bits import NONE, bit, count, has, set_of
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.text.fields import Fields
from rescapes.core.text.stock import Stock
from rescapes.games.pandemic.rules import event_cards
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    ALL_CITIES,
    ALL_EVENTS,
    ASSIGNMENT_CARD,
    CARDS,
    CARDS_FORECAST,
    CITIES,
    EPIDEMIC,
    FIRST_MUTATION,
    FORECAST_CARD,
    INFECTION_CARDS,
    MUTATION_CARDS,
    PLANNER,
    PLAYER_CARDS,
    RESILIENT_CARD,
    TRAVEL_BAN_CARD,
)
from rescapes.games.pandemic.rules.player_deck import pile_size
from rescapes.games.pandemic.text.schema import CardFields


def write_cards(world: World) -> CardFields:
    player, infection = world.player_deck, world.infection_deck
    infection_cards = sum(infection.layers()) | infection.discards
    infection_cards |= world.forecast_hand | set_of(list(world.forecast_placed))
    return {
        "hands": team_fields.write_hands(world, CARDS),
        "stored": name_or_none(CARDS.names, world.stored),
        "player_top": [PLAYER_CARDS.say(card) for card in player.known],
        "player_deck": CARDS.say(player.unseen),
        "piles": player.piles(),
        "player_discard": CARDS.say(player.discards),
        "player_removed": CARDS.say(_removed(world)),
        "forecaster": name_or_none(SEATS, world.forecaster),
        "forecast_hand": INFECTION_CARDS.say(world.forecast_hand),
        "forecast_placed": [INFECTION_CARDS.names.say(city) for city in world.forecast_placed],
        "infection_deck": infection.say_layers(),
        "infection_discard": INFECTION_CARDS.say(infection.discards),
        "infection_removed": CITIES.say_all(ALL_CITIES & ~infection_cards),
    }


def _removed(world: World) -> int:
    deck = world.player_deck
    stored = [] if world.stored == NONE else [world.stored]
    stored += [] if world.ban == NONE else [TRAVEL_BAN_CARD]
    known = [card for card in deck.known if card < FIRST_MUTATION]
    in_deck = deck.unseen | deck.possible_events | set_of(known)
    in_play = sum(world.hands) | in_deck | deck.discards | set_of(stored)
    return world.cards_in_game() & ~in_play


def read_player_cards(world: World, fields: Fields) -> None:
    """Cards put nowhere are in the deck, or in the discard if `player_deck` is given."""
    deck, stock = world.player_deck, Stock(CARDS, world.cards_in_game())
    team_fields.read_hands(world, fields, stock)
    world.stored = fields.word("stored", CARDS.names)
    if world.stored != NONE:
        stock.take(fields, "stored", world.stored)
        _require_planners_events(world, fields, "stored", bit(world.stored))
    _require_planners_events(world, fields, "player_removed", stock.pile(fields, "player_removed"))
    if world.ban != NONE:
        stock.take(fields, "ban", TRAVEL_BAN_CARD)
    known = fields.words("player_top", PLAYER_CARDS if world.rules.mutation else CARDS.names)
    for card in known:
        if card != EPIDEMIC and card < FIRST_MUTATION:
            stock.take(fields, "player_top", card)
    deck.lay_on_top(known)
    deck.discards = stock.pile(fields, "player_discard")
    deck.unseen = stock.pile(fields, "player_deck")
    if world.rules.has_powers:
        _read_unknown_events(world, fields, stock)
    if fields.has("player_deck"):
        deck.discards |= stock.left
    else:
        deck.unseen = stock.left
    hidden = world.rules.epidemics - world.epidemics - world.epidemics_pending
    fields.require(hidden >= known.count(EPIDEMIC), "player_top", "epidemics")
    _read_piles(world, fields, hidden - known.count(EPIDEMIC))


def _read_unknown_events(world: World, fields: Fields, stock: Stock) -> None:
    """Events put nowhere haven't been seen, and as many are in the deck as are still due."""
    deck, rules = world.player_deck, world.rules
    in_box = count(rules.event_pool) - rules.events_in_deck(world.players)
    deck.possible_events = stock.pile(fields, "possible_events")
    if in_box and not fields.has("possible_events"):
        deck.possible_events, stock.left = stock.left & ALL_EVENTS, stock.left & ALL_CITIES
    unknown = count(deck.possible_events) - in_box
    is_sound = unknown >= 0 and not deck.possible_events & ALL_CITIES and (in_box or not unknown)
    fields.require(is_sound, "possible_events", "players")
    deck.unknown_events = fields.number("unknown_events", unknown, unknown, unknown)


def most_plays(world: World, event: int) -> int:
    """How often an event may have been played, judging by where its card is."""
    if not has(world.rules.event_pool, event):
        return 0
    if has(_removed(world), event):
        return 2
    return int(event == world.stored or has(world.player_deck.discards, event))


def _require_planners_events(world: World, fields: Fields, field: str, cards: int) -> None:
    fields.require(not cards & ALL_CITIES, field, "events")
    may_have_left = field != "stored" and has(world.rules.event_pool, ASSIGNMENT_CARD)
    fields.require(not cards or may_have_left or world.seat_with(PLANNER) != NONE, field, "roles")


def _read_piles(world: World, fields: Fields, epidemics: int) -> None:
    """Each pile hides an epidemic, but for a top one that has given its own."""
    deck = world.player_deck
    cards = deck.loose()
    as_in_set_up = [pile_size(cards, epidemics, place) for place in range(epidemics)]
    piles = fields.as_list("piles", fields.get("piles", as_in_set_up or [cards] * (cards > 0)))
    for size in piles:
        if type(size) is not int or not 1 <= size <= len(PLAYER_CARDS):
            raise fields.error(Problem.NOT_A_NUMBER, field="piles", low=1, high=len(PLAYER_CARDS))
        deck.put_pile_under(size)
    most = min(epidemics + 1, max(world.rules.epidemics, 1))
    fields.require(epidemics <= len(piles) <= most, "piles", "epidemics")
    fields.require(sum(piles) == cards + epidemics, "piles", "player_deck")
    deck.epidemic_in_pile = len(piles) == epidemics > 0


def read_infection_cards(world: World, fields: Fields) -> None:
    deck, stock = world.infection_deck, Stock(INFECTION_CARDS, world.rules.infection_cards)
    removed = stock.pile(fields, "infection_removed")
    is_explained = count(removed) <= most_plays(world, RESILIENT_CARD)
    fields.require(not removed & MUTATION_CARDS, "infection_removed", "mutation")
    fields.require(is_explained, "infection_removed", "player_discard")
    world.forecast_hand = stock.pile(fields, "forecast_hand")
    world.set_forecast_placed(stock.in_order(fields, "forecast_placed"))
    stock.fill(deck, fields, "infection")
    if not (
        deck.top
        or world.forecast_hand
        or world.phase in (Phase.STRAIN, Phase.INTENSIFY, Phase.OVER)
    ):
        deck.shuffle_discards_on_top()
    _read_forecast(world, fields)


def _read_forecast(world: World, fields: Fields) -> None:
    world.forecaster = fields.word("forecaster", seats(world))
    in_hand, placed = count(world.forecast_hand), len(world.forecast_placed)
    if world.forecaster == NONE:
        fields.require(not in_hand, "forecast_hand", "forecaster")
        fields.require(not placed, "forecast_placed", "forecaster")
        return
    # Its card has only just been played: from a hand, or from the Planner's store.
    if has(_removed(world), FORECAST_CARD):
        fields.require(world.roles[world.forecaster] == PLANNER, "forecaster", "player_removed")
        fields.require(world.stored == NONE, "forecaster", "stored")
    else:
        is_discarded = has(world.player_deck.discards, FORECAST_CARD)
        fields.require(is_discarded, "forecaster", "player_discard")
    is_timely = {
        Phase.ACTIONS: True,
        Phase.INCREASE: world.epidemics > 0,
        Phase.INFECT: not world.bottom_draws and (world.draws > 0 or world.rules.has_powers),
    }
    fields.require(is_timely.get(world.phase), "forecaster", "phase")
    fields.require_at_most("forecast_hand", in_hand + placed, CARDS_FORECAST)
    if event_cards.forecast_is_drawing(world):
        fields.require(not placed, "forecast_placed", "forecast_hand")
    else:
        fields.require(in_hand > 1, "forecast_hand", "forecast_placed")
