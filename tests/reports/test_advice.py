from collections import Counter
from datetime import datetime
from random import Random

import pytest
from msgspec import convert

from class24 import solve
from class24.course import lesson
from class24.game.moment import Moment
from class24.game.play import open_game
from class24.game.settings import Settings
from class24.reports.advice import advise, advise_on
from class24.reports.evidence import at_most
from class24.reports.follow_up import HANDS, LESSONS, TOPICS, follow_up
from class24.reports.tally import Chance, Played, Rate, Tally
from class24.store.history import PastGame
from class24.text import Refusal

CLASS = range(1, 21)


def game(*hands, number=1, people=CLASS, mistakes=None):
    """Each hand is its easiest strategy, and who solved it."""
    chances = [Chance(number, "easy", key, frozenset(people), frozenset(solvers)) for key, solvers in hands]
    tallies = {}
    for person in people:
        solved = sum(person in chance.solvers for chance in chances)
        wrong = Counter((mistakes or {}).get(person, ()))
        tallies[person] = Tally(
            len(chances), solved, solved, mistakes=wrong, examples=dict.fromkeys(wrong, "")
        )
    about = PastGame(number, "123456", "race", None, datetime(2026, 1, 1), None, False, 1, "Robins", 1)
    return Played(about, tallies, chances)


def taking_turns(strategy, hands, solvers):
    """Hands that so many solve, and not always the same pupils."""
    return [(strategy, [(7 * hand + n) % 20 + 1 for n in range(solvers)]) for hand in range(hands)]


def test_wilsons_bound_matches_a_worked_example():
    # 0 of 10: z² ÷ (n + z²) = 2.706 ÷ 12.706. 5 of 10: 0.5 + z ÷ (2 √(n + z²)).
    assert (at_most(Rate(0, 10)), at_most(Rate(5, 10))) == pytest.approx((0.213, 0.731), abs=0.001)


def test_a_weak_strategy_is_named_with_its_evidence():
    advice = advise([game(*taking_turns("3x8", 7, 18), *taking_turns("overshoot", 3, 5))], CLASS)
    assert [(topic.key, str(topic.evidence)) for topic in advice.topics] == [
        (
            "overshoot",
            "On 3 hands that call for it, pupils succeeded 15 times in 60 (25%). "
            "On other hands as hard: 90%.",
        )
    ]


def test_two_hands_are_too_few_to_blame_a_strategy_however_many_failed():
    advice = advise([game(*taking_turns("3x8", 8, 18), *taking_turns("overshoot", 2, 0))], CLASS)
    assert (advice.topics, advice.enough) == ([], True)


def test_a_short_game_makes_no_claims():
    advice = advise([game(*[("3x8", [1, 2])] * 5, people=[1, 2, 3])], [1, 2, 3])
    assert (advice.topics, advice.worries, advice.enough) == ([], [], False)


def test_what_has_since_been_learnt_is_forgotten():
    weak = game(*taking_turns("overshoot", 13, 0), *taking_turns("3x8", 13, 18))
    since = [game(*taking_turns("overshoot", 1, 18), number=number) for number in range(2, 12)]
    assert [topic.game for topic in advise([weak, *since[:9]], CLASS).topics] == [10]
    assert advise([weak, *since], CLASS).topics == []


def test_the_silent_the_stuck_and_the_guessing_are_told_apart():
    hands = [("3x8", [*range(4, 21), *[2] * (hand < 2), *[3] * (hand < 8)]) for hand in range(10)]
    advice = advise([game(*hands, mistakes={3: ["wrong_value"] * 30})], CLASS)
    assert [(worry.person, *map(str, worry.reasons)) for worry in advice.worries] == [
        (1, "Sent no answer in 10 hands. Check their tablet, then sit with them."),
        (2, "Solved 2 of 10 hands. Classmates solved 94% of the same hands."),
        (3, "May be guessing: 8 of 38 answers were right."),
    ]


def test_a_pupil_who_is_stuck_on_one_strategy_only():
    played = [game(*[("3x8", CLASS)] * 15, *[("make_0", CLASS[1:])] * 5)]
    assert [topic.key for topic in advise_on(played, 1).topics] == ["make_0"]
    assert [(worry.person, worry.reasons) for worry in advise(played, CLASS).worries] == [(1, [])]
    assert advise_on(played, 2).topics == []


def test_a_mistake_is_the_classs_only_when_several_pupils_make_it():
    hands, habit = [("3x8", CLASS)] * 5, ["missing_brackets"] * 6
    one = advise([game(*hands, mistakes={1: habit * 3})], CLASS)
    assert (one.topics, [topic.key for worry in one.worries for topic in worry.topics]) == (
        [],
        ["missing_brackets"],
    )
    [topic] = advise([game(*hands, mistakes=dict.fromkeys((1, 2, 3), habit))], CLASS).topics
    assert str(topic.evidence) == "18 of 118 answers had this mistake, from 3 pupils."


def test_luck_alone_seldom_singles_anybody_out():
    random, strategies, flagged, topics = Random(1), ("3x8", "4x6", "2x12", "add_up", "make_1"), 0, 0
    for _ in range(50):
        hands = [(random.choice(strategies), [p for p in CLASS if random.random() < 0.7]) for _ in range(40)]
        advice = advise([game(*hands)], CLASS)
        flagged, topics = flagged + len(advice.worries), topics + len(advice.topics)
    assert flagged < 0.02 * 50 * len(CLASS)
    assert topics == 0


@pytest.mark.parametrize("topic", sorted(TOPICS.keys() - {"product"}))
def test_every_topic_opens_a_game_on_hands_that_call_for_it(topic):
    chosen = follow_up(topic, Settings(), Random(1))
    hands = open_game(chosen["format"], chosen["settings"], Moment(0, Random(1))).settings.hands
    assert len({tuple(sorted(hand)) for hand in hands}) == HANDS
    for methods in map(solve, hands):
        if topic == "missing_brackets":
            assert all("(" in str(method) for method in methods)
        elif topic == "make_0":
            assert topic in [method.strategy for method in methods]
        else:
            assert methods[0].strategy in (("make_0", "make_1") if topic == "card_left_out" else (topic,))


def test_a_follow_up_keeps_to_the_cards_and_signs_of_a_beginners_lesson():
    like = convert({"hands": [[2, 3, 5]], "target": 10, "signs": "+-"}, Settings)
    settings = follow_up("add_up", like, Random(1))["settings"]
    assert (settings["target"], settings["signs"]) == (10, "+-")
    assert all(len(hand) == 3 and max(hand) <= 10 for hand in settings["hands"])
    with pytest.raises(Refusal, match="no hands"):
        follow_up("3x8", like, Random(1))


@pytest.mark.parametrize("topic", sorted(LESSONS.keys() & TOPICS.keys()))
def test_the_lesson_offered_has_hands_for_its_topic(topic):
    settings = lesson(LESSONS[topic]).game.settings
    solved = [solve(hand, target=settings.target, signs=settings.signs) for hand in settings.hands]
    assert sum(map(TOPICS[topic], solved)) >= 2
