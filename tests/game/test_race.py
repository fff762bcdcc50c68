import pytest

from class24.text import Refusal
from tests.support.play import Play

EASY, IMPOSSIBLE = [3, 8, 8, 9], [1, 1, 1, 1]


def test_the_first_right_answer_collects_the_cards_and_every_solver_earns_a_star():
    play = Play(pupils=5).start()
    assert play.solve(1)["won"]
    assert not play.solve(2)["won"]
    assert (play.scores, play.stars) == ([4, 0, 0, 0, 0], [1, 1, 0, 0, 0])
    assert play.team_scores == [4, 0, 0, 0]


def test_the_hand_stays_open_for_twenty_seconds_with_the_answer_hidden():
    play = Play().start().wait(55)
    play.solve(1)
    view = play.wait(19.9).view(2)
    assert (view["phase"], view["solvers"], view["reveal"]) == ("playing", 1, None)
    reveal = play.wait(0.2).view(2)["reveal"]
    assert (reveal["winner"]["name"], reveal["expression"]) == ("Pupil 1", play.right()["expression"])


def test_the_hand_closes_when_all_who_are_here_have_it():
    play = Play(pupils=3).start().drop_out(3)
    play.solve(1)
    assert play.phase == "playing"
    play.solve(2)
    assert play.phase == "reveal"


def test_a_solver_can_try_for_another_method_but_earns_one_star():
    play = Play(hands=[EASY]).start()
    assert [play.solve(1, which)["new"] for which in (0, 1, 1)] == [True, True, False]
    assert (play.scores[0], play.stars[0], len(play.me(1)["found"])) == (4, 1, 2)


def test_a_wrong_answer_pauses_that_pupil_and_an_unreadable_one_costs_nothing():
    play = Play().start()
    assert play.must(1, "answer", deal=1, expression="3+(")["verdict"] == "unreadable"
    assert play.miss(1)["verdict"] == "wrong_value"
    assert play.wait(1.9).refused(1, "answer", **play.right()) == "too_soon"
    assert play.solve(2)["won"]
    assert play.wait(0.1).solve(1)["verdict"] == "correct"
    assert play.game.scores.players[1].answers == 2


def test_a_hand_that_nobody_solves_goes_on_the_take_home_list():
    play = Play(hands=[EASY, [2, 2, 10, 11]]).start().wait(60)
    assert play.view(1)["reveal"]["for_home"]
    play.wait(999).teacher("next").solve(1)
    home = play.teacher("end").view(1)["take_home"]
    assert [[card["value"] for card in deal["cards"]] for deal in home] == [EASY]


@pytest.mark.parametrize("seed", range(30))
def test_a_whole_deck_is_thirteen_hands_that_need_no_fraction(seed):
    play = Play(pupils=1, seed=seed).start()
    while play.phase != "finished":
        assert not play.game.dealer.methods(play.hand().cards)[0].needs_fraction
        play.solve(1)
        play.teacher("next")
    assert play.scores == [52]


def test_the_one_card_variant_returns_three_to_the_deck():
    play = Play(collect="one").start()
    play.solve(1)
    assert (play.scores[0], len(play.game.deck())) == (1, 51)


def test_a_set_number_of_hands_ends_the_game_and_timed_reveals_need_no_teacher():
    play = Play(max_hands=2, reveal_seconds=5).start()
    assert play.wait(129.9).phase == "reveal"
    assert (play.wait(0.1).phase, len(play.game.hands)) == ("finished", 2)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_teacher_can_limit_the_level(level):
    play = Play(levels=[level], reveal_seconds=0).start().wait(9999)
    assert len(play.game.hands) >= 5
    assert {play.game.dealer.level(hand.cards) for hand in play.game.hands.values()} == {level}


def test_a_beginners_game_keeps_to_its_cards_and_signs():
    play = Play(deck=40, hand_size=3, signs="+-", seconds=None).start().wait(9999)
    assert len(play.hand().cards) == 3
    assert max(card.rank for card in play.hand().cards) <= 10
    assert play.solve(1)["won"]


def test_a_right_call_earns_a_star_and_sends_the_cards_back():
    games = (Play(unsolvable="call", seed=seed).start() for seed in range(50))
    play = next(play for play in games if not play.hand().dealt.solvable)
    left, deal = len(play.game.deck()), play.hand().id
    assert play.wait(9.9).refused(1, "no_solution", deal=deal) == "too_soon"
    assert play.wait(0.1).must(1, "no_solution", deal=deal)["right"]
    assert (play.phase, play.scores[0], play.stars[0], len(play.game.deck())) == ("reveal", 0, 1, left + 4)


def test_a_wrong_call_sits_that_pupil_out():
    play = Play(unsolvable="call", hands=[EASY]).start().wait(10)
    assert not play.must(1, "no_solution", deal=1)["right"]
    assert play.refused(1, "answer", **play.right()) == "sitting_out"
    assert play.solve(2)["won"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"hands": [IMPOSSIBLE]}, "A A A A has no solution"),
        ({"teams": 1}, "two to eight teams"),
        ({"teams": ["Red", " red"]}, "same name"),
        ({"target": 997, "hand_size": 2}, "No hand fits"),
        ({"second": 5}, "second"),
    ],
)
def test_settings_that_cannot_be_played_are_refused_with_the_cause(settings, cause):
    with pytest.raises(Refusal, match=cause):
        Play(**settings)
