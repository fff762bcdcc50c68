"""What the teacher can do in every format, and what the screens may show."""

import pytest

from class24.game.play import fold
from tests.support.play import Play

FORMATS = ["race", "tables", "contest", "methods"]


@pytest.mark.parametrize("format", FORMATS)
def test_a_pause_hides_the_cards_and_refuses_answers(format):
    play = Play(format).start()
    answer = play.right(1)
    play.teacher("pause")
    assert "rank" not in str([play.view(), play.view(1), play.me(1)])
    assert play.refused(1, "answer", **answer) == "paused"
    assert play.teacher("resume").must(1, "answer", **answer)["verdict"] == "correct"


@pytest.mark.parametrize("format", FORMATS)
def test_an_empty_room_cannot_start_and_says_why(format):
    play = Play(format, pupils=0)
    assert play.refused(None, "start") == "not_ready"
    assert play.view()["obstacle"]["text"] in ("Nobody has joined yet.", "Tables need at least two pupils.")


@pytest.mark.parametrize("format", ["contest", "methods"])
def test_an_empty_team_is_named_before_the_start(format):
    assert "Clubs has no pupils" in str(Play(format, pupils=3).send(None, "start"))


@pytest.mark.parametrize("format", FORMATS)
def test_voiding_a_hand_takes_back_what_it_gave(format):
    play = Play(format).start()
    play.solve(1)
    assert any(play.team_scores)
    play.teacher("void", deal=play.hand(1).id)
    assert not any(play.scores + play.stars + play.team_scores)
    assert play.teacher("end").view()["take_home"] == []


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(("seconds", "for_home"), [(59, 0), (60, 1)])
def test_a_hand_that_is_open_at_the_end_goes_home_only_after_a_fair_go(format, seconds, for_home):
    play = Play(format, seconds=600).start().wait(seconds).teacher("end")
    assert len(play.view()["take_home"]) == len(fold(play.log).take_home()) == for_home


@pytest.mark.parametrize("format", FORMATS)
def test_added_time_moves_the_deadline(format):
    play = Play(format, seconds=30).start().teacher("add_time")
    assert play.wait(44).view(1)["reveal"] is None
    assert play.wait(1).view(1)["reveal"]


@pytest.mark.parametrize("format", FORMATS)
def test_a_correction_counts_for_the_team_and_can_be_undone(format):
    play = Play(format).start().teacher("correct", player=2, points=3).teacher("correct", team=1, points=-1)
    assert (play.scores, play.team_scores) == ([0, 3, 0, 0], [-1, 3, 0, 0])
    assert play.teacher("undo_correction").team_scores == [0, 3, 0, 0]
    assert play.teacher("undo_correction").refused(None, "undo_correction") == "nothing_to_undo"


def test_a_press_as_the_clock_runs_out_does_not_skip_the_reveal():
    play = Play().start()
    step = play.view()["step"]
    assert play.wait(60).refused(None, "next", step=step) == "moved_on"
    assert play.phase == "reveal"


def test_teams_fill_evenly_with_latecomers_and_a_shared_tablet_stays_together():
    play = Play(pupils=6).start()
    late = [play.join(), play.join(beside=1), play.join()]
    assert [play.me(player)["team"] for player in late] == [3, 1, 4]


def test_a_pupil_who_moves_in_a_race_takes_their_cards_along():
    play = Play().start()
    play.solve(1)
    assert play.teacher("move", player=1, team=3).team_scores == [0, 0, 4, 0]


def test_teams_are_balanced_by_past_results():
    play = Play(pupils=8, teams=2)
    play.strengths = {player: player / 10 for player in range(1, 9)}
    play.teacher("arrange_teams", by="results")
    assert [sum(play.game.scores.members(team)) for team in (1, 2)] == [18, 18]


def test_equal_scores_share_a_place_and_the_last_is_never_a_leader():
    play = Play().start()
    for player, points in ((1, 8), (2, 8), (3, 4), (4, 1)):
        play.teacher("correct", player=player, points=points)
    view = play.teacher("end").view(1)
    assert [(leader["id"], leader["place"]) for leader in view["leaders"]] == [(1, 1), (2, 1), (3, 3)]
    assert [team["place"] for team in view["teams"]] == [1, 1, 3, 4]


def test_the_team_with_the_most_stars_a_member_is_honoured():
    play = Play(pupils=3, teams=2).start()
    play.solve(1), play.solve(2)
    assert [(t["place"], t["most_stars"]) for t in play.teacher("end").view()["teams"]] == [
        (1, False),
        (2, True),
    ]


def test_a_wrong_answer_in_a_race_changes_no_public_view():
    play = Play().start()
    before = play.view(), play.view(2)
    play.miss(1)
    assert (play.view(), play.view(2)) == before
