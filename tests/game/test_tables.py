import pytest

from tests.support.play import Play


def seats(play):
    return [table.seats for table in play.game.tables.values() if not table.finished]


def finish_table(play, player):
    """The others at the table look on, so each hand takes its grace time and its reveal."""
    while play.view(player)["phase"] != "finished":
        play.solve(player)
        play.wait(8)


@pytest.mark.parametrize("pupils", range(2, 42))
def test_tables_are_of_four_where_the_numbers_allow_and_never_of_one(pupils):
    sizes = sorted(map(len, seats(Play("tables", pupils).teacher("arrange_tables"))))
    assert (sum(sizes), len(sizes)) == (pupils, -(-pupils // 4))
    assert 2 <= sizes[0] >= sizes[-1] - 1


def test_like_meets_like():
    play = Play("tables", 8)
    play.strengths = {player: player % 2 for player in range(1, 9)}
    assert sorted(map(sorted, seats(play.teacher("arrange_tables", by="results")))) == [
        [1, 3, 5, 7],
        [2, 4, 6, 8],
    ]


def test_the_teacher_chooses_seats():
    play = Play("tables", 4)
    for player, table in ((1, 1), (2, 2), (3, 2), (4, 1)):
        play.teacher("seat", player=player, table=table)
    assert seats(play.start()) == [[1, 4], [2, 3]]


def test_those_who_share_a_tablet_share_a_table():
    play = Play("tables", 5)
    together = {1, *(play.join(beside=1) for _ in range(3))}
    assert together in list(map(set, seats(play.start())))


def test_the_big_screen_counts_a_tables_solvers_and_keeps_its_winner_a_surprise():
    play = Play("tables").start()
    play.solve(3)
    [table] = play.view()["tables"]
    assert (table["solvers"], table["winner"], table["champions"]) == (1, None, [])


def test_each_player_puts_in_a_card_and_the_first_right_answer_collects_them():
    play = Play("tables").start()
    table = play.view(1)["table"]
    assert (sorted(table["givers"]), [seat["pack"] for seat in table["seats"]]) == ([1, 2, 3, 4], [12] * 4)
    assert play.solve(3)["won"]
    assert (play.scores, play.view(1)["table"]["cards_left"]) == ([0, 0, 4, 0], 48)


def test_at_a_table_of_three_they_take_turns_to_add_the_fourth_card():
    play = Play("tables", 3).start()
    for _ in range(2):
        play.wait(68)
    givers = [giver for hand in play.game.hands.values() for giver in hand.dealt.givers]
    assert sorted(map(givers.count, (1, 2, 3))) == [4, 4, 4]


def test_each_table_has_its_own_pace_and_its_own_deal():
    play = Play("tables", 8, grace_seconds=0).start()
    quick, slow = (table[0] for table in seats(play))
    assert play.refused(slow, "answer", **play.right(quick)) == "old_deal"
    play.solve(quick)
    assert (play.view(quick)["phase"], play.view(slow)["phase"]) == ("reveal", "playing")
    before = play.hand(quick).id, play.hand(slow).id
    play.wait(8)
    assert (play.hand(quick).id > before[0], play.hand(slow).id) == (True, before[1])


def test_most_cards_is_champion_and_the_game_ends_with_the_last_table():
    play = Play("tables", 8, grace_seconds=0, seconds=None).start()
    first, second = (table[0] for table in seats(play))
    finish_table(play, first)
    assert [champion["id"] for champion in play.view(first)["table"]["champions"]] == [first]
    assert (play.phase, play.scores[first - 1] >= 44) == ("playing", True)
    finish_table(play, second)
    assert play.phase == "finished"


def test_with_a_shared_clock_a_quick_table_deals_again_until_time_is_up():
    play = Play("tables", grace_seconds=0, shared_seconds=200).start()
    finish_table(play, 1)
    assert (play.now, play.scores[0], play.phase) == (200, 100, "finished")


def test_a_pupil_who_is_away_does_not_hold_up_the_table():
    play = Play("tables", 2).start().drop_out(2)
    play.solve(1)
    assert play.view(1)["phase"] == "reveal"


def test_the_pack_of_a_pupil_who_is_removed_is_shared_out():
    play = Play("tables").start()
    play.leave(2, removed=True)
    assert [seat["pack"] for seat in play.view(1)["table"]["seats"]] == [16, 16, 16]


def test_a_latecomer_takes_a_free_seat_or_is_given_company():
    play = Play("tables", 3).start()
    assert play.solve(play.join())["won"]
    assert list(map(len, seats(play))) == [4]
    late = play.join()
    assert play.solve(2)["verdict"] == "correct"  # Nobody is taken from a hand that is being played.
    assert list(map(len, seats(play.wait(20)))) == [3, 2]
    assert play.solve(late)["won"]


def test_a_pupil_left_alone_joins_another_table():
    play = Play("tables", 5).start()
    alone, leaving = min(seats(play), key=len)
    play.leave(leaving, removed=True)
    assert play.solve(alone)["won"]
    assert [len(table) for table in seats(play)] == [4]


def test_the_teacher_frees_a_table_from_its_reveal_without_ending_anothers_hand():
    play = Play("tables", 8, grace_seconds=0, reveal_seconds=None).start()
    quick, slow = (table[0] for table in seats(play))
    play.solve(quick)
    working_on = play.right(slow)
    assert play.teacher("next").view(quick)["phase"] == "playing"
    assert play.must(slow, "answer", **working_on)["won"]


def champions(play):
    return {table["number"]: [who["id"] for who in table["champions"]] for table in play.view()["tables"]}


def two_tables(pupils=6, **settings):
    """The odd pupils sit at table 1."""
    play = Play("tables", pupils, grace_seconds=0, **settings)
    for player in range(1, pupils + 1):
        play.teacher("seat", player=player, table=2 - player % 2)
    return play.start()


def test_a_champion_is_crowned_where_the_cards_were_won():
    play = two_tables()
    for winner in (1, 1, 2):
        play.solve(winner)
        play.wait(8)
    play.teacher("seat", player=1, table=2)
    assert champions(play) == {1: [1], 2: [2]}
    play.teacher("correct", player=4, points=5)
    assert (champions(play)[2], champions(play.teacher("undo_correction"))[2]) == ([4], [2])
    assert play.teacher("end").game.champions() == [(1, [1], 8), (2, [2], 4)]


def test_a_table_that_everybody_has_left_keeps_its_champion():
    play = two_tables(4)
    play.solve(1)
    play.teacher("seat", player=1, table=2)
    assert (list(map(sorted, seats(play))), champions(play)) == ([[1, 2, 3, 4]], {1: [1], 2: []})


def test_the_teacher_cannot_make_a_table_of_five():
    play = two_tables(8)
    play.teacher("seat", player=1, table=2)
    assert list(map(len, seats(play))) == [4, 4]


def test_a_latecomer_on_a_tablet_at_a_full_table_waits_for_the_hand_and_then_they_move_together():
    play = Play("tables").start()
    late = play.join(beside=1)
    assert (play.me(late)["next_hand"], play.refused(late, "answer", **play.right(1))) == (
        True,
        "sitting_out",
    )
    assert list(map(sorted, seats(play.wait(60)))) == [[2, 3, 4], [1, late]]
    assert play.solve(late)["won"]


def test_a_pupil_alone_is_joined_by_a_pair_rather_than_make_a_table_of_five():
    play = Play("tables", 2)
    play.join(beside=1), play.join(beside=2)
    play.start().join()
    assert sorted(map(len, seats(play.wait(60)))) == [2, 3]


@pytest.mark.parametrize("settings", [{}, {"max_hands": 10}, {"hands": [[3, 8, 8, 9], [4, 6]] * 5}])
def test_a_table_that_starts_late_has_no_more_to_play_than_the_others(settings):
    play = Play("tables", **settings).start().wait(8 * 68)
    late = play.join()
    first, second = play.wait(9999).game.tables.values()
    assert late in second.seats
    assert 1 <= len(second.hands) <= settings.get("max_hands", 13) - 8
    assert not settings or len(second.hands) == len(first.hands) - 8


def test_a_pupil_who_comes_back_has_their_old_table_if_it_has_room():
    play = two_tables(7)
    play.leave(1), play.leave(2)
    play.come_back(1)
    assert play.game.channel_of(1) == 1
    play.leave(1)
    play.teacher("seat", player=4, table=1)
    play.come_back(1)
    assert play.game.channel_of(1) == 2


@pytest.mark.parametrize("reveal_seconds", [None, 0, 8])
def test_a_second_press_of_move_the_tables_on_is_refused(reveal_seconds):
    play = two_tables(reveal_seconds=reveal_seconds)
    play.solve(1)
    for _ in range(3):
        step = play.view()["step"]
        assert play.teacher("next", step=step).refused(None, "next", step=step) == "moved_on"


def test_the_game_waits_while_everybody_changes_tablets():
    play = Play("tables", 2).start().wait(5 * 68)
    play.leave(1), play.leave(2)
    assert play.wait(99).phase == "playing"
    play.come_back(1), play.come_back(2)
    assert (seats(play), play.view(1)["table"]["cards_left"]) == ([[1, 2]], 28)


def test_a_pupil_moved_to_a_full_table_changes_places_with_somebody_there():
    play = Play("tables", 8).teacher("arrange_tables")
    (first, second, *_), (chosen, *_) = (list(play.game.tables[number].seats) for number in (1, 2))
    assert play.refused(None, "seat", player=first, table=2, swap_with=second) == "no_such_player"
    play.teacher("seat", player=first, table=2, swap_with=chosen)
    assert (play.game.table_of[first], play.game.table_of[chosen]) == (2, 1)
    play.start().teacher("seat", player=second, table=2)
    assert play.game.table_of[second] == 2
    assert [len(table.seats) for table in play.game.tables.values()] == [4, 4]
