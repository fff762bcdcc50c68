from class24.game.teams import balance


def test_teams_are_even_in_size_and_strength_and_a_newcomer_counts_as_average():
    known = {1: 1.0, 2: 0.8, 3: 0.2, 4: 0.0}
    assert balance([[p] for p in range(1, 7)], "ab", known) == {
        1: "a",
        2: "b",
        5: "b",
        6: "a",
        3: "b",
        4: "a",
    }


def test_a_group_stays_together():
    assert balance([[1, 2], [3], [4]], "ab", {}) == {1: "a", 2: "a", 3: "b", 4: "b"}
