import json

import pytest

from class24.course import lesson
from class24.course.games import lesson_games
from class24.game.outcomes import outcomes
from class24.game.rating.hands import rate_hand
from class24.game.rating.learner import Learner, Support
from class24.game.rating.scale import level_at
from class24.reports.record import deals_in
from class24.text import Refusal
from tests.course.test_lessons import Taught
from tests.support.play import Play

TYPED = [[3, 8], [4, 6], [2, 3, 4]]


def climb(pupils=4, **settings):
    return Play("climb", pupils, **settings).start()


def shared_tablet(**settings):
    play = Play("climb", 1, **settings)
    play.join(beside=1)
    return play.start()


def act(play, player, type):
    return play.must(player, type, deal=play.hand(player).id)


def values(play, player):
    return tuple(sorted(card["value"] for card in play.view(player)["deal"]["cards"]))


def rating_of_hand(play, player):
    rules = play.view(player)["rules"]
    return rate_hand(values(play, player), rules["target"], rules["signs"])


def test_each_tablet_has_a_hand_of_its_own_level_and_the_next_comes_by_itself():
    play = climb(2, learners={1: Learner(120), 2: Learner(950)}, reveal_seconds=0.01)
    assert (len(values(play, 1)), len(values(play, 2))) == (2, 4)
    assert [play.view(p)["deal"]["player"] for p in (1, 2)] == [1, 2]
    assert play.view(1)["rules"]["signs"] == "+-"
    assert play.view(1)["rules"]["target"] <= 10
    first, other = play.view(1)["deal"]["id"], play.view(2)
    assert play.solve(1)["verdict"] == "correct"
    assert (play.view(1)["phase"], play.view(2)) == ("reveal", other)
    play.wait(0.01)
    assert play.view(1)["phase"] == "playing"
    assert play.view(1)["deal"]["id"] != first
    assert play.refused(1, "skip", deal=other["deal"]["id"]) == "old_deal"


def test_a_solve_lifts_the_team_alike_at_any_level_and_teams_are_placed_by_solves_a_member():
    play = climb(3, teams=2, learners={1: Learner(120), 3: Learner(1050)})
    play.solve(1)
    assert play.team_scores == [50, 0]
    play.solve(3)
    play.solve(2)
    assert [(team["score"], team["place"]) for team in play.view()["teams"]] == [(100, 1), (100, 1)]
    assert (play.stars, play.view()["mountain"]["total"]) == ([1, 1, 1], 3)


def test_a_team_neither_slides_for_a_latecomer_nor_carries_one_who_is_away():
    play = climb(2, teams=2)
    play.solve(1)
    late = play.join()
    assert play.team_scores == [100, 0]
    assert play.view(late)["phase"] == "playing"
    play.solve(late)
    play.drop_out(1).wait(3).solve(late)
    assert play.team_scores == [250, 0]


def test_one_class_climbs_to_the_summit_against_its_own_best():
    play = climb(2, teams=0, shared_seconds=100, class_bests={"climb:100": 3, "climb:600": 50})
    for _ in range(2):
        play.solve(1), play.solve(2), play.wait(3)
    mountain = play.view()["mountain"]
    assert (mountain["together"], mountain["best"], mountain["summit"]) == (True, 3, 200)
    assert mountain["ropes"] == [{"team": None, "height": 200, "camp": 4, "solves": 4, "members": 2}]
    play.wait(94)
    assert play.view(1)["phase"] == "finished"
    assert play.view(1)["leaders"] == play.view()["leaders"] == []
    assert [each["kind"] for each in play.me(1)["praise"]][-1] == "class"


def test_the_teachers_view_is_the_same_whatever_the_levels():
    views = []
    for rating in (120, 1050):
        play = climb(learners={1: Learner(rating)})
        play.solve(1), act(play, 2, "hint"), act(play, 3, "skip"), play.miss(4), play.wait(200)
        views.append([play.view(), play.teacher("end").view()])
    assert views[0] == views[1]
    assert "rank" not in json.dumps(views)


