"""Race and Most methods with no tablets."""

import json

import pytest

from class24.course import lessons
from class24.course.games import lesson_games
from class24.game.events import Opened
from class24.game.formats import AT_THE_BOARD
from class24.game.needs import needs_help
from class24.game.outcomes import outcomes
from class24.game.play import Happened, fold
from class24.levels.entries import entries_of
from tests.support.play import Play

HANDS = [[1, 2, 3, 4], [3, 8, 8, 9], [4, 6, 7, 7]]
CALLS = {"hands": [[1, 1, 1, 1], [1, 2, 3, 4]], "unsolvable": "call"}


def board(format="race", pupils=0, **settings):
    return Play(format, pupils, **{"no_tablets": True, "teams": 2, "hands": HANDS} | settings).start()


def award(play, **side):
    return play.must(None, "award", deal=play.hand().id, **side)


def says(play, expression, **side):
    return play.must(None, "answer", deal=play.hand().id, expression=expression, **side)


def shown(play):
    return play.view()["at_board"]


def test_a_tap_on_a_team_wins_the_cards_with_no_sum():
    play = board()
    award(play, team=2)
    reveal = play.view()["reveal"]
    assert (play.team_scores, reveal["winner"]["team"], reveal["points"]) == ([0, 4], 2, 4)
    assert (reveal["worked"], reveal["for_home"]) == (None, False)


@pytest.mark.parametrize(("format", "points"), [("race", 4), ("methods", 1)])
def test_a_pupils_answer_scores_once_for_their_team_and_earns_a_star(format, points):
    play = board(format, pupils=3)
    says(play, "1×2×3×4", player=2)
    assert (play.scores, play.stars, play.team_scores) == ([0, points, 0], [0, 1, 0], [0, points])
    play.teacher("take_back")
    assert (play.scores, play.stars, play.team_scores) == ([0, 0, 0], [0, 0, 0], [0, 0])


def test_with_no_teams_and_no_list_the_class_wins_hands_together():
    play = board(teams=0)
    award(play)
    play.teacher("next").teacher("next")
    assert (shown(play)["won"], shown(play)["hands"], len(play.game.take_home())) == (1, 2, 1)


def test_a_second_tap_awards_nothing_more():
    play = board()
    award(play, team=1)
    assert {play.refused(None, "award", deal=1, team=team) for team in (1, 2)} == {"moved_on"}
    assert play.team_scores == [4, 0]


def test_an_entered_sum_is_worked_through_before_or_after_the_award():
    play = board()
    assert says(play, "(1+3)×(2+4)", team=1)["won"]
    assert play.view()["reveal"]["worked"]["steps"] == ["1 + 3 = 4", "2 + 4 = 6", "4 × 6 = 24"]
    award(play.teacher("next"), team=2)
    assert says(play, "3+8+8+9")["verdict"] == "wrong_value"
    assert not says(play, "(9−8)×3×8")["won"]
    reveal = play.view()["reveal"]
    assert (reveal["expression"], reveal["winner"]["team"], play.team_scores) == (
        "(9 − 8) × 3 × 8",
        2,
        [4, 4],
    )


def test_a_wrong_sum_is_explained_names_nobody_and_costs_nothing():
    play = board(pupils=2)
    assert str(says(play, "1+2+3+4", player=1)["message"]) == "That makes 10, not 24."
    assert (shown(play)["heard"]["expression"], play.phase) == ("1 + 2 + 3 + 4", "playing")
    assert play.log[-1].event.__struct_fields__ == ("deal", "expression", "mistake")
    assert says(play, "1×2×3×4", player=1)["won"]
    assert (play.scores, shown(play)["heard"]) == ([4, 0], None)


def test_the_clock_waits_for_the_teacher_and_more_time_starts_from_now():
    play = board(seconds=10, reveal_seconds=1).wait(500).teacher("add_time")
    assert (play.phase, play.view()["clock"]) == ("playing", {"ends": 515, "seconds": 15})
    assert says(play.wait(500), "1×2×3×4", team=1)["won"]
    assert play.wait(500).view()["reveal"]["winner"]["team"] == 1


def test_a_hand_that_nobody_gets_goes_home_unless_it_is_awarded_in_its_reveal():
    play = board().teacher("next")
    assert play.view()["reveal"]["for_home"]
    award(play, team=1)
    assert not play.view()["reveal"]["for_home"]
    assert play.teacher("take_back").view()["reveal"]["for_home"]


def test_hints_come_one_at_a_time_stay_up_and_point_at_cards():
    play = board(hands=[[7, 4, 7, 6]])
    step, counts = play.game.step, []
    while shown(play)["hints_left"]:
        counts.append(len(shown(play.teacher("show_hint"))["hints"]))
    assert counts == [1, 2, 3]
    hints = [hint["cards"] for hint in shown(play)["hints"]]
    assert all(hints[:2])
    assert hints[0] == hints[1]
    assert play.refused(None, "show_hint") == "no_hint"
    assert play.refused(None, "show_hint", step=step) == "moved_on"


def test_neither_the_number_of_hints_nor_a_bare_award_gives_away_a_hand_with_no_solution():
    play = board(**CALLS)
    left = shown(play)["hints_left"]
    assert not award(play, team=1)["won"]
    assert (play.phase, play.team_scores) == ("playing", [0, 0])
    assert "solution" not in json.dumps(shown(play))
    assert shown(play.teacher("next").teacher("next"))["hints_left"] == left


