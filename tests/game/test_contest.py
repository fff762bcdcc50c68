from collections import Counter
from statistics import mean

import pytest

from class24.reports.record import deals_in
from tests.support.play import Play


def contest(reach="turns", pupils=8, **settings):
    """Pupils 1 and 5 are Hearts, 2 and 6 Diamonds, and so on."""
    play = Play("contest", pupils, **settings).start()
    while play.view()["stage"] != reach:
        play.teacher("next")
    return play


def floor(play):
    return play.view()["floor"]


def buzz(play, player):
    play.must(player, "buzz", deal=play.hand().id)
    return play.wait(0.2)


def pick(play, points):
    tile = next(tile["id"] for tile in play.view()["board"] if tile["points"] == points)
    play.must(floor(play), "pick", tile=tile)
    return play


def hurried(play):
    while play.phase != "finished":
        play.teacher("next")
    return list(play.game.hands.values())


def test_the_full_contest_has_eight_turns_eight_buzzers_and_twelve_tiles():
    assert Counter(hand.dealt.round for hand in hurried(contest())) == {1: 8, 2: 8, 3: 12}


@pytest.mark.parametrize("teams", range(2, 9))
@pytest.mark.parametrize("minutes", [None, 25, 15])
def test_every_team_has_equal_turns_and_picks_in_every_version(teams, minutes):
    play = contest(teams=teams, minutes=minutes)
    for stage in ("turns", "risk"):
        turns = Counter(slot.team for slot in play.game.slots if slot.stage == stage)
        assert (len(turns), len(set(turns.values()))) == (teams, 1)
    assert len(play.game.board) == turns.total()
    if minutes and teams <= 4:
        assert play.view()["minutes"] <= minutes


def test_the_warm_up_is_unscored_and_ends_with_the_strategies():
    play, dealt = contest("warm_up", warm_up=True), []
    for last in (False, False, True):
        dealt.append([card.rank for card in play.hand().cards])
        play.solve(1)
        play.teacher("next").teacher("show_title" if last else "next")
    assert dealt == [[2, 9, 10, 3], [6, 5, 4, 2], [2, 2, 4, 8]]
    assert (len(play.view()["strategies"]), play.team_scores) == (10, [0] * 4)


def test_the_ways_to_make_24_are_not_shown_to_a_class_that_makes_36():
    play = contest("warm_up", warm_up=True, target=36)
    while not (title := play.view()["next_title"]):
        play.teacher("next")
    assert title == "turns"


def test_title_cards_come_between_the_rounds():
    play, titles = Play("contest", minutes=15), []
    while play.phase != "finished":
        if title := play.view()["next_title"]:
            titles.append(play.teacher("show_title").view(1)["title"])
            assert titles[-1] == title
        else:
            play.teacher("next" if play.game.started else "start")
    assert titles == ["turns", "scores", "buzzer", "scores", "risk"]


@pytest.mark.parametrize("seed", range(5))
def test_turns_are_of_like_difficulty_and_dearer_tiles_are_harder(seed):
    game = contest(seed=seed).game
    totals = [
        sum(game.dealer.difficulty(s.cards) for s in game.slots if (s.stage, s.team) == ("turns", team))
        for team in range(1, 5)
    ]
    rows = [
        [game.dealer.difficulty(t.cards) for t in game.board.values() if t.points == p] for p in (10, 20, 30)
    ]
    assert list(map(len, rows)) == [4, 4, 4]
    assert max(rows[0]) <= min(rows[1]) <= max(rows[1]) <= min(rows[2])
    assert max(totals) - min(totals) < (mean(rows[2]) - mean(rows[0])) / 3


def test_in_turns_the_floor_goes_to_the_member_who_has_had_it_least():
    play, floors = contest(), []
    for _ in range(8):
        floors.append(floor(play))
        play.solve(floor(play))
        play.teacher("next")
    assert (floors, play.team_scores) == ([1, 2, 3, 4, 5, 6, 7, 8], [20] * 4)


def test_only_the_pupil_on_the_floor_answers_and_only_once():
    play = contest()
    assert [play.refused(player, "answer", **play.right()) for player in (5, 2)] == ["not_your_turn"] * 2
    assert play.must(1, "answer", deal=1, expression="((")["verdict"] == "unreadable"
    play.miss(1)
    assert (play.refused(1, "answer", **play.right()), play.team_scores) == ("old_deal", [0] * 4)


def test_a_suggestion_reaches_the_team_alone_and_is_judged_at_the_reveal():
    play = contest()
    play.must(5, "suggest", **play.wrong())
    assert play.must(5, "suggest", **play.right()) == {}
    play.must(2, "suggest", **play.wrong())
    assert [offer["expression"] for offer in play.me(1)["suggestions"]] == [play.right()["expression"]]
    assert (play.me(3)["suggestions"], any(play.stars)) == ([], False)
    view = play.wait(60).view()
    assert ([who["id"] for who in view["also_solved"]], play.stars) == ([5], [0, 0, 0, 0, 1, 0, 0, 0])
    assert (play.team_scores, view["reveal"]["for_home"]) == ([0] * 4, False)