def test_hints_come_one_at_a_time_point_at_cards_and_never_give_the_answer():
    play = climb(1, hands=[[7, 5, 1, 2]])
    assert play.view(1)["hint_at"] == 45
    assert play.me(1)["hints"] == []
    hints = [act(play, 1, "hint")["hint"] for _ in range(4)]
    assert play.me(1)["hints"] == hints[:3]
    assert hints[3] == hints[2]
    assert play.me(1)["hints_left"] == 0
    first = play.game.dealer.methods(play.hand(1).cards)[0].steps[0]
    assert sorted([7, 5, 1, 2][place] for place in hints[0]["cards"]) == sorted((first.left, first.right))
    assert "= 24" not in json.dumps(hints)
    play.solve(1)
    assert play.team_scores[0] == 100
    assert play.outcomes[1, 1].credit == 0.25


def test_a_skip_shows_how_for_longer_and_is_a_miss():
    play = climb(1, learners={1: Learner(600)})
    act(play, 1, "skip")
    view = play.wait(7).view(1)
    assert view["skipped"]
    assert view["reveal"]["winner"] is None
    assert view["reveal"]["methods"][0]["steps"]
    assert play.learners[1].rating < 600
    assert play.stars == [0]
    act(play, 1, "carry_on")
    assert play.view(1)["phase"] == "playing"


def test_skipping_on_purpose_brings_no_easy_hands_but_a_pupil_who_tries_and_skips_goes_down():
    play = climb(2, learners={1: Learner(650, hands=100), 2: Learner(650, hands=100)})
    for _ in range(20):
        act(play, 1, "skip"), act(play, 1, "carry_on")
    for _ in range(20):
        play.wait(15)
        act(play, 2, "skip"), act(play, 2, "carry_on")
    assert (play.learners[1].hands, play.learners[2].hands) == (103, 120)
    assert play.learners[1].rating > 550
    assert play.learners[2].rating < 200
    assert outcomes(play.game) == play.outcomes


def test_a_chosen_time_for_reveals_holds_for_a_skip_too():
    play = climb(1, reveal_seconds=1)
    act(play, 1, "skip")
    assert play.wait(1).view(1)["phase"] == "playing"


def test_guessing_waits_longer_each_time():
    play, waits = climb(1), []
    for _ in range(6):
        play.miss(1)
        waits.append(play.me(1)["wait_until"] - play.now)
        assert play.refused(1, "answer", **play.right(1)) == "too_soon"
        play.wait(waits[-1])
    assert waits == [2, 2, 4, 6, 8, 8]


def test_partners_take_turns_each_at_their_own_level():
    play = shared_tablet(learners={1: Learner(120), 2: Learner(950)})
    assert play.refused(2, "answer", **play.right(1)) == "not_your_turn"
    turns = []
    for _ in range(4):
        player = play.view(2)["deal"]["player"]
        turns.append((player, len(values(play, 1))))
        play.solve(player), play.wait(3)
    assert turns == [(1, 2), (2, 4), (1, 2), (2, 4)]


def test_an_absent_partner_is_passed_over_with_no_miss_and_has_the_same_hand_on_coming_back():
    play = shared_tablet()
    hand = values(play, 1)
    act(play, 1, "hint")
    act(play, 2, "pass_turn")
    for _ in range(2):
        assert play.view(1)["deal"]["player"] == 2
        assert play.me(1)["resting"]
        play.solve(2), play.wait(3)
    play.must(1, "take_turns")
    play.solve(2), play.wait(3)
    assert (play.view(1)["deal"]["player"], values(play, 1), len(play.me(1)["hints"])) == (1, hand, 1)
    assert 1 not in play.learners


def test_a_partner_who_does_nothing_loses_the_turn_and_then_rests():
    play = shared_tablet()
    for _ in range(2):
        assert play.wait(119).view(1)["deal"]["player"] == 1
        play.wait(1).solve(2), play.wait(2.5)
    assert play.view(1)["deal"]["player"] == 2
    assert play.me(1)["resting"]


def test_a_hand_follows_its_pupil_to_another_tablet_and_frees_the_first():
    play = shared_tablet()
    hand = values(play, 1)
    play.leave(1)
    assert play.view(2)["deal"]["player"] == 2
    play.come_back(1)
    assert values(play, 1) == hand
    assert play.refused(1, "pass_turn", deal=play.hand(1).id) == "not_shared"


