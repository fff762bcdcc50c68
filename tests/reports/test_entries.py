"""A report says what happened to each child, however many entries they had and whoever used their name."""

import pytest

from class24.reports.entries import Attendance
from class24.services import games, reports
from class24.store import classes, rooms
from tests.reports.test_exports import read_csv, read_xlsx
from tests.support.lessons import add_class, add_pupils, lesson

HANDS = [[1, 2, 3, 4], [3, 8, 8, 9], [4, 6, 7, 7]]


def csv_of(desk, play):
    header, *rows = read_csv(reports.export_game(desk, play.id, "csv", "en").content)
    return [dict(zip(header, row, strict=True)) for row in rows]


def games_sheet(desk, class_id):
    header, *rows = read_xlsx(reports.export_class(desk, class_id, None, "xlsx", "en").content)["Games"]
    return [dict(zip(header, row, strict=True)) for row in rows]


def pick(rows, *columns):
    return [tuple(row[column] for column in columns) for row in rows]


def twice_in_a_game(database, class_id, second_name):
    with lesson(database, ["Ada", "Ben"], class_id=class_id, hands=HANDS) as play:
        first = play["Ada"]
        play.solve(first)
        play.next_hand().leave(first, removed=True)
        play.seat(second_name).solve(play[second_name])
        play.next_hand().wait(30).next_hand()
    with database.writing() as db:
        rooms.write_diary(db, play.id, first, "Look for 3 × 8.")
        rooms.write_diary(db, play.id, play[second_name], "Brackets first.")
    return play


@pytest.mark.parametrize("case", ["rejoined", "guest counted later", "no class"])
def test_one_child_with_two_entries_is_one_row_with_both_diaries(desk, database, case):
    class_id, pupils = (None, {}) if case == "no class" else add_class(database, "Robins", ["Ada", "Ben"])
    play = twice_in_a_game(database, class_id, "Addy" if case == "guest counted later" else "Ada")
    if case == "guest counted later":
        assert reports.class_report(desk, class_id).pupils[0].tally.solved == (1, 2)
        with database.writing() as db:
            classes.enrol(db, [play["Addy"]], classes.find_pupil(db, pupils["Ada"]))

    both, report = "Look for 3 × 8.\nBrackets first.", games.game_report(desk, play.id)
    assert [(p.name, p.score, p.tally.solved, p.marks, p.diary, p.attendance) for p in report.pupils] == [
        ("Ada", 8, (2, 3), ["solved", "solved", "blank"], both, Attendance.PLAYED),
        ("Ben", 0, (0, 3), ["blank"] * 3, "", Attendance.PLAYED),
    ]
    assert [hand.solved for hand in report.hands()] == [(1, 2), (1, 2), (0, 2)]
    assert pick(csv_of(desk, play), "Name", "Score", "Maths diary") == [("Ada", "8", both), ("Ben", "0", "")]
    [listed], _ = games.past_games(desk, None, None, 1)
    assert (listed.pupils, listed.leaders) == (2, [("Ada", 8)])
    if class_id:
        page = reports.pupil_page(desk, pupils["Ada"])
        assert (page.summary.tally.solved, page.logbook) == ((2, 3), ({play.id: 8}, {play.id: both}))
        assert pick(games_sheet(desk, class_id), "Name", "Score", "Maths diary")[0] == ("Ada", 8, both)


