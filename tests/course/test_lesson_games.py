from random import Random

import pytest

from class24.course import lesson
from class24.course.games import HandSet, lesson_games
from class24.course.tasks import HandTask
from class24.course.taught import more_hands
from class24.maths.cards import with_suits
from class24.text import Refusal
from tests.course.test_lessons import Taught, methods, values
from tests.support.play import Play


def play_out(play):
    """Solves every hand that can be solved, and returns the ranks of all that were dealt."""
    for _ in range(400):
        if play.game.finished:
            return [tuple(card.rank for card in hand.cards) for hand in play.game.hands.values()]
        view = play.view(1)
        solver = view["floor"] or 1
        if view["phase"] == "picking":
            play.must(solver, "pick", tile=view["board"][0]["id"])
            continue
        if view["phase"] in ("playing", "answering") and play.hand(solver).dealt.solvable:
            assert play.solve(solver)["verdict"] == "correct"
            if play.view(1)["phase"] == "reveal" != view["phase"]:
                continue
        play.teacher("next")
    pytest.fail("The game did not end.")


@pytest.mark.parametrize(
    ("number", "game"),
    [(n, game) for n in range(1, 18) for game in lesson_games(n)[:-1]],
    ids=lambda each: each["format"] if isinstance(each, dict) else each,
)
def test_each_lesson_plays_to_the_end_in_each_of_its_formats_with_only_what_was_taught(number, game):
    teams = 8 if game["format"] == "contest" else 2
    play = Play(game["format"], pupils=teams, teams=teams, **game["settings"]).start()
    dealt, taught = play_out(play), Taught(number)
    if game["format"] == "contest":
        assert {values(number, ranks) for ranks in dealt} <= {
            values(number, ranks) for ranks in game["settings"]["hands"]
        }
    else:
        assert dealt == list(lesson(number).game.settings.hands)
    for ranks in dealt:
        assert taught.covers_cards(ranks)
        found = methods(number, ranks)
        assert any(taught.covers(each, each.text) for each in found) if found else taught.no_solution
    assert sum(play.scores) > 0


@pytest.mark.parametrize(
    ("ranks", "target", "first"),
    [((2, 8), 10, "Is 10 more or less than 8?"), ((7, 7, 8), 8, "Look at 7 and 7 first.")],
)
def test_hints_for_the_smallest_hands_are_few_words(ranks, target, first):
    hints = HandTask(with_suits(ranks), target=target, signs="+-").hints()
    assert (str(hints[0]), len(hints)) == (first, 3)


@pytest.mark.parametrize("number", range(1, 18))
def test_hints_and_keys_show_a_method_that_the_class_can_follow(number):
    rules, taught = lesson(number).game.settings, Taught(number)
    more = more_hands(lesson(number), 6, Random(1))
    for cards in [*map(with_suits, rules.hands), *more]:
        task = HandTask(cards, faces=rules.faces, target=rules.target, signs=rules.signs, lesson=number)
        for method in task.methods()[:1]:
            assert taught.covers(method, method.text), cards
            assert method.text in str(task.hints()[-1])
            assert method.text not in str(task.hints()[1]) + str(task.hints()[0]).partition(":")[2]


def test_a_set_of_mixed_sizes_opens_in_every_format():
    games = HandSet(((4, 6), (2, 3, 4), (3, 3, 8, 8))).games()
    assert [game["format"] for game in games] == ["race", "tables", "contest", "methods", "climb"]
    for game in games[:-1]:
        assert {(4, 6), (3, 3, 8, 8)} <= set(play_out(Play(game["format"], **game["settings"]).start()))


def test_a_set_holds_a_hand_with_no_solution_only_if_that_can_be_called():
    HandSet(((1, 1, 1, 1),), unsolvable="call").check()
    with pytest.raises(Refusal, match="The hand A A A A has no solution"):
        HandSet(((1, 1, 1, 1),)).check()
    with pytest.raises(Refusal, match="The hand 4 6 has no solution"):
        HandSet(((4, 6),), signs="+-").check()


@pytest.mark.parametrize("number", [1, 2, 16])
def test_a_lesson_with_no_clock_waits_for_the_slower_pupils(number):
    game = lesson_games(number)[0]
    play = Play(game["format"], pupils=2, **game["settings"]).start()
    assert play.solve(1)["verdict"] == "correct"
    play.wait(600)
    assert play.solve(2)["verdict"] == "correct"
