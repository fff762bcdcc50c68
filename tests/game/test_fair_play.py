"""The settings that make a game a fair competition."""

import json

import pytest

from class24.game.play import fold
from tests.support.play import Play

EASY = [[1, 2, 3, 4], [6, 6, 6, 6], [1, 1, 3, 8], [1, 1, 4, 6]]
HARD = [3, 3, 8, 8]
HANDS = [*EASY, HARD, [1, 5, 5, 5]]


def heat(pupils=4, **settings):
    fair = {"shuffle": True, "points_by_level": True, "hints": False, "solutions": False}
    return Play("climb", pupils, hands=HANDS, teams=0, **fair | settings).start()


def ranks(play, player):
    return [card.rank for card in play.hand(player).cards]


def test_all_have_the_same_hands_in_orders_of_their_own_that_begin_with_an_easy_one():
    play, orders = heat(12), {player: [] for player in range(1, 13)}
    for number in range(1, len(HANDS) + 1):
        for player, order in orders.items():
            assert play.view(player)["progress"] == {"hand": number, "of": len(HANDS)}
            order.append(ranks(play, player))
            play.solve(player) if number % 2 else play.must(player, "skip", deal=play.hand(player).id)
        play.wait(2.5)
    assert play.phase == "finished"
    assert all(sorted(order) == sorted(HANDS) and order[0] in EASY for order in orders.values())
    assert len(set(map(str, orders.values()))) > 8


def test_a_pupil_who_changes_tablet_gets_no_hand_twice():
    play, seen = heat(1), []
    for _ in HANDS:
        seen.append(ranks(play, 1))
        play.leave(1)
        play.come_back(1)
        assert ranks(play, 1) == seen[-1]
        play.solve(1)
        play.wait(2.5)
    assert sorted(seen) == sorted(HANDS)


def test_a_heat_waits_for_a_dead_tablet_since_nobody_can_sit_it_again():
    play = heat(2).drop_out(2)
    for _ in HANDS:
        play.solve(1)
        play.wait(2.5)
    assert play.wait(60).phase == "playing"
    play.away.clear()
    for _ in HANDS:
        play.solve(2)
        play.wait(2.5)
    assert (play.phase, play.scores[1]) == ("finished", play.scores[0])


def test_a_hand_is_worth_its_level():
    play, worth = heat(1), {}
    for _ in HANDS:
        worth[str(ranks(play, 1))] = play.view(1)["deal"]["points"]
        play.solve(1)
        play.wait(2.5)
    assert (worth[str(EASY[0])], worth[str(HARD)]) == (1, 3)
    assert play.scores == [sum(worth.values())]
    assert "points" not in Play("climb").start().view(1)["deal"]


def test_no_hint_and_no_solution_is_given():
    play = heat()
    assert play.refused(1, "hint", deal=play.hand(1).id) == "no_hint"
    assert play.refused(None, "send_hint", player=1) == "no_hint"
    assert (play.view(1)["hint_at"], play.me(1)["hints_left"]) == (None, 0)
    play.must(1, "skip", deal=play.hand(1).id)
    play.solve(2)
    for player in (1, 2):
        reveal = play.view(player)["reveal"]
        assert not any(reveal[key] for key in ("expression", "method", "worked", "methods", "found"))
    assert play.view(2)["reveal"]["winner"]["id"] == 2
    play.teacher("end")
    assert '"rank"' not in json.dumps([play.view(), play.view(1)])


def knockout(format, **settings):
    rules = {"max_hands": 2, "play_off": True, "grace_seconds": 0, "reveal_seconds": 1, "teams": 0}
    return Play(format, 3, hands=EASY, **rules | settings).start()


@pytest.mark.parametrize("format", ["race", "tables"])
def test_only_those_who_are_tied_first_play_on(format):
    play = knockout(format)
    for winner in (1, 2):
        assert "play_off" not in play.view(1)["deal"]
        play.solve(winner)
        play.wait(1)
    assert sorted(play.view(3)["deal"]["play_off"]) == [1, 2]
    assert play.me(3)["out"]
    assert play.refused(3, "answer", **play.right(3)) == "sitting_out"
    play.wait(61)  # Nobody finds it, so there is another.
    assert fold(play.log).hands[play.hand(3).id].out == {3}
    play.solve(2)
    play.wait(1)
    assert (play.phase, play.scores) == ("finished", [4, 8, 0])
    assert play.game.hands_dealt_to(3) == 2


@pytest.mark.parametrize("format", ["race", "tables"])
def test_a_clear_winner_or_the_last_hand_ends_it(format):
    play = knockout(format)
    play.solve(1)
    assert play.wait(62).phase == "finished"
    assert len(play.game.hands) == 2
    play = knockout(format)
    assert play.wait(61 * len(EASY)).phase == "finished"
    assert len(play.game.hands) == len(EASY)


def test_fixed_tables_leave_a_pupil_alone_and_keep_their_cards_off_the_projector():
    play = Play("tables", 4, hands=EASY, fixed_tables=True)
    for player in range(1, 5):
        play.teacher("seat", player=player, table=1 if player < 4 else 2)
    play.start()
    assert [table["deal"]["cards"] for table in play.view()["tables"]] == [[], []]
    assert play.game.table_of[4] == 2
    assert ranks(play, 4) == ranks(play, 1)
