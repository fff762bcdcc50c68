"""Levels over time, for simulated pupils whose growth is known."""

from datetime import datetime, timedelta
from statistics import linear_regression

import pytest

from class24.game.rating.learner import Learner, Outcome, Support
from class24.levels.entries import Entry, encode
from class24.levels.profile import Profile
from class24.levels.standing import Point, fold
from class24.reports.growth import class_levels, journey_of
from class24.reports.parents import letter_for
from class24.services.reports import class_page, pupil_page
from class24.store.classes import Pupil
from class24.store.ledger import Line
from tests.reports.term import term
from tests.support.lessons import add_class

ADA = Pupil(1, 1, "Ada", None, None)
SEPTEMBER = datetime(2026, 9, 1, 12)


def journey(ratings, solved=10, since=None, **support):
    """A game of 13 hands a day."""
    points = [
        Point(SEPTEMBER + timedelta(n), rating, 13, solved, n + 1, 13 * (n + 1))
        for n, rating in enumerate(ratings)
    ]
    learner = Learner(ratings[-1] if ratings else None, 13 * len(ratings), support=Support(**support))
    return journey_of(ADA, Profile(1, learner), points, since)


@pytest.mark.parametrize("format", ["climb", "race"])
def test_a_weak_child_who_became_40_per_cent_faster_over_a_term_sees_a_rising_line(desk, database, format):
    class_id, pupils = add_class(database, "Robins", ["Grows", "Steady", "Quick"])

    def bases(far):
        return {"Grows": 90 * (1 - 0.4 * far), "Steady": 35, "Quick": 15}

    # The line has a spot for each week, so the games keep to their days of the week, whenever this runs.
    since_friday = (datetime.now() - datetime(2024, 1, 5, 6)) / timedelta(1) % 7
    term(database, class_id, bases, 24, format, ended_days_ago=since_friday)
    line = [spot.height for spot in pupil_page(desk, pupils["Grows"]).journey.line() if spot.settled]
    assert linear_regression(range(len(line)), line).slope * len(line) > 0.5  # levels
    levels = class_page(desk, class_id).levels
    assert sum(levels.spread.values()) == levels.judged == 3
    assert "Steady" not in [pupil.name for pupil, _ in levels.grown]


def test_finding_a_strong_pupils_level_is_not_growth():
    found = journey([550, 850, 870, 830, 860, 880, 840, 850])
    assert [spot.settled for spot in found.line()] == [False] + [True] * 7
    assert (found.gain.is_clear, class_levels([found]).grown) == (False, [])


def test_growth_needs_several_games_at_each_end_and_keeps_to_the_period():
    ratings = [300, 300, 320, 400, 450, 500, 520, 510, 510, 520, 500, 510]
    assert journey(ratings[:6]).gain is None
    assert [(pupil, round(gain.levels)) for pupil, gain in class_levels([journey(ratings)]).grown] == [
        (ADA, 2)
    ]
    assert not journey(ratings, since=SEPTEMBER + timedelta(6)).gain.is_clear


def test_a_years_line_has_few_enough_spots_to_read_and_stays_on_the_chart():
    line = journey([4 * day for day in range(300)]).line()
    assert 8 <= len(line) <= 21
    heights = [spot.height for spot in line]
    assert heights == sorted(set(heights))
    assert [int(spot.height) for spot in line] == [spot.level.number for spot in line]


@pytest.mark.parametrize(
    ("found", "can", "working_on"),
    [
        (journey([]), [], 3),
        (journey([400] * 5, solved=0), [], 4),
        (journey([40] * 5, solved=1), [], 1),
        (journey([40] * 5), [1], 2),
        (journey([520] * 5), [4, 3, 2], 5),
        (journey([560] * 5), [5, 4, 3], 6),
        (journey([900] * 5, highest_level=2), [2, 1], 3),
        (journey([1150] * 5), [10, 9, 8], None),
    ],
)
def test_parents_are_told_only_what_the_record_shows(found, can, working_on):
    letter = letter_for(found)
    assert [level.number for level in letter.can] == can
    assert (letter.working_on and letter.working_on.number) == working_on
    hands = letter.examples + letter.to_try
    assert len({task.values for task, _ in hands}) == 6
    assert {task.judge(str(method)).verdict for task, method in hands} == {"correct"}


def test_parents_hear_of_growth_only_when_it_is_clear():
    assert letter_for(journey([300, 300, 320, 400, 450, 500, 520, 510])).gain
    assert not letter_for(journey([300, 510, 520, 480, 450, 500, 520, 510])).gain
    assert not letter_for(journey([700, 700, 720, 600, 450, 500, 520, 510])).gain


def test_glimpses_of_hands_that_others_won_do_not_settle_a_level_so_finding_it_later_is_no_growth():
    def play(game, hands, credit, weight, rating):
        outcome = Outcome((3, 8), 24, rating, credit, weight, bool(credit))
        data, at = encode(Entry(outcome=outcome)), SEPTEMBER + timedelta(game)
        return [Line(100 * game + n, game, 1, str(n), data, at, False, False) for n in range(hands)]

    races = [line for game in range(1, 7) for line in play(game, 13, 0, 0.03, 700)]
    climbs = [line for game in range(7, 10) for line in play(game, 12, 1, 1, 500)]
    standing = fold(None, Support(), races + climbs)
    found = journey_of(ADA, Profile(1, standing.learner), standing.points, None)
    assert standing.points[-1].rating - standing.points[5].rating > 200
    assert (class_levels([found]).grown, found.unsettled) == ([], 7)