def test_a_pupil_who_was_away_for_the_whole_game_has_no_hands_and_is_no_worry(desk, database):
    class_id, pupils = add_class(database, "Robins", ["Ada", "Ben", "Cy"])
    with lesson(database, ["Ada", "Ben", "Cy"], class_id=class_id, max_hands=8, away=["Cy"]) as play:
        for _ in range(8):
            play.solve(play["Ada"])
            play.next_hand()
    page = reports.game_page(desk, play.id)
    assert [(p.name, p.tally.solved, p.attendance) for p in page.report.pupils] == [
        ("Ada", (8, 8), Attendance.PLAYED),
        ("Ben", (0, 8), Attendance.PLAYED),
        ("Cy", (0, 0), Attendance.AWAY),
    ]
    for advised in (page, reports.class_page(desk, class_id)):
        assert [advised.people[worry.person][0] for worry in advised.advice.worries] == ["Ben"]
    assert reports.pupil_page(desk, pupils["Cy"]).games == []
    assert pick(games_sheet(desk, class_id), "Name", "Hands", "Attendance")[-1] == ("Cy", 0, "Away")


def test_what_somebody_did_under_a_wrong_name_is_not_that_pupils(desk, database):
    class_id, pupils = add_class(database, "Robins", ["Ada", "Ben"])
    with lesson(database, pupils, class_id=class_id, hands=HANDS) as own:
        own.solve(own["Ada"])
        own.diary["Ada"] = "Mine."
        own.teacher("end")
    with lesson(database, pupils, class_id=class_id, hands=HANDS) as other:
        other.solve(other["Ada"])
        other.diary["Ada"] = "Not mine."
        other.next_hand().free_seat("Ada").teacher("end")

    page = reports.pupil_page(desk, pupils["Ada"])
    assert (page.summary.tally.solved, page.logbook) == ((1, 1), ({own.id: 4}, {own.id: "Mine."}))
    assert pick(csv_of(desk, other), "Name", "Score", "Attendance") == [
        ("Ada", "4", "Somebody else tapped this name"),
        ("Ben", "0", "Played"),
        ("Ada", "", "Did not join"),
    ]
    report = games.game_report(desk, other.id)
    assert list(map(str, report.hands()[0].methods[0].finders)) == ["Somebody playing as Ada"]
    assert report.guests == []  # Erasing that entry would erase the pupil's other games.


def test_a_pupil_who_was_freed_by_mistake_and_restored_keeps_their_answers(desk, database):
    class_id, pupils = add_class(database, "Robins", ["Ada", "Ben"])
    with lesson(database, pupils, class_id=class_id, hands=HANDS) as play:
        play.solve(play["Ada"])
        play.free_seat("Ada").restore("Ada").teacher("end")
    assert reports.pupil_page(desk, pupils["Ada"]).summary.tally.solved == (1, 1)


def test_exports_mark_guests_and_add_those_who_did_not_join_but_not_later_pupils(desk, database):
    class_id, _ = add_class(database, "Robins", ["Ada", "Eve"])
    with lesson(database, ["Ada", "Gus"], class_id=class_id, hands=HANDS) as play:
        play.solve(play["Ada"])
        play.teacher("end")
    add_pupils(database, class_id, ["Newcomer"])
    assert pick(csv_of(desk, play), "Name", "Hands", "Attendance", "Guest") == [
        ("Ada", "1", "Played", ""),
        ("Gus", "1", "Played", "Guest"),
        ("Eve", "", "Did not join", ""),
    ]
    assert pick(games_sheet(desk, class_id), "Name", "Attendance") == [
        ("Ada", "Played"),
        ("Eve", "Did not join"),
    ]


def test_removed_pupils_and_wrongly_tapped_names_earn_no_certificate(desk, database):
    names = ["Ada", "Ben", "Cy", "Dev", "Eve"]
    class_id, _ = add_class(database, "Robins", names)
    with lesson(database, names, "contest", class_id, teams=2) as play:
        for name in names[2:]:
            play.teacher("correct", player=play[name], points=1)
        for name in ("Cy", "Eve"):
            play.leave(play[name], removed=True)
        play.free_seat("Dev").seat("Eve").teacher("end")
    certificates, _ = reports.certificates(desk, play.id)
    assert sorted((each.name, each.earned) for each in certificates) == [
        ("Ada", True),
        ("Ben", True),
        ("Cy", False),
        ("Dev", False),
        ("Eve", True),
    ]
