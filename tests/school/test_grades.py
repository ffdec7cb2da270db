import pytest

import rescapes
from rescapes.coach.findings import Decision
from rescapes.coach.grades import grade
from tests.school.test_rollouts import END, LANDING_NEXT


def decision(turn, chance, cost=0.0, luck=0.0, seat=0):
    return Decision(turn, turn, seat, [END], [], chance, cost, luck, kind="route" if cost else None)


def test_the_cost_is_by_turn_and_the_luck_is_apart():
    made = [decision(1, 0.8, 0.02, -0.1), decision(1, 0.68, 0.02), decision(2, 0.66, luck=0.34)]
    found = grade(made)
    assert (found.cost_per_turn, found.luck) == pytest.approx((0.02, 0.24))
    assert (found.label, found.kinds) == ("steady", {"route": 2})


def test_playing_on_after_throwing_the_game_earns_nothing():
    thrown = [decision(1, 0.8, 0.79), *(decision(turn, 0.01) for turn in range(2, 40))]
    assert grade(thrown).cost_per_turn == grade(thrown[:1]).cost_per_turn == 0.79


def test_each_seat_answers_for_its_own_decisions():
    made = [decision(1, 0.8), decision(2, 0.8, 0.3, seat=1)]
    assert [grade(made, seat).label for seat in (0, 1)] == ["expert", "beginner"]
    assert grade(made, 2) is None


def test_a_review_grades_the_game_and_names_the_mistake():
    game = rescapes.Game(rescapes.from_position(LANDING_NEXT), rescapes.Dealer(1))
    game.play(END)
    review = rescapes.review(game)
    assert review.grade == review.grades[0] and review.grade.cost_per_turn > 0.3
    assert (review.grade.label, review.grade.kinds) == ("beginner", {"upkeep": 1})
    assert "Grade: beginner" in str(review)
