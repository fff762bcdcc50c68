import pytest

from class24.services.reports import class_report
from tests.reports.scripted import NAMES, scripted_race
from tests.support.lessons import add_class, lesson

EASY, HARD = [1, 2, 3, 4], [3, 3, 8, 8]


def test_a_class_adds_its_games_up_and_leaves_out_rehearsals_guests_and_other_classes(desk, database):
    robins, _ = add_class(database, "Robins", NAMES[:3])
    wrens, _ = add_class(database, "Wrens", NAMES)
    for class_id, demo in ((robins, False), (robins, False), (robins, True), (wrens, False), (None, False)):
        scripted_race(database, class_id, demo=demo)
    report = class_report(desk, robins)
    assert [(p.pupil.name, p.games, p.tally.solved, p.tally.accuracy) for p in report.pupils] == [
        ("Ada", 2, (4, 6), (6, 8)),
        ("Ben", 2, (4, 6), (4, 10)),
        ("王小明", 2, (0, 6), (0, 4)),
    ]
    strategies = {line.strategy.value: line for line in report.strategies(report.pupils)}
    assert (strategies["make_1"].used, strategies["make_1"].never_by) == (4, ["王小明"])
    assert (strategies["fraction"].used, strategies["fraction"].solved) == (0, (0, 6))


def test_progress_by_level_follows_a_pupil_from_game_to_game(desk, database):
    class_id, pupils = add_class(database, "Robins", ["Ada", "Ben"])
    for days_ago, solves in ((40, [EASY]), (1, [EASY, HARD])):
        with lesson(database, pupils, class_id=class_id, days_ago=days_ago, hands=[EASY, HARD]) as play:
            for hand in (EASY, HARD):
                if hand in solves:
                    play.solve(play["Ada"])
                play.wait(60).next_hand()
    report = class_report(desk, class_id)
    assert [period.levels for period in report.periods(pupils["Ada"])] == [
        {"easy": (1, 1), "medium": (0, 0), "hard": (0, 1)},
        {"easy": (1, 1), "medium": (0, 0), "hard": (1, 1)},
    ]
    assert report.levels() == {"easy": (2, 4), "medium": (0, 0), "hard": (1, 4)}
    assert len(class_report(desk, class_id, days=30).played) == 1


@pytest.mark.parametrize(
    ("games", "apart", "unit"), [(13, 1, "game"), (14, 0, "day"), (14, 2, "week"), (14, 14, "month")]
)
def test_a_long_history_is_shown_in_longer_periods(desk, database, games, apart, unit):
    class_id, pupils = add_class(database, "Robins", ["Ada"])
    for number in range(games, 0, -1):
        with lesson(database, pupils, class_id=class_id, days_ago=number * apart, hands=[EASY]) as play:
            play.solve(play["Ada"])
    periods = class_report(desk, class_id).periods()
    assert {period.unit for period in periods} == {unit}
    assert sum(period.levels["easy"].of for period in periods) == games


@pytest.mark.parametrize(("seconds", "grace", "counted"), [(30, 20, 2), (3, 20, 0), (30, 0, 0)])
def test_a_hand_that_was_skipped_or_ends_at_the_first_answer_says_nothing_of_level(
    desk, database, seconds, grace, counted
):
    class_id, pupils = add_class(database, "Robins", ["Ada", "Ben"])
    with lesson(database, pupils, class_id=class_id, hands=[EASY], grace_seconds=grace) as play:
        play.wait(seconds).next_hand()
    assert class_report(desk, class_id).levels()["easy"] == (0, counted)


def test_a_pupil_who_joined_twice_is_counted_once_at_each_hand(desk, database):
    class_id, pupils = add_class(database, "Robins", ["Ada", "Ben"])
    with lesson(database, pupils, class_id=class_id, hands=[EASY, HARD]) as play:
        play.solve(play["Ada"])
        play.leave(play["Ada"], removed=True)
        play.seat("Ada").solve(play["Ada"])
        play.next_hand().wait(30).next_hand()
    assert class_report(desk, class_id).pupils[0].tally.solved == (1, 2)
