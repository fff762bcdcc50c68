import pytest

from class24.game.play import fold
from class24.text import Refusal
from tests.support.learning import shipped
from tests.support.play import Play

PUZZLES = [shipped("_*_", 42), shipped("4 4 4 4", 10), shipped("2+3*4", 20)]


def race():
    return Play("puzzles", pupils=3, puzzles=PUZZLES).start()


def answer(play, pupil, expression):
    return play.must(pupil, "answer", deal=play.hand().id, expression=expression)


def test_the_first_right_answer_scores_and_any_right_answer_earns_a_star():
    play = race()
    assert answer(play, 2, "7 x 6")["won"]
    assert answer(play, 1, "6*7")["verdict"] == "correct"
    assert answer(play, 3, "21*2")["verdict"] == "wrong_cards"
    assert (play.scores, play.stars) == ([0, 1, 0], [1, 1, 0])
    assert play.wait(20).view()["reveal"]["expression"] == "7 × 6"


def test_no_view_holds_a_solution_or_a_later_puzzle_before_its_time():
    play = race()
    answer(play, 1, "6*7")
    for view in (play.view(), play.view(2), play.me(2)):
        assert "6 × 7" not in str(view)
        assert "4 4 4 4" not in str(view)
    assert "puzzle" not in play.teacher("pause").view(2)["deal"]


def test_puzzles_that_nobody_solves_go_home_and_the_game_folds_back():
    play = race()
    answer(play, 1, "6*7")
    for _ in PUZZLES:
        play.wait(120).teacher("next")
    assert [deal["puzzle"]["text"] for deal in play.view()["take_home"]] == ["4 4 4 4", "2 + 3 × 4"]
    assert fold(play.log).scores.players[1].score == 1


def test_no_solution_cannot_be_called():
    play = race().wait(15)
    assert play.refused(1, "no_solution", deal=play.hand().id) == "no_calls"


@pytest.mark.parametrize(
    ("given", "solution", "why"),
    [
        ("_*_", "6*8", "is not right"),
        ("_*(", "6*7", "still open"),
        ("_ x _", "6*7", "as the puzzle lists give it"),
    ],
)
def test_a_puzzle_is_proved_before_a_room_takes_it(given, solution, why):
    proved = {"puzzle": {"kind": "blanks", "given": given, "target": 42}, "solution": solution}
    with pytest.raises(Refusal, match=why):
        Play("puzzles", puzzles=[proved])
