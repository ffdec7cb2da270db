"""Why a move that is not listed can't be made. Nothing here decides what is legal."""

from rescapes.core.errors import Cause, IllegalMove, Problem
from rescapes.core.primitives.bits import NONE, each, has
from rescapes.core.primitives.moves import CONTINUE, END, first_of, seat_of, second_of, verb_of
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.refusals import not_held, out_of_turn, wrong_role
from rescapes.games.island.rules import notation, reach
from rescapes.games.island.rules.board import Island, Phase
from rescapes.games.island.rules.components import (
    ALL_TREASURES,
    CARDS,
    LIFT_CARD,
    NAVIGATOR,
    PILOT,
    SANDBAGS_CARD,
    SHRINES,
    TILES,
    TREASURE_COUNT,
    TREASURES,
)


class Refusal(Cause):
    TILE_SUNK = "{tile} has sunk"
    ALREADY_THERE = "{seat} is already on {tile}"
    OUT_OF_REACH = "{tile} is out of {seat}'s reach"
    NOT_FLOODED = "{tile} is not flooded"
    NOTHING_FLOODED = "no tile is flooded"
    ALREADY_FLOWN = "the pilot flies only once a turn"
    NOT_ONESELF = "{seat} must choose another player"
    NOT_TOGETHER = "{seat} and {other} are not on the same tile"
    TOO_FAR_TO_GIVE = "{seat} can give a card only to a player on the same tile"
    SPECIAL_CARD_GIFT = "only treasure cards can be given"
    ALREADY_CAPTURED = "the {treasure} treasure is already captured"
    WRONG_TILE = "the {treasure} treasure is captured on {tiles}"
    TOO_FEW_CARDS = "{seat} has {count} of the {needed} {treasure} cards needed"
    MUST_DISCARD = "{seat} must first discard or play a special card"
    NO_DISCARD_NEEDED = "{seat} is not over the hand limit"
    MUST_SWIM = "{seat} must first swim"
    NOT_SWIMMING = "{seat} is not in the sea"
    MUST_RESCUE = "only a helicopter lift that carries {pawns} can be played"
    NO_PASSENGER = "a lift must carry at least one pawn"
    TREASURES_MISSING = "the team can't take off without all four treasures"
    TEAM_NOT_GATHERED = "everyone must be on fools_landing to take off"


def explain(island: Island, move: int) -> IllegalMove | None:
    verb, awaited = verb_of(move), SEATS.say(island.awaited)
    if stranded := reach.stranded(island):
        rescue = IllegalMove(Refusal.MUST_RESCUE, pawns=SEATS.say_all(stranded))
        return (_special_card(island, move) if verb == notation.LIFT else None) or rescue
    if verb in (notation.SANDBAGS, notation.LIFT, notation.TAKE_OFF):
        return _special_card(island, move)
    if verb == notation.SWIM and not has(island.swimmers(), seat_of(move)):
        return IllegalMove(Refusal.NOT_SWIMMING, seat=SEATS.say(seat_of(move)))
    if island.swimmers():
        if verb == notation.SWIM and seat_of(move) == island.awaited:
            return _out_of_reach(island, island.awaited, first_of(move))
        return IllegalMove(Refusal.MUST_SWIM, seat=awaited)
    if verb == notation.DISCARD:
        if seat_of(move) == island.over_the_limit():
            return not_held(island, seat_of(move), CARDS, first_of(move))
        return IllegalMove(Refusal.NO_DISCARD_NEEDED, seat=SEATS.say(seat_of(move)))
    if island.over_the_limit() != NONE:
        return IllegalMove(Refusal.MUST_DISCARD, seat=awaited)
    if verb == CONTINUE:
        return out_of_turn(island, move) if island.at_window else IllegalMove(Problem.NO_WINDOW)
    if island.phase is not Phase.ACTIONS:
        return IllegalMove(Problem.ACTIONS_OVER)
    if verb == END or seat_of(move) != island.active:
        return out_of_turn(island, move)
    if not island.actions and not (verb == notation.SHORE_UP and island.second_shore_up):
        return IllegalMove(Problem.NO_ACTION_LEFT, seat=awaited)
    return _action(island, verb, seat_of(move), first_of(move), second_of(move))


