"""A name is read however a person would type it, and refused if it could mean two things."""

import json

import pytest

import rescapes
from rescapes.core.limits import MAX_TURN
from rescapes.play.replay import replay
from tests.invariants.playing import GAMES, start, walk
from tests.lab.command import run
from tools import printed_names

PANDEMIC = {"game": "pandemic", "roles": ["medic", "operations_expert"]}


def game_of(name, names=()):
    roles = {"roles": PANDEMIC["roles"]} if name == "pandemic" else {}
    return rescapes.new_game(name, seed=1, names=names, **roles)


@pytest.mark.parametrize(
    ("name", "typed", "plain"),
    [
        ("pandemic", "p1 drive New York", "p1 drive new_york"),
        ("pandemic", "p1 drive São Paulo p2", "p1 drive sao_paulo p2"),
        ("pandemic", "p1 drive sao-paulo", "p1 drive sao_paulo"),
        ("pandemic", "p1 Direct Flight Le Caire", "p1 direct_flight cairo"),
        ("pandemic", "Zoé drive Miami", "p1 drive miami"),
        ("pandemic", "zoe: drive Miami Jean Marc", "p1 drive miami p2"),
        (
            "pandemic",
            "Le Médecin give Operations Expert St. Petersburg",
            "p1 give p2 st_petersburg",
        ),
        ("pandemic", "Player 2 Pont aérien Zoé Londres", "p2 airlift p1 london"),
        (
            "pandemic",
            "p1 cure New York, San Francisco Paris",
            "p1 cure new_york san_francisco paris",
        ),
        (
            "pandemic",
            "p1 government grant Hong Kong Los Angeles",
            "p1 government_grant hong_kong los_angeles",
        ),
        ("pandemic", "p1 treat rouge", "p1 treat red"),
        ("pandemic", "draw Propagation Le Caire", "draw infection cairo"),
        ("island", "p1 move Fools' Landing", "p1 move fools_landing"),
        ("island", "p1 shore up L'Héliport", "p1 shore_up fools_landing"),
        ("island", "p1 lift L\u2019Héliport Zoé, Jean-Marc", "p1 lift fools_landing p1 p2"),
        ("island", "p1 capture Cristal ardent", "p1 capture fire"),
        ("desert", "Zoé give water Jean-Marc 2", "p1 give_water p2 2"),
        ("desert", "p1 give p2 Réserve d'eau secrète", "p1 give p2 secret_water_reserve"),
        ("desert", "draw storm Vent : 2 vers le haut", "draw storm wind_north_2"),
        ("atlantis", "Rouge evacuate Blue G3", "p1 evacuate p2 g3"),
    ],
)
def test_a_move_is_read_as_it_is_typed(name, typed, plain):
    game = game_of(name, ["Zoé", "Jean-Marc"])
    assert game.parse(typed) == game.state.parse(plain)


def test_a_game_plays_a_typed_move_and_writes_the_plain_form():
    game = game_of("pandemic", ["Zoé", "Léa"])
    seat = game.state.to_act
    game.play(f"{game.names[seat]} drive Miami")
    assert game.record().text().endswith(f"\np{seat + 1} drive miami\n")


@pytest.mark.parametrize("name", GAMES)
def test_every_name_that_the_table_shows_is_read_or_refused_with_its_candidates(name):
    spellings = rescapes.new_state(name).box.notation.spellings
    texts = {state.text(move) for state, move in walk(start(name, {}), 2)}
    state, read = rescapes.new_state(name), 0
    for text in texts:
        *opening, last = text.split()
        for other in spellings.of(last):
            try:
                assert state.text(state.parse(" ".join([*opening, other]))) == text
                read += 1
            except rescapes.IllegalMove as refusal:
                assert text in refusal.arguments["candidates"].split(" / ")
    assert read


def test_the_package_has_the_names_that_the_table_shows():
    stale = [path for path, text in printed_names.files() if path.read_text("utf-8") != text]
    assert not stale, "run `python -m tools.printed_names`"


def test_a_typed_record_opens():
    position = {
        "Pawns": {"Zoé": "São Paulo"},
        "hands": {"Zoé": ["Le Caire"]},
    }
    position |= {"cubes": {"New York": {"Bleu": 2}}, "difficulty": "Heroic"}
    game = replay(f"""rescapes 1
game Pandémie
Difficulté : Héroïque
roles Médecin Expert aux opérations
name p1 Zoé
position {json.dumps(position)}
Zoé direct flight Le Caire
""")
    written = game.state.position()
    assert (written["difficulty"], written["roles"]) == ("heroic", PANDEMIC["roles"])
    assert (written["pawns"]["p1"], written["cubes"]) == ("cairo", {"new_york": {"blue": 2}})


def test_options_and_flags_are_read_as_typed():
    options = {"roles": ["Le Pilote", "Ingénieur"], "difficulty": "Élite", "layout": "Crâne"}
    plain = {"roles": ["pilot", "engineer"], "difficulty": "elite", "layout": "skull"}
    assert rescapes.new_state("L'Île Interdite", **options) == rescapes.new_state("island", **plain)

    def batch(game, bot, roles, difficulty):
        flags = ["--bot", bot, "--roles", roles, "--difficulty", difficulty, "--games", 2]
        return json.loads(run("simulate", game, *flags, "--jobs", 1, "--json").stdout)

    typed = batch("Forbidden Desert", "Hasard", "Water Carrier, Alpiniste", "Légendaire")
    clean = batch("desert", "random", "water_carrier,climber", "legendary")
    timeless = [{k: v for k, v in each.items() if "second" not in k} for each in (typed, clean)]
    assert timeless[0] == timeless[1]


@pytest.mark.parametrize(
    ("header", "line", "candidates"),
    [
        ("name p1 Sam\nname p2 Sam", "Sam end", "p1 end / p2 end"),
        ("name p1 Zoé\nname p2 Zoë", "zoe end", "p1 end / p2 end"),
        ("roles climber explorer\nname p2 Climber", "Climber end", "p1 end / p2 end"),
        ("players 2\nname p1 Sam", "draw storm Vent 1", "draw storm wind_north_1 / "),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_line_and_the_candidates(header, line, candidates):
    with pytest.raises(rescapes.BadRecord, match=f"^line 5: .* one of {candidates}"):
        replay(f"rescapes 1\ngame desert\n{header}\n{line}")


def test_an_exact_name_and_a_plain_seat_are_never_ambiguous():
    game = game_of("island", ["Zoé", "Zoe"])
    assert [game.state.text(game.parse(f"{name} end")) for name in game.names] == [
        "p1 end",
        "p2 end",
    ]
    assert game_of("island", ["P2"]).parse("P2 End") == game.state.parse("p2 end")


def test_one_thing_under_two_names_is_given_twice():
    with pytest.raises(rescapes.BadPosition, match=r"cubes\.cairo is given twice"):
        rescapes.from_position(PANDEMIC | {"cubes": {"Cairo": 1, "Le Caire": 2}})


@pytest.mark.parametrize("name", GAMES)
def test_turns_count_on_and_then_stop_at_the_limit(name):
    position = next(
        s for s, _ in walk(rescapes.new_game(name, seed=3).state, 3) if s.turn
    ).position()
    for turn in (60_000, MAX_TURN - 1):
        state = rescapes.from_position(position | {"turn": turn, "active": None})
        following = next(s for s, _ in walk(state, 3) if s.turn != turn)
        assert following.turn == turn + 1
        assert rescapes.from_position(following.position()) == following
    with pytest.raises(rescapes.IllegalMove, match=f"past turn {MAX_TURN}"):
        rescapes.Game(following).play(following.legal_moves()[0])
