"""What a bot says of its plan."""

from collections.abc import Sequence
from functools import reduce

from rescapes.bots.config import Remark
from rescapes.bots.island.search.shared_features import vital
from rescapes.core.primitives.bits import has
from rescapes.core.primitives.moves import first_of, seat_of, second_of, verb_of
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.queries import after
from rescapes.games.island.rules import notation
from rescapes.games.island.rules.components import (
    ALL_TREASURES,
    CARDS,
    FOOLS_LANDING,
    LIFT_CARD,
    TILES,
    TREASURES,
)
from rescapes.games.island.rules.state import IslandState


def remark(island: IslandState, moves: Sequence[int]) -> Remark | None:
    end = reduce(after, moves, island)
    speaker = seat_of(moves[0])
    own = [move for move in moves if seat_of(move) == speaker]
    made = {verb_of(move): move for move in own}
    if notation.TAKE_OFF in made:
        return Remark("taking_off", {})
    if notation.CAPTURE in made:
        return Remark("capturing", {"treasure": TREASURES.say(first_of(made[notation.CAPTURE]))})
    dried = [first_of(m) for m in own if verb_of(m) in (notation.SHORE_UP, notation.SANDBAGS)]
    if saved := [tile for tile in dried if has(vital(island), tile)]:
        return Remark("saving", {"tile": TILES.say(saved[0])})
    if gift := made.get(notation.GIVE):
        taker, card = first_of(gift), second_of(gift)
        count = CARDS.number(end.hands[taker], card)
        return Remark(
            "giving", {"to": SEATS.say(taker), "treasure": TREASURES.say(card), "count": count}
        )
    if notation.SANDBAGS in made:
        return Remark("sandbagging", {"tile": TILES.say(first_of(made[notation.SANDBAGS]))})
    if not island.actions or speaker != island.active:
        return None
    return _hope(end, speaker) or (
        Remark("shoring", {"tile": TILES.say(dried[0]), "count": len(dried)}) if dried else None
    )


def _hope(island: IslandState, seat: int) -> Remark | None:
    if island.captured == ALL_TREASURES:
        if island.holders(LIFT_CARD):
            return Remark("gathering", {"tile": TILES.say(FOOLS_LANDING)})
        return Remark("hoping_for_a_lift", {})
    for treasure, name in enumerate(TREASURES.names):
        if has(island.captured, treasure):
            continue
        held = [CARDS.number(hand, treasure) for hand in island.hands]
        if held[seat] >= island.rules.cards_to_capture:
            return Remark("set_complete", {"treasure": name})
        for mate in range(island.players):
            if mate == seat or held[seat] + held[mate] < island.rules.cards_to_capture:
                continue
            if island.pawns[seat] == island.pawns[mate]:
                continue
            if held[seat] > held[mate]:
                tile = TILES.say(island.pawns[seat])
                return Remark("asking", {"to": SEATS.say(mate), "treasure": name, "tile": tile})
            if held[seat] and held[mate] < island.rules.cards_to_capture:
                return Remark("offering", {"to": SEATS.say(mate), "treasure": name})
    return None