@pytest.mark.parametrize("text", ["you smell", "80085", "99+98"])
def test_a_suggestion_cannot_carry_a_message(text):
    assert contest().refused(5, "suggest", deal=1, expression=text) == "bad_suggestion"


def test_buzzers_open_after_the_thinking_time_and_close_if_nobody_presses():
    play = contest("buzzer")
    assert [play.wait(s).phase for s in (29.9, 0.1, 14.9, 0.2)] == [
        "thinking",
        "buzzing",
        "buzzing",
        "reveal",
    ]
    assert play.team_scores == [0] * 4


def test_an_early_buzz_locks_that_pupil_out_for_two_seconds_after_go():
    play = contest("buzzer")
    deal = play.hand().id
    assert play.refused(1, "buzz", deal=deal) == "too_soon"
    assert play.teacher("next").wait(1.9).refused(1, "buzz", deal=deal) == "too_soon"
    assert floor(buzz(play.wait(0.1), 1)) == 1


def test_teams_that_buzz_within_200_ms_draw_lots():
    winners = Counter()
    for seed in range(24):
        play = contest("buzzer", seed=seed, minutes=15).teacher("next")
        deal = play.hand().id
        play.must(1, "buzz", deal=deal)
        assert play.refused(5, "buzz", deal=deal) == "already_buzzed"
        play.wait(0.19).must(2, "buzz", deal=deal)
        assert play.wait(0.02).refused(3, "buzz", deal=deal) == "wrong_phase"
        winners[floor(play)] += 1
    assert winners.keys() == {1, 2}
    assert min(winners.values()) >= 6


def test_a_miss_on_the_buzzer_puts_that_team_out_and_reopens_the_buzzers():
    play = buzz(contest("buzzer").teacher("next"), 1)
    play.miss(1)
    assert (play.phase, play.refused(5, "buzz", deal=play.hand().id)) == ("buzzing", "wrong_team")
    assert buzz(play, 2).wait(20).view()["teams_in"] == [3, 4]
    buzz(play, 7).solve(7)
    assert (play.team_scores, play.view()["rounds"]["3"]) == ([0, 0, 20, 0], [0, 20, 0])


def test_captains_pick_in_turn_and_can_be_changed():
    play = contest("risk")
    assert (floor(play), play.refused(2, "pick", tile=1)) == (1, "not_your_turn")
    play.teacher("name_captain", player=5).must(5, "pick", tile=1)
    play.teacher("next").teacher("next")
    assert (floor(play), play.refused(2, "pick", tile=1), len(play.view()["board"])) == (
        2,
        "no_such_tile",
        11,
    )


def test_a_risk_is_won_or_lost_and_a_steal_has_the_same_stakes():
    play = pick(contest("risk"), 30)
    play.miss(floor(play))
    buzz(play, 2).wait(20)
    buzz(play, 3).solve(3)
    assert play.team_scores == [-30, -30, 30, 0]


def test_nothing_is_lost_when_the_teacher_moves_on_or_the_team_is_offline():
    play = pick(contest("risk"), 20).teacher("next").teacher("next")
    pick(play, 20).drop_out(2, 6).wait(60)
    assert (play.phase, play.team_scores) == ("buzzing", [0] * 4)


def test_a_teammate_takes_over_from_one_who_is_away_with_time_to_answer():
    play = contest().wait(59).drop_out(1)
    assert floor(play.wait(9)) == 5
    assert floor(contest("risk").drop_out(1)) == 5


def test_the_teacher_passes_the_floor_within_the_team():
    play = contest()
    assert play.refused(None, "give_floor", player=2) == "wrong_team"
    assert floor(play.teacher("give_floor", player=5)) == 5


def test_a_voided_hand_is_replaced_so_that_turns_stay_equal():
    play = contest().teacher("void", deal=1).teacher("next")
    assert (play.view()["turn"]["team"], play.hand().id) == (1, 2)


def test_a_tie_for_first_is_played_off_on_the_buzzer():
    play = (
        contest("risk", minutes=15).teacher("correct", team=2, points=5).teacher("correct", team=3, points=5)
    )
    while not play.view()["tie"]:
        play.teacher("next")
    play.teacher("play_off").teacher("next")
    assert play.refused(1, "buzz", deal=play.hand().id) == "wrong_team"
    buzz(play, 3).solve(3)
    assert [team["place"] for team in play.teacher("next").view()["teams"]] == [3, 2, 1, 3]


