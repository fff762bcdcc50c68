import pytest

from class24.game.hand import MOST_STORED
from tests.support.play import Play


@pytest.mark.parametrize("format", ["race", "tables", "methods"])
def test_a_flood_is_judged_but_not_stored_and_keeps_out_no_right_answer(format):
    play = Play(format, hands=[[3, 8, 8, 9]], wrong_pause_seconds=0).start()
    for send, verdict in ((play.miss, "wrong_value"), (play.solve, "correct")):
        for _ in range(MOST_STORED + 1):
            send(1)
        stored = len(play.log)
        assert (send(1)["verdict"], len(play.log)) == (verdict, stored)
    assert play.solve(1, which=1)["new"]
    play.miss(2)
    assert [play.game.scores.players[p].answers for p in (1, 2)] == [2 * MOST_STORED + 2, 1]
    assert (len(play.me(1)["found"]), play.me(1)["won"]) == (2, True)


def test_a_flood_of_suggestions_is_stopped_but_a_right_one_still_counts():
    play = Play("contest", pupils=8).start()
    one, other = (play.wrong()["expression"], f"({play.wrong()['expression']})")
    for number in range(MOST_STORED):
        play.must(5, "suggest", deal=1, expression=other if number % 2 else one)
    stored = len(play.log)
    play.must(5, "suggest", deal=1, expression=other)
    assert (play.refused(5, "suggest", deal=1, expression=one), len(play.log)) == ("too_many", stored)
    play.must(5, "suggest", **play.right())
    assert play.refused(5, "suggest", deal=1, expression=one) == "too_many"
    assert play.teacher("next").stars[4] == 1
