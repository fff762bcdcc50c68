import json

import pytest

from tests.support.play import Play

EASY = [3, 8, 8, 9]


def on_show(play):
    view = play.view()
    leaders = [(leader["name"], leader["score"]) for leader in view["leaders"]]
    return leaders, [team["score"] for team in view["teams"]], [player["stars"] for player in view["players"]]


def test_only_the_open_hands_award_waits_for_the_reveal():
    play = Play(pupils=3, teams=3).start()
    play.solve(1)
    play.teacher("next").teacher("next").solve(2)
    play.names[1] = "Polite"
    play.teacher("correct", player=1, points=1)
    assert on_show(play) == on_show(play.teacher("pause")) == ([("Polite", 5)], [5, 0, 0], [1, 0, 0])
    assert (play.me(2)["score"], play.me(2)["won"]) == (4, True)
    play.teacher("resume").teacher("next")
    assert on_show(play) == ([("Polite", 5), ("Pupil 2", 4)], [5, 4, 0], [1, 1, 0])


def test_a_table_learns_its_winner_at_its_reveal():
    def told():
        table, own = play.view()["tables"][0], play.view(1)["table"]
        return table["winner"], own["champions"], sum(seat["score"] + seat["won"] for seat in own["seats"])

    play, winner = Play("tables").start(), {"id": 2, "name": "Pupil 2"}
    play.solve(2)
    assert told() == (None, [], 0)
    play.wait(20)
    assert told() == (winner, [winner], 8)


def test_the_reveal_works_the_winners_own_sum():
    play = Play(pupils=1, hands=[[11, 3, 2, 6]]).start()
    play.must(1, "answer", deal=1, expression="((J-3)/((2)/6))")
    worked = play.view(1)["reveal"]["worked"]
    assert worked["text"] == "(11 − 3) ÷ (2 ÷ 6)"
    assert worked["steps"] == ["11 − 3 = 8", "2 ÷ 6 = 1/3", "8 ÷ (1/3) = 24"]


@pytest.mark.parametrize("format", ["race", "tables", "methods", "contest"])
@pytest.mark.parametrize("teams", [0, 2])
def test_a_removed_pupils_name_is_in_no_view(format, teams):
    play = Play(format, teams=teams or 2 * (format == "contest")).start()
    play.solve(1)
    if play.view(1)["phase"] != "reveal":
        play.teacher("next")
    assert "Pupil 1" in json.dumps(play.view(2))
    play.leave(1, removed=True)
    shown = [play.view(), play.view(2), play.me(3), play.teacher("end").view(), play.view(2)]
    assert "Pupil 1" not in json.dumps(shown)


def test_all_who_share_first_place_are_in_the_view():
    play = Play(pupils=12).start()
    for player in range(1, 10):
        play.teacher("correct", player=player, points=4)
    assert [leader["place"] for leader in play.teacher("end").view(1)["leaders"]] == [1] * 9


@pytest.mark.parametrize(
    ("faces", "hand", "note"),
    [("ten", [13, 12, 2, 2], "J, Q and K count as 10."), ("ten", EASY, None), ("standard", [12, 12], None)],
)
def test_the_take_home_list_says_what_the_court_cards_are_worth(faces, hand, note):
    shown = Play(faces=faces, hands=[hand]).start().wait(60).teacher("end").view(1)["take_home_note"]
    assert (shown and shown["text"]) == note


def test_the_first_finder_named_goes_round_the_teams_and_a_void_clears_the_counts():
    play = Play("methods", pupils=8, hands=[[2, 4, 6, 12]]).start()
    count = play.view()["methods_in_all"]
    for player in range(1, 5):
        for which in range(count):
            play.solve(player, which)
    firsts = [people[0]["team"] for people in play.view()["finders"].values()]
    assert count > 8
    assert {firsts.count(team) for team in range(1, 5)} <= {count // 4, count // 4 + 1}
    view = play.teacher("void", deal=1).view()
    assert (set(view["methods_found"].values()), view["finders"], view["reveal"]["found"]) == ({0}, {}, [])
