from contextlib import ExitStack

import pytest

from tests.support.staff import owner
from tests.support.tournaments import Cup

# Worth 1, 1, 2 and 3.
HANDS = [[1, 2, 3, 4], [6, 6, 6, 6], [1, 3, 5, 8], [3, 3, 8, 8]]


@pytest.fixture
def head(server):
    return owner(server)


@pytest.fixture
def make_cup(head):
    """With typed hands, unless a number of them is asked for."""
    with ExitStack() as stack:

        def make(*classes, by=head, settings=None, **fields):
            typed = {} if "hands" in fields else {"hands": HANDS}
            return stack.enter_context(Cup(by, classes, settings=typed | (settings or {}), **fields))

        yield make
