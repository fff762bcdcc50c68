from functools import reduce
from pathlib import Path
from random import Random

import pytest

from bench.climb import CLASSES, mean_of, race, third_climb
from class24 import solve
from class24.course import hand_list
from class24.game.outcomes import outcomes
from class24.game.rating import listed_hands
from class24.game.rating.hands import HANDS, Limits, choose_hand, choose_hands, outcome_of_work, rate_hand
from class24.game.rating.learner import Learner, Outcome, Support, chance
from class24.game.rating.scale import LEVELS, level_at, level_view, middle_of
from tests.support.play import Play

HAND = (2, 3, 4, 5), 24, "+-*/"


def after(**work):
    return Learner(rate_hand(*HAND), hands=20).after(outcome_of_work(*HAND, **work)).rating


def test_the_list_of_hands_is_the_solvers():
    """If not, run `python -m class24.course.hand_list`."""
    assert Path(listed_hands.__file__).read_text(encoding="utf-8") == hand_list.module()


def test_the_scale_runs_from_two_cards_under_ten_up_to_fractions():
    by_level = {level.number: [h for h in HANDS if level_at(h.rating) == level] for level in LEVELS}
    assert min(map(len, by_level.values())) >= 50
    assert all(len(hand.values) == 2 and max(hand.values) < 10 for hand in by_level[1])
    assert {level_at(hand.rating).number for hand in HANDS if hand.strategy == "fraction"} == {10}
    shown = [level_view(rating) for rating in (0, 300, 350, 399, 1200)]
    assert [(each["number"], each["stars"]) for each in shown] == [(1, 1), (3, 1), (3, 2), (3, 3), (10, 3)]


def test_help_and_guesses_count_as_part_of_a_miss_and_speed_earns_nothing():
    clean, miss = after(solved=True, seconds=40), after(solved=False)
    assert clean > rate_hand(*HAND) > miss == after(solved=True, shown=True)
    assert clean == after(solved=True, seconds=1) == after(solved=True, wrong=1)
    for work in ({"hints": 1}, {"hints": 3}, {"seconds": 120}, {"wrong": 2}, {"wrong": 30}):
        assert miss < after(solved=True, **work) < rate_hand(*HAND)


def test_a_rating_moves_quickly_at_first_and_rests_at_four_in_five():
    solved = Outcome((3, 8), 24, 500, credit=1)
    assert Learner(500).after(solved).rating - 500 > 5 * (Learner(500, hands=100).after(solved).rating - 500)
    assert chance(500, 500) == 0.8
    five = [solved] * 4 + [Outcome((3, 8), 24, 500, credit=0)]
    assert reduce(Learner.after, five * 20, Learner(500, hands=100)).rating == pytest.approx(500, abs=25)


def test_a_record_starts_from_the_support_or_else_the_age():
    nothing = Outcome((3, 8), 24, 1100, credit=0, weight=0.1, age=10)
    assert Learner().after(nothing).rating == pytest.approx(middle_of(5), abs=5)
    assert Learner(support=Support(start_level=1)).after(nothing).rating == pytest.approx(150, abs=1)


@pytest.mark.parametrize("rating", [0, 150, 250, 350, 450, 700, 1050, 1200])
def test_hands_fit_the_rating_and_do_not_come_again_soon(rating):
    hands = choose_hands(Learner(rating), 20, Random(rating))
    assert len({hand.values for hand in hands}) == 20
    assert all(abs(hand.rating - min(max(rating - 40, 130), 1060)) <= 90 for hand in hands)
    assert all(solve(hand.values, target=hand.target, signs=hand.signs) for hand in hands)


def test_a_strategy_that_has_not_been_used_comes_round():
    def share(uses):
        learner, random = Learner(600, strategies={h.strategy: 9 for h in HANDS} | {"4x6": uses}), Random(1)
        return sum(choose_hand(learner, random).strategy == "4x6" for _ in range(300)) / 300

    assert share(0) > share(9) + 0.15


def test_a_race_rates_those_who_had_a_fair_chance():
    play = Play(pupils=5).drop_out(3).start()
    play.wait(10).solve(1), play.drop_out(4), play.leave(5), play.wait(20)
    assert {key[1]: (o.credit, o.weight) for key, o in play.outcomes.items()} == {1: (1, 1), 2: (0, 0.25)}
    assert outcomes(play.game) == play.outcomes
    assert play.teacher("void", deal=1).outcomes == {}


def test_a_hand_that_a_win_or_the_teacher_cuts_short_moves_nobody():
    play = Play(pupils=2, grace_seconds=0).start()
    play.wait(30).solve(1)
    assert [learner.rating for learner in play.learners.values()] == [None]
    assert play.learners[1].strategies
    assert Play().start().wait(5).teacher("next").outcomes == {}


def test_what_the_wrong_pupil_did_is_taken_back_until_the_removal_is_undone():
    play = Play("climb").start()
    play.solve(1)
    earned = play.learners[1]
    play.leave(1, removed=True, wrong_pupil=True)
    assert play.learners[1] == Learner()
    play.come_back(1)
    assert play.learners[1] == earned


def test_the_simulated_class_meets_the_targets_in_its_third_climb_and_not_in_a_race():
    assert mean_of([third_climb(CLASSES["mixed"], seed) for seed in range(2)]).meets_targets()
    assert race(CLASSES["mixed"], 0).share < 0.2


def test_easier_is_a_level_lower_for_a_pupil_who_is_above_every_hand_that_is_allowed():
    def usual(easier):
        limits, random = Limits(lesson=7), Random(1)
        hands = [choose_hand(Learner(1150), random, limits=limits, easier=easier) for _ in range(200)]
        return sum(hand.rating for hand in hands) / len(hands)

    assert usual(0) - usual(100) > 50
