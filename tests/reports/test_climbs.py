"""The Climb in the reports, where everybody had their own hands."""

from random import Random

import pytest

from class24.game.rating.learner import Learner
from class24.services import games, reports
from tests.reports.scripted import NAMES, scripted_race
from tests.reports.term import climb
from tests.reports.test_exports import read_xlsx
from tests.support.lessons import add_class, lesson

LEVELS = {"Ada": Learner(150, 99), "Ben": Learner(950, 99)}


def scripted_climb(database, class_id, **settings):
    """Ada solves two and skips one. Ben solves three, one with a hint. The others do nothing."""
    with lesson(database, NAMES, "climb", class_id, learners=LEVELS, teams=2, **settings) as play:
        ada, ben = play["Ada"], play["Ben"]
        play.must(ben, "hint", deal=play.hand(ben).id)
        for turn in range(3):
            play.solve(ben)
            play.solve(ada) if turn else play.must(ada, "skip", deal=play.hand(ada).id)
            play.wait(10)
        play.teacher("end")
    return play


@pytest.fixture
def robins(database):
    return add_class(database, "Robins", NAMES)[0]


def test_a_climbs_report_ranks_nobody_and_lists_nobodys_hands(desk, database, robins):
    page = reports.game_page(desk, scripted_climb(database, robins).id)
    assert [(p.name, p.tally.solved, p.tally.hints, p.marks) for p in page.report.pupils[:3]] == [
        ("Ada", (2, 3), 0, ["skipped", "solved", "solved"]),
        ("Ben", (3, 3), 1, ["solved"] * 3),
        ("王小明", (0, 0), 0, []),
    ]
    assert {line.attendance.name for line in page.report.pupils} == {"PLAYED"}
    assert (page.hands, page.report.played.chances) == ([], [])
    [summary], _ = games.past_games(desk, robins, None, 5)
    assert (summary.leaders, summary.together) == ([], 5)


def test_typed_hands_are_each_listed_once_for_those_who_reached_them(desk, database, robins):
    hands = [[1, 2, 3, 4], [3, 8, 8, 9], [4, 6, 7, 7], [2, 2, 2, 3]]
    page = reports.game_page(desk, scripted_climb(database, robins, hands=hands).id)
    assert [hand.solved for hand in page.hands] == [(1, 2), (2, 2), (2, 2)]
    assert sum(rate.of for rate in reports.class_report(desk, robins).levels().values()) == 6


def test_a_strategy_is_never_used_only_by_those_whose_hands_called_for_it(desk, database, robins):
    with lesson(database, NAMES[:2], "climb", robins, learners=LEVELS) as play:
        skipped = play.hand(play["Ben"])
        play.must(play["Ben"], "skip", deal=skipped.id)
        play.must(play["Ada"], "skip", deal=play.hand(play["Ada"]).id)
    page = reports.class_page(desk, robins)
    assert [line[:3] for line in page.strategies] == [(skipped.dealt.strategy, 0, ["Ben"])]
    assert reports.pupil_page(desk, page.report.listed[0].id).strategies == []


def test_a_climb_does_not_lift_the_share_solved_in_other_games(desk, database, robins):
    scripted_race(database, robins)
    before = reports.class_page(desk, robins)
    scripted_climb(database, robins)
    after = reports.class_page(desk, robins)
    assert (after.shared, after.periods) == (before.total, before.periods)
    assert [(line.shared.solved, line.climbed) for line in after.report.pupils[:2]] == [
        ((2, 3), (2, 3)),
        ((2, 3), (3, 3)),
    ]


def test_a_climbs_exports_and_certificates_say_what_each_pupil_did(desk, database, robins):
    play = scripted_climb(database, robins)
    book = read_xlsx(reports.export_game(desk, play.id, "xlsx", "en").content)
    assert sorted(row[5:] for row in book["Hands"][1:]) == [
        ["Ada", "Skipped", 0],
        *[["Ada", "Solved", 0]] * 2,
        *[["Ben", "Solved", 0]] * 2,
        ["Ben", "Solved", 1],
    ]
    assert {(row[2], row[-1] == 24) for row in book["Answers"][1:]} == {("Ada", False), ("Ben", True)}
    header, ada, *_ = read_xlsx(reports.export_class(desk, robins, None, "xlsx", "en").content)["Pupils"]
    assert dict(zip(header, ada, strict=True)).items() >= {
        ("Hands in the Climb", 3),
        ("Solved in the Climb", 2),
    }
    awards, _ = reports.certificates(desk, play.id)
    honours = ["For solving 2 hands", "For solving 3 hands", "For taking part", "For taking part"]
    assert [(award.name, str(award.honour)) for award in awards] == [
        (name, f"{honour} in the Climb") for name, honour in zip(NAMES, honours, strict=True)
    ]


@pytest.mark.parametrize(("weak", "named"), [(None, []), ("3x8", ["3x8"])])
def test_teach_next_finds_a_weak_strategy_and_calls_no_slow_pupil_behind(desk, database, weak, named):
    bases = {f"Pupil {n}": (20, 35, 90)[n % 3] for n in range(15)}
    learners = {name: Learner({20: 950, 35: 750, 90: 420}[base], 99) for name, base in bases.items()}
    class_id, pupils = add_class(database, "Robins", [*bases, "Silent"])
    for seed in range(3):
        with lesson(database, pupils, "climb", class_id, seed=seed, learners=learners) as play:
            climb(play, bases, Random(seed), lambda dealt: 2.5 if dealt.strategy == weak else 1)
    page = reports.class_page(desk, class_id)
    advice = page.advice
    assert ([topic.key for topic in advice.topics], advice.enough) == (named, True)
    said = {worry.person: list(map(str, worry.reasons)) for worry in advice.worries if worry.reasons}
    assert said.pop(pupils["Silent"]) == [
        "Sent no answer in the Climb. Check their tablet, then sit with them."
    ]
    assert weak or not said
    for line in page.report.pupils:
        if line.pupil.id in said:  # The weakness can make a pupil skip half of their hands.
            solved, of = line.climbed
            assert said[line.pupil.id] == [f"Skipped {of - solved} of {of} hands in the Climb."]
            assert solved < 0.6 * of


def test_a_follow_up_to_a_young_classs_climb_has_small_hands(desk, database, robins):
    with lesson(database, NAMES, "climb", robins, age=7) as play:
        play.teacher("end")
    hands = games.follow_up_game(desk, play.id, "3x8")["settings"]["hands"]
    assert ({len(hand) for hand in hands}, max(map(max, hands)) <= 10) == ({3}, True)
