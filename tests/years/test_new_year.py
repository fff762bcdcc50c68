"""A new school year, and erasing its leavers."""

from datetime import timedelta

import pytest

from class24.services import (
    assignments,
    backups,
    classes,
    erasing,
    games,
    leavers,
    new_year,
    past_classes,
    reports,
    teachers,
    year_preview,
)
from class24.services.class_steps import Line
from class24.services.new_year import NewClass, Placed, Plan
from class24.services.year_preview import NewList
from class24.store import keycards, rooms
from class24.store.database import utc_now
from class24.text import Refusal, Text
from tests.support.lessons import add_class
from tests.support.stored import query


def preview(desk, lists):
    return year_preview.preview(desk, [NewList(name, names) for name, names in lists.items()])


def plan_for(desk, lists, ending, **answers):
    """`answers` say who a name is, where the preview is not to be followed."""
    found = preview(desk, lists)
    new = [
        NewClass(
            name,
            [Placed(Line(n), answers.get(n, line.pupil)) for n, line in zip(names, each.found, strict=True)],
            each.age,
        )
        for (name, names), each in zip(lists.items(), found.proposals, strict=True)
    ]
    return Plan(found.version, new, ending)


def dump(place):
    return [set(query(place, f"SELECT * FROM {table}")) for table in ("classes", "pupils", "stays", "rooms")]


def refused(act, *arguments):
    with pytest.raises(Refusal) as refusal:
        act(*arguments)
    return refusal.value.code


def names_of_leavers(desk):
    return [each.pupil.name for each in leavers.list_leavers(desk).listed]


@pytest.fixture
def school(desk):
    (three, young), (four, older) = (
        add_class(desk.database, "Year 3", ["Ada", "Ben", "Cy"]),
        add_class(desk.database, "Year 4", ["Di", "Ed"]),
    )
    classes.change_class(desk, three, {"age": 8})
    return three, four, young | older


LISTS = {"Year 3": ["Flo", "Gus"], "Year 4": ["Ben", "ada", "Hal"]}


def test_records_are_carried_over_and_the_rest_is_archived(desk, place, store, school, play, record, listed):
    three, four, pupils = school
    game = play(three, "Ada", "Cy")
    before, as_it_was = record(pupils["Ada"]), dump(place)
    outcome = new_year.start(desk, plan_for(desk, LISTS, [three, four]))
    assert (outcome.carried, outcome.new, outcome.left, outcome.archived) == (2, 3, 3, 2)
    assert [listed(each) for each in outcome.classes] == [["Flo", "Gus"], ["Ada", "Ben", "Hal"]]
    assert [each.id for each in classes.list_classes(desk)] == outcome.classes
    assert [(each.id, each.pupils) for each in past_classes.list_past_classes(desk)] == [
        (three, 3),
        (four, 2),
    ]
    assert names_of_leavers(desk) == ["Cy", "Di", "Ed"]
    assert record(pupils["Ada"]) == before
    assert [pupil.shown for pupil in games.game_report(desk, game).absent] == ["Ben"]
    if store == "sqlite":
        (backup,) = backups.kept(desk).backups
        assert (backup.label, dump(backup.path)) == ("new-year", as_it_was)


def test_an_old_class_report_stays_as_it_was_while_its_pupils_play_on(desk, school, play):
    three, four, _ = school
    play(three, "Ada", "Ben", "Cy")
    assignments.set_practice(desk, "lesson:4", three)

    def report():
        page = reports.class_page(desk, three)
        exported = reports.export_class(desk, three, None, "csv", "en").content
        return page.report.pupils, page.total, exported, [len(each.pupils) for each in page.practice]

    before = report()
    play(new_year.start(desk, plan_for(desk, LISTS, [three, four])).classes[1], "Ada", "Ben")
    assert report() == before


def test_the_preview_suggests_ages_and_asks_about_classes_that_are_on_no_list(desk, school):
    found = preview(desk, {"Robins": ["Ada", "Ben"]})
    assert [each.ends for each in found.old] == [True, None]
    assert found.proposals[0].age == 9
    assert [each.age for each in preview(desk, LISTS).proposals] == [8, 9]


def test_a_class_that_carries_on_loses_only_those_who_are_placed(desk, school, listed):
    three, four, pupils = school
    outcome = new_year.start(desk, plan_for(desk, {"Robins": ["Ada", "Ben", "Di"]}, [three]))
    assert (listed(four), listed(outcome.classes[0])) == (["Ed"], ["Ada", "Ben", "Di"])
    assert names_of_leavers(desk) == ["Cy"]
    again = new_year.start(desk, plan_for(desk, {"Wrens": ["Cy", "Ed"]}, [four], Cy=pupils["Cy"]))
    assert (again.carried, listed(again.classes[0]), names_of_leavers(desk)) == (2, ["Cy", "Ed"], [])


def test_a_corrected_match_takes_the_new_name_and_namesakes_are_numbered(desk, school, listed):
    three, _, pupils = school
    plan = plan_for(desk, {"Robins": ["Adaeze", "Ivy", "Ivy"]}, [three], Adaeze=pupils["Ada"])
    assert listed(new_year.start(desk, plan).classes[0]) == ["Adaeze", "Ivy (1)", "Ivy (2)"]
    assert preview(desk, {"Next": ["Ada"]}).proposals[0].found[0][1:] == ("former", (pupils["Ada"],))