def test_typed_hands_go_to_all_in_order_and_the_game_ends_when_all_who_are_here_are_done():
    play = climb(3, hands=TYPED).drop_out(3)
    for player in (1, 2):
        assert not play.game.finished
        for ranks in TYPED:
            assert values(play, player) == tuple(ranks)
            play.solve(player) if player == 1 else act(play, player, "skip")
            play.wait(9)
        if player == 1:
            assert (play.view(1)["phase"], play.view(1)["done"]) == ("reveal", True)
            assert play.refused(None, "easier", player=2) == "not_in_format"
    assert play.game.finished
    assert play.scores == [3, 0, 0]


def test_a_void_takes_back_a_past_solve_with_its_lift_and_its_rating():
    play = climb(2, teams=2, learners={1: Learner(500)})
    deal = play.hand(1).id
    play.solve(1), play.wait(5)
    play.teacher("void", deal=deal)
    assert (play.team_scores, play.stars, play.game.class_total) == ([0, 0], [0, 0], 0)
    assert play.learners[1] == Learner(500)
    assert play.view(1)["phase"] == "playing"


def test_a_correction_is_in_solves_for_a_pupil_and_in_metres_for_a_team():
    play = climb(4, teams=2).teacher("correct", player=1, points=1).teacher("correct", team=2, points=30)
    assert (play.team_scores, play.scores[0]) == ([50, 30], 1)
    assert play.teacher("undo_correction").teacher("undo_correction").team_scores == [0, 0]


def test_a_pause_hides_the_hand_and_its_hints_and_added_time_goes_to_the_climb():
    play = climb(1)
    act(play, 1, "hint")
    play.teacher("pause").teacher("add_time", seconds=60)
    assert (play.view(1)["deal"]["cards"], play.me(1)["hints"]) == ([], [])
    assert play.refused(1, "skip", deal=1) == "paused"
    assert not play.teacher("resume").wait(659).game.finished
    assert play.wait(1).game.finished


def test_easier_changes_the_hand_at_once_and_costs_nothing():
    play = climb(1, learners={1: Learner(650)})
    play.teacher("easier", player=1).teacher("easier", player=1).teacher("send_hint", player=1)
    assert rating_of_hand(play, 1) <= 500
    assert play.learners[1] == Learner(650)
    assert [hint["sent"] for hint in play.me(1)["hints"]] == [True]


def test_a_pupil_starts_by_age_or_support_and_stays_under_their_highest_level():
    learners = {2: Learner(support=Support(start_level=8)), 3: Learner(support=Support(highest_level=2))}
    play = climb(3, age=6, learners=learners)
    assert [level_at(rating_of_hand(play, p)).number for p in (1, 2)] == [1, 8]
    for _ in range(30):
        assert rating_of_hand(play, 3) < 300
        play.solve(3), play.wait(3)


def test_an_unfinished_hand_is_no_miss_in_reports_and_none_is_in_play_for_the_school():
    play = climb(3)
    play.solve(1), act(play, 2, "skip"), play.miss(3)
    assert play.wait(20).game.hands_in_play() == []
    play.teacher("end")
    assert [deal.counted for deal in deals_in(play.log)] == [{1}, {2}, set(), set(), set()]
    assert [play.game.hands_dealt_to(p) for p in (1, 2, 3)] == [1, 1, 0]
    assert set(play.outcomes) == {(1, 1), (2, 2)}
    assert play.view()["take_home"] == []


@pytest.mark.parametrize("number", range(1, 18))
def test_a_lesson_is_climbed_within_what_has_been_taught(number):
    first, *_, last = lesson_games(number)
    assert (first["format"], last["format"]) == (lesson(number).game.format, "climb")
    learners = {pupil: Learner(pupil * 200 - 100) for pupil in range(1, 7)}
    play, taught = climb(6, learners=learners, **last["settings"]), Taught(number)
    for _ in range(4):
        for pupil in learners:
            hand = play.hand(pupil)
            method = play.game.rules_of(hand).methods_of(hand.cards)[0]
            assert taught.covers_cards([card.rank for card in hand.cards])
            assert taught.covers(method, method.text)
            play.solve(pupil)
        play.wait(3)


def test_limits_that_leave_no_hand_are_refused():
    with pytest.raises(Refusal, match="No hand fits"):
        Play("climb", signs="/")
