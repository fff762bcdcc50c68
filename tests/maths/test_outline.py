from class24.maths.outline import outline_of, solved_outline, usual_hands


def test_the_listed_outlines_are_what_the_solver_finds():
    """If not, `python -m class24.maths.outline` prints the list afresh."""
    assert [hand for hand in usual_hands() if outline_of(hand) != solved_outline(hand)] == []


def test_other_games_are_solved_and_not_looked_up():
    assert outline_of((1, 2, 3, 4)).methods
    assert not outline_of((1, 2, 3, 4), signs="+-").methods
    assert not outline_of((1, 2, 3, 4), target=99).methods
    assert outline_of((3, 8)).methods == 1
