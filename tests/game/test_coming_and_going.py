from msgspec.structs import replace

from class24.game import events
from class24.game.play import Happened, fold
from class24.reports.record import deals_in
from tests.support.play import Play

EASY = [3, 8, 8, 9]


def test_a_hand_dealt_while_a_pupil_is_away_counts_only_if_they_come_back_and_answer():
    play = Play(pupils=3, hands=[EASY] * 2).drop_out(2, 3).start()
    play.away.clear()
    play.miss(2)
    play.teacher("next").teacher("next")
    assert [deal.players for deal in deals_in(play.log)] == [{1, 2}, {1, 2, 3}]
    assert [play.game.hands_dealt_to(player) for player in (1, 2, 3)] == [2, 2, 1]
    assert play.teacher("void", deal=2).game.hands_dealt_to(3) == 0


def test_a_game_that_does_not_say_who_was_there_counts_all_who_were_seated():
    play = Play(pupils=2).drop_out(2).start()
    log = [Happened(at, replace(e, players=None) if isinstance(e, events.Dealt) else e) for at, e in play.log]
    assert (deals_in(log)[0].players, fold(log).hands_dealt_to(2)) == ({1, 2}, 1)


def test_a_pupil_who_gives_up_the_tablet_stays_in_the_results():
    play = Play(pupils=3).start()
    play.solve(2)
    play.leave(2), play.leave(3)
    view = play.teacher("end").view()
    assert [(leader["name"], leader["score"]) for leader in view["leaders"]] == [("Pupil 2", 4)]
    assert ([p.id for p in play.game.scores.listed()], play.game.scores.seated()) == ([1, 2, 3], [1])


def test_a_removed_pupil_comes_back_with_score_stars_and_team():
    play = Play().start()
    play.solve(2)
    play.leave(2, removed=True, wrong_pupil=True)
    player = play.game.scores.players[2]
    assert (player.removed, player.wrong_pupil) == (True, True)
    play.join()  # who takes the empty place in that team
    play.come_back(2)
    assert (play.me(2)["score"], play.me(2)["stars"], play.me(2)["team"], play.me(2)["won"]) == (
        4,
        1,
        2,
        True,
    )
    assert (player.removed, player.wrong_pupil) == (False, False)


def test_one_who_left_the_lobby_and_comes_back_after_the_end_is_not_in_the_results():
    play = Play(pupils=2)
    play.leave(2)
    play.start().teacher("end").come_back(2)
    assert [player.id for player in play.game.scores.listed()] == [1]


def test_removing_a_pupil_after_the_end_takes_their_name_off_the_podium_but_changes_no_result():
    play = Play(pupils=4).start()
    play.solve(1)
    play.teacher("correct", player=2, points=1).teacher("end")
    play.leave(1, removed=True), play.leave(3, removed=True)
    assert [(leader["id"], leader["place"]) for leader in play.view()["leaders"]] == [(2, 1)]
    assert [player.score for player in play.game.scores.listed()] == [4, 1, 0, 0]


def wrong_call():
    play = Play(unsolvable="call", hands=[EASY] * 2).start().wait(10)
    play.must(1, "no_solution", deal=1)
    return play


def test_a_new_name_does_not_escape_sitting_a_hand_out():
    left, closed_the_tab, same_tablet = wrong_call(), wrong_call().drop_out(1), wrong_call()
    left.leave(1)
    for play, beside in ((left, None), (closed_the_tab, None), (same_tablet, 1)):
        again = play.join(beside)
        assert play.refused(again, "answer", **play.right()) == "sitting_out"
        assert play.teacher("next").teacher("next").solve(again)["won"]


def test_a_latecomer_plays_at_once_while_the_pupil_who_is_out_sits_still():
    play = wrong_call()
    assert play.solve(play.join())["won"]
