QUIET = {
    "roles": ["pilot", "diver"],
    "hands": {"p2": ["helicopter_lift"]},
    "treasure_deck": [["fire"], ["wind"]],
    "flood_deck": [["watchtower"], ["observatory"]],
    "flood_discard": ["lost_lagoon"],
}


def stop(host):
    view = host.play("p1 end")
    position, why = view["position"], view["prompt"]["args"].get("why")
    return (position["phase"], position["draws"], why) if position["window"] else None


def test_a_quiet_window_closes_by_itself(sit):
    assert stop(sit(QUIET)) is None


def test_hold_opens_every_window(sit):
    host = sit(QUIET)
    assert host.send("/hold", "PUT", hold=True).status_code == 204
    assert stop(host) == ("treasure", 1, "hold")


def test_a_window_stays_open_when_the_next_draw_could_lose(sit):
    danger = {"flooded": ["fools_landing"], "flood_deck": [["watchtower"], ["fools_landing"]]}
    assert stop(sit(QUIET | danger)) == ("flood", 1, "could_lose")


def test_a_window_stays_open_after_waters_rise(sit):
    rise = {"treasure_deck": [["waters_rise"], ["fire"]]}
    assert stop(sit(QUIET | rise)) == ("flood", 2, "stacked")


def test_a_window_stays_open_when_a_card_wins(sit):
    ready = {
        "hands": {},
        "treasure_deck": [["helicopter_lift"]],
        "captured": ["earth", "wind", "fire", "ocean"],
        "pawns": {"p2": "fools_landing"},
    }
    assert stop(sit(QUIET | ready)) == ("treasure", 1, "wins")


def test_a_window_does_not_wait_for_a_person_with_nothing_to_play(sit):
    host = sit(QUIET, seats=["human", "random"])
    host.send("/hold", "PUT", hold=True)
    assert stop(host) is None


def test_a_person_closes_the_window_in_a_bots_turn(sit):
    paused = {"phase": "flood", "window": True, "flood_discard": []}
    host = sit(QUIET | paused, seats=["random", "human"])
    assert host.view()["position"]["window"]
    assert host.play("p1 continue")["turn"] == 2
