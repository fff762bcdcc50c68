"""The head's page: each class's use and growth."""

from datetime import date, datetime, timedelta

import pytest
from sqlalchemy import update

from class24.game.rating.learner import Learner
from class24.levels.profile import Profile
from class24.levels.standing import Point
from class24.reports.growth import journey_of
from class24.reports.overview import class_year
from class24.services.overview import overview
from class24.store import schema
from class24.store.classes import Pupil, SchoolClass
from class24.store.database import utc_now
from tests.reports.term import term
from tests.support.lessons import add_class, lesson

FRIDAY = date(2026, 12, 4)
NOON = datetime(2026, 12, 4, 12)


def pupil(gain, games=7, practice=False):
    """A game a day up to Friday. The first finds their level, and the last two are `gain` levels higher."""
    ratings = [350] * (games - 2) + [350 + 100 * gain] * 2
    points = [
        Point(NOON - timedelta(games - n), rating, 13, 10, None if practice else n, 13 * n)
        for n, rating in enumerate(ratings, 1)
    ]
    return journey_of(Pupil(1, 1, "", None, None), Profile(1, Learner(ratings[-1], 13 * games)), points, None)


def year_of(pupils, games=()):
    return class_year(SchoolClass(1, "Robins"), pupils, games, FRIDAY)


def test_growth_is_the_mean_of_those_who_have_played_enough_with_its_margin():
    found = year_of([*map(pupil, (1, 1.5, 2, 2.5, 3)), pupil(9, games=3)])
    assert (found.pupils, found.judged, found.solved, found.level.number) == (6, 5, 380, 5)
    assert found.growth == (2, pytest.approx(0.98, abs=0.02))  # 2.776 × 0.79 ÷ √5


def test_a_few_pupils_give_no_figure_and_a_change_within_chance_is_not_clear():
    few = year_of([pupil(2)] * 4)
    assert (few.growth, few.level, few.judged) == (None, None, 4)
    assert not year_of([*map(pupil, (-2, -1, 1, 2, 3))]).growth.is_clear
    assert not year_of([pupil(0.1)] * 30).growth.is_clear
    assert year_of([pupil(-0.5)] * 30).growth.is_clear


def test_a_week_counts_for_a_game_or_for_practice():
    games = [NOON - timedelta(days) for days in (14, 15, 77, 84)]
    found = year_of([pupil(0, games=3, practice=True)], games)
    assert [ago for ago, used in enumerate(reversed(found.weeks)) if used] == [0, 2, 11]
    assert (found.games, found.first, found.last) == (4, FRIDAY - timedelta(84), FRIDAY)


def test_the_school_is_this_years_classes_by_name_with_what_pupils_did_in_them(desk, database):
    wrens, _ = add_class(database, "Wrens", ["Ada", "Ben", "Absent"])
    robins, past = (add_class(database, name, ["Cy"])[0] for name in ("Robins", "Larks"))
    term(database, wrens, lambda _: {"Ada": 20, "Ben": 20}, 2)
    with lesson(database, ["Cy"], class_id=robins, demo=True):
        pass
    with database.writing() as db:
        db.execute(update(schema.classes).filter_by(id=past).values(archived_at=utc_now()))
        db.execute(update(schema.pupils).filter_by(name="Ben").values(joined_at=utc_now()))
    rows = overview(desk, date.today()).classes
    assert [(row.school_class.name, row.games, row.played, row.pupils, bool(row.last)) for row in rows] == [
        ("Robins", 0, 0, 1, False),
        ("Wrens", 2, 1, 3, True),
    ]
