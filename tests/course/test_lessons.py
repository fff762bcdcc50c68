import re

import msgspec
import pytest

from class24.course import lesson, lessons
from class24.game.settings import Settings
from class24.locales import translate
from class24.maths.cards import value_of
from class24.maths.check import check
from class24.maths.difficulty import difficulty
from class24.maths.expression import evaluate, parse
from class24.maths.routes import find_routes
from class24.maths.solver import solve
from class24.maths.strategies import strategy_of
from class24.text import Refusal

each_lesson = pytest.mark.parametrize("number", range(1, 18))


class Taught:
    """All that the lessons up to this one have brought in."""

    def __init__(self, number):
        self.so_far = [earlier.teaches for earlier in lessons()[:number]]
        self.signs = "".join(teaches.signs for teaches in self.so_far)
        self.strategies = {strategy for teaches in self.so_far for strategy in teaches.strategies}

    def __getattr__(self, name):
        return max(getattr(teaches, name) for teaches in self.so_far)

    def covers_cards(self, ranks):
        return len(ranks) <= self.cards and max(ranks) <= min(
            self.highest_card, 13 if self.court_cards else 10
        )

    def covers(self, method, written):
        return (
            method.strategy in self.strategies
            and all(step.sign in self.signs and step.result >= 0 for step in method.steps)
            and (self.brackets or "(" not in written)
            and (self.fractions or not method.needs_fraction)
        )


def values(number, ranks):
    return tuple(sorted(value_of(rank, lesson(number).game.settings.faces) for rank in ranks))


def methods(number, ranks):
    settings = lesson(number).game.settings
    return solve(values(number, ranks), target=settings.target, signs=settings.signs)


def hands(number):
    return lesson(number).game.settings.hands


def test_there_are_seventeen_lessons_rising_from_grade_2_to_4():
    assert [each.number for each in lessons()] == list(range(1, 18))
    grades = [each.grade for each in lessons()]
    assert (grades, set(grades)) == (sorted(grades), {2, 3, 4})


@pytest.mark.parametrize("number", [0, 18, -1])
def test_a_lesson_that_does_not_exist_is_refused(number):
    with pytest.raises(Refusal, match="from 1 to 17"):
        lesson(number)


@each_lesson
def test_every_hand_can_be_solved_with_what_has_been_taught(number):
    taught = Taught(number)
    for ranks in hands(number):
        assert taught.covers_cards(ranks), ranks
        if found := methods(number, ranks):
            assert any(taught.covers(method, method.text) for method in found), ranks
        else:
            assert taught.no_solution, ranks
            assert lesson(number).game.settings.unsolvable == "call"


@each_lesson
def test_the_example_is_right_and_uses_only_what_has_been_taught(number):
    example, settings, taught = lesson(number).example, lesson(number).game.settings, Taught(number)
    result = check(
        example.cards, example.expression, faces=settings.faces, target=settings.target, signs=settings.signs
    )
    assert result.verdict == "correct"
    assert taught.covers_cards(example.cards)
    assert taught.covers(result.method, example.expression)


@each_lesson
def test_the_game_has_settings_that_a_room_takes_and_offers_just_the_signs_taught(number):
    request = msgspec.to_builtins(lesson(number).game)
    settings = msgspec.convert(request["settings"], Settings)
    assert set(settings.signs) == set(Taught(number).signs)
    assert len({values(number, ranks) for ranks in settings.hands}) == len(settings.hands)
    assert len(settings.hands) in ([30] if number == 17 else range(8, 13))
    assert max(map(max, settings.hands)) <= settings.deck // 4


@each_lesson
def test_every_sum_on_the_projector_and_in_the_warm_up_is_true(number):
    steps, warm_up = lesson(number).example.steps, lesson(number).warm_up
    assert 3 <= len(steps) <= 5
    assert 4 <= len(warm_up) <= 6
    for equation in [step.sum for step in steps if step.sum] + [question.answer for question in warm_up]:
        first, *others = (evaluate(parse(side)) for side in equation.split("="))
        assert set(others) == {first}, equation


