from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from class24.rooms.directory import Directory
from class24.services import classes, levels, reports
from class24.services.school import OWNER, Desk
from class24.store import backlog
from class24.store.database import open_database
from tests.support.lessons import lesson, simulate


@pytest.fixture
def desk(place):
    """With no live rooms, so there is nobody to give way to."""
    database = open_database(place)
    loop = SimpleNamespace(aside=lambda work, *given: work(*given), paced=iter)
    yield Desk(database, Directory(database, Mock()), loop, OWNER)
    database.close()


@pytest.fixture
def play(desk):
    """A race that has just been played to its end. Gives its id."""

    def race(class_id, *names, diary=None):
        with lesson(desk.database, names, class_id=class_id, max_hands=3) as game:
            simulate(game, lambda name, hand: 0.9 if name == names[0] else 0.2)
            game.diary = diary or {}
        with desk.database.writing() as db:
            backlog.add_game(db, game.id)
        return game.id

    return race


@pytest.fixture
def record(desk):
    """All that a pupil would miss."""

    def of(pupil):
        level, page = levels.level_of_pupil(desk, pupil), reports.pupil_page(desk, pupil)
        return {
            "level": (level.rating, level.stars, level.learner.badges(), level.learner.support, level.animal),
            "games": [(each.game.id, each.tallies[pupil]) for each in page.games],
            "figures": (page.summary.tally, page.summary.levels),
            "logbook": page.logbook,
            "practice": [(each.title, each.pupils[0].work) for each in page.practice],
        }

    return of


@pytest.fixture
def listed(desk):
    return lambda class_id: [pupil.shown for pupil in classes.class_details(desk, class_id).pupils]
