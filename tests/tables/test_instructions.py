"""Beside a real box, a board that only obeys the instructions is the engine's."""

import random
from itertools import pairwise

import pytest

import rescapes
from rescapes import games
from rescapes.core.primitives.moves import CONTINUE, seat_of, verb_of
from rescapes.table import entries, erased, referee
from rescapes.table.bot_catalogue import BotCatalogue
from rescapes.table.create import open_table
from rescapes.table.model import FOUNDER
from rescapes.table.schemas import Key, NewTable
from tests.browser.scripts import whole_game
from tests.invariants.playing import GAMES, random_move, settings
from tests.tables.model_boards import MODELS
from tests.tables.test_erased import CAST, go_back, sort

MOVES = 220


class Evening:
    """A person who plays with bots, makes mistakes, and obeys each instruction as it appears."""

    def __init__(self, game, options, seed):
        self.luck = random.Random(seed)
        seats = ["human", *["random"] * (rescapes.new_state(game, **options).players - 1)]
        request = NewTable(game=game, options=options, seats=seats, by_hand=True)
        self.table, step = open_table(request, BotCatalogue(), Key(id="table", token="token"), 0)
        self.steps, self.obeyed, self.corrections = [step], [], 0
        self.board = MODELS[game](self.table.progress.position, self.luck)
        self.number = None
        self.look()

    def look(self):
        progress = self.table.progress
        done = self.obeyed if progress.instructions_number == self.number else []
        assert progress.instructions[: len(done)] == done
        for order in progress.instructions[len(done) :]:
            self.board.obey(order.code, order.args)
        self.obeyed, self.number = list(progress.instructions), progress.instructions_number
        if progress.real_board is None:
            self.board.check(progress.position)
        else:
            assert not self.obeyed
            assert erased.shown(self.table) or not progress.frames

    def keep(self, made):
        made = made if isinstance(made, list) else [made] if made else []
        self.steps[self.table.progress.steps - len(made) :] = made
        self.look()

    def move(self):
        table, state = self.table, self.table.state()
        move = random_move(entries.awaited(table, state) or state, self.luck)
        if not (state.is_chance or entries.awaited(table, state)) and (
            table.bot_at(seat_of(move)) or verb_of(move) == CONTINUE
        ):
            shown = self.obeyed
            self.keep(referee.play_for_bot(table, move))
            assert self.obeyed[: len(shown)] == shown
        else:
            self.keep(referee.play(table, FOUNDER, [state.text(move)], 0))

    def go_back(self):
        made = entries.so_far(self.table, self.steps)
        if made and self.luck.random() < 0.3:
            referee.undo(self.table, FOUNDER, self.steps)
        elif made:
            wrong = self.luck.choice(made[-self.luck.choice([2, 6, 15, 40]) :])
            referee.undo_entry(self.table, wrong.step, self.steps)
        else:
            return
        self.corrections += 1
        self.keep(None)

    def sort(self):
        choice = self.luck.choice(["keep"] * 5 + ["skip"] * 3 + ["forget"])
        if choice == "keep":
            self.keep(referee.keep_erased(self.table, self.steps))
        else:
            self.keep(referee.drop_erased(self.table, only_next=choice == "skip"))

    def play(self, moves):
        for _ in range(moves):
            if self.table.is_over or self.luck.random() < 0.04:
                self.go_back()
            elif erased.shown(self.table) and self.luck.random() < 0.5:
                self.sort()
            else:
                self.move()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_a_board_that_obeys_is_the_engines_through_random_corrections(game, seed):
    evening = Evening(game, random.Random(seed).choice(settings(game)), seed)
    evening.play(MOVES)
    assert evening.corrections


@pytest.mark.parametrize("seed", range(8))
def test_a_board_that_obeys_follows_the_whole_expansion(seed):
    options = {"brink": True, "virulent": True, "mutation": True, "players": 2 + seed % 4}
    Evening("pandemic", options, seed).play(MOVES)


@pytest.mark.parametrize("game", GAMES)
def test_a_board_that_obeys_follows_a_won_game_and_jumps_about_in_it(game):
    """Random play finds no cure and takes no part."""
    script, luck = whole_game(game), random.Random(0)
    positions = [state.position() for state in [*script.states, script.game.state]]
    instructions, board = games.ui(script.game.state).instructions, MODELS[game](positions[0], luck)
    for order in instructions.set_up(positions[0]):
        board.obey(*order)
    begun = [position for position in positions if position["turn"]]
    path = positions + luck.choices(begun, k=60)
    for index, (before, after) in enumerate(pairwise(path), 1):
        for order in instructions.between(before, after, is_correction=index >= len(positions)):
            board.obey(*order)
        board.check(after)


def orders(view):
    return [(order["code"], order["args"]) for order in view["instructions"]]


def cubes(code, city):
    total = int(code == "add_cubes")
    return code, {"colour": "blue", "cities": [city], "count": 1, "total": total}


@pytest.mark.parametrize("later", [[], ["draw infection paris", "p2 end", "draw player essen"]])
def test_milan_for_madrid_moves_one_cube(sit, later):
    host = sit(CAST, game="pandemic", by_hand=True)
    assert orders(host.view()) == [("compare", {})]
    host.play("draw infection milan", *later)
    view = go_back(host, 0)
    assert (view["correcting"], view["instructions"]) == (True, [])
    view = host.play("draw infection madrid")
    if later:
        assert (view["correcting"], view["instructions"]) == (True, [])
        view = sort(host, "keep")
    discard = {"pile": "infection", "cards": ["madrid"], "absent": ["milan"], "counted": 0}
    assert not view["correcting"]
    assert orders(view) == [
        cubes("remove_cubes", "milan"),
        cubes("add_cubes", "madrid"),
        ("check_discard", discard),
        ("check_deck", {"pile": "infection", "cards": ["milan"]}),
    ]


def test_an_undone_move_is_taken_back_at_once(sit):
    host = sit(CAST | {"phase": "actions"}, game="pandemic", by_hand=True)
    host.play("p1 drive miami")
    assert orders(host.undo().json()) == [("put_pawns", {"seats": ["p1"], "city": "atlanta"})]


def test_a_face_found_after_a_wrong_wind_stays_with_its_real_tile(sit):
    position = {"game": "desert", "phase": "storm", "draws": 1, "sand": {}}
    position["pawns"] = {"p1": "a1", "p2": "c4"}
    host = sit(position, game="desert", by_hand=True)
    host.play("draw storm wind_west_1", "p2 dig c3", "p2 excavate", "draw face launch_pad")
    go_back(host, 0)
    host.play("draw storm wind_east_1", "p2 move c3", "p2 dig c3", "p2 excavate")
    host.play("draw face launch_pad")
    # The launch pad lies at c3 in both games: only the gap is on the wrong side.
    pieces = [order for order in orders(host.view()) if "pile" not in order[1]]
    assert pieces == [("move_tile", {"cell": "c2", "to": "c4"})]


def test_a_table_that_deals_gives_no_instruction(sit):
    host = sit(practice=True, seed=1)
    assert host.play("p1 end")["instructions"] == []
    assert not host.undo().json()["correcting"]
