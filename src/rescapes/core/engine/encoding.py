"""A game as learning libraries want it: a small index for each move, and a row of numbers."""

from typing import cast

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr, u8

from rescapes.core.engine.observation import Part, Survey, View, seats_after
from rescapes.core.engine.state import State
from rescapes.core.engine.team import Team
from rescapes.core.primitives.bits import NONE, bit, count
from rescapes.core.primitives.deck import Cards
from rescapes.core.primitives.moves import CONTINUE, END, VERB_COUNT, Moves, verb_of


@mypyc_attr(acyclic=True)
class Block:
    """The actions of one verb, or of several that never ask for the same index at once."""

    def __init__(self, verbs: list[int], first: i64, shape: list[int]) -> None:
        self.verbs = verbs
        self.first = first
        self.shape = shape
        self.sides = vec[i64]([*shape, 1, 1, 1][:3])

    def at(self, a: i64 = 0, b: i64 = 0, c: i64 = 0) -> i64:
        sides = self.sides
        assert 0 <= a < sides[0] and 0 <= b < sides[1] and 0 <= c < sides[2]
        return self.first + (a * sides[1] + b) * sides[2] + c


@mypyc_attr(acyclic=True)
class Encoding:
    """For the games that begin at `start`. No method changes it."""

    def __init__(self, start: State, version: int) -> None:
        self.version = version  # Goes up whenever the same game would give other numbers.
        self.box = start.box
        self.players = start.players
        self.house = start.house_rules().key
        notation = start.box.notation
        # Later decks came with options. Who starts is drawn when nothing else can be awaited.
        self.decks: i64 = notation.decks.numbers.get("first", len(notation.decks))
        self.outcomes: i64 = max([len(notation.cards_of(deck)) for deck in range(self.decks)])
        self.reasons = start.box.reasons
        self.turns: i64 = 0  # No game has more,
        self.longest: i64 = 0  # nor more decisions or draws than this.
        self.actions: i64 = 1
        self.blocks = [Block([END, CONTINUE], 0, [])]
        self.by_verb = self.blocks * VERB_COUNT

    # What each game provides, besides its blocks, `turns` and `longest`.

    def index(self, state: State, move: i64, block: Block) -> i64:
        """A legal move's action, in its verb's block."""
        raise NotImplementedError

    def fill(self, state: State, view: View) -> None:
        """The same parts for every state, holding all that `key` does."""
        raise NotImplementedError

    # What the laboratory asks.

    def fits(self, state: State) -> bool:
        """Whether the state's options give the same blocks and parts."""
        is_same_game = state.box is self.box and state.players == self.players
        return is_same_game and state.house_rules().key == self.house

    def action(self, state: State, move: i64) -> i64:
        return self.index(state, move, self.by_verb[verb_of(move)])

    def move(self, state: State, action: i64) -> i64:
        """The legal move that an action stands for, or `NONE`."""
        moves = _decisions(state)
        for place in range(moves.size):
            if self.action(state, moves.items[place]) == action:
                return moves.items[place]
        return NONE

    def mask(self, state: State) -> vec[u8]:
        mask, moves = vec[u8]([0] * self.actions), _decisions(state)
        for place in range(moves.size):
            mask[self.action(state, moves.items[place])] = 1
        return mask

    def observe(self, state: State, view: View) -> vec[i16]:
        view.one_of("seat", view.observer, self.players)
        view.seat("to_act", state.awaited)
        view.seat("active", state.active)
        view.amount("turn", min(state.turn, self.turns), self.turns)
        view.flag("window", state.at_window)
        view.one_of("drawing", state.drawing if state.drawing < self.decks else NONE, self.decks)
        view.part("outcome", 1, len(self.reasons))
        if state.outcome is not None:
            view.add(0, self.reasons.index(state.outcome.reason))
        self.fill(state, view)
        return view.cells

    def parts(self, state: State) -> list[Part]:
        survey = Survey(self.players)
        self.observe(state, survey)
        return survey.parts

    # What games call.

    def block(self, verbs: list[int], shape: list[int]) -> None:
        block = Block(verbs, self.actions, shape)
        self.blocks.append(block)
        self.actions += block.sides[0] * block.sides[1] * block.sides[2]
        for verb in verbs:
            self.by_verb[verb] = block

    def after(self, first: i64, seat: i64) -> i64:
        return seats_after(first, seat, self.players)


@mypyc_attr(acyclic=True)
class TeamEncoding(Encoding):
    def __init__(self, start: State, version: int, cards: Cards, in_game: i64) -> None:
        super().__init__(start, version)
        self.cards = cards
        self.in_game = in_game  # The cards that a hand can hold.
        self.difficulties: i64 = len(start.box.options["difficulty"])
        self.roles: i64 = count(cast(Team, start).role_pool())

    def most_holders(self, card: i64) -> i64:
        return min(self.players, count(self.cards.run[card] & self.in_game))

    def holder(self, team: Team, seat: i64, card: i64) -> i64:
        """Which of a card's holders the seat is, counting from the seat to act."""
        before: i64 = 0
        other = team.awaited
        while other != seat:
            before += i64(self.cards.holds(team.hands[other], card))
            other = team.seat_after(other)
        return before

    def fill_team(self, team: Team, view: View, places: i64, actions: i64) -> None:
        view.one_of("difficulty", team.difficulty, self.difficulties)
        view.one_by_seat("roles", team.roles, self.roles)
        view.one_by_seat("pawns", team.pawns, places)
        view.part("hands", self.players, count(self.in_game))
        for seat in range(self.players):
            view.add_cards(view.place_of(seat), team.hands[seat], self.in_game)
        view.amount("actions", team.actions, actions)


def rank(members: i64, member: i64) -> i64:
    """How many of a set's members come before this one."""
    return count(members & (bit(member) - 1))


def _decisions(state: State) -> Moves:
    moves = Moves()
    if state.awaited != NONE:
        state.list_moves(moves)
    return moves
