from tests.support.play import Play

THREE_METHODS = [[3, 8, 8, 9]]


def test_five_different_hands_of_ninety_seconds_each_have_at_least_six_methods():
    play = Play("methods", reveal_seconds=0).start()
    assert play.wait(449).phase == "playing"
    assert play.wait(1).phase == "finished"
    hands = {play.game.dealer.values(hand.cards): hand.cards for hand in play.game.hands.values()}
    assert [len(play.game.dealer.methods(cards)) >= 6 for cards in hands.values()] == [True] * 5


def test_two_teams_can_score_one_method_and_a_repeat_names_the_teammate():
    play = Play("methods", teams=["Girls", "Boys"], hands=THREE_METHODS).start()
    assert play.must(1, "answer", deal=1, expression="(9-8)*8*3")["new"]
    assert play.must(2, "answer", deal=1, expression="(9-8)*8*3")["new"]
    repeat = play.must(3, "answer", deal=1, expression="3*8*(9-8)")
    assert not repeat["new"]
    assert "Pupil 1" in str(repeat["message"])
    assert play.team_scores == [1, 1]


def test_a_team_sees_only_its_own_finds_until_the_reveal_shows_who_found_each():
    play = Play("methods", teams=2, hands=THREE_METHODS).start()
    found = play.right(which=1)["expression"]
    play.solve(1, which=1)
    assert [len(play.me(player)["team_found"]) for player in (3, 2)] == [1, 0]
    view = play.teacher("next").view(2)
    assert view["finders"] == {found: [{"id": 1, "name": "Pupil 1", "team": 1}]}
    assert (len(view["reveal"]["methods"]), view["reveal"]["found"]) == (3, [found])


def test_the_hand_ends_when_every_team_has_them_all():
    play = Play("methods", teams=2, hands=THREE_METHODS).start()
    phases = [play.solve(player, which) and play.phase for player in (1, 2) for which in range(3)]
    assert phases == ["playing"] * 5 + ["reveal"]


def test_with_no_teams_each_pupil_hunts_alone():
    play = Play("methods", pupils=2, teams=0).start()
    play.solve(1), play.solve(2), play.solve(2, which=1)
    assert play.scores == [1, 2]


def test_a_pupil_who_is_moved_scores_a_method_once_for_the_new_team():
    play = Play("methods", teams=2, hands=THREE_METHODS).start()
    play.solve(1)
    play.teacher("move", player=1, team=2)
    assert [play.solve(1)["new"] for _ in range(3)] == [True, False, False]
    assert play.team_scores == [1, 1]
