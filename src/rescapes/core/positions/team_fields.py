"""The options and position fields that the cooperative games share."""

from typing import Any

from rescapes.core.box import Box
from rescapes.core.engine.team import Team
from rescapes.core.positions.house import BY_CHANCE
from rescapes.core.positions.turn_fields import seats
from rescapes.core.primitives.bits import NONE, lowest
from rescapes.core.primitives.deck import Cards
from rescapes.core.primitives.moves import draw
from rescapes.core.primitives.vocabulary import SEATS, Names
from rescapes.core.text.fields import Fields
from rescapes.core.text.stock import Stock

NO_POWER = "none"  # Every game's last role. It is never dealt, and several seats may have it.


def read_roles(box: Box[Any], fields: Fields) -> list[int]:
    """A role for each seat, `NONE` where it is left to chance. `roles` can set the player count."""
    names = Names(box.roles)
    given = fields.as_list("roles", fields.get("roles", []))
    roles = [
        NONE if word is None or _is_by_chance(word) else fields.find("roles", names, word)
        for word in given
    ]
    fields.require_distinct("roles", names, [r for r in roles if r != names.numbers[NO_POWER]])
    fewest, most = box.seats[0], box.seats[-1]
    players = fields.number("players", fewest, most, min(max(len(roles), box.players[0]), most))
    fields.require_at_most("roles", len(roles), players)
    return roles + [NONE] * (players - len(roles))


def _is_by_chance(word: object) -> bool:
    return isinstance(word, str) and word.strip().lower() == BY_CHANCE


def write_options(team: Team, **own: object) -> dict[str, Any]:
    return {
        "players": team.players,
        "difficulty": team.box.options["difficulty"][team.difficulty],
        **own,
        "roles": [None if role == NONE else team.box.roles[role] for role in team.roles],
    }


def replay_draws(team: Team, fields: Fields, field: str, deck: int, cards: list[int]) -> None:
    """A set-up is sound if drawing what it shows gives it back."""
    for card in cards:
        fields.require(draw(deck, card) in team.legal_moves(), field, "phase")
        team.apply(draw(deck, card))


def cards_dealt(team: Team, fields: Fields, cards: Cards) -> list[int]:
    given = fields.entries("hands", seats(team).names)
    return [card for _, seat, hands in given for card in hands.words(seat, cards.names)]


def fill_roles(team: Team) -> None:
    """In a game under way, a role left out is the first one free."""
    while (seat := team.seat_with(NONE)) != NONE:
        team.roles[seat] = lowest(~team.roles_taken())


def read_pawns(team: Team, fields: Fields, places: Names) -> None:
    for seat, name, pawns in fields.entries("pawns", seats(team).names):
        team.pawns[seat] = pawns.word(name, places)


def write_pawns(team: Team, places: Names) -> dict[str, str]:
    pawns = enumerate(team.pawns)
    return {SEATS.say(seat): places.say(place) for seat, place in pawns if place != NONE}


def read_hands(team: Team, fields: Fields, stock: Stock) -> None:
    for seat, name, hands in fields.entries("hands", seats(team).names):
        team.hands[seat] = stock.pile(hands, name)


def write_hands(team: Team, cards: Cards) -> dict[str, list[str]]:
    return {SEATS.say(seat): cards.say(hand) for seat, hand in enumerate(team.hands)}
