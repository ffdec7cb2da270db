"""The options and position fields that the cooperative games share."""

from typing import Any

from rescapes.core.bits import NONE, lowest
from rescapes.core.box import Box
from rescapes.core.deck import Cards
from rescapes.core.errors import Problem
from rescapes.core.fields import Fields, Stock
from rescapes.core.team import Team
from rescapes.core.words import SEATS, Names

BY_CHANCE = "random"


def read_roles(box: Box[Any], fields: Fields) -> list[int]:
    """A role for each seat, `NONE` where it is left to chance. `roles` can set the player count."""
    names = Names(box.roles)
    given = fields.as_list("roles", fields.get("roles", []))
    roles = [
        NONE if word is None or _is_by_chance(word) else fields.find("roles", names, word)
        for word in given
    ]
    fields.require_distinct("roles", names, roles)
    fewest, most = box.players[0], box.players[-1]
    players = fields.number("players", fewest, most, min(max(len(roles), fewest), most))
    if len(roles) > players:
        raise fields.error(Problem.TOO_MANY, field="roles", count=players)
    return roles + [NONE] * (players - len(roles))


def _is_by_chance(word: object) -> bool:
    return isinstance(word, str) and word.strip().lower() == BY_CHANCE


def write_roles(team: Team) -> list[str | None]:
    return [None if role == NONE else team.box.roles[role] for role in team.roles]


def fill_roles(team: Team) -> None:
    """In a game under way, a role left out is the first one free."""
    while (seat := team.seat_with(NONE)) != NONE:
        team.roles[seat] = lowest(~team.roles_taken())


def read_pawns(team: Team, fields: Fields, places: Names) -> None:
    for seat, name, pawns in fields.entries("pawns", SEATS.names[: team.players]):
        team.pawns[seat] = pawns.word(name, places)


def write_pawns(team: Team, places: Names) -> dict[str, str]:
    pawns = enumerate(team.pawns)
    return {SEATS.say(seat): places.say(place) for seat, place in pawns if place != NONE}


def read_hands(team: Team, fields: Fields, stock: Stock) -> None:
    for seat, name, hands in fields.entries("hands", SEATS.names[: team.players]):
        team.hands[seat] = stock.pile(hands, name)


def write_hands(team: Team, cards: Cards) -> dict[str, list[str]]:
    return {SEATS.say(seat): cards.say(hand) for seat, hand in enumerate(team.hands)}
