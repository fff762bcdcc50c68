"""A pupil goes to another class, leaves, or comes back."""

import csv
import io

import pytest
from openpyxl import load_workbook

from class24.course.tickets import FromAssignment
from class24.services import assignments, classes, erasing, games, practice, reports
from class24.text import Refusal
from tests.support.lessons import add_class
from tests.support.stored import everything


def move(desk, pupil, to):
    classes.change_pupil(desk, pupil, {"class": to})


def absent(desk, game):
    return [pupil.shown for pupil in games.game_report(desk, game).absent]


def players(desk, game):
    return sorted(line.name for line in games.game_report(desk, game).pupils)


@pytest.fixture
def school(desk, play):
    """Ada has a game, a diary, practice and support in the first class."""
    (old, pupils), (new, _) = (
        add_class(desk.database, "3A", ["Ada", "Ben"]),
        add_class(desk.database, "3B", ["Cy"]),
    )
    ada, game = pupils["Ada"], play(old, "Ada", "Ben", diary={"Ada": "I like eights", "Ben": "Bens diary"})
    classes.change_pupil(desk, ada, {"support": {"highest_level": 9}})
    code = assignments.set_practice(desk, "lesson:4", old)
    practice.hints(desk, FromAssignment(code, ada, 0), 1)
    return old, new, ada, game


def test_the_whole_record_goes_with_them(desk, school, record, listed):
    old, new, ada, game = school
    before = record(ada)
    assert before["level"][1] > 0
    assert (len(before["games"]), len(before["practice"])) == (1, 1)
    assert before["logbook"].diary == {game: "I like eights"}
    move(desk, ada, new)
    assert (listed(old), listed(new)) == (["Ben"], ["Ada", "Cy"])
    assert record(ada) == before


def test_homework_for_them_alone_comes_along_and_what_they_share_stays(desk, school):
    old, new, ada, _ = school
    alone, shared = (
        assignments.set_practice(desk, "at-level:10", old, chosen=chosen)
        for chosen in ([ada], list(assignments.pupils(desk, old)))
    )
    move(desk, ada, new)
    assert [assignments.results(desk, code).assignment.class_id for code in (alone, shared)] == [new, old]
    assert practice.carry_on(desk, alone, ada, None).hand


def test_they_miss_only_the_games_of_the_class_that_they_were_in(desk, school, play):
    old, new, ada, first = school
    missed, before_they_came = play(old, "Ben"), play(new, "Cy")
    move(desk, ada, new)
    after_they_went, missed_there = play(old, "Ben"), play(new, "Cy")
    move(desk, ada, old)
    missed_again, after_they_went_back = play(old, "Ben"), play(new, "Cy")
    assert players(desk, first) == ["Ada", "Ben"]
    assert [absent(desk, game) for game in (missed, missed_there, missed_again)] == [["Ada"]] * 3
    assert [absent(desk, game) for game in (before_they_came, after_they_went, after_they_went_back)] == [
        []
    ] * 3
    book = load_workbook(io.BytesIO(reports.export_class(desk, old, None, "xlsx", "en").content))
    assert [row[-1] for row in book["Games"].values if row[2] == "Ada"] == ["Played", *["Did not join"] * 2]


def test_a_namesake_in_the_new_class_is_told_apart_and_old_reports_keep_their_names(desk, school, listed):
    old, _, ada, game = school
    new, _ = add_class(desk.database, "4A", ["ada"])
    move(desk, ada, new)
    assert listed(new) == ["Ada (1)", "ada (2)"]
    assert players(desk, game) == ["Ada", "Ben"]
    move(desk, ada, old)
    assert (listed(old), listed(new)) == (["Ada", "Ben"], ["ada"])


