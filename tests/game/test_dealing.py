import pytest

from class24.game.play import carried_over
from class24.game.rating.learner import Learner
from class24.game.settings import Settings
from class24.maths.outline import usual_hands
from tests.support.play import Play


def promised_and_dealt(play):
    promises = set()
    while play.phase != "finished":
        promises.add(play.view()["progress"]["of"])
        play.teacher("next")
    return promises, len(play.game.hands)


def test_a_beginners_game_deals_all_ten_hands():
    for seed in range(60):
        assert promised_and_dealt(Play(seed=seed, deck=40, levels=["easy"]).start()) == ({10}, 10)


def test_a_deck_that_cannot_be_played_out_promises_only_what_it_deals():
    promises, dealt = promised_and_dealt(Play(deck=40, signs="+-").start())
    assert promises == {dealt}
    assert 5 < dealt < 10


@pytest.mark.parametrize("deck", [52, 40])
def test_most_methods_at_hard_deals_five_of_the_richest_hard_hands(deck):
    play = Play("methods", levels=["hard"], deck=deck).start()
    assert promised_and_dealt(play) == ({5}, 5)
    for hand in play.game.hands.values():
        assert (hand.dealt.level, len(play.game.dealer.methods(hand.cards)) >= 4) == ("hard", True)


def hands_dealt(format, withheld, **settings):
    play = Play(format, learners=dict.fromkeys(range(1, 5), Learner(800)), **settings)
    play.game.withhold(withheld, play.moment)
    play.start()
    while format != "climb" and play.phase != "finished":
        play.teacher("next")
    return {play.game.dealer.values(hand.cards) for hand in play.game.hands.values()}


@pytest.mark.parametrize("format", ["race", "tables", "contest", "methods", "climb"])
def test_withheld_hands_are_not_dealt_unless_too_few_others_are_left(format):
    half = set(usual_hands()[::2])
    assert hands_dealt(format, set()) & half
    assert (dealt := hands_dealt(format, half)).isdisjoint(half)
    assert min(len(dealt), len(hands_dealt(format, set(usual_hands())))) >= 4


def to_hand(play, number):
    for _ in range(2 * (number - 1)):
        play.teacher("next")
    return play


@pytest.mark.parametrize("seed", range(5))
def test_the_cards_of_a_voided_hand_come_back_in_other_hands(seed):
    play = to_hand(Play(seed=seed).start(), 9).teacher("void", deal=9).teacher("next")
    assert promised_and_dealt(play) == ({13}, 14)
    values = [play.game.dealer.values(hand.cards) for hand in play.game.hands.values()]
    assert values[8] not in values[9:]


def test_the_last_hand_is_not_dealt_again_once_its_answer_has_been_shown():
    play = to_hand(Play().start(), 13).teacher("void", deal=13)
    assert play.view()["progress"] == {"hand": 12, "of": 12}
    assert play.teacher("next").phase == "finished"


@pytest.mark.parametrize(
    ("settings", "phase"),
    [({"seconds": None}, "playing"), ({"seconds": None, "grace_seconds": 20}, "reveal"), ({}, "reveal")],
)
def test_a_game_with_no_clock_starts_none_at_the_first_answer_unless_asked_to(settings, phase):
    play = Play(**settings).start()
    play.solve(1)
    assert play.wait(21).phase == phase


def test_a_grace_time_that_was_never_chosen_follows_the_clock_into_the_next_game():
    def grace(before, **changes):
        return Play(**carried_over(before, changes)).game.settings.grace_seconds

    assert grace(Settings(), seconds=None) is None
    assert grace(Settings(seconds=None), seconds=30) == 20
    assert grace(Settings(grace_seconds=5), seconds=None) == 5