def _action(island: Island, verb: int, seat: int, first: int, second: int) -> IllegalMove | None:
    if verb == notation.CAPTURE:
        return _capture(island, seat, first)
    if verb in (notation.GIVE, notation.NAVIGATE) and first == seat:
        return IllegalMove(Refusal.NOT_ONESELF, seat=SEATS.say(seat))
    if verb == notation.GIVE:
        if second >= TREASURE_COUNT:
            return IllegalMove(Refusal.SPECIAL_CARD_GIFT)
        too_far = IllegalMove(Refusal.TOO_FAR_TO_GIVE, seat=SEATS.say(seat))
        return not_held(island, seat, CARDS, second) or too_far
    if verb == notation.NAVIGATE:
        return wrong_role(island, seat, NAVIGATOR) or _out_of_reach(island, first, second)
    if verb == notation.FLY and (refusal := wrong_role(island, seat, PILOT)):
        return refusal
    if verb == notation.FLY and island.flown:
        return IllegalMove(Refusal.ALREADY_FLOWN)
    if verb == notation.SHORE_UP and not has(island.flooded, first):
        return _not_flooded(island, first)
    return _out_of_reach(island, seat, first)


def _capture(island: Island, seat: int, treasure: int) -> IllegalMove:
    name = TREASURES.say(treasure)
    if has(island.captured, treasure):
        return IllegalMove(Refusal.ALREADY_CAPTURED, treasure=name)
    held = CARDS.number(island.hands[seat], treasure)
    if held < island.rules.cards_to_capture:
        return IllegalMove(
            Refusal.TOO_FEW_CARDS,
            seat=SEATS.say(seat),
            count=held,
            needed=island.rules.cards_to_capture,
            treasure=name,
        )
    tiles = TILES.say_all(SHRINES[treasure] & island.standing())
    return IllegalMove(Refusal.WRONG_TILE, treasure=name, tiles=tiles)


def _special_card(island: Island, move: int) -> IllegalMove | None:
    verb, tile, pawns = verb_of(move), first_of(move), each(second_of(move))
    card = SANDBAGS_CARD if verb == notation.SANDBAGS else LIFT_CARD
    if refusal := not_held(island, seat_of(move), CARDS, card):
        return refusal
    if verb == notation.SANDBAGS:
        if island.flooded or has(island.sunk, tile):
            return _not_flooded(island, tile)
        return IllegalMove(Refusal.NOTHING_FLOODED)
    if verb == notation.TAKE_OFF:
        complete = island.captured == ALL_TREASURES
        return IllegalMove(Refusal.TEAM_NOT_GATHERED if complete else Refusal.TREASURES_MISSING)
    if not pawns:
        return IllegalMove(Refusal.NO_PASSENGER)
    for pawn in pawns:
        if island.pawns[pawn] != island.pawns[pawns[0]]:
            return _apart(pawns[0], pawn)
    if has(reach.flights(island, pawns[0]), tile):
        return None
    return _out_of_reach(island, pawns[0], tile)


def _apart(seat: int, other: int) -> IllegalMove:
    return IllegalMove(Refusal.NOT_TOGETHER, seat=SEATS.say(seat), other=SEATS.say(other))


def _not_flooded(island: Island, tile: int) -> IllegalMove:
    cause = Refusal.TILE_SUNK if has(island.sunk, tile) else Refusal.NOT_FLOODED
    return IllegalMove(cause, tile=TILES.say(tile))


def _out_of_reach(island: Island, seat: int, tile: int) -> IllegalMove:
    if has(island.sunk, tile):
        return IllegalMove(Refusal.TILE_SUNK, tile=TILES.say(tile))
    cause = Refusal.ALREADY_THERE if island.pawns[seat] == tile else Refusal.OUT_OF_REACH
    return IllegalMove(cause, seat=SEATS.say(seat), tile=TILES.say(tile))