def test_two_namesakes_stay_apart_in_the_reports_of_the_class_that_one_leaves(desk, play):
    old, pupils = add_class(desk.database, "3A", ["Maya", "Maya"])
    game = play(old, "Maya (1)", "Maya (2)")
    move(desk, pupils["Maya (1)"], add_class(desk.database, "3B", [])[0])
    assert players(desk, game) == ["Maya", "Maya (1)"]


def test_a_team_is_kept_only_where_it_exists_and_is_theirs_again_when_they_come_back(desk):
    old = classes.add_class(desk, "3A", [("Ada", "Owls"), ("Ben", "Owls")])
    houses, others = (
        classes.add_class(desk, "3B", [("Cy", "owls")]),
        classes.add_class(desk, "3C", [("Di", "Red")]),
    )
    ada, teams = classes.class_details(desk, old).pupils[0].id, []
    for to in (houses, others, old):
        move(desk, ada, to)
        teams.append(classes.class_details(desk, to).pupils[0].team)
    assert teams == ["owls", None, "Owls"]


def test_practice_for_them_alone_can_still_be_done(desk, school):
    old, new, ada, _ = school
    code = assignments.set_practice(desk, "lesson:5", old, ada)
    move(desk, ada, new)
    assert practice.open_assignment(desk, code, ada).tasks


def test_a_leaver_is_off_the_list_and_comes_back_with_their_record(desk, school, play, record, listed):
    old, _, ada, _ = school
    before = record(ada)
    classes.change_pupil(desk, ada, {"left": True})
    meanwhile = play(old, "Ben")
    assert (listed(old), record(ada)) == (["Ben"], before)
    move(desk, ada, old)
    assert (listed(old), record(ada), absent(desk, meanwhile)) == (["Ada", "Ben"], before, [])


def test_erasing_the_old_class_leaves_their_record_whole_and_nothing_of_the_others(
    desk, place, school, record, play
):
    old, new, ada, game = school
    move(desk, ada, new)
    play(new, "Ada", "Cy")
    before = record(ada)
    erasing.erase_class(desk, old)
    assert record(ada) == before
    assert b"Bens diary" not in everything(place)
    with pytest.raises(Refusal):
        games.game_report(desk, game)
    assert b"I like eights" in everything(place)
    erasing.erase_pupil(desk, ada)
    assert b"I like eights" not in everything(place)


def test_what_was_kept_follows_a_merge(desk, school, record):
    old, new, ada, game = school
    move(desk, ada, new)
    erasing.erase_class(desk, old)
    stars, cy = record(ada)["level"][1], classes.class_details(desk, new).pupils[-1].id
    classes.merge_pupils(desk, ada, cy)
    assert (record(cy)["level"][1], record(cy)["logbook"].diary) == (stars, {game: "I like eights"})


@pytest.mark.parametrize("with_their_class", [False, True])
def test_erasing_a_pupil_reaches_their_former_class(desk, place, play, with_their_class):
    old, pupils = add_class(desk.database, "3A", ["Zuleika", "Ben"])
    new, _ = add_class(desk.database, "3B", [])
    game = play(old, "Zuleika", "Ben", diary={"Zuleika": "Zuleika wrote this"})
    typed = play(old, "ZULEIKA", "Ben")  # as a guest
    move(desk, pupils["Zuleika"], new)
    classes.change_pupil(desk, pupils["Zuleika"], {"name": "Zu Dobson"})
    if with_their_class:
        erasing.erase_class(desk, new)
    else:
        erasing.erase_pupil(desk, pupils["Zuleika"])
    assert (players(desk, game), players(desk, typed)) == (["Ben"], ["Ben"])
    assert b"zuleika" not in everything(place).lower()
    assert b"Dobson" not in everything(place)


def test_the_old_class_reports_on_those_who_remain(desk, school):
    old, new, ada, _ = school
    move(desk, ada, new)
    rows = csv.reader(io.StringIO(reports.export_class(desk, old, None, "csv", "en").content.decode()))
    assert [row[0] for row in rows][1:] == ["Ben"]