def test_with_no_tablets_the_teacher_gives_the_floor_and_enters_answers_in_their_own_time():
    play = contest("buzzer", pupils=0, no_tablets=True).wait(999)
    play.teacher("give_floor", team=2).teacher("miss", deal=play.hand().id)
    play.teacher("give_floor", team=4).wait(999).teacher("answer", **play.right())
    assert play.team_scores == [0, 0, 0, 20]


def test_a_hand_with_no_solution_can_be_called_from_the_floor():
    play = contest("buzzer", unsolvable="call")
    while play.hand().dealt.solvable:
        play.teacher("next")
    buzz(play.wait(30), 2).must(2, "no_solution", deal=play.hand().id)
    assert play.team_scores == [0, 20, 0, 0]


def by_hand(reach, **settings):
    return contest(reach, pupils=0, no_tablets=True, **settings)


def take_back(play):
    step = play.view()["step"]
    assert play.teacher("take_back", step=step).refused(None, "take_back", step=step) == "moved_on"
    return play


def test_the_teacher_takes_back_a_floor_that_was_given_by_mistake():
    play = by_hand("buzzer").teacher("give_floor", team=2)
    assert play.view()["take_back"] == {"what": "floor", "team": 2, "points": 0}
    view = take_back(play).view()
    assert (view["phase"], view["teams_in"], view["take_back"]) == ("thinking", [1, 2, 3, 4], None)
    assert by_hand("turns").refused(None, "take_back") == "nothing_to_undo"


def test_a_mistaken_no_answer_is_undone_with_its_penalty():
    play = pick(by_hand("risk"), 30)
    play.teacher("miss", deal=play.hand().id).teacher("give_floor", team=3).teacher(
        "miss", deal=play.hand().id
    )
    assert play.view()["take_back"] == {"what": "miss", "team": 3, "points": 30}
    assert (take_back(play).team_scores, play.view()["turn"]["team"]) == ([-30, 0, 0, 0], 3)
    assert (take_back(take_back(play)).team_scores, play.view()["turn"]["team"]) == ([0] * 4, 1)
    assert play.teacher("answer", **play.right()).view()["reveal"]["points"] == 30
    assert (play.team_scores, play.view()["take_back"]) == ([30, 0, 0, 0], None)


def test_an_answer_that_the_teacher_mistyped_is_taken_back_from_the_reveal_and_from_the_record():
    play = contest()
    play.must(5, "suggest", **play.right())
    take_back(play.teacher("answer", **play.wrong())).must(5, "suggest", **play.right())
    play.teacher("answer", **play.right())
    assert (play.team_scores[0], play.stars[4], play.game.scores.players[1].answers) == (10, 1, 1)
    assert [each.mistake for each in deals_in(play.log)[0].tries] == [None, None]


def test_a_wrong_answer_in_turns_is_explained_at_the_reveal():
    play = contest()
    reason = play.miss(1)["message"].as_json()
    (miss,) = play.view(2)["misses"]
    assert (miss["team"], miss["why"], play.me(5)["miss"], play.me(2)["miss"]) == (1, reason, miss, None)


def test_the_other_teams_learn_why_only_if_the_answer_was_said_aloud():
    play = buzz(contest("buzzer").teacher("next"), 1)
    play.miss(1)
    buzz(play, 2).teacher("answer", **play.wrong())
    assert [bool(miss["why"]) for miss in play.view(3)["misses"]] == [False, True]
    assert play.me(5)["miss"]["why"]


def test_a_timed_reveal_waits_at_a_tie_and_the_table_adds_up_after_the_play_off():
    play = contest(minutes=15, reveal_seconds=5).teacher("correct", team=2, points=5)
    play.teacher("correct", player=3, points=5)
    while not play.view()["tie"]:
        play.teacher("next")
    view = play.wait(999).view(1)
    assert (view["phase"], view["tie"], view["clock"]) == ("reveal", [2, 3], None)
    play.teacher("play_off").teacher("next")
    assert [bool(play.me(player)["left_out"]) for player in (1, 2)] == [True, False]
    buzz(play, 3).solve(3)
    columns = {column["key"]: column["points"]["3"] for column in play.wait(5).view()["columns"]}
    assert columns == {"turns": 0, "buzzer": 0, "risk": 0, "play_off": 20, "corrections": 5}
    assert (play.phase, deals_in(play.log)[-1].play_off) == ("finished", True)


def test_with_no_tablets_the_teacher_enters_the_warm_ups_answers_and_only_a_missed_hand_goes_home():
    play = by_hand("warm_up", warm_up=True).wait(999)
    reveal = play.teacher("answer", **play.right()).view()["reveal"]
    assert (reveal["winner"], reveal["worked"]["text"]) == (None, play.right()["expression"])
    assert play.teacher("next").miss(None)["verdict"] == "wrong_value"
    play.teacher("next").teacher("next").teacher("end")
    assert ([deal["id"] for deal in play.view()["take_home"]], play.team_scores) == ([2], [0] * 4)
