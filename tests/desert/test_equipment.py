from tests.desert.table import PICKS_UP, SUN, storm, team
from tests.table import offered, play, seen, verbs


def test_the_dune_blaster_clears_a_tile_even_for_a_buried_holder_and_leaves_the_game():
    game = team("navigator b2", sand={"b2": 2, "b3": 5, "b4": 1}, hands={"p1": ["dune_blaster"]})
    assert offered(game, "p1 dune_blaster") == {"b2", "b3"}
    play(game, "p1 dune_blaster b3")
    assert (seen(game, "sand"), seen(game, "actions")) == ({"b2": 2, "b4": 1}, 4)
    assert (seen(game, "hands")["p1"], seen(game, "equipment_discard")) == ([], ["dune_blaster"])


def test_the_jet_pack_flies_two_buried_pawns_out():
    seats = "explorer b2", "navigator b2", "climber a1"
    game = team(*seats, sand={"b2": 2, "e5": 1}, hands={"p2": ["jet_pack"]})
    cells = set(seen(game, "tiles")) - {"b2"}
    assert offered(game, "p2 jet_pack") == cells | {f"{cell} p1" for cell in cells}
    play(game, "p2 jet_pack e5 p1")
    assert seen(game, "pawns") == {"p1": "e5", "p2": "e5", "p3": "a1"}


def test_not_even_the_climber_flies_to_a_blocked_tile():
    game = team("climber b2", sand={"a1": 2}, hands={"p1": ["jet_pack"]})
    assert offered(game, "p1 jet_pack") == set(seen(game, "tiles")) - {"a1", "b2"}


def test_the_shield_covers_whoever_shares_the_holders_tile_when_the_sun_strikes():
    game = team("explorer b2", "navigator b2", "climber b3", hands={"p1": ["solar_shield"]})
    play(game, "p1 solar_shield", "p1 move b3", "p1 end")
    storm(game, SUN)
    assert seen(game, "water") == {"p1": 4, "p2": 3, "p3": 3}


def test_the_shield_lasts_until_its_holders_next_turn_begins():
    game = team("explorer b2", hands={"p1": ["solar_shield"], "p2": ["solar_shield"]})
    play(game, "p1 solar_shield", "p2 solar_shield", "p1 end")
    storm(game, SUN, SUN)
    assert seen(game, "shields") == ["p1"]
    play(game, "p2 end")
    assert storm(game, SUN, SUN)[-2:] == ["shield_ended", "turn_began"]
    assert (seen(game, "shields"), seen(game, "water")) == ([], {"p1": 4, "p2": 1})


def test_the_terrascope_triggers_nothing_and_the_face_stays():
    game = team("explorer a2", hands={"p2": ["terrascope"] * 2}, water={"p1": 0})
    assert play(game, "p2 terrascope a2", "draw face well") == ["played", "peeked"]
    assert offered(game, "p2 terrascope") == set(seen(game, "tiles")) - {"a2"}
    assert play(game, "p1 excavate") == ["excavated", "refilled"]


def test_a_clue_only_glimpsed_places_no_part():
    game = team("explorer b2", faces={"d4": "engine_row"})
    play(game, "p1 excavate", "draw face engine_column")
    assert seen(game, "parts") == {}


def test_a_window_reopens_after_a_terrascope():
    game = team("explorer b2", hands={"p2": ["terrascope", "jet_pack"]}, phase="storm")
    storm(game, PICKS_UP)
    play(game, "p2 terrascope a1", "draw face gear")
    assert (verbs(game), seen(game, "draws")) == ({"jet_pack", "continue"}, 1)


def test_the_reserve_waters_the_holders_tile():
    seats = "explorer b2", "climber b2", "navigator b2", "archeologist b3"
    water = {"p1": 0, "p2": 2, "p4": 0}
    game = team(*seats, water=water, hands={"p3": ["secret_water_reserve"]})
    codes = play(game, "p3 secret_water_reserve")
    assert codes == ["played", "refilled", "refilled", "canteen_full"]
    assert list(seen(game, "water").values()) == [2, 3, 4, 0]


def test_the_throttle_adds_two_actions_in_its_holders_turn():
    game = team("explorer b2", "climber b3", hands={"p2": ["time_throttle"]})
    play(game, "p1 move b3")
    assert "time_throttle" not in verbs(game)
    play(game, "p2 give p1 time_throttle", "p1 time_throttle")
    assert seen(game, "actions") == 5


def test_the_throttle_works_with_no_action_left():
    game = team("explorer b2", hands={"p1": ["time_throttle"]}, actions=0)
    play(game, "p1 time_throttle")
    assert seen(game, "actions") == 2


def test_a_shield_raised_between_two_cards_covers_the_second():
    game = team("explorer b2", hands={"p2": ["solar_shield"]}, phase="storm")
    storm(game, SUN)
    play(game, "p2 solar_shield")
    storm(game, SUN)
    assert (seen(game, "water"), seen(game, "shields")) == ({"p1": 2, "p2": 2}, [])


def test_a_gear_glimpsed_gives_its_card_once_excavated_and_to_whoever_excavates():
    game = team("explorer b2", hands={"p2": ["terrascope"]})
    play(game, "p2 terrascope b2", "draw face gear", "p1 excavate", "draw equipment jet_pack")
    assert seen(game, "hands") == {"p1": ["jet_pack"], "p2": []}