def test_a_right_call_scores_a_point_at_once_and_a_wrong_one_costs_nothing():
    play = board(**CALLS)
    assert play.must(None, "no_solution", deal=1, team=1)["right"]
    assert not play.teacher("next").must(None, "no_solution", deal=2, team=2)["right"]
    assert (play.phase, play.team_scores, shown(play)["heard"]["what"]) == ("playing", [1, 0], "wrong")
    assert board().refused(None, "no_solution", deal=1) == "no_calls"


def test_an_undo_opens_the_hand_again_with_the_time_that_it_had():
    play = board().wait(20)
    award(play, team=1)
    step = play.wait(30).game.step
    play.teacher("take_back", step=step)
    assert (play.phase, play.team_scores, play.hand().ends) == ("playing", [0, 0], 90)
    assert play.refused(None, "take_back", step=step) == "moved_on"
    assert play.refused(None, "take_back") == "nothing_to_undo"


@pytest.mark.parametrize("then", [["next"], ["next", "pause"], ["end"], ["next"] * 5])
def test_an_undo_reaches_back_and_the_award_can_go_to_another(then):
    play = board()
    says(play, "1×2×3×4", team=1)
    for type in then:
        play.teacher(type)
    before = play.phase, play.hand().id
    play.game = fold(play.log)
    play.teacher("take_back")
    assert (play.team_scores, shown(play)["undone"]["hand"]) == ([0, 0], 1)
    play.teacher("award", deal=1, team=2)
    assert (play.team_scores, (play.phase, play.hand().id)) == ([0, 4], before)
    assert play.game.hands[1].solutions[0].expression == "1 × 2 × 3 × 4"
    assert play.refused(None, "award", deal=1, team=2)


def test_a_voided_hands_award_is_gone_and_the_undo_is_of_the_one_before():
    play = board()
    award(play, team=1)
    award(play.teacher("next"), team=2)
    play.teacher("void", deal=2)
    assert play.refused(None, "award", deal=2, team=1) == "old_deal"
    assert play.teacher("take_back").team_scores == [0, 0]


def test_most_methods_needs_the_sum_and_a_method_scores_once_whoever_repeats_it():
    play = board("methods")
    assert play.refused(None, "award", deal=1, team=1) == "sum_needed"
    assert says(play, "1×2×3×4", team=1)["new"]
    repeat = says(play, "4×3×2×1", team=2)
    assert (repeat["verdict"], repeat["new"], shown(play)["heard"]["what"]) == ("correct", False, "repeat")
    assert "1 × 2 × 3 × 4" in str(repeat["message"])
    assert (play.team_scores, play.phase) == ([1, 0], "playing")


def test_most_methods_hints_at_one_not_yet_found_and_ends_a_hand_with_the_last():
    play = board("methods")
    methods = [method["text"] for method in play.must(None, "peek", deal=1)["methods"]]
    for text in methods:
        assert shown(play)["hints"] == []
        assert play.teacher("show_hint").log[-1].event.method == text
        says(play, text, team=2)
    assert (play.phase, play.team_scores) == ("reveal", [0, len(methods)])
    assert play.teacher("take_back").phase == "playing"


def test_a_tablet_cannot_answer_and_nobody_is_rated_or_thought_stuck():
    play = board(pupils=2).wait(500)
    assert play.refused(1, "answer", **play.right()) == "at_the_board"
    assert needs_help(play.game, play.moment) == []
    says(play, "1×2×3×4", player=1)
    play.teacher("end")
    assert outcomes(play.game) == {}
    assert [tuple(entry) for entry in entries_of(play.game).values()] == [(1, None, None)]


def test_a_race_that_was_stored_with_the_setting_but_played_on_tablets_is_read_as_it_was_played():
    play = Play("race").start()
    play.solve(1)
    opened = Opened("race", board().game.settings)
    assert fold([Happened(0, opened), *play.log[1:]]).solved_by(1) == 1


@pytest.mark.parametrize("format", ["tables", "climb"])
def test_a_format_that_needs_tablets_drops_the_setting(format):
    assert not Play(format, no_tablets=True).game.settings.no_tablets


@pytest.mark.parametrize("number", [lesson.number for lesson in lessons()])
def test_every_lesson_can_be_won_hand_by_hand_at_the_board(number):
    games = [game for game in lesson_games(number) if game["format"] in ("race", "methods")]
    assert games[0] == lesson_games(number)[0]
    assert games[0]["format"] in AT_THE_BOARD
    for game in games:
        play = Play(game["format"], 0, no_tablets=True, **game["settings"]).start()
        while not play.game.finished:
            deal = play.teacher("show_hint").hand().id
            if methods := play.must(None, "peek", deal=deal)["methods"]:
                assert says(play, methods[0]["text"], team=1)["won"]
            else:
                assert play.must(None, "no_solution", deal=deal, team=1)["right"]
            while play.hand().id == deal and not play.game.finished:
                play.teacher("next")
        assert (shown(play)["won"], play.game.take_home()) == (len(game["settings"]["hands"]), [])
