"""What the Climb brings to every game: hints, hands that fit, who needs the teacher, and a good ending."""

from statistics import fmean

import pytest

from class24 import solve
from class24.game.needs import needs_help
from class24.game.rating.hands import rate_hand
from class24.game.rating.learner import Learner
from class24.maths.hints import pointers
from tests.support.play import Play


def needs(play):
    return {need["id"]: need["why"] for need in needs_help(play.game, play.moment)}


def praise(play, player):
    return [each["kind"] for each in play.me(player)["praise"]]


def test_a_late_hint_opens_when_the_cards_are_won_and_still_earns_the_star():
    play = Play(late_hints=True).start()
    assert play.refused(2, "hint", deal=1) == "no_hint"
    assert play.me(2)["hints_left"] == 0
    play.solve(1)
    assert len(play.must(2, "hint", deal=1)["hint"]["cards"]) == 2
    assert play.me(3)["hints"] == []
    play.solve(2)
    assert play.stars == [1, 1, 0, 0]
    assert play.outcomes[1, 2].credit < 1


def test_without_the_option_only_the_teacher_gives_hints_and_never_in_a_contest():
    play = Play().start()
    play.solve(1)
    assert play.refused(2, "hint", deal=1) == play.refused(None, "send_hint", player=1) == "no_hint"
    assert len(play.teacher("send_hint", player=2).me(2)["hints"]) == 1
    assert Play("contest").start().teacher("next").refused(None, "send_hint", player=1) == "no_hint"


def like_with_like(seed, **settings):
    learners = {pupil: Learner(450 if pupil <= 4 else 700 if pupil <= 8 else 950) for pupil in range(1, 13)}
    play = Play("tables", 12, seed, learners, **settings)
    play.strengths = {pupil: pupil for pupil in learners}
    return play.teacher("arrange_tables", by="results")


def test_like_with_like_tables_come_in_any_order():
    plays = [like_with_like(seed) for seed in range(12)]
    assert all(len({play.game.table_of[pupil] for pupil in range(9, 13)}) == 1 for play in plays)
    assert {play.game.table_of[12] for play in plays} == {1, 2, 3}
    assert len({tuple(play.game.tables[play.game.table_of[12]].seats) for play in plays}) > 3


@pytest.mark.parametrize(("fit_hands", "gap"), [(None, range(250, 600)), (False, range(-150, 150))])
def test_like_with_like_deals_each_table_hands_that_fit_unless_told_not_to(fit_hands, gap):
    play = like_with_like(1, fit_hands=fit_hands).start()
    for _ in range(16):
        play.teacher("next")
    weak, strong = (
        fmean(rate_hand(play.game.dealer.values(hand.cards)) for hand in play.game.hands_of(pupil))
        for pupil in (1, 12)
    )
    assert round(strong - weak) in gap
    assert play.view()["fitted"] == (fit_hands is None)


def test_the_teacher_is_told_who_is_stuck_guessing_or_silent_in_a_climb():
    play = Play("climb", 6, wrong_pause_seconds=0).start().drop_out(6)
    for _ in range(3):
        play.miss(1), play.must(2, "skip", deal=play.hand(2).id), play.wait(9)
    play.miss(3)
    assert needs(play) == {1: "guessing", 2: "guessing"}
    play.wait(93).solve(5)
    assert needs(play) == {1: "guessing", 2: "guessing", 3: "stuck", 4: "silent"}
    need = next(each for each in needs_help(play.game, play.moment) if each["id"] == 3)
    assert need["deal"] == play.view(3)["deal"]
    assert need["last_try"]
    assert need["can_hint"]
    assert need["can_ease"]
    told = {each["id"]: (each["wrong"], each["skipped"]) for each in needs_help(play.game, play.moment)}
    assert told == {1: (3, 0), 2: (0, 3), 3: (1, 0), 4: (0, 0)}
    play.solve(1)
    assert 1 not in needs(play)
    assert needs(play.teacher("pause")) == {}


def test_in_a_race_silence_and_misses_add_up_over_the_hands():
    play = Play(pupils=3, reveal_seconds=1).start()
    for _ in range(3):
        play.wait(25).solve(1), play.miss(2), play.wait(21)
    assert needs(play) == {2: "stuck", 3: "silent"}


@pytest.mark.parametrize("format", ["race", "tables", "contest", "methods", "climb"])
def test_even_a_game_in_which_nothing_happened_ends_on_something_good(format):
    play = Play(format).start()
    assert "praise" not in play.me(1)
    assert praise(play.teacher("end"), 1) == ["part"]


def test_asking_for_a_hint_is_having_a_go_and_being_sent_one_is_not():
    play = Play("climb", 2).start().teacher("send_hint", player=2)
    play.must(1, "hint", deal=play.hand(1).id)
    play.teacher("end")
    assert [praise(play, 1), praise(play, 2)] == [["tries"], ["part"]]


@pytest.mark.parametrize(
    ("cards", "target", "hints"),
    [
        ([1, 6], 5, [("Is 5 more or less than 6?", (1,)), ("Tap 6, then −", (1,))]),
        ([9, 4], 13, [("Is 13 more or less than 9?", (0,)), ("Tap 9, then +", (0,))]),
        ([2, 8], 4, [("Is 4 more or less than 8?", (1,)), ("Tap 8, then ÷", (1,))]),
        ([1, 7], 7, [("Which sign keeps 7 the same?", (1,)), ("Tap 7, then ×", (1,))]),
        ([6, 4, 3], 5, [("Look at 6 and 4 first.", (0, 1)), ("Start with 6 − 4 = 2.", (0, 1))]),
    ],
)
def test_the_first_levels_have_short_hints_that_point_at_where_to_start(cards, target, hints):
    given = pointers(solve(cards, target=target)[0], cards)
    assert [(str(text), places) for text, places in given] == hints


def test_an_ending_says_only_what_is_true():
    learners = {1: Learner(bests={"race": 0}), 2: Learner(bests={"race": 1}, strategies={"3x8": 1})}
    play = Play(pupils=4, teams=2, learners=learners, hands=[[3, 8]]).start()
    play.solve(1), play.solve(2), play.miss(4), play.teacher("end")
    assert [praise(play, pupil) for pupil in (1, 2, 3, 4)] == [
        ["best", "strategy", "team"],
        ["solved", "class"],
        ["team"],
        ["class", "tries"],
    ]
    assert play.me(1)["praise"][1]["strategy"] == "3x8"
