"""A mistake is refused with its line, its cause and the nearest name."""

import pytest

import rescapes
from rescapes.play.replay import replay
from tests.lab.command import run

RECORDS = {
    "island": """\
# Two cards, then a flood.
rescapes 1
game island
name p1 Zoé
position {"roles": ["pilot", "diver"], "hands": {"p2": ["helicopter_lift"]}}
p1 fly crimson_forest
p1 end
draw treasure fire
draw treasure wind
draw flood coral_palace
""",
    "desert": """\
rescapes 1
game desert
difficulty elite
roles navigator, climber
position {"faces": {"b4": "launch_pad"}}
p1 excavate
""",
    "pandemic": """\
rescapes 1
game pandemic
position {"roles": ["medic", "scientist"], "cubes": {"paris": 1}}
p1 drive washington
p1 drive new_york
""",
    "atlantis": """\
rescapes 1
game atlantis
dolphins_protect false
symbols {"hill": {"whirlpool": 12}}
p1 place g3
""",
}

MISSPELT = [
    ("island", "game island", "game iland", 3, "island"),
    ("island", "game island", "gaem island", 3, "game"),
    ("island", "game island", "game: island", 3, "game"),
    ("island", "name p1", "nme p1", 4, "name"),
    ("island", "name p1 Zoé", "sed 3", 4, "seed"),
    ("island", "name p1 Zoé", "outcome escapd", 4, "escaped"),
    ("island", "position", "positon", 5, "position"),
    ("island", '"hands"', '"game": "iland", "hands"', 5, "island"),
    ("island", "pilot", "pilott", 5, "pilot"),
    ("island", "hands", "hand", 5, "hands"),
    ("island", "helicopter_lift", "helicopter", 5, "helicopter_lift"),
    ("island", "p1 fly", "p1 flyy", 6, "fly"),
    ("island", "crimson_forest", "crimson forrest", 6, "crimson_forest"),
    ("island", "draw treasure fire", "darw treasure fire", 8, "draw"),
    ("island", "treasure wind", "tresure wind", 9, "treasure"),
    ("island", "coral_palace", "Coral Palase", 10, "coral_palace"),
    ("desert", "difficulty", "dificulty", 3, "difficulty"),
    ("desert", "elite", "élit", 3, "elite"),
    ("desert", "climber", "climer", 4, "climber"),
    ("desert", "launch_pad", "launchpod", 5, "launch_pad"),
    ("desert", "excavate", "escavate", 6, "excavate"),
    ("pandemic", "paris", "pari", 3, "paris"),
    ("pandemic", "medic", "planner", 3, "contingency_planner"),
    ("pandemic", "washington", "washingtn", 4, "washington"),
    ("pandemic", "new_york", "New Yrok", 5, "new_york"),
    ("pandemic", "new_york", "São-Paolo", 5, "sao_paulo"),
    ("atlantis", "dolphins_protect", "dolphin_protect", 3, "dolphins_protect"),
    ("atlantis", "whirlpool", "wirlpool", 4, "whirlpool"),
    ("atlantis", "p1 place", "p1 plaice", 5, "place"),
]


@pytest.mark.parametrize(("name", "old", "new", "line", "nearest"), MISSPELT)
def test_the_nearest_name_is_suggested(name, old, new, line, nearest, tmp_path, client):
    text, path = RECORDS[name].replace(old, new), tmp_path / "game.rescapes"
    path.write_text(text, "utf-8")
    with pytest.raises(rescapes.BadRecord, match=f"^line {line}: .* mean '{nearest}'") as refusal:
        rescapes.load(path)
    assert run("replay", path).stderr == f"rescapes: {path}: {refusal.value}\n"
    reply = client.post("/api/tables", json={"record": text})
    assert (reply.status_code, reply.json()["args"]) == (422, refusal.value.arguments)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("rescapes 1", "hello", "line 2: this is not a record"),
        ("rescapes 1", "rescapes 2\nmoon 3", "line 2: .* format version is 2"),
        ("rescapes 1", "rescapes", "line 2: .* version number, as in 'rescapes 1'"),
        ("game island", "draw role pilot\ngame island", "line 4: game belongs in the header"),
        ("game island\n", "", "line 3: game is missing"),
        ("island", "island\nmoon 3\nrules 7", "line 5: .* rules version is 7"),
        ("island", "island\nrules true", "line 4: .* version number"),
        ("island", "island\ngame island", "line 4: game is given twice"),
        ("island", "island\nlayout moon", "line 4: 'moon' is not"),
        ("island", "island\nroles diver pilot", "line 4: roles can't be so, given position"),
        ("island", "island\nseed many", "line 4: the seed must be"),
        ("island", "island\nwater 3", "line 4: a line begins with .* not with 'water'"),
        ("island", "island\noutcome escaped", "line 4: .* ends with 'escaped'"),
        ("island", "island\nwinners p1", "line 4: the record names winners"),
        ("name p1", "name p4", "line 4: there is no p4"),
        ("name p1", "name", "line 4: a name comes after its seat"),
        ("Zoé", "\x1b[1mZoé", "line 4: a name must be one line"),
        ('"diver"', '"pilot"', "line 5: roles has one pilot too many"),
        ('"diver"]', '"diver",]', 'line 5: .* must be JSON .* near \'.*"diver",]'),
        (', "hands"', ',\n"hands"', "line 5: .* must be JSON on one line"),
        ('"hands"', '"water": 2, "Water": 3, "hands"', "line 5: water is given twice"),
        ("p1 fly", "pl fly", "line 6: a line begins with .* not with 'pl'"),
        ("p1 fly", "fly", "line 6: .* write a seat and a verb"),
        ("crimson_forest", "", "line 6: this move is written 'p1 fly TILE'"),
        ("p1 end", "p2 end", "line 7: it is p1's turn"),
        ("p1 end", "# \f\u2028\x85\np1 end now", "line 8: this move is written 'p1 end'"),
        ("p1 end", "seed 3", "line 7: seed belongs in the header"),
        ("flood coral_palace", "treasure fire", "line 10: .* from the flood deck"),
        ("palace", "palace\ndraw flood coral_palace", "line 11: coral_palace can't be the next"),
    ],
)
def test_the_line_and_the_cause_are_named(old, new, message):
    with pytest.raises(rescapes.BadRecord, match=message):
        replay(RECORDS["island"].replace(old, new))


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 4), ("utf-16", 1)])
def test_another_encoding_is_refused_where_it_shows(tmp_path, encoding, line):
    (path := tmp_path / "game.rescapes").write_text(RECORDS["island"], encoding)
    with pytest.raises(rescapes.BadRecord, match=f"line {line}: .* save it again as UTF-8"):
        rescapes.load(path)