def test_pupils_whose_names_no_code_showed_stay_hidden_in_their_new_class(desk, school):
    with desk.database.writing() as db:
        keycards.require(db, school[0], True)
    outcome = new_year.start(desk, plan_for(desk, {"Robins": ["Ada", "Ben"], "Wrens": ["Di"]}, school[:2]))
    with desk.database.reading() as db:
        assert [keycards.are_required(db, each) for each in outcome.classes] == [True, False]


def test_a_second_press_changes_nothing_and_takes_no_second_backup(desk, place, store, school):
    plan = plan_for(desk, LISTS, school[:2])
    outcome, once = new_year.start(desk, plan), dump(place)
    assert (new_year.start(desk, plan), dump(place)) == (outcome, once)
    assert refused(new_year.start, desk, plan._replace(ending=[])) == "stale_preview"
    if store == "sqlite":
        assert len(backups.kept(desk).backups) == 1


@pytest.mark.parametrize(
    "during_the_backup", [False, pytest.param(True, marks=pytest.mark.sqlite_only("only it is backed up"))]
)
def test_a_pupil_added_since_the_preview_does_not_become_a_leaver(
    desk, school, monkeypatch, during_the_backup
):
    plan = plan_for(desk, LISTS, school[:2])

    def add(*_):
        classes.add_pupils(desk, school[0], [Line("Late")], False)

    monkeypatch.setattr(backups, "take", add) if during_the_backup else add()
    assert refused(new_year.start, desk, plan) == "stale_preview"
    assert names_of_leavers(desk) == []


def test_a_game_since_the_preview_does_not_spoil_it(desk, school, play):
    plan = plan_for(desk, LISTS, school[:2])
    play(school[0], "Ada")
    assert new_year.start(desk, plan).carried == 2


def test_whatever_goes_wrong_nothing_has_changed(desk, place, store, school, monkeypatch):
    three, four, pupils = school
    before = dump(place)
    twice = plan_for(desk, LISTS, [three, four], Flo=pupils["Ben"])
    assert refused(new_year.start, desk, twice) == "matched_twice"
    assert refused(new_year.start, desk, plan_for(desk, LISTS, [three, four], Flo=999)) == "no_such_pupil"
    # The first class is archived and made anew before the second is found to clash.
    assert refused(new_year.start, desk, plan_for(desk, LISTS, [three])) == "name_taken"

    def full(*_):
        raise Refusal("backup_failed", Text("the disk is full"))

    monkeypatch.setattr(backups, "take", full)
    if store == "sqlite":
        assert refused(new_year.start, desk, plan_for(desk, LISTS, [three, four])) == "backup_failed"
    assert dump(place) == before


def test_an_archived_class_takes_no_pupil_room_or_practice(desk, school):
    three, four, pupils = school
    code = assignments.set_practice(desk, "lesson:4", three)
    new_year.start(desk, plan_for(desk, LISTS, [three, four]))
    assert assignments.results(desk, code).assignment.closed

    def open_room():
        with desk.database.writing() as db:
            rooms.add_room(db, three, "typed", False, 1, 1)

    assert {
        refused(open_room),
        refused(assignments.close_assignment, desk, code, False),
        refused(assignments.set_practice, desk, "lesson:4", three),
        refused(classes.add_pupils, desk, three, [Line("Zed")], False),
        refused(classes.change_pupil, desk, pupils["Ada"], {"class": three}),
    } == {"class_archived"}


def test_erasing_last_year_keeps_the_records_that_were_carried(desk, school, play, record):
    three, four, pupils = school
    play(three, "Ada", "Cy")
    new_year.start(desk, plan_for(desk, LISTS, [three, four]))
    before = record(pupils["Ada"])
    erasing.erase_class(desk, three)
    assert (record(pupils["Ada"]), names_of_leavers(desk)) == (before, ["Di", "Ed"])


def test_leavers_are_erased_only_when_a_time_is_chosen_and_is_up(desk, store, school, play):
    three, four, pupils = school
    game = play(three, "Ada", "Cy")
    fourth = new_year.start(desk, plan_for(desk, LISTS, [three, four])).classes[1]
    leavers.erase_due(desk, utc_now() + timedelta(9999))
    leavers.keep_for(desk, 30)
    leavers.erase_due(desk, utc_now() + timedelta(29))
    assert names_of_leavers(desk) == ["Cy", "Di", "Ed"]
    classes.change_pupil(desk, pupils["Di"], {"class": fourth})
    leavers.erase_due(desk, utc_now() + timedelta(31))
    assert names_of_leavers(desk) == []
    assert [line.name for line in games.game_report(desk, game).pupils] == ["Ada"]
    assert "Di" in [pupil.name for pupil in classes.class_details(desk, fourth).pupils]
    if store == "sqlite":  # An erasure costs no backup.
        assert [each.label for each in backups.kept(desk).backups] == ["new-year"]


def test_a_past_years_class_can_be_given_to_a_teacher_who_has_this_years_of_that_name(desk):
    past, _ = add_class(desk.database, "3B", ["Ada"])
    (present,) = new_year.start(desk, plan_for(desk, {"3B": ["Ben"]}, [past])).classes
    teacher = teachers.invite(desk, "Ann", "teacher", [present], None).id
    teachers.set_teachers(desk, past, [teacher])
    classes.change_class(desk, past, {"name": "3b"})
    assert [each.id for each in teachers.teachers_of_class(desk, past)] == [teacher]
    assert classes.find_class(desk, past).name == "3b"