@each_lesson
def test_all_the_words_are_in_three_languages(number):
    each = lesson(number)
    wordings = [each.title, each.aim, each.note]
    wordings += [step.say for step in each.example.steps] + [question.ask for question in each.warm_up]
    for wording in wordings:
        said = [translate(wording, language) for language in ("en", "zh-Hans", "zh-Hant")]
        assert [bool(re.search("[一-鿿]", words)) for words in said] == [False, True, True], wording
        assert not re.search("[这们个数张减题]", said[2]), wording


def test_a_wording_is_picked_by_its_language_tag():
    titles = [lesson(7).title.in_language(tag) for tag in ("en", "zh-Hans", "zh-Hant", "fr")]
    assert titles == [
        "Brackets say “me first”",
        "括号说：先算我",
        "括號說：先算我",
        "Brackets say “me first”",
    ]


def test_untimed_lessons_have_no_seconds():
    assert (lesson(1).game.settings.seconds, lesson(17).game.settings.seconds) == (None, 60)


def pairs(ranks):
    """The times-table pairs that any way of working a hand multiplies."""
    steps = (step for route in find_routes(tuple(sorted(ranks)), 24, "+-*/") for step in route.steps)
    return {min(step.left, step.right) for step in steps if step.sign == "*" and step.result == 24}


def follows(found, *strategies):
    return any(method.strategy in strategies for method in found)


IDEAS = {
    1: lambda ranks, found: len(ranks) == 2,
    2: lambda ranks, found: len(ranks) == 3,
    3: lambda ranks, found: len(ranks) == 4,
    4: lambda ranks, found: solve(ranks, signs="*") and pairs(ranks) & {2, 3, 4},
    5: lambda ranks, found: follows(found, "add_up", "overshoot") and not solve(ranks, signs="+-"),
    6: lambda ranks, found: follows(found, "make_0"),
    7: lambda ranks, found: all("(" in method.text for method in found),
    8: lambda ranks, found: follows(found, "3x8"),
    9: lambda ranks, found: follows(found, "4x6", "2x12") and 3 not in pairs(ranks),
    10: lambda ranks, found: follows(found, "make_1", "24x1"),
    11: lambda ranks, found: not solve(ranks, signs="+-*"),
    12: lambda ranks, found: max(ranks) > 10,
    13: lambda ranks, found: len(set(ranks)) == 1 or ranks == tuple(range(ranks[0], ranks[0] + 4)),
    14: lambda ranks, found: len(found) >= 6 and len({method.strategy for method in found}) >= 3,
    16: lambda ranks, found: all(method.needs_fraction for method in found),
    17: lambda ranks, found: max(ranks) > 10 and not found[0].needs_fraction,
}


@pytest.mark.parametrize("number", IDEAS)
def test_every_hand_and_the_example_exercise_the_lessons_idea(number):
    for ranks in (*hands(number), lesson(number).example.cards):
        assert IDEAS[number](ranks, methods(number, ranks)), ranks


@each_lesson
def test_whatever_a_lesson_says_it_teaches_is_met_in_its_hands(number):
    teaches, settings = lesson(number).teaches, lesson(number).game.settings
    routes = [
        route
        for ranks in hands(number)
        for route in find_routes(values(number, ranks), settings.target, settings.signs)
    ]
    assert set(teaches.signs) <= {step.sign for route in routes for step in route.steps}
    assert set(teaches.strategies) <= set(map(strategy_of, routes))
    assert teaches.highest_card in (0, max(map(max, hands(number))))


def test_about_half_the_hands_of_the_no_solution_lesson_have_none():
    assert [bool(methods(15, ranks)) for ranks in hands(15)].count(False) in range(5, 8)


def test_the_many_methods_example_shows_three_methods_and_one_repeat():
    example = lesson(14).example
    first, repeat, *others = (check(example.cards, step.sum).method for step in example.steps)
    assert first == repeat
    assert len({first, *others} - {None}) == 3
    assert lesson(14).game.format == "methods"


def test_the_challenge_counts_court_cards_as_ten_and_gets_harder():
    assert lesson(17).game.settings.faces == "ten"
    tens = [sum(difficulty(values(17, ranks)) for ranks in hands(17)[at : at + 10]) for at in (0, 10, 20)]
    assert tens == sorted(tens)
