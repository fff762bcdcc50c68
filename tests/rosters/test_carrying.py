"""Matching next year's lists to the pupils whom a school has."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from class24.rosters.carrying import Child, Found, carry_over


def school(*names, class_id=1, first=1):
    return [Child(number, class_id, [name]) for number, name in enumerate(names, first)]


@pytest.mark.parametrize("line", ["Maya Patel", "MAYA  patel", "Patel, Maya", "Ｍaya Patel"])
def test_the_same_name_is_the_same_child(line):
    assert carry_over([line], school("Maya Patel")) == [Found(1)]


@pytest.mark.parametrize(
    ("line", "known", "why"),
    [
        ("Rene Dubois", "René Dubois", "spelling"),
        ("Lucja Wojcik", "Łucja Wójcik", "spelling"),
        ("Patel Maya", "Maya Patel", "spelling"),
        ("Mary Jane O’Neil", "Mary-Jane O'Neil", "spelling"),
        ("陳偉", "陈伟", "spelling"),
        ("伟陈", "陈伟", "spelling"),
        ("Maya Rose Patel", "Maya Patel", "similar"),
        ("Maya Patel", "Maya P.", "similar"),
        ("Maya Patel", "Maya", "similar"),
        ("Samuel Lee", "Sam Lee", "similar"),
        ("Mia Patel", "Mya Patel", "similar"),
        ("张子涵", "张梓涵", "similar"),
    ],
)
def test_a_name_that_is_nearly_the_same_is_asked_about(line, known, why):
    assert carry_over([line], school(known)) == [Found(None, why, (1,))]


@pytest.mark.parametrize(("line", "known"), [("Ben Patel", "Maya Patel"), ("Al", "Ed"), ("王伟", "王芳")])
def test_another_name_is_a_new_child(line, known):
    assert carry_over([line], school(known)) == [Found()]


def test_namesakes_are_asked_about_on_either_side():
    assert carry_over(["Maya"], school("Maya", "maya")) == [Found(None, "namesake", (1, 2))]
    assert carry_over(["Maya", "Maya"], school("Maya")) == [Found(None, "namesake", (1,))] * 2
    assert carry_over(["Rene"], school("Rene", "René")) == [Found(None, "namesake", (1, 2))]
    assert carry_over(["René", "Rene"], school("Rene", "René")) == [Found(2), Found(1)]


def test_a_label_tells_namesakes_apart():
    children = [Child(1, 1, ["Maya", "Maya (J)"]), Child(2, 1, ["Maya", "Maya (P)"])]
    assert carry_over(["Maya (P)", "Maya (J)"], children) == [Found(2), Found(1)]


def test_a_former_name_and_a_leaver_are_asked_about():
    children = [Child(1, 1, ["Ada Obi"], former=["Ada Eze"]), Child(2, 9, ["Ben Lee"], left=True)]
    assert carry_over(["Ada Eze", "Ben Lee"], children) == [
        Found(None, "former", (1,)),
        Found(None, "left", (2,)),
    ]


def test_a_newcomer_is_not_given_the_record_of_a_namesake_in_the_class_that_leaves():
    children = school("Ada", "Ben") + school("Maya", "Ned", "Ola", "Pat", class_id=2, first=3)
    assert carry_over(["Ada", "Ben", "Maya"], children) == [Found(1), Found(2), Found(None, "alone", (3,))]


NAMES = st.lists(
    st.sampled_from(["Ana", "ANA", "Aná", "Ana Li", "Li Ana", "Li, Ana", "陈伟", "陳偉", "Bo", "-"])
)


@given(NAMES, NAMES)
def test_no_pupil_is_given_to_two_lines_or_offered_once_given(lines, known):
    found = carry_over(lines, school(*known))
    certain = [each.pupil for each in found if each.pupil]
    assert len(certain) == len(set(certain))
    assert not set(certain) & {pupil for each in found for pupil in each.maybe}
