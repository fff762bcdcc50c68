"""The hands on a page for parents are of the level that its words describe."""

import pytest

from class24.game.rating.hands import rate_hand
from class24.game.rating.learner import Learner, Support
from class24.game.rating.scale import LEVELS, level_at
from class24.levels.profile import Profile
from class24.reports.growth import journey_of
from class24.reports.parents import letter_for
from class24.store.classes import Pupil


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.number)
def test_the_hands_match_the_words(level):
    for pupil in range(1, 6):
        profile = Profile(pupil, Learner(support=Support(start_level=level.number)))
        letter = letter_for(journey_of(Pupil(pupil, 1, "Ada", None, None), profile, [], None))
        tasks = [task for task, _ in letter.examples + letter.to_try]
        found = [level_at(rate_hand(tuple(sorted(task.values)), task.target, task.signs)) for task in tasks]
        assert found == [letter.working_on] * 6 == [level] * 6
